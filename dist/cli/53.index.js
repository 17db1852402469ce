export const id = 53;
export const ids = [53,968];
export const modules = {

/***/ 6645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ listComments),
/* harmony export */   i: () => (/* binding */ TicketComment)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3400);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8280);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2115);





const scopeOf = ({ isPull }) => (isPull ? "pull-requests" : "issues");
function listComments(github, page) {
    const route = "GET ~/issues/{issue_number}/comments";
    return github.list({ route, params: { issue_number: page.number }, needs: `${scopeOf(page)}: read` }, _schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .commentSchema */ .X3);
}
/** A ticket's one comment on a page, which is made once and edited from then on, by later runs too. */
class TicketComment {
    #github;
    #page;
    #ticket;
    #id;
    constructor(github, page, ticket) {
        this.#github = github;
        this.#page = page;
        this.#ticket = ticket;
    }
    /** The body must start with the ticket's marker. */
    async write(body) {
        const github = this.#github;
        const needs = `${scopeOf(this.#page)}: write`;
        this.#id ??= (await this.#find())?.id;
        if (this.#id !== undefined) {
            try {
                const route = "PATCH ~/issues/comments/{comment_id}";
                await github.send({ route, params: { comment_id: this.#id, body }, needs }, _schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .commentSchema */ .X3);
                return;
            }
            catch (error) {
                // Somebody may have deleted it.
                if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 404))
                    throw error;
            }
        }
        const route = "POST ~/issues/{issue_number}/comments";
        const call = { route, params: { issue_number: this.#page.number, body }, needs };
        const made = await github.create(call, _schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .commentSchema */ .X3, () => this.#find());
        this.#id = made.id;
        github.ownLogin = made.user.login;
    }
    async #find() {
        for (const comment of await listComments(this.#github, this.#page)) {
            const isThisTickets = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)((0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markerIn */ .AF)(comment.body, "status")?.ticket ?? "") === (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(this.#ticket);
            if (isThisTickets && (await (0,_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshoot */ .rk)(this.#github, comment.user)))
                return comment;
        }
        return undefined;
    }
}


/***/ }),

/***/ 5566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ proseLines),
/* harmony export */   OT: () => (/* binding */ withoutInvisible),
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   no: () => (/* binding */ splitAtCode)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3825);

// What a reader of GitHub's page sees of a Markdown text. Only a parser can tell code from what is hidden.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|[\uFFF9-\uFFFB]|[^\P{Cc}\n\t]/gu;
const withPlainLines = (markdown) => markdown.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
function spanOf(node) {
    return { node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}
/** Every node, in the order of the text. */
function spansIn(text) {
    const spans = [];
    const pending = [(0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(text)];
    for (let node = pending.pop(); node; node = pending.pop()) {
        spans.push(spanOf(node));
        if ("children" in node)
            pending.push(...node.children.toReversed());
    }
    return spans;
}
/** Puts other text in place of some nodes. */
function rewrite(text, spans, change) {
    let [result, position] = ["", 0];
    for (const span of spans) {
        const other = span.start < position ? null : change(span, text.slice(span.start, span.end));
        if (other === null)
            continue;
        result += text.slice(position, span.start) + other;
        position = span.end;
    }
    return result + text.slice(position);
}
function withoutInvisible(text) {
    return text.replace(INVISIBLE, "");
}
/** The text without what the page does not show, and which whoever approved it has therefore not read. */
function visibleText(markdown) {
    const text = withPlainLines(markdown);
    const spans = spansIn(text);
    const used = new Set(spans.flatMap(({ node }) => ("referenceType" in node ? [node.identifier] : [])));
    let isInComment = false;
    const shown = rewrite(text, spans, ({ node }, source) => {
        if (node.type === "html") {
            const html = (isInComment ? "<!--" : "") + source;
            isInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
            return visibleHtml(html);
        }
        if (isInComment)
            return "children" in node && node.type !== "link" ? null : "";
        if (node.type === "definition")
            return used.delete(node.identifier) ? `[${node.label}]: ${node.url}` : "";
        if (node.type === "image")
            return `![](${node.url})`;
        if (node.type === "imageReference")
            return `![][${node.label}]`;
        if (node.type === "link" && node.title)
            return `[${textIn(node)}](${node.url})`;
        if (node.type === "code" && node.meta)
            return source.replace(/^([`~]+ *\S+).*/, "$1");
        return node.type === "text" ? source.replace(/&#(x[\da-f]+|\d+);/gi, visibleEntity) : null;
    });
    return withoutInvisible(shown).trim();
}
function textIn(node) {
    if ("children" in node)
        return node.children.map(textIn).join("");
    return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}
function visibleHtml(html) {
    const address = (attributes) => /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] ?? "";
    return html
        .replace(/<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<![^>]*>?/g, "")
        .replace(/(<\/?[a-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi, (_, tag, rest) => `${tag}${address(rest)}>`);
}
function visibleEntity(entity, digits) {
    const point = Number(`0${digits}`);
    return point <= 0x10ffff && withoutInvisible(String.fromCodePoint(point)) === "" ? "" : entity;
}
/** The lines in which a writer speaks for themselves: not in a quotation, in code or in HTML. */
function proseLines(markdown) {
    const text = withPlainLines(markdown);
    const prose = rewrite(text, spansIn(text), ({ node }) => ["blockquote", "code", "inlineCode", "html"].includes(node.type) ? "…" : null);
    return prose.split("\n").map((line) => line.trim());
}
/** The text cut into its top-level blocks of code and what lies between them. */
function splitAtCode(markdown) {
    const text = withPlainLines(markdown);
    const parts = [];
    let position = 0;
    for (const { node, start, end } of (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(text).children.map(spanOf)) {
        if (node.type !== "code")
            continue;
        parts.push({ prose: text.slice(position, start) }, { code: node.value, language: node.lang ?? "" });
        position = end;
    }
    return [...parts, { prose: text.slice(position) }];
}


/***/ }),

/***/ 9180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $u: () => (/* binding */ listReviewComments),
  af: () => (/* binding */ listReviews),
  kJ: () => (/* binding */ replyInThread),
  _L: () => (/* binding */ resolvedThreads)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var classic_schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/coerce.js


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return api/* _coercedNumber */.qG(classic_schemas/* ZodNumber */.rSt, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

// EXTERNAL MODULE: ./src/github/schemas.ts
var github_schemas = __webpack_require__(2115);
;// CONCATENATED MODULE: ./src/github/reviews.ts


const READ = "pull-requests: read";
function listReviews(github, pull_number) {
    return github.list({ route: "GET ~/pulls/{pull_number}/reviews", params: { pull_number }, needs: READ }, github_schemas/* reviewSchema */.Yg);
}
function listReviewComments(github, pull_number) {
    const route = "GET ~/pulls/{pull_number}/comments";
    return github.list({ route, params: { pull_number }, needs: READ }, github_schemas/* reviewCommentSchema */.FS);
}
const THREADS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
  } } }
}`;
const threadsSchema = classic_schemas/* object */.Ikc({
    pageInfo: classic_schemas/* object */.Ikc({ hasNextPage: classic_schemas/* boolean */.zMY(), endCursor: classic_schemas/* string */.YjP().nullable() }),
    nodes: classic_schemas/* array */.YOg(classic_schemas/* object */.Ikc({
        isResolved: classic_schemas/* boolean */.zMY(),
        comments: classic_schemas/* object */.Ikc({ nodes: classic_schemas/* array */.YOg(classic_schemas/* object */.Ikc({ fullDatabaseId: number() })) }),
    })),
});
/** The threads that are marked resolved, each by the id of its first comment. The REST API does not know. */
async function resolvedThreads(github, number) {
    const { owner, name } = github.home;
    const schema = classic_schemas/* object */.Ikc({ repository: classic_schemas/* object */.Ikc({ pullRequest: classic_schemas/* object */.Ikc({ reviewThreads: threadsSchema }) }) });
    const resolved = new Set();
    for (let after = null;;) {
        const answer = await github.graphql(THREADS, { owner, name, number, after }, READ, schema);
        const { nodes, pageInfo } = answer.repository.pullRequest.reviewThreads;
        for (const { isResolved, comments } of nodes)
            if (isResolved)
                resolved.add(comments.nodes[0]?.fullDatabaseId ?? 0);
        if (!pageInfo.hasNextPage)
            return resolved;
        after = pageInfo.endCursor;
    }
}
/** The body must be one that no earlier reply in the thread has. */
async function replyInThread(github, pull_number, thread, body) {
    const route = "POST ~/pulls/{pull_number}/comments/{comment_id}/replies";
    const call = { route, params: { pull_number, comment_id: thread, body }, needs: "pull-requests: write" };
    await github.create(call, github_schemas/* reviewCommentSchema */.FS, async () => (await listReviewComments(github, pull_number)).find((comment) => comment.in_reply_to_id === thread && comment.body.trim() === body.trim()));
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony export document */
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1120);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);


/** Text that Markdown shows as it is, in a heading or a table cell. */
function literal(text) {
    // An entity would not keep GitHub from seeing a mention.
    return (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutMentions */ .Cw)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)).replace(/[&<>|\\`*_[\]~!$#@]/g, (character) => `&#${character.charCodeAt(0)};`);
}
function table(rows) {
    const [head = [], ...body] = rows;
    return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function joined(blocks) {
    return blocks.filter(Boolean).join("\n\n");
}
/** As many of the blocks as fit, whole, so that no fence or table is cut open. */
function document(blocks, mostBytes, ifCut) {
    const kept = [];
    let room = mostBytes - Buffer.byteLength(ifCut) - 3;
    let isCut = false;
    for (const block of blocks.filter((each) => typeof each === "string" && each !== "")) {
        const size = Buffer.byteLength(block) + 2;
        isCut ||= size > room;
        if (size > room)
            continue;
        kept.push(block);
        room -= size;
    }
    return `${[...kept, ...(isCut ? [ifCut] : [])].join("\n\n")}\n`;
}


/***/ }),

/***/ 7968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ LONGEST_BODY),
/* harmony export */   pullBody: () => (/* binding */ pullBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _github_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3400);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5520);




const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;
const APPROVAL = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";
function pullBody({ marker, rounds, checks, unfinished, runUrl, awaitsApproval, current }) {
    const { above, below } = (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .aroundMarkers */ .bA)(current);
    const compose = (reason, summaries) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        above,
        (0,_github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .markerText */ .U7)(marker),
        unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
        reason,
        ...summaries,
        checksTable(checks) || (unfinished ? "No check has run on it." : "It passed its checks in an earlier run."),
        `Cost: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(marker.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
        awaitsApproval && APPROVAL,
        marker.issue && `Closes #${marker.issue.number}`,
        _github_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .END_MARKER */ .$7,
        below,
    ]);
    // Only the agent's words are cut, so the checks and the closing line always stay.
    let room = LONGEST_BODY - compose(null, []).length;
    const reason = unfinished && (0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .T)(unfinished.message, Math.min(room - 2, LONGEST_REASON));
    room -= (reason?.length ?? 0) + 2;
    const share = Math.floor(room / rounds.length);
    const summaries = rounds.map(({ commit, summary }, index) => {
        const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
        const text = (0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .T)(summary, share - heading.length - 4);
        return text && `${heading}\n\n${text}`;
    });
    return compose(reason, summaries);
}
function checksTable(checks) {
    const rows = checks.map(({ name, passed }) => [name, passed ? "✅ passed" : "❌ failed"]);
    return rows.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([["Check", "Result"], ...rows]);
}


/***/ }),

/***/ 5520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1120);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5566);



/**
 * Foreign Markdown as a quotation that still reads well, but has no mention, HTML, image or marker, and leaves
 * nothing open behind it. Blocks of code stay as they are, so that they can be copied.
 */
function quoted(markdown, mostCharacters) {
    for (let room = mostCharacters; room > 1;) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .disarmed */ .yN)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(markdown, room)))
            .map((part) => ("code" in part ? codeBlock(part.code, part.language) : quotation(part.prose)))
            .filter(Boolean)
            .join("\n\n");
        if (text.length <= mostCharacters)
            return text;
        room = Math.floor(Math.min(room, markdown.length) * (mostCharacters / text.length) * 0.95);
    }
    return "";
}
function quotation(prose) {
    const inert = (0,_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMentions */ .Cw)(prose.trim()).replace(/<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi, `$&${_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`);
    return inert === "" ? "" : inert.replace(/^/gm, "> ");
}
function codeBlock(code, language) {
    // GitHub runs these, as diagrams or as a button that commits.
    const name = /^[\w+-]+$/.test(language) && !/^(mermaid|suggestion|math|\w+json|stl)$/i.test(language) ? language : "";
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(code.replace(/<(?=!-- \/?offshoot)/g, `<${_contract_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`)).replace("\n", `${name}\n`);
}


/***/ }),

/***/ 6694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j7: () => (/* binding */ MARKS)
});

// UNUSED EXPORTS: longTable, planSummary, runSummary, summary, sweepSummary

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/report/diagrams.ts


// Mermaid refuses more than 50,000 characters or 500 edges, and nobody can read that many.
const MOST_TICKETS = 100;
const MOST_EDGES = 300;
/** Anything else could be syntax, in one kind of diagram or the other. */
function label(text) {
    return clipped(oneLine(text.replace(/[^\p{L}\p{N} ._/-]/gu, " ")), 40) || "ticket";
}
function mermaid(lines) {
    return ["```mermaid", ...lines, "```"].join("\n");
}
/** When each ticket ran, counted from the start of the first. */
function diagrams_timeline(tickets) {
    const started = tickets.flatMap((ticket) => ticket.startedAt ? [{ ...ticket, start: Date.parse(ticket.startedAt) }] : []);
    const shown = started.sort((a, b) => a.start - b.start).slice(0, MOST_TICKETS);
    const [first] = shown;
    if (!first)
        return null;
    // A date with no zone is drawn as it is written, wherever the reader is.
    const at = (ms) => new Date(Date.UTC(2000, 0, 1) + ms - first.start).toISOString().slice(0, -1);
    const tags = { succeeded: "active, ", failed: "crit, " };
    const bars = shown.map(
    // The mark in front keeps an id such as "title" or "section" from being read as a keyword.
    ({ id, status, start, durationMs }, index) => `  ▸ ${label(id)} :${tags[status] ?? "done, "}t${index}, ${at(start)}, ${at(start + Math.max(1, durationMs))}`);
    return mermaid([
        "gantt",
        "  dateFormat YYYY-MM-DDTHH:mm:ss.SSS",
        "  axisFormat %H:%M:%S",
        "  todayMarker off",
        ...bars,
    ]);
}
const STROKES = {
    succeeded: "#1a7f37",
    failed: "#cf222e",
    cancelled: "#bf8700",
    unchanged: "#bf8700",
    skipped: "#8c959f",
};
/** The tickets that depend on one another, but for those that were done before the run. */
function diagrams_dependencyGraph(tickets) {
    const byKey = new Map(tickets.map((ticket) => [idKey(ticket.id), ticket]));
    const nodes = new Map();
    const nodeOf = (ticket) => nodes.get(ticket) ?? nodes.set(ticket, `t${nodes.size}`).get(ticket);
    const edges = [];
    for (const ticket of tickets.filter(({ reason }) => reason?.code !== "done")) {
        for (const dependency of ticket.dependsOn.flatMap((id) => byKey.get(idKey(id)) ?? [])) {
            if (edges.length < MOST_EDGES && nodes.size < MOST_TICKETS)
                edges.push(`  ${nodeOf(dependency)} --> ${nodeOf(ticket)}`);
        }
    }
    if (edges.length === 0)
        return null;
    return mermaid([
        "flowchart LR",
        ...[...nodes].map(([{ id, status }, node]) => `  ${node}["${label(id)}<br>${status}"]:::${status}`),
        ...edges,
        ...Object.entries(STROKES).map(([status, colour]) => `  classDef ${status} stroke:${colour},stroke-width:2px`),
    ]);
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(8940);
;// CONCATENATED MODULE: ./src/report/summary.ts




const MARKS = {
    succeeded: "✅",
    unchanged: "⚠️",
    failed: "❌",
    skipped: "⏭️",
    cancelled: "🛑",
};
// A step summary holds 1 MiB, and a character is up to 3 bytes.
const LARGEST_SUMMARY = 1_000_000;
const LONGEST_TEXT = 100_000;
const LONGEST_NOTE = 10_000;
const MOST_ROWS = 1000;
function summary(blocks) {
    return document(blocks, LARGEST_SUMMARY, "There was no room for the rest. It is all in `result.json`.");
}
function longTable(head, rows) {
    const more = rows.length - MOST_ROWS;
    return [rows.length > 0 && table([head, ...rows.slice(0, MOST_ROWS)]), more > 0 && `And ${more} more.`];
}
/** `repositoryUrl` is the web address that pushed commits are linked under. */
function runSummary(result, repositoryUrl) {
    const [only, ...others] = result.tickets;
    return summary(only && others.length === 0 ? ticketSummary(only, repositoryUrl) : backlogSummary(result, repositoryUrl));
}
function linked(text, { pushed, commit, pullRequest }, repositoryUrl) {
    if (pullRequest)
        return `[${text}](${pullRequest.url})`;
    return pushed && commit && repositoryUrl ? `[${text}](${repositoryUrl}/commit/${commit})` : null;
}
function ticketSummary(ticket, repositoryUrl) {
    const block = (title, text) => text && `**${title}**\n\n${fenced(clipped(text, LONGEST_TEXT))}`;
    const facts = factsOf(ticket).map(([label, value]) => [label, literal(value)]);
    return [
        `## ${MARKS[ticket.status]} ${literal(`${ticket.id}: ${ticket.title}`)}`,
        table([["Status", headline(ticket)], ...facts]),
        linked(`View the ${ticket.pullRequest ? "pull request" : "commit"}`, ticket, repositoryUrl),
        block("Reason", ticket.reason?.message),
        block("The agent's summary", ticket.summary),
        block("Output", ticket.output !== null && JSON.stringify(ticket.output, null, 2)),
        ticket.warnings.map((warning) => `- ⚠️ ${literal(warning)}`).join("\n"),
    ];
}
function backlogSummary(result, repositoryUrl) {
    const { shown, note } = withoutIdle(result.tickets);
    const rows = shown.map((ticket) => {
        const work = literal(whereItIs(ticket));
        const name = [literal(ticket.id), literal(clipped(ticket.title, 80))];
        return [
            ...name,
            `${MARKS[ticket.status]} ${headline(ticket)}`,
            ...effortOf(ticket).map(literal),
            linked(work, ticket, repositoryUrl) ?? work,
        ];
    });
    const section = (title, content) => content && `### ${title}\n\n${content}`;
    const failedFirst = shown.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
    return [
        `## ${result.success ? MARKS.succeeded : MARKS.failed} ${literal(totals(result))}`,
        ...longTable(["Ticket", "Title", "Status", "Tries", "Time", "Cost", "Work"], rows),
        note,
        section("Timeline", timeline(shown)),
        section("Dependencies", dependencyGraph(result.tickets)),
        ...failedFirst.map((ticket) => {
            const notes = notesOn(ticket).join("\n");
            return section(`${literal(ticket.id)}: ${headline(ticket)}`, notes && fenced(clipped(notes, LONGEST_NOTE)));
        }),
    ];
}
function planSummary({ tickets, matrix }) {
    const { shown, note } = withoutIdle(tickets);
    const rows = shown.map(({ id, title, state, reason }) => [id, clipped(title, 80), state, reason?.message ?? ""].map(literal));
    const shards = (matrix?.only ?? []).map((ids, index) => [
        String(index + 1),
        literal(clipped(ids.replaceAll(",", ", "), 500)),
    ]);
    return summary([
        `## Plan: ${planTotals(tickets)}`,
        ...longTable(["Ticket", "Title", "State", "Why"], rows),
        note,
        ...longTable(["Shard", "Tickets"], shards),
    ]);
}
function sweepSummary({ branches }) {
    const rows = branches.map(({ branch, where, code, reason }) => [literal(branch), where, code, literal(reason)]);
    return summary([
        "## Sweep",
        ...longTable(["Branch", "Where", "Result", "Reason"], rows),
        rows.length === 0 && "There is nothing to sweep.",
    ]);
}


/***/ }),

/***/ 8053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Commentary: () => (/* binding */ Commentary),
  PACE: () => (/* binding */ PACE)
});

// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(6645);
// EXTERNAL MODULE: ./src/github/home.ts
var home = __webpack_require__(3364);
// EXTERNAL MODULE: ./src/github/reviews.ts + 1 modules
var reviews = __webpack_require__(9180);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/github/markers.ts
var markers = __webpack_require__(3400);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/pull-body.ts
var pull_body = __webpack_require__(7968);
// EXTERNAL MODULE: ./src/report/quoted.ts
var report_quoted = __webpack_require__(5520);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(8940);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var report_summary = __webpack_require__(6694);
;// CONCATENATED MODULE: ./src/report/comment.ts








const LONGEST_NOTE = 8000;
const DOING = {
    worktree: "making its worktree",
    setup: "running setup",
    agent: "the agent is at work",
    checks: "checking the work",
    deliver: "delivering the work",
    queue: "waiting to land",
    checkpoint: "saving unfinished work",
    cleanup: "cleaning up",
};
const runLink = ({ runUrl }) => runUrl !== null && `[Run](${runUrl})`;
function workingComment(ticket, step, attempt, links) {
    const doing = `⏳ **Offshoot is working on this:** ${DOING[step]}${attempt > 1 ? ` (attempt ${attempt})` : ""}.`;
    return (0,markdown/* joined */.oR)([(0,markers/* markerText */.U7)({ kind: "status", ticket }), doing, runLink(links)]);
}
function noStartComment(ticket, cause, links) {
    const marker = markerText({ kind: "status", ticket });
    return joined([marker, `${MARKS.failed} **Offshoot could not start.**`, quoted(cause, LONGEST_NOTE), runLink(links)]);
}
function outcomeComment(result, links) {
    const { id, status, reason, summary, output, warnings, bundle } = result;
    const compose = (words) => (0,markdown/* joined */.oR)([
        (0,markers/* markerText */.U7)({ kind: "status", ticket: id }),
        `${report_summary/* MARKS */.j7[status]} **Offshoot: ${(0,results/* headline */.Pl)(result)}**`,
        reason && (0,report_quoted/* quoted */.T)(reason.message, LONGEST_NOTE),
        words,
        output !== null && (0,report_quoted/* quoted */.T)((0,wording/* fenced */.OF)((0,wording/* clipped */.cz)(JSON.stringify(output, null, 2), LONGEST_NOTE)), LONGEST_NOTE * 2),
        warnings.length > 0 && (0,report_quoted/* quoted */.T)(warnings.map((warning) => `- ${warning}`).join("\n"), LONGEST_NOTE),
        bundle && "Work that could not be pushed is a git bundle in the run's report folder.",
        facts(result, links),
    ]);
    return compose((0,report_quoted/* quoted */.T)(summary, pull_body/* LONGEST_BODY */._ - compose("").length - 2));
}
function facts(result, links) {
    const { pullRequest, pushed, commit, branch, landedOn, attempts, costUsd, durationMs } = result;
    const { repositoryUrl } = links;
    const name = landedOn ?? branch ?? "";
    const all = [
        pullRequest && `[${pullRequest.draft ? "Draft pull" : "Pull"} request #${pullRequest.number}](${pullRequest.url})`,
        pushed && `[${(0,markdown/* literal */.eu)(name)}](${repositoryUrl}/tree/${(0,home/* branchPath */.WJ)(name)})`,
        pushed && commit && `[${commit.slice(0, 8)}](${repositoryUrl}/commit/${commit})`,
        runLink(links),
        `${(0,wording/* counted */.hS)(attempts, "attempt")}, ${(0,wording/* dollars */.E9)(costUsd)}, ${(0,wording/* duration */.p0)(durationMs)}`,
    ];
    return all.filter(Boolean).join(" · ");
}
/** Offshoot checks the work, not whether it meets a reviewer's point, so a reply claims no more than this. */
function threadReply({ commit, summary }, run, upTo, withSummary) {
    return (0,markdown/* joined */.oR)([
        (0,markers/* markerText */.U7)({ kind: "reply", run, upTo }),
        commit
            ? `The agent was given this thread, and pushed ${commit}.`
            : "The agent read this thread, and changed nothing.",
        withSummary ? (0,report_quoted/* quoted */.T)(summary, LONGEST_NOTE) : "Its summary is in Offshoot's comment on this pull request.",
    ]);
}

;// CONCATENATED MODULE: ./src/system/pacer.ts
/** Does the newest of the tasks that it is offered, one at a time, with a growing pause after each. */
class Pacer {
    #pace;
    #pauseMs;
    #next = null;
    #running = null;
    #pause;
    constructor(pace) {
        this.#pace = pace;
        this.#pauseMs = pace.firstMs;
    }
    /** The task must not reject. */
    offer(task) {
        this.#next = task;
        if (!this.#running)
            this.#takeNext();
    }
    /** Drops what has not begun, and waits for what has. */
    async stop() {
        this.#next = null;
        await this.#running;
        clearTimeout(this.#pause);
    }
    #takeNext() {
        const task = this.#next;
        this.#next = null;
        this.#running =
            task?.().then(() => {
                this.#pause = setTimeout(() => this.#takeNext(), this.#pauseMs).unref();
                this.#pauseMs = Math.min(this.#pauseMs * this.#pace.growth, this.#pace.longestMs);
            }) ?? null;
    }
}

;// CONCATENATED MODULE: ./src/run/commentary.ts






// Six edits in the first ten minutes, since all of a repository's workflows share 1,000 requests an hour.
const PACE = { firstMs: 3000, growth: 2.5, longestMs: 300_000 };
const MOST_REPLIES = 10;
/** What Offshoot says on a ticket's issue or pull request. */
class Commentary {
    #job;
    #github;
    #comment;
    #links;
    #pacer = new Pacer(PACE);
    #hasSpoken = false;
    constructor(job, github, comment) {
        this.#job = job;
        this.#github = github;
        this.#comment = comment;
        this.#links = { repositoryUrl: github.home.url, runUrl: (0,home/* runUrlOf */.Qm)(job.run.repo.host.env) };
    }
    /** Null for a ticket that is not on GitHub. */
    static on(job) {
        const { github } = job.run;
        const { issue, pull } = job.ticket.github ?? {};
        const page = pull ?? issue;
        if (!github || !page)
            return null;
        const comment = new comments/* TicketComment */.i(github, { number: page.number, isPull: Boolean(pull) }, job.ticket.id);
        return new Commentary(job, github, comment);
    }
    onStep = (step) => {
        const { ticket, result } = this.#job;
        // A scheduled run that finds nothing to do has nothing to say.
        this.#hasSpoken ||= ticket.isRequested || step === "setup" || step === "agent";
        if (!this.#hasSpoken || step === "cleanup")
            return;
        const text = workingComment(ticket.id, step, result.attempts, this.#links);
        // Whatever keeps this from being written is told once, at the end.
        this.#pacer.offer(() => this.#comment.write(text).catch(() => { }));
    };
    /** Writes the outcome, and gives how the ticket ends: a report that reached nobody has not been delivered. */
    async end(ending) {
        const job = this.#job;
        await this.#pacer.stop();
        const result = job.preview(ending);
        const hasNews = result.status === "succeeded" ? result.commit !== job.proposed : result.status !== "skipped";
        if (!this.#hasSpoken && !job.ticket.isRequested && !hasNews)
            return ending;
        try {
            await this.#comment.write(outcomeComment(result, this.#links));
        }
        catch (error) {
            const message = `The comment could not be written. ${(0,errors/* messageOf */.bD)(error)}`;
            if (!ending && job.run.options.deliver === "report")
                return { code: "comment-refused", message };
            job.warn(message);
            return ending;
        }
        if ((!ending && result.pushed) || result.status === "unchanged")
            await this.#reply(ending);
        return ending;
    }
    async #reply(ending) {
        const job = this.#job;
        const { number = 0, threads = [] } = job.ticket.github?.pull ?? {};
        try {
            for (const [index, { id, upTo }] of threads.slice(0, MOST_REPLIES).entries()) {
                const reply = threadReply(job.preview(ending), job.run.id, upTo, index === 0);
                await (0,reviews/* replyInThread */.kJ)(this.#github, number, id, reply);
            }
        }
        catch (error) {
            job.warn(`A review thread could not be answered. ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}


/***/ })

};
