export const id = 8153;
export const ids = [8153];
export const modules = {

/***/ 18153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  beadsFormat: () => (/* binding */ beadsFormat),
  looksLikeBeads: () => (/* binding */ looksLikeBeads)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/tickets/shared-file/entry-ticket.ts
var entry_ticket = __webpack_require__(26493);
// EXTERNAL MODULE: ./src/tickets/shared-file/json.ts
var shared_file_json = __webpack_require__(69872);
// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
;// CONCATENATED MODULE: ./src/tickets/beads/issue.ts


const flag = schemas/* boolean */.zMY().nullish();
const issueSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().trim().min(1),
    title: entry_ticket/* optionalText */.mR,
    status: entry_ticket/* optionalText */.mR,
    issue_type: entry_ticket/* optionalText */.mR,
    priority: schemas/* unknown */.L5J().optional(),
    description: entry_ticket/* optionalText */.mR,
    design: entry_ticket/* optionalText */.mR,
    acceptance_criteria: entry_ticket/* optionalText */.mR,
    notes: entry_ticket/* optionalText */.mR,
    comments: (0,entry_ticket/* optionalList */.R2)(schemas/* object */.Ikc({ author: entry_ticket/* optionalText */.mR, text: entry_ticket/* optionalText */.mR })),
    dependencies: (0,entry_ticket/* optionalList */.R2)(schemas/* object */.Ikc({ depends_on_id: schemas/* string */.YjP(), type: entry_ticket/* optionalText */.mR })),
    defer_until: entry_ticket/* optionalText */.mR.refine((time) => !time || !Number.isNaN(Date.parse(time)), "expected a date and time"),
    pinned: flag,
    is_template: flag,
    ephemeral: flag,
    wisp: flag,
});
function bodyOf({ description, design, acceptance_criteria, notes, comments }) {
    return (0,entry_ticket/* sections */.V0)([
        ["", description],
        ["### Design", design],
        ["### Acceptance criteria", acceptance_criteria],
        ["### Notes", notes],
        ["### Comments", (0,entry_ticket/* sections */.V0)(comments.map(({ author, text }) => [author && `${author}:`, text]))],
    ]);
}

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
;// CONCATENATED MODULE: ./src/tickets/beads/relations.ts
// What `bd ready` makes of an issue's type and dependencies.



const NOT_WORK = [
    "gate",
    "molecule",
    "message",
    "milestone",
    "merge-request",
    "agent",
    "role",
    "rig",
    "event",
    "convoy",
];
/** Older versions of beads keep a line for each deleted issue. */
const isDeleted = ({ status }) => status === "tombstone";
const isOpen = (issue) => !(0,tickets_status/* isDoneStatus */.B1)(issue.status) && !isDeleted(issue);
function targetsOf({ dependencies }, type) {
    return dependencies
        .filter((each) => (each.type.toLowerCase().replace("_", "-") || "blocks") === type)
        .map((each) => each.depends_on_id);
}
class Relations {
    byId;
    children;
    constructor(issues) {
        this.byId = new Map(issues.map((issue) => [issue.id, issue]));
        const links = issues
            .filter((issue) => !isDeleted(issue))
            .flatMap((child) => targetsOf(child, "parent-child").map((parent) => ({ child, parent })));
        this.children = (0,group_by/* groupBy */.$)(links, ({ parent }) => parent);
    }
    parentsOf(issue) {
        return targetsOf(issue, "parent-child").flatMap((id) => this.byId.get(id) ?? []);
    }
    /** The ids that it waits for: its own blockers, and those of the open issues above it. */
    blockersOf(issue) {
        const inherited = (isOpen(issue) ? this.ancestorsOf(issue) : []).filter(isOpen).flatMap((ancestor) => 
        // A parent often waits for its own children, which must not make them wait for each other.
        this.ownBlockersOf(ancestor).filter((id) => !this.isBelow(id, ancestor)));
        return [...this.ownBlockersOf(issue), ...inherited].filter((id) => {
            const blocker = this.byId.get(id);
            return !blocker || !isDeleted(blocker);
        });
    }
    /** Why it is no work for an agent now, whatever its status. */
    whyNotReady(issue, now) {
        if (!isOpen(issue))
            return null;
        const children = this.childrenOf(issue.id);
        const open = children.filter(isOpen).map(({ id }) => id);
        if (open.length > 0)
            return `Its work is in its open children: ${(0,wording/* listed */.KE)(open, 5)}.`;
        if (children.length > 0 && issue.issue_type === "epic")
            return "All children of this epic are closed. Close it too.";
        if (NOT_WORK.includes(issue.issue_type))
            return `Its type is ${issue.issue_type}, which is not work to do.`;
        const flag = ["pinned", "is_template", "ephemeral", "wisp"].find((key) => issue[key]);
        if (flag)
            return `It has \`${flag}\` set, so it is not work to do.`;
        const [condition] = targetsOf(issue, "conditional-blocks");
        if (condition)
            return `It is wanted only if ${condition} fails. To run it, remove that dependency.`;
        for (const each of [issue, ...this.ancestorsOf(issue).filter(isOpen)]) {
            const who = each === issue ? "It" : `Its parent ${each.id}`;
            if (Date.parse(each.defer_until) > now)
                return `${who} is deferred until ${each.defer_until}.`;
            if (each !== issue && each.status === "deferred")
                return `${who} is deferred.`;
        }
        return null;
    }
    childrenOf(id) {
        return (this.children.get(id) ?? []).map(({ child }) => child);
    }
    ownBlockersOf(issue) {
        const awaited = targetsOf(issue, "waits-for").flatMap((id) => this.childrenOf(id).map((child) => child.id));
        return [...targetsOf(issue, "blocks"), ...awaited.filter((id) => id !== issue.id)];
    }
    ancestorsOf(issue) {
        const found = new Set([issue]);
        for (const each of found)
            for (const parent of this.parentsOf(each))
                found.add(parent);
        return [...found].slice(1);
    }
    isBelow(id, ancestor) {
        const issue = this.byId.get(id);
        return issue !== undefined && this.ancestorsOf(issue).includes(ancestor);
    }
}

;// CONCATENATED MODULE: ./src/tickets/beads/issues.ts







const STATUSES = { tracker: "beads", done: "closed", others: ["open", "in_progress", "blocked", "deferred"] };
const DEFAULT_PRIORITY = 2;
const recordSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
/** The lines that hold issues. An export may also have a header, and the memories of `bd remember`. */
function issueLines(text, source) {
    return [...text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)].flatMap(({ 1: json = "", index: start }, before) => {
        if (!json.trim())
            return [];
        const value = parseLine(json, source, before);
        const { id, _schema, _type = "issue" } = recordSchema.parse(value);
        if (_schema !== undefined || _type !== "issue")
            return [];
        const line = before + 1;
        const name = (typeof id === "string" && id.trim()) || `${source}:${line}`;
        return [{ id: name, start, end: start + json.length, line, value }];
    });
}
/** One broken line refuses the file: it could be a blocker of any other, or half of a merge conflict. */
function parseLine(json, source, linesBefore) {
    try {
        return JSON.parse(json);
    }
    catch {
        // The slower parser says what is wrong.
        return (0,main.getNodeValue)((0,shared_file_json/* parseJson */.qF)(json, source, linesBefore));
    }
}
/** Many tools write JSON lines with an id and a title. Only beads has an `issue_type` beside them. */
function looksLikeBeads(text, source, hasItsName) {
    const records = issueLines(text, source).map(({ value }) => recordSchema.parse(value));
    const keys = ["id", "title", hasItsName ? "status" : "issue_type"];
    return records.length === 0 ? hasItsName : records.some((record) => keys.every((key) => key in record));
}
function tickets(text, source) {
    const read = issueLines(text, source).map(({ id, line, value }) => ({
        location: { id, source, line },
        ...issueSchema.safeParse(value),
    }));
    const relations = new Relations(read.flatMap(({ data }) => data ?? []));
    const rank = (issue) => (typeof issue?.priority === "number" ? issue.priority : DEFAULT_PRIORITY);
    const now = Date.now();
    return read
        .filter(({ data }) => !data || !isDeleted(data))
        .sort((a, b) => rank(a.data) - rank(b.data))
        .map((each) => {
        if (!each.success)
            return (0,entry_ticket/* badEntry */.gn)(each.location, each.error);
        const issue = each.data;
        const message = relations.whyNotReady(issue, now);
        const parents = relations.parentsOf(issue).filter((parent) => !isDeleted(parent));
        return (0,entry_ticket/* entryTicket */.vI)("beads", each.location, {
            title: issue.title,
            body: bodyOf(issue),
            status: issue.status,
            dependsOn: relations.blockersOf(issue),
            skip: message ? { code: "not-ready", message } : undefined,
            context: (0,entry_ticket/* sections */.V0)(parents.map(({ id, title, description }) => [`The ticket is one part of ${id}: ${title}`, description])),
        });
    });
}
function withStatus(entry, status) {
    const word = (0,tickets_status/* statusIn */.em)(STATUSES, status);
    const members = (0,shared_file_json/* membersOf */.lS)((0,shared_file_json/* parseJson */.qF)(entry, ""));
    const textAt = (key) => String(members.get(key)?.value ?? "");
    const isClosing = word === STATUSES.done;
    if (textAt("status") === word && (!isClosing || textAt("closed_at")))
        return entry;
    if (!isClosing && textAt("closed_at"))
        throw new tickets_status/* CannotMark */.ru("it has been closed. Use `bd reopen`");
    // beads imports only an issue that is newer than its own, and wants the time of a closing. The clock will not do: the
    // tree that lands must be the one that was checked.
    const last = Date.parse(textAt("updated_at") || textAt("created_at"));
    const time = Number.isNaN(last) ? null : new Date(last + 1000).toISOString().replace(/\.\d+Z$/, "Z");
    const changes = { status: word, updated_at: time, closed_at: isClosing ? time : null };
    return Object.entries(changes).reduce((text, [key, value]) => (value ? (0,shared_file_json/* withMember */.RV)(text, (0,shared_file_json/* parseJson */.qF)(text, ""), key, value) : text), entry);
}
const beadsFormat = { entries: issueLines, tickets, withStatus };


/***/ }),

/***/ 26493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R2: () => (/* binding */ optionalList),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   gn: () => (/* binding */ badEntry),
/* harmony export */   mR: () => (/* binding */ optionalText),
/* harmony export */   vI: () => (/* binding */ entryTicket)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68423);
/* harmony import */ var _contract_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7220);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2068);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);
/* harmony import */ var _files_ticket_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16204);






/** Text that may be left out. People and models also write a list of lines. */
const optionalText = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())], "expected text")
    .nullish()
    .transform((value) => (Array.isArray(value) ? value.map((line) => `- ${line}`).join("\n") : (value ?? "").trim()));
function optionalList(item) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
function badEntry({ id, source, line }, { issues: [issue] }) {
    const what = issue?.path.length ? `\`${issue.path.join(".")}\`` : "this entry";
    return { id, source, problem: `${source}:${line}: ${what} cannot be read. ${issue?.message}. Correct the entry.` };
}
function entryTicket(sharedFile, { id, source, line }, fields) {
    const origin = `${source}:${line}`;
    const title = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(fields.title), _files_ticket_file_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_TITLE */ .Eh);
    const bad = (problem) => ({ id, source, problem });
    if (!title && !fields.body)
        return bad(`${origin}: the ticket is empty. Write the task in it.`);
    if (Buffer.byteLength(fields.body) > _contract_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.ticket.bytes)
        return bad(`${origin}: the ticket is over the limit of ${_contract_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.ticket.name}. Move the bulk to a file that it names.`);
    try {
        return {
            ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_1__/* .blankTicket */ .x2)((0,_files_ticket_file_js__WEBPACK_IMPORTED_MODULE_3__/* .requireId */ .l4)(id, origin), title, source),
            ...fields,
            title: title || id,
            // The title may be all that the entry says.
            body: fields.body || (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(fields.title),
            dependsOn: [...new Set(fields.dependsOn)],
            origins: { id: origin, dependsOn: origin },
            sharedFile,
            // Naming the file says nothing about any one of its tickets.
            isNamed: false,
        };
    }
    catch (error) {
        if (error instanceof _contract_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
            return { ...bad(error.message), id: origin };
        throw error;
    }
}
/** Markdown of the sections that have text. One with an empty heading gets none. */
function sections(parts) {
    return parts.flatMap(([heading, text]) => (text ? [heading ? `${heading}\n\n${text}` : text] : [])).join("\n\n");
}


/***/ }),

/***/ 69872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ withMember),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   ze: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68423);


/** JSON with the place of every value. `linesBefore` is how far into its file the text starts. */
function parseJson(text, source, linesBefore = 0) {
    const errors = [];
    const refusal = (offset, cause) => {
        const line = lineFinder(text)(offset) + linesBefore;
        const cure = /^<{7} /m.test(text)
            ? "Resolve the file's merge conflict"
            : "Correct it, or restore the file from git";
        return new _contract_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${source}:${line}: not valid JSON: ${cause}. ${cure}.`);
    };
    let root;
    try {
        root = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, errors, { disallowComments: true });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw refusal(0, "it is nested too deeply");
        throw error;
    }
    const [first] = errors;
    if (root && !first)
        return root;
    const code = first ? (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(first.error) : "ValueExpected";
    throw refusal(first?.offset ?? 0, code.replace(/\B[A-Z]/g, " $&").toLowerCase());
}
/** Gives the line of each offset, in one pass over the text. The offsets must come in order. */
function lineFinder(text) {
    let [line, next] = [1, text.indexOf("\n")];
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1))
            line += 1;
        return line;
    };
}
/** An object's keys and values. Of two with one key the last counts, as in `JSON.parse`. */
function membersOf(node) {
    const properties = node?.type === "object" ? (node.children ?? []) : [];
    return new Map(properties.flatMap(({ children: [key, value] = [] }) => (value ? [[String(key?.value), value]] : [])));
}
function itemsOf(node) {
    return node?.type === "array" ? (node.children ?? []) : [];
}
/** Sets a key of an object in the text, and changes no other byte. A new key is spaced like the object's last. */
function withMember(text, object, key, value) {
    const json = JSON.stringify(value);
    const old = membersOf(object).get(key);
    if (old)
        return text.slice(0, old.offset) + json + text.slice(old.offset + old.length);
    const last = object.children?.at(-1);
    const [lastKey, lastValue] = last?.children ?? [];
    if (!last || !lastKey || !lastValue)
        throw new Error("a key is only added to an object that has one");
    const before = text.slice(0, last.offset);
    const indent = before.slice(before.trimEnd().length);
    const colon = text.slice(lastKey.offset + lastKey.length, lastValue.offset);
    const end = lastValue.offset + lastValue.length;
    return `${text.slice(0, end)},${indent}${JSON.stringify(key)}${colon}${json}${text.slice(end)}`;
}


/***/ })

};
