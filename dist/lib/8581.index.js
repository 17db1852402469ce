export const id = 8581;
export const ids = [8581];
export const modules = {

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


/***/ }),

/***/ 48581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  looksLikeTaskmaster: () => (/* binding */ looksLikeTaskmaster),
  tagsIn: () => (/* binding */ tagsIn),
  taskmasterFormat: () => (/* binding */ taskmasterFormat),
  ticketsOfTag: () => (/* binding */ ticketsOfTag)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/tickets/shared-file/entry-ticket.ts
var entry_ticket = __webpack_require__(26493);
// EXTERNAL MODULE: ./src/tickets/shared-file/json.ts
var json = __webpack_require__(69872);
// EXTERNAL MODULE: ./src/tickets/status.ts
var tickets_status = __webpack_require__(40827);
// EXTERNAL MODULE: ./src/tickets/taskmaster/names.ts
var names = __webpack_require__(88725);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/tickets/taskmaster/task.ts




const number = schemas/* union */.KCZ([schemas/* string */.YjP().trim().min(1), schemas/* number */.aig()], "expected a task's number").transform(String);
const subtaskSchema = schemas/* object */.Ikc({
    id: number,
    title: entry_ticket/* optionalText */.mR,
    status: entry_ticket/* optionalText */.mR,
    description: entry_ticket/* optionalText */.mR,
    details: entry_ticket/* optionalText */.mR,
    acceptanceCriteria: entry_ticket/* optionalText */.mR,
    testStrategy: entry_ticket/* optionalText */.mR,
    dependencies: (0,entry_ticket/* optionalList */.R2)(number),
});
const taskSchema = subtaskSchema.extend({
    priority: schemas/* unknown */.L5J().optional(),
    subtasks: (0,entry_ticket/* optionalList */.R2)(subtaskSchema),
});
/** A subtask that is not asked for, and that `mark` therefore leaves as it is. */
function isSetAside(status) {
    return /^(cancell?ed|deferred)$/i.test(status);
}
/** A task is one ticket, with its subtasks as a checklist: they share its files, and are seldom whole on their own. */
function fieldsOf(task, tag, tasks) {
    const subtasks = task.subtasks.map((subtask) => subtaskText(subtask, task)).join("\n\n");
    const legend = "A ticked subtask is done already.";
    return {
        title: task.title,
        body: (0,entry_ticket/* sections */.V0)([
            ["", textOf(task, "###")],
            ["### Subtasks", subtasks && `${legend}\n\n${subtasks}`],
        ]),
        status: (0,names/* ticketStatus */.pT)(task.status),
        dependsOn: dependenciesOf(task, tasks).map((each) => (0,names/* taskId */.BS)(each, tag)),
    };
}
function textOf({ description, details, acceptanceCriteria, testStrategy }, level) {
    return (0,entry_ticket/* sections */.V0)([
        ["", description],
        [`${level} Details`, details],
        [`${level} Acceptance criteria`, acceptanceCriteria],
        [`${level} Test strategy`, testStrategy],
    ]);
}
function subtaskText(subtask, parent) {
    const { id, title, status, dependencies } = subtask;
    const heading = `#### [${(0,tickets_status/* isDoneStatus */.B1)(status) ? "x" : " "}] ${fullNumber(id, parent)} ${title}`;
    if (isSetAside(status))
        return `${heading}\n\nThis subtask is ${status}. Leave it out.`;
    const after = dependencies.map((each) => fullNumber(each, parent)).join(", ");
    return [heading, after && `After ${after}.`, textOf(subtask, "#####")].filter(Boolean).join("\n\n");
}
/** In a subtask, a number without a dot is that of a sibling. */
function fullNumber(name, parent) {
    return name.includes(".") ? name : `${parent.id}.${name}`;
}
/** Waiting for another task's subtask means waiting for that task, unless the subtask is done. */
function dependenciesOf(task, tasks) {
    const ofSubtasks = task.subtasks
        .filter(({ status }) => !(0,tickets_status/* isDoneStatus */.B1)(status) && !isSetAside(status))
        .flatMap(({ dependencies }) => dependencies.map((each) => fullNumber(each, task)));
    return [...task.dependencies, ...ofSubtasks].flatMap((name) => {
        const [owner = name, part] = name.split(".");
        if (part === undefined || tasks.has(name))
            return [name];
        const other = tasks.get(owner);
        const subtask = other?.subtasks.find(({ id }) => fullNumber(id, other) === name);
        return owner === task.id || (0,tickets_status/* isDoneStatus */.B1)(subtask?.status ?? "") ? [] : [owner];
    });
}

;// CONCATENATED MODULE: ./src/tickets/taskmaster/tasks-json.ts






const PRIORITIES = ["critical", "high", "medium", "low"];
/** The tasks of each tag. A file from before tags has its one list at the top. */
function tagsIn(text, source) {
    const top = (0,json/* membersOf */.lS)((0,json/* parseJson */.qF)(text, source));
    const lists = [...top].map(([key, value]) => key === "tasks" && value.type === "array" ? [names/* DEFAULT_TAG */.fL, value] : [key, (0,json/* membersOf */.lS)(value).get("tasks")]);
    return new Map(lists.flatMap(([tag, list]) => (list?.type === "array" ? [[tag, (0,json/* itemsOf */.S3)(list)]] : [])));
}
/** Many tools keep a list of `tasks`, and mean other things by its keys. */
function looksLikeTaskmaster(tags) {
    const tasks = [...tags.values()].flat().map(json/* membersOf */.lS);
    const isTask = (task) => ["id", "title", "status"].every((key) => task.has(key)) &&
        ["dependencies", "subtasks", "testStrategy"].some((key) => task.has(key));
    return tags.size > 0 && (tasks.length === 0 || tasks.some(isTask));
}
function idOf(task, tag) {
    const id = (0,json/* membersOf */.lS)(task).get("id");
    return id?.type === "string" || id?.type === "number" ? (0,names/* taskId */.BS)(String(id.value).trim(), tag) : null;
}
/** The tickets of one tag, highest priority first. */
function ticketsOfTag(text, source, tag, nodes) {
    const lineOf = (0,json/* lineFinder */.ze)(text);
    const read = nodes.map((node) => {
        const line = lineOf(node.offset);
        const location = { id: idOf(node, tag) ?? `${source}:${line}`, source, line };
        return { location, ...taskSchema.safeParse((0,main.getNodeValue)(node)) };
    });
    const tasks = new Map(read.flatMap(({ data }) => (data ? [[data.id, data]] : [])));
    const rank = ({ data }) => {
        const index = typeof data?.priority === "string" ? PRIORITIES.indexOf(data.priority.toLowerCase()) : -1;
        return index < 0 ? PRIORITIES.indexOf("medium") : index;
    };
    return read
        .sort((a, b) => rank(a) - rank(b))
        .map((each) => each.success
        ? (0,entry_ticket/* entryTicket */.vI)("taskmaster", each.location, fieldsOf(each.data, tag, tasks))
        : (0,entry_ticket/* badEntry */.gn)(each.location, each.error));
}
const taskmasterFormat = {
    entries: (text, source) => [...tagsIn(text, source)].flatMap(([tag, tasks]) => tasks.flatMap((task) => {
        const id = idOf(task, tag);
        return id ? [{ id, start: task.offset, end: task.offset + task.length }] : [];
    })),
    tickets: (text, source) => [...tagsIn(text, source)].flatMap(([tag, tasks]) => ticketsOfTag(text, source, tag, tasks)),
    withStatus: (entry, status) => {
        const word = (0,tickets_status/* statusIn */.em)(names/* STATUSES */.f, status);
        let edited = entry;
        // As in Taskmaster, a task that is done takes its subtasks along. From the last, so that the offsets stay true.
        const subtasks = word === names/* STATUSES */.f.done ? (0,json/* itemsOf */.S3)((0,json/* membersOf */.lS)((0,json/* parseJson */.qF)(entry, "")).get("subtasks")) : [];
        for (const subtask of subtasks.filter((each) => (0,json/* membersOf */.lS)(each).size > 0).reverse()) {
            const old = String((0,json/* membersOf */.lS)(subtask).get("status")?.value ?? "");
            if (!(0,tickets_status/* isDoneStatus */.B1)(old) && !isSetAside(old))
                edited = (0,json/* withMember */.RV)(edited, subtask, "status", word);
        }
        return (0,json/* withMember */.RV)(edited, (0,json/* parseJson */.qF)(edited, ""), "status", word);
    },
};


/***/ })

};
