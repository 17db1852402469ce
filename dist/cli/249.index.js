export const id = 249;
export const ids = [249];
export const modules = {

/***/ 4249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(8439);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(8423);
// EXTERNAL MODULE: ./src/contract/globs.ts
var contract_globs = __webpack_require__(9289);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var base = __webpack_require__(8531);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(7441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/run/machine.ts + 8 modules
var machine = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/run/run.ts + 25 modules
var run = __webpack_require__(8999);
// EXTERNAL MODULE: ./src/tickets/sources.ts + 1 modules
var sources = __webpack_require__(51);
// EXTERNAL MODULE: ./src/tickets/ticket-file.ts
var ticket_file = __webpack_require__(1692);
// EXTERNAL MODULE: ./src/git/remote.ts
var remote = __webpack_require__(668);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
;// CONCATENATED MODULE: ./src/audit/code.ts



// A line such as `}` or `else {` tells nothing apart.
const SHORTEST_ANCHOR = 8;
/** Indentation and line breaks are what a model, or a formatter, most often changes. */
function squeezed(text) {
    return text.replace(/\s+/g, " ").trim();
}
function anchorOf(lines) {
    const trimmed = lines.map((line) => line.trim());
    return (trimmed.find(({ length }) => length >= SHORTEST_ANCHOR) ??
        trimmed.reduce((a, b) => (b.length > a.length ? b : a), ""));
}
function placesIn(path, text, quote) {
    const wanted = squeezed(quote);
    const lineEnds = [];
    let flat = "";
    for (const line of text.split("\n").map(squeezed)) {
        flat += line && `${line} `;
        lineEnds.push(flat.length);
    }
    const places = [];
    let index = 0;
    for (let at = wanted ? flat.indexOf(wanted) : -1; at >= 0; at = flat.indexOf(wanted, at + wanted.length)) {
        const lineAt = (offset) => {
            while ((lineEnds[index] ?? offset + 1) <= offset)
                index += 1;
            return index + 1;
        };
        places.push({ path, line: lineAt(at), endLine: lineAt(at + wanted.length - 1), nth: places.length });
    }
    return places;
}
function overlap(a, b) {
    return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}
/** The plain files of one commit. They are read from git alone, so no path and no link can lead anywhere else. */
class Code {
    #repo;
    commit;
    files;
    #texts = new Map();
    #fetches = new Map();
    constructor(repo, commit, files) {
        this.#repo = repo;
        this.commit = commit;
        this.files = files;
    }
    static async at(repo, commit) {
        const entries = (await repo.git.fields(["ls-tree", "-r", "-l", "-z", commit])).flatMap((entry) => {
            const [, id, bytes, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(entry) ?? [];
            return id && path ? [[path, { id, bytes: Number(bytes) }]] : [];
        });
        return new Code(repo, commit, new Map(entries));
    }
    async placesOf(path, quote) {
        return placesIn(path, await this.#textOf(path), quote);
    }
    /** Where a quote was in an earlier commit, which a shallow clone has to fetch. One that has gone had nothing. */
    async placesThen(commit, path, quote) {
        if (!this.#fetches.has(commit))
            this.#fetches.set(commit, (0,remote/* fetchCommit */.iH)(this.#repo, commit).catch(() => { }));
        await this.#fetches.get(commit);
        return placesIn(path, String((await (0,trees/* fileAt */.Wd)(this.#repo.git, commit, path)) ?? ""), quote);
    }
    /** The number that a line of an earlier commit has now, or null if it has been changed. */
    async lineNow(commit, { path, line }) {
        const flags = ["--unified=0", "--inter-hunk-context=0", "--ignore-all-space", "--text"];
        const diff = await this.#repo.git.run(["diff-tree", ...flags, commit, this.commit, "--", path]);
        let shift = 0;
        for (const [, from, removed = 1, added = 1] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
            // A hunk that removes nothing is numbered by the line before it.
            if (line < Number(from) + (Number(removed) === 0 ? 1 : 0))
                break;
            if (line < Number(from) + Number(removed))
                return null;
            shift += Number(added) - Number(removed);
        }
        return line + shift;
    }
    /** The files that have this piece of a line. */
    async filesWith(piece) {
        const pattern = /^[^\0]{0,200}/u.exec(piece)?.[0] ?? "";
        const found = await this.#repo.git.ask([
            "grep",
            "--files-with-matches",
            "-z",
            "-I",
            "--fixed-strings",
            "-e",
            pattern,
            this.commit,
        ]);
        return (found ?? "").split("\0").flatMap((name) => (name ? [name.slice(this.commit.length + 1)] : []));
    }
    /**
     * Made from the first telling line of the place, so it outlasts moves, renames and other wording. Only a line that
     * the repository has more than once is told from its twins by its path and their order.
     */
    async fingerprintOf(audit, { path, line, endLine }) {
        const lines = (await this.#textOf(path)).split("\n");
        const anchor = anchorOf(lines.slice(line - 1, endLine));
        const twinsIn = (some) => some.filter((each) => each.trim() === anchor).length;
        let hasTwin = twinsIn(lines) > 1;
        for (const other of hasTwin ? [] : await this.filesWith(anchor)) {
            hasTwin ||= other !== path && twinsIn((await this.#textOf(other)).split("\n")) > 0;
        }
        return (0,ticket/* digest */.br)(JSON.stringify([audit, squeezed(anchor), ...(hasTwin ? [path, twinsIn(lines.slice(0, line - 1))] : [])]), 16);
    }
    #textOf(path) {
        const id = this.files.get(path)?.id;
        if (!id)
            return Promise.resolve("");
        const text = this.#texts.get(id) ?? (0,trees/* readBlobs */.b4)(this.#repo.git, [id]).then((blobs) => String(blobs.get(id)));
        this.#texts.set(id, text);
        return text;
    }
}

// EXTERNAL MODULE: ./src/contract/audit.ts
var contract_audit = __webpack_require__(7361);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(1650);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/secrets.ts
var secrets = __webpack_require__(599);
;// CONCATENATED MODULE: ./src/audit/known.ts






const traceSchema = schemas/* object */.Ikc({
    fingerprint: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    severity: schemas/* enum */.k5n(contract_audit/* SEVERITIES */.o),
    /** Where the quote was, in which commit. */
    commit: schemas/* string */.YjP().regex(/^[\da-f]+$/),
    path: schemas/* string */.YjP(),
    nth: schemas/* number */.aig(),
    quote: schemas/* string */.YjP(),
});
/** Finds a known finding's code again: in its file, or else in one that did not have it then. */
async function trace(code, known) {
    // A secret in the quote was masked before it was stored, so what stood beside it has to do.
    const beside = known.quote.split(secrets/* MASK */.v5).reduce((a, b) => (squeezed(b).length > squeezed(a).length ? b : a));
    const place = await traceQuote(code, known);
    return place ?? (beside === known.quote ? null : placeInOwnFile(code, { ...known, quote: beside }));
}
async function traceQuote(code, known) {
    const { path, quote, nth, commit } = known;
    const own = await placeInOwnFile(code, known);
    if (own)
        return own;
    for (const other of await code.filesWith(anchorOf(quote.split("\n")))) {
        const places = other === path ? [] : await code.placesOf(other, quote);
        if (places.length > 0 && places.length > (await code.placesThen(commit, other, quote)).length)
            return places[Math.min(nth, places.length - 1)] ?? null;
    }
    return null;
}
async function placeInOwnFile(code, { path, quote, nth, commit }) {
    const now = await code.placesOf(path, quote);
    const then = now.length > 0 ? await code.placesThen(commit, path, quote) : [];
    const old = then[nth];
    if (!old || then.length <= now.length)
        return now[Math.min(nth, now.length - 1)] ?? null;
    // One of several like places has gone, and only the diff tells which.
    const line = await code.lineNow(commit, old);
    return now.find((place) => place.line === line) ?? null;
}
const recordSchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), findings: schemas/* array */.YOg(traceSchema) });
async function readTraces(file) {
    const text = await (0,files/* readIfPresent */.Zu)(file);
    try {
        return text === null ? [] : recordSchema.parse(JSON.parse(text)).findings;
    }
    catch (cause) {
        throw new errors/* UsageError */.eb(`${file} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`, {
            cause,
        });
    }
}
function writeTraces(file, traces) {
    return (0,files/* writeAtomically */.vK)(file, `${JSON.stringify(recordSchema.parse({ version: 1, findings: traces }))}\n`);
}

;// CONCATENATED MODULE: ./src/audit/reconcile.ts


const worstFirst = (a, b) => contract_audit/* SEVERITIES */.o.indexOf(a.severity) - contract_audit/* SEVERITIES */.o.indexOf(b.severity) ||
    a.path.localeCompare(b.path, "en") ||
    a.line - b.line;
/** Sets what the agents saw beside what was known. Two findings on the same lines are one. */
async function reconcile(audit, code, known, evidence) {
    const findings = [];
    const isSeen = ({ fingerprint }) => findings.some((each) => each.fingerprint === fingerprint);
    for (const sighting of evidence.sightings.toSorted(worstFirst)) {
        if (findings.some((worse) => overlap(worse, sighting)))
            continue;
        const own = await code.fingerprintOf(audit, sighting);
        const same = known.find(({ place }) => place && overlap(place, sighting)) ??
            known.find(({ fingerprint }) => fingerprint === own);
        const fingerprint = same?.fingerprint ?? own;
        const state = same ? (same.isDismissed ? "dismissed" : "known") : "new";
        if (!isSeen({ fingerprint }))
            findings.push({ ...sighting, fingerprint, state, issue: same?.issue ?? null });
    }
    const resolved = [];
    for (const each of known.filter((one) => !one.isDismissed && !isSeen(one))) {
        const { place, issue, fingerprint, title, severity, quote } = each;
        const why = !place ? "gone" : evidence.fixed.has(fingerprint) ? "fixed" : null;
        if (why && evidence.isCovered(place?.path ?? each.path))
            resolved.push({ known: each, why });
        // A model's silence is no evidence, so an open issue whose code is still there still counts.
        else if (place && issue && !isSeen(each)) {
            findings.push({
                title,
                severity,
                ...place,
                quote,
                detail: `See ${issue.url}`,
                fingerprint,
                state: "known",
                issue,
            });
        }
    }
    return { findings: findings.sort(worstFirst), resolved };
}

// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(3382);
;// CONCATENATED MODULE: ./src/audit/sarif.ts


const LEVELS = { critical: "error", high: "error", medium: "warning", low: "note" };
// The middle of each range that code scanning gives that name.
const SECURITY_SCORES = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };
// The most that code scanning takes.
const MOST_RESULTS = 25_000;
/** SARIF 2.1.0, as code scanning reads it. */
function sarifOf({ audit, findings, notCovered }, isAboutSecurity) {
    // An alert belongs to its rule, so there is only one, unless a security severity has to be the rule's.
    const ruleOf = (severity) => (isAboutSecurity ? `${audit}/${severity}` : audit);
    const rules = (isAboutSecurity ? contract_audit/* SEVERITIES */.o : ["medium"]).map((severity) => ({
        id: ruleOf(severity),
        shortDescription: { text: `A finding of the audit ${audit}` },
        fullDescription: {
            text: "A model reported it. Offshoot checked that the quoted code is there, and no more than that.",
        },
        help: { text: "Read the message, and judge it against the code." },
        ...(isAboutSecurity && { properties: { tags: ["security"], "security-severity": SECURITY_SCORES[severity] } }),
    }));
    const results = findings
        .filter(({ state }) => state !== "dismissed")
        .slice(0, MOST_RESULTS)
        .map(({ title, severity, path, line, endLine, quote, detail, fingerprint }) => ({
        ruleId: ruleOf(severity),
        level: LEVELS[severity],
        // Brackets would make a link, and braces a placeholder.
        message: {
            text: `${title}\n\n${detail}`
                .trim()
                .replace(/[[\]\\]/g, "\\$&")
                .replace(/[{}]/g, "$&$&"),
        },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
                    region: { startLine: line, endLine, snippet: { text: quote } },
                },
            },
        ],
        partialFingerprints: { primaryLocationLineHash: fingerprint },
        properties: { severity },
    }));
    const notifications = notCovered.map(({ title }) => ({ level: "error", message: { text: `Not covered: ${title}` } }));
    return {
        $schema: "https://json.schemastore.org/sarif-2.1.0.json",
        version: "2.1.0",
        runs: [
            {
                tool: { driver: { name: "Offshoot", semanticVersion: version/* VERSION */.x, rules } },
                // Keeps one audit's upload from closing another's alerts.
                automationDetails: { id: `offshoot/${audit}/` },
                invocations: [{ executionSuccessful: notCovered.length === 0, toolExecutionNotifications: notifications }],
                results,
            },
        ],
    };
}

;// CONCATENATED MODULE: ./src/audit/conclude.ts








/** All that follows the agents: one list of findings, the issues, and the SARIF file. */
async function conclude(audit, run, results) {
    const { name, code, known, parts, isConfidential } = audit;
    const { options, secrets, repo } = run;
    const failed = parts.filter(({ ticket }) => results.find(({ id }) => id === ticket.id)?.status !== "succeeded");
    const evidence = evidenceOf(audit, failed);
    const reckoning = await reconcile(name, code, known, evidence);
    for (const finding of reckoning.findings) {
        for (const key of ["title", "quote", "detail"])
            finding[key] = secrets.mask(finding[key]);
    }
    const facts = {
        ...{ audit: name, commit: code.commit, findings: [], isConfidential },
        dropped: parts.reduce((sum, { examiner }) => sum + examiner.dropped, 0),
        notCovered: failed.map(({ ticket: { id, title }, share: { files } }) => ({ id, title, files })),
        sarif: options.sarif ? (0,external_node_path_.resolve)(repo.host.cwd, options.sarif) : (0,external_node_path_.join)(run.reportDir, "findings.sarif"),
        ...{ filedIssues: [], closedIssues: [], errors: [], warnings: [] },
    };
    const attempt = (what, doing) => doing.catch((error) => void facts.errors.push(secrets.mask(`${what}: ${(0,errors/* messageOf */.bD)(error)}`)));
    const unseen = unseenOf(audit, reckoning).filter(({ place }) => place && evidence.isCovered(place.path));
    if (unseen.length > 0 && !audit.tracker) {
        const where = isConfidential ? "" : `: ${(0,wording/* listed */.KE)(unseen.map(({ place }) => `${place?.path}:${place?.line}`))}`;
        facts.warnings.push(`No agent repeated ${(0,wording/* counted */.hS)(unseen.length, "earlier finding")} whose code is still there${where}.`);
    }
    if (audit.tracker)
        await attempt("The issues are not up to date", updateIssues(audit, run, reckoning, facts));
    else
        await attempt("The findings could not be noted for the next run", remember(audit, reckoning));
    facts.findings = reckoning.findings.map(({ nth: _, ...finding }) => finding);
    const sarif = `${JSON.stringify(sarifOf(facts, audit.isAboutSecurity), null, 2)}\n`;
    await attempt("The SARIF file could not be written", (0,files/* writeAtomically */.vK)(facts.sarif, sarif));
    const { failOn } = options;
    const severe = facts.findings.filter(({ severity, state }) => failOn && state !== "dismissed" && (0,contract_audit/* isAtLeast */.d)(severity, failOn));
    if (severe.length > 0)
        facts.errors.push(`fail-on is ${failOn}, and it has ${(0,wording/* counted */.hS)(severe.length, "finding")} of that severity or above.`);
    return { ...facts, success: facts.errors.length === 0 && failed.length === 0 };
}
function evidenceOf({ parts, code, isAudited }, failed) {
    const filesOf = (some) => new Set(some.flatMap(({ share }) => share.files));
    const [all, unfinished] = [filesOf(parts), filesOf(failed)];
    return {
        sightings: parts.flatMap(({ examiner }) => examiner.sightings),
        fixed: new Set(parts.flatMap(({ examiner }) => [...examiner.fixed])),
        isCovered: (path) => code.files.get(path)?.bytes
            ? all.has(path) && !unfinished.has(path)
            : isAudited(path) && !failed.some(({ share }) => share.claims(path)),
    };
}
async function updateIssues({ tracker, isConfidential }, run, { findings, resolved }, facts) {
    const fresh = findings.filter(({ state }) => state === "new");
    const most = isConfidential ? 0 : run.options.maxIssues;
    if (fresh.length > most) {
        const why = isConfidential
            ? "they are about security, and the repository is public. They are in the SARIF file; disclose-publicly files them"
            : `max-issues is ${most}. A later run files them`;
        facts.warnings.push(`No issue was filed for ${(0,wording/* counted */.hS)(fresh.length - most, "new finding")}: ${why}.`);
    }
    for (const finding of fresh.slice(0, most)) {
        if (!tracker || run.signal.aborted)
            return;
        finding.issue = await tracker.file(finding);
        facts.filedIssues.push(finding.issue.number);
    }
    for (const each of resolved) {
        if (!tracker || !each.known.issue || run.signal.aborted)
            return;
        await tracker.close(each);
        facts.closedIssues.push(each.known.issue.number);
    }
}
function unseenOf({ known }, { findings, resolved }) {
    const settled = new Set([...findings, ...resolved.map((each) => each.known)].map(({ fingerprint }) => fingerprint));
    return known.filter(({ fingerprint, place }) => place && !settled.has(fingerprint));
}
/** A finding that was not seen again keeps its identity for as long as its code is there. */
function remember(audit, reckoning) {
    const seen = reckoning.findings.map((finding) => ({ ...finding, commit: audit.code.commit }));
    return writeTraces(audit.recordFile, [...seen, ...unseenOf(audit, reckoning)]);
}

;// CONCATENATED MODULE: ./src/audit/task.ts




const answerSchema = schemas/* looseObject */._H3({
    findings: schemas/* array */.YOg(schemas/* looseObject */._H3({
        title: schemas/* string */.YjP().describe("One line that says what is wrong"),
        severity: schemas/* enum */.k5n(contract_audit/* SEVERITIES */.o),
        path: schemas/* string */.YjP().describe("From the top of the repository"),
        line: schemas/* number */.aig(),
        quote: schemas/* string */.YjP().describe("The line or lines at fault, copied exactly, without line numbers"),
        detail: schemas/* string */.YjP().describe("Why it is wrong, how you know, and what would put it right"),
    })),
    fixed: schemas/* array */.YOg(schemas/* looseObject */._H3({ fingerprint: schemas/* string */.YjP(), path: schemas/* string */.YjP(), quote: schemas/* string */.YjP() }))
        .optional()
        .describe("Known findings that are put right, each with a quote of the code that shows it"),
});
const MOST_LISTED = 2000;
const MOST_KNOWN = 300;
const RULES = `You are one agent of an audit. Return what you find with the StructuredOutput tool; an empty list is a good answer.

- Report only what you have seen in the files, and would stand by. Each \`quote\` is looked up in its file, and a finding whose quote is not there is dropped.
- Give one finding for each place, and quote the few lines at fault.
- Read any file that you need, and report on your share. To build or run something, copy it to $TMPDIR.`;
function shareTicket(id, share, prompt, known) {
    const relevant = known.slice(0, MOST_KNOWN);
    const list = (some) => some
        .map(({ fingerprint, place, title }) => `- ${fingerprint} ${place?.path}:${place?.line} ${(0,wording/* oneLine */.TN)(title)}`)
        .join("\n");
    const [open, dismissed] = [false, true].map((wanted) => list(relevant.filter(({ isDismissed }) => isDismissed === wanted)));
    const more = share.files.length > MOST_LISTED
        ? `\n\nAnd ${share.files.length - MOST_LISTED} more that match ${share.title}.`
        : "";
    const parts = [
        RULES,
        prompt && `### What to look for\n\n${prompt}`,
        `### Your share\n\n${(0,wording/* fenced */.OF)(share.files.slice(0, MOST_LISTED).join("\n"))}${more}`,
        open &&
            `### Already known\n\nReport each of these again if it still holds. If it has been put right, list it under \`fixed\`.\n\n${open}`,
        dismissed && `### Dismissed by a maintainer\n\nLeave these out.\n\n${dismissed}`,
    ];
    return {
        ...(0,ticket/* blankTicket */.x2)(id, (0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(share.title), 200), "audit"),
        body: parts.filter(Boolean).join("\n\n"),
        hasLastingId: false,
    };
}
function sendBack(problems) {
    return `The code does not bear out these findings: ${(0,wording/* listed */.KE)(problems, 50)}.\n\nThe others stand. Look again, and call StructuredOutput once more with those of these that you can quote exactly. Leave out any that you cannot.`;
}

;// CONCATENATED MODULE: ./src/audit/examiner.ts




const LONGEST = { title: 200, quote: 1000, detail: 10_000 };
const SHORTEST_QUOTE = 3;
/** Checks what one agent returns against the code. Nothing else that the agent says is passed on. */
class ShareExaminer {
    sightings = [];
    /** The fingerprints of the known findings that it has shown to be put right. */
    fixed = new Set();
    dropped = 0;
    #code;
    #isAudited;
    #known;
    constructor(code, isAudited, known) {
        this.#code = code;
        this.#isAudited = isAudited;
        this.#known = known;
    }
    get verdict() {
        const findings = this.sightings.map(({ nth: _, ...sighting }) => sighting);
        const dropped = this.dropped > 0 ? `, and ${this.dropped} dropped` : "";
        return { output: { findings }, summary: `${(0,wording/* counted */.hS)(findings.length, "finding")}${dropped}.` };
    }
    async examine(output, worktree) {
        const { findings, fixed = [] } = answerSchema.parse(output);
        const pathOf = (given) => external_node_path_.posix.normalize(given.startsWith(`${worktree}/`) ? given.slice(worktree.length + 1) : given);
        const problems = [];
        const before = this.sightings.length;
        for (const finding of findings) {
            const seen = await this.#sight({ ...finding, path: pathOf(finding.path) });
            if (typeof seen === "string")
                problems.push(`${JSON.stringify((0,wording/* clipped */.cz)(finding.title, 80))} (${seen})`);
            else if (before === 0 || !this.sightings.slice(0, before).some((earlier) => overlap(earlier, seen)))
                this.sightings.push(seen);
        }
        // One that the agent takes back when asked is dropped all the same.
        this.dropped = Math.max(problems.length, this.dropped - (this.sightings.length - before));
        for (const { fingerprint, path, quote } of fixed) {
            const known = this.#known.find((each) => each.fingerprint === fingerprint);
            // The code at fault, quoted again, shows nothing.
            if (!known || squeezed(quote).length < SHORTEST_QUOTE || squeezed(known.quote).includes(squeezed(quote)))
                continue;
            if ((await this.#code.placesOf(pathOf(path), quote)).length > 0)
                this.fixed.add(fingerprint);
        }
        return problems.length > 0 ? sendBack(problems) : null;
    }
    /** The finding at its true place, or what is wrong with it. */
    async #sight({ title, severity, path, line, quote, detail }) {
        if (external_node_path_.posix.isAbsolute(path) || /^\.\.(\/|$)/.test(path))
            return "its path is outside the repository";
        if (!this.#code.files.has(path))
            return `${path} is no file of the repository`;
        if (!this.#isAudited(path))
            return `${path} is not part of this audit`;
        if (squeezed(quote).length < SHORTEST_QUOTE)
            return "its quote is too short to look up";
        const places = await this.#code.placesOf(path, quote);
        const [nearest] = places.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
        if (!nearest)
            return `its quote is not in ${path}`;
        return {
            title: (0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(title), LONGEST.title) || `${path}:${nearest.line}`,
            severity,
            ...nearest,
            // Without an ellipsis, so that it can still be looked up.
            quote: [...quote].slice(0, LONGEST.quote).join(""),
            detail: (0,wording/* clipped */.cz)(detail, LONGEST.detail),
        };
    }
}

// EXTERNAL MODULE: ./src/contract/foreign-text.ts
var foreign_text = __webpack_require__(1120);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(6645);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(5039);
// EXTERNAL MODULE: ./src/github/markers.ts
var markers = __webpack_require__(3400);
// EXTERNAL MODULE: ./src/github/home.ts
var home = __webpack_require__(3364);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/quoted.ts
var report_quoted = __webpack_require__(5520);
;// CONCATENATED MODULE: ./src/report/finding-issue.ts





const LONGEST_DETAIL = 30_000;
function finding_issue_permalink({ path, line, endLine }, commit, repositoryUrl) {
    return `${repositoryUrl}/blob/${commit}/${(0,home/* branchPath */.WJ)(path)}#L${line}${endLine > line ? `-L${endLine}` : ""}`;
}
/** A complete task, for a person or for an agent that sees nothing else. */
function findingBody(finding, audit, commit, repositoryUrl) {
    const { severity, path, line, quote, detail } = finding;
    return (0,markdown/* joined */.oR)([
        `**Severity: ${severity}.** At [${(0,markdown/* literal */.eu)(path)}:${line}](${finding_issue_permalink(finding, commit, repositoryUrl)}):`,
        (0,wording/* fenced */.OF)(quote),
        "### What is wrong",
        (0,report_quoted/* quoted */.T)(detail, LONGEST_DETAIL) || "The title says all that the audit did.",
        "### What to do",
        "Find the quoted code, which may have moved, and check that the finding holds. If it does, put the cause right with the " +
            "smallest change that does so, and add a test where one can show it. If it does not, change nothing and say why.",
        `A model reported this in the audit ${(0,markdown/* literal */.eu)(audit)}; Offshoot checked only that the code is there. The audit closes ` +
            "this issue once that code has gone. Close it as not planned, and it is never filed again.",
    ]);
}
function closingComment(id, why, commit) {
    const text = why === "gone"
        ? `The quoted code has gone as of ${commit}, and the audit did not find the fault again.`
        : `The audit's agent found this put right as of ${commit}, and the code that it quoted is there.`;
    return (0,markdown/* joined */.oR)([(0,markers/* markerText */.U7)({ kind: "status", ticket: id }), text]);
}

;// CONCATENATED MODULE: ./src/audit/issues.ts









const LABEL = "offshoot-audit";
const LONGEST_LABEL = 50;
/** The issues of one audit. It touches no other. */
class Tracker {
    #github;
    #audit;
    #code;
    constructor(github, audit, code) {
        this.#github = github;
        this.#audit = audit;
        this.#code = code;
    }
    /** Open and dismissed findings. One that was closed as completed is new if it is seen again. */
    async known() {
        const known = [];
        for (const issue of await (0,issues/* labelledIssues */.k0)(this.#github, [LABEL], "all")) {
            const marker = (0,markers/* markerIn */.AF)(issue.body, "finding");
            const isDismissed = issue.state === "closed" && ["not_planned", "duplicate"].includes(issue.state_reason ?? "");
            if (marker?.audit !== this.#audit || (issue.state === "closed" && !isDismissed))
                continue;
            if (!(await (0,people/* couldBeOffshoot */.rk)(this.#github, issue.user)))
                continue;
            const remembered = { ...marker, title: issue.title };
            known.push({ ...remembered, place: await trace(this.#code, remembered), issue: linkTo(issue), isDismissed });
        }
        // A dismissal holds even if the same finding has another issue.
        return known.sort((a, b) => Number(b.isDismissed) - Number(a.isDismissed));
    }
    async file(finding) {
        const github = this.#github;
        const { fingerprint, severity, path, nth, quote } = finding;
        const { commit } = this.#code;
        const marker = (0,markers/* markerText */.U7)({ kind: "finding", audit: this.#audit, fingerprint, severity, commit, path, nth, quote });
        const body = `${marker}\n\n${findingBody(finding, this.#audit, commit, github.home.url)}`;
        const labels = [LABEL, (0,wording/* clipped */.cz)(`audit:${this.#audit.replaceAll(",", " ")}`, LONGEST_LABEL)];
        const issue = await (0,issues/* openIssue */.YZ)(github, { title: (0,wording/* clipped */.cz)((0,foreign_text/* asText */.e1)(finding.title), 240), body, labels }, async () => (await (0,issues/* labelledIssues */.k0)(github, [LABEL], "open")).find((each) => each.body.startsWith(marker)));
        if (issue.labels.includes(LABEL))
            return linkTo(issue);
        // GitHub drops labels without a word, and every run would then file this again.
        throw new github_errors/* GitHubError */.y_(403, `${issue.html_url} was opened without its labels`, "issues: write");
    }
    async close({ known, why }) {
        const number = known.issue?.number ?? 0;
        const id = `audit ${known.fingerprint}`;
        await new comments/* TicketComment */.i(this.#github, { number, isPull: false }, id).write(closingComment(id, why, this.#code.commit));
        await (0,issues/* closeIssue */.wS)(this.#github, number);
    }
}
function linkTo({ number, html_url: url }) {
    return { number, url };
}

// EXTERNAL MODULE: ./src/contract/option-values.ts
var option_values = __webpack_require__(2080);
;// CONCATENATED MODULE: ./src/audit/shares.ts






// About 100,000 tokens, which leaves most of a context for the agent's own work.
const SHARE_BYTES = 400_000;
const SHARE_FILES = 400;
const NOT_WRITTEN = (0,contract_globs/* matcherOf */.K)([
    "*.lock",
    "*-lock.json",
    "*-lock.yaml",
    "go.sum",
    "*.min.js",
    "*.min.css",
    "*.map",
    "*.snap",
    "*.svg",
    "node_modules",
    "vendor",
].map((name) => `**/${name}`));
/** The paths that have changed since a ref or a time, or null if that is all of them. */
async function changedSince(repo, commit, since) {
    await (0,remote/* deepen */.gN)(repo);
    const ms = option_values/* timeAgo */.fF.safeParse(since).data;
    const before = `--before=${new Date(Math.max(0, Date.now() - (ms ?? 0))).toISOString()}`;
    const from = ms === undefined
        ? await (0,base/* requireBase */.XZ)(repo, since).then((base) => base.commit, () => Promise.reject(new errors/* UsageError */.eb(`since: ${JSON.stringify(since)} is no ref of this clone, and no time like 7d.`)))
        : await repo.git.run(["rev-list", "-1", "--first-parent", before, commit, "--"]);
    return from ? new Set(await (0,trees/* changedPaths */.vl)(repo.git, from, commit)) : null;
}
async function sharesOf(code, paths, changed) {
    const exclusions = paths.filter((pattern) => pattern.startsWith("!"));
    const globs = [...new Set(paths.filter((pattern) => !pattern.startsWith("!")))];
    const isWanted = (path) => changed?.has(path) ?? true;
    if (globs.length === 0) {
        const claims = (0,contract_globs/* matcherOf */.K)(exclusions);
        // The empty pattern matches any line, so this lists the files that are text and not empty.
        const written = (await code.filesWith("")).filter((path) => code.files.has(path) && claims(path) && !NOT_WRITTEN(path));
        if (written.length === 0)
            throw new errors/* UsageError */.eb("There is no text file to audit. Name the files with paths.");
        return bySize(code, written.filter(isWanted)).map((files) => ({ title: rangeOf(files), files, claims }));
    }
    const shares = globs.map((title) => {
        const claims = (0,contract_globs/* matcherOf */.K)([title, ...exclusions]);
        const files = [...code.files.keys()].filter(claims);
        // A slip of the pen would otherwise read as all clear.
        if (files.length === 0)
            throw new errors/* UsageError */.eb(`paths: ${title} matches no file. Correct it, or remove it.`);
        return { title, files: files.filter(isWanted), claims };
    });
    return shares.filter(({ files }) => files.length > 0);
}
/** In the order of their paths, so that a folder stays together, and in parts of about one size. */
function bySize(code, paths) {
    const weightOf = (path) => Math.max((code.files.get(path)?.bytes ?? 0) / SHARE_BYTES, 1 / SHARE_FILES);
    const total = paths.reduce((sum, path) => sum + weightOf(path), 0);
    const even = total / Math.ceil(total);
    const parts = [];
    let filled = Number.POSITIVE_INFINITY;
    for (const path of paths) {
        if (filled >= even || filled + weightOf(path) > 1) {
            parts.push([]);
            filled = 0;
        }
        parts.at(-1)?.push(path);
        filled += weightOf(path);
    }
    return parts;
}
function rangeOf(files) {
    return files.length === 1 ? String(files[0]) : `${files[0]} to ${files.at(-1)}`;
}

;// CONCATENATED MODULE: ./src/audit/audit.ts




















/** The `audit` command: each share is a read-only ticket. A `UsageError` means that nothing was started. */
async function auditCommand(options, repo, door) {
    const audit = await openAudit(options, repo, door).catch(github_errors/* asUsageError */.IG);
    const outputSchema = JSON.stringify(json_schema_processors/* toJSONSchema */.bl(answerSchema));
    // Even the names of the files that an agent lingers on would tell a reader where to look.
    const show = (event) => void (event.type.startsWith("tool_") || door.show(event));
    return (0,run/* runCommand */.d)({ ...options, deliver: "report", base: audit.code.commit, outputSchema, keep: false, only: [] }, repo, audit.isConfidential && door.isPublic ? { ...door, show } : door, {
        tickets: audit.parts.map(({ ticket }) => ticket),
        examinerOf: (id) => audit.parts.find(({ ticket }) => ticket.id === id)?.examiner,
        conclude: (run, results) => conclude(audit, run, results),
    });
}
async function openAudit(options, repo, door) {
    const { host, stdin, signal } = door;
    const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
    if (!hasPrompt && !options.skill) {
        throw new errors/* UsageError */.eb("An audit needs to know what to look for. Give a prompt, or a skill such as audit-security, audit-docs or audit-dead-code.");
    }
    if (options.tickets.length > 0 || options.label.length > 0)
        throw new errors/* UsageError */.eb("An audit takes no tickets. Give it paths.");
    const prompt = hasPrompt ? await (0,sources/* readPrompt */.$6)(options, { cwd: host.cwd, stdin }) : "";
    const skill = options.skill && (0,sources/* skillNameOf */.Oi)(options.skill);
    const name = options.id === undefined ? skill || "audit" : (0,ticket_file/* requireId */.l4)(options.id, "id");
    const code = await Code.at(repo, (await (0,base/* requireBase */.XZ)(repo, options.base)).commit);
    const shares = await sharesOf(code, options.paths, options.since ? await changedSince(repo, code.commit, options.since) : null);
    const isAboutSecurity = /secur|vulnerab/i.test(`${name} ${skill}`);
    const mayBeSeen = isAboutSecurity && !options.disclosePublicly && (options.fileIssues || Boolean(door.isPublic));
    const github = options.fileIssues
        ? await (0,connect/* connect */.N)(repo, "file-issues", signal)
        : mayBeSeen
            ? await (0,connect/* connectIfPossible */.X)(repo, signal)
            : null;
    const tracker = github && options.fileIssues ? new Tracker(github, name, code) : null;
    const recordFile = (0,external_node_path_.join)((0,machine/* projectDirOf */.qS)(options, host, repo.commonDir), "audits", `${(0,ticket/* branchOf */.W0)(name, "")}.json`);
    const known = tracker ? await tracker.known() : await knownIn(recordFile, code);
    const isAudited = (0,contract_globs/* matcherOf */.K)(options.paths.toSorted((a, b) => Number(a.startsWith("!")) - Number(b.startsWith("!"))));
    const parts = shares.map((share, index) => {
        const inShare = new Set(share.files);
        const own = known.filter(({ place }) => place && inShare.has(place.path));
        return {
            share,
            ticket: shareTicket(`${name}-${index + 1}`, share, prompt, own),
            examiner: new ShareExaminer(code, isAudited, own),
        };
    });
    const isConfidential = mayBeSeen && (!github || (await (0,people/* isPublic */.Ul)(github)));
    return { name, code, isAudited, known, parts, tracker, recordFile, isAboutSecurity, isConfidential };
}
async function knownIn(recordFile, code) {
    const known = [];
    for (const each of await readTraces(recordFile))
        known.push({ ...each, place: await trace(code, each), issue: null, isDismissed: false });
    return known;
}

// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(1197);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var report_summary = __webpack_require__(6694);
;// CONCATENATED MODULE: ./src/report/audit.ts







const WITHHELD = "The findings are about security and the repository is public, so they are in the SARIF file alone.";
function standing({ findings }) {
    return findings.filter(({ state }) => state !== "dismissed");
}
/** It never reads as all clear unless every share was covered. */
function verdict(result) {
    const findings = standing(result);
    const counts = contract_audit/* SEVERITIES */.o.flatMap((severity) => {
        const count = findings.filter((finding) => finding.severity === severity).length;
        return count > 0 ? [`${count} ${severity}`] : [];
    });
    const { audit, notCovered, tickets } = result;
    const found = findings.length > 0 ? `${(0,wording/* counted */.hS)(findings.length, "finding")} (${counts.join(", ")})` : null;
    if (notCovered.length > 0) {
        return `${audit} is incomplete: ${notCovered.length} of ${(0,wording/* counted */.hS)(tickets.length, "share")} not covered${found ? `; ${found} so far` : ""}`;
    }
    return `${audit}: ${found ?? (tickets.length > 0 ? "no findings" : "no file to audit")}`;
}
function tally(result) {
    const { findings, dropped, filedIssues, closedIssues, tickets, costUsd, durationMs } = result;
    const dismissed = findings.length - standing(result).length;
    const parts = [
        `${(0,wording/* counted */.hS)(tickets.length, "share")}, ${(0,wording/* dollars */.E9)(costUsd)}, ${(0,wording/* duration */.p0)(durationMs)}.`,
        dropped > 0 && `Dropped, since the code does not bear them out: ${dropped}.`,
        dismissed > 0 && `Dismissed earlier: ${dismissed}.`,
        filedIssues.length + closedIssues.length > 0 &&
            `Issues: ${filedIssues.length} filed, ${closedIssues.length} closed.`,
    ];
    return parts.filter(Boolean).join(" ");
}
/** Why the audit is red. */
function faultsOf({ notCovered, tickets, errors }) {
    const gaps = notCovered.map(({ id, title, files }) => {
        const cause = tickets.find((ticket) => ticket.id === id)?.reason?.message;
        return `Not covered: ${title} (${(0,wording/* listed */.KE)(files, 5)}). ${cause ?? ""}`.trim();
    });
    return [...gaps, ...errors];
}
function auditText(result, { withholds = false } = {}) {
    const rows = standing(result).map(({ severity, path, line, state, issue, title }) => [
        ...[severity, `${path}:${line}`, issue ? `${state} #${issue.number}` : state, title],
    ]);
    const blocks = [
        withholds ? WITHHELD : rows.length > 0 && (0,columns/* columns */.Y)([["Severity", "Where", "State", "Finding"], ...rows]),
        ...faultsOf(result),
        ...result.warnings,
        `${verdict(result)}.\n${tally(result)}\nSARIF: ${result.sarif}\nReport: ${result.reportDir}`,
    ];
    return blocks.filter(Boolean).join("\n\n");
}
function auditSummary(result, repositoryUrl) {
    const findings = result.isConfidential ? [] : standing(result);
    const where = (finding) => {
        const text = literal(`${finding.path}:${finding.line}`);
        return repositoryUrl ? `[${text}](${permalink(finding, result.commit, repositoryUrl)})` : text;
    };
    const rows = findings.map((finding) => {
        const { severity, title, state, issue } = finding;
        return [severity, literal(title), where(finding), issue ? `${state}, [#${issue.number}](${issue.url})` : state];
    });
    return summary([
        `## ${result.success ? MARKS.succeeded : MARKS.failed} ${literal(verdict(result))}`,
        literal(tally(result)),
        ...faultsOf(result).map((fault) => fenced(clipped(fault, 4000))),
        ...result.warnings.map((warning) => `⚠️ ${literal(warning)}`),
        result.isConfidential && WITHHELD,
        ...longTable(["Severity", "Finding", "Where", "State"], rows),
        ...findings.map((each) => `### ${literal(each.title)}\n\n${where(each)}\n\n${fenced(each.quote)}\n\n${quoted(each.detail, 4000)}`),
    ]);
}

// EXTERNAL MODULE: ./src/cli/display.ts + 1 modules
var cli_display = __webpack_require__(2113);
// EXTERNAL MODULE: ./src/cli/session.ts + 2 modules
var cli_session = __webpack_require__(3055);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
;// CONCATENATED MODULE: ./src/cli/commands/audit.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});





const execute = async (keys, flags) => {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const session = (0,cli_session/* openSession */.fA)(keys, flags);
        const { repo, options } = await (0,cli_session/* openProject */.U8)(session);
        const display = __addDisposableResource(env_1, await (0,cli_display/* openDisplay */.t)(), false);
        const { result, exitCode } = await auditCommand(options, repo, { ...session.door, show: display.show });
        display[Symbol.dispose]();
        (0,terminal/* printResult */.RS)(options, result, () => `\n${auditText(result)}`);
        return exitCode;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
};


/***/ }),

/***/ 2113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ openDisplay)
});

// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(1822);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(2365);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(1042);
// EXTERNAL MODULE: ./src/report/columns.ts
var columns = __webpack_require__(1197);
;// CONCATENATED MODULE: ./src/report/live.ts


function elapsed({ startedAt }, now) {
    return (0,wording/* duration */.p0)(Math.max(0, Math.floor((now - Date.parse(startedAt ?? "")) / 1000)) * 1000);
}
function tally(progress) {
    const { ended, runnable, running, costUsd } = progress;
    return `${ended} of ${runnable} ended, ${running.size} running, ${(0,wording/* dollars */.E9)(costUsd)}`;
}
/** A line for each running ticket, as many as fit, and one for the whole run. */
function liveLines(progress, now, height) {
    const rows = [...progress.running]
        .slice(0, Math.max(1, height - 1))
        .map((ticket) => [
        ticket.id,
        ticket.step ?? "starting",
        elapsed(ticket, now),
        (0,wording/* dollars */.E9)(ticket.costUsd),
        ticket.activity,
    ]);
    return [...(rows.length > 0 ? (0,columns/* columns */.Y)(rows).split("\n") : []), tally(progress)];
}
/** One line that shows a quiet log to be alive. */
function heartbeat(progress, now) {
    const running = [...progress.running].map((ticket) => `${ticket.id} (${ticket.step ?? "starting"}, ${elapsed(ticket, now)})`);
    return [tally(progress), running.join(", ")].filter(Boolean).join(": ");
}

// EXTERNAL MODULE: ./src/report/progress.ts
var report_progress = __webpack_require__(8991);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/display.ts





const REDRAW_MS = 200;
/** A live line for each ticket in a terminal, and plain lines anywhere else. */
async function openDisplay() {
    const { stderr, env } = process;
    if (!stderr.isTTY || env.TERM === "dumb")
        return { show: cli_progress/* printProgress */.z, [Symbol.dispose]: () => { } };
    const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
        __webpack_require__.e(/* import() */ 569).then(__webpack_require__.bind(__webpack_require__, 6569)),
        __webpack_require__.e(/* import() */ 674).then(__webpack_require__.bind(__webpack_require__, 3674)),
    ]);
    // Hiding the cursor would need an exit hook of its own, to show it again.
    const draw = createLogUpdate(stderr, { showCursor: true });
    const progress = new report_progress/* Progress */.k();
    const redraw = () => {
        if (progress.runnable === 0)
            return;
        const lines = liveLines(progress, Date.now(), (stderr.rows || 24) - 2);
        draw(lines.map((line) => cliTruncate((0,inert/* inert */.t)(line), (stderr.columns || 80) - 1)).join("\n"));
    };
    const timer = setInterval(redraw, REDRAW_MS).unref();
    return {
        show: (event) => {
            progress.take(event);
            if (!["ticket_finished", "warning", "notice", "host_refused"].includes(event.type) || !(0,lines/* progressLine */.o)(event))
                return;
            draw.clear();
            (0,cli_progress/* printProgress */.z)(event);
            redraw();
        },
        [Symbol.dispose]: () => {
            clearInterval(timer);
            draw.clear();
        },
    };
}


/***/ }),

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

/***/ 5039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ry: () => (/* binding */ findIssue),
/* harmony export */   YZ: () => (/* binding */ openIssue),
/* harmony export */   i4: () => (/* binding */ linkedIssues),
/* harmony export */   k0: () => (/* binding */ labelledIssues),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2115);


const needs = "issues: read";
/** An issue or a pull request, here or in the repository that `slug` names. Null if the token can see none. */
function findIssue(github, issue_number, slug) {
    const route = `GET ${slug ? `/repos/${slug}` : "~"}/issues/{issue_number}`;
    const call = { route, params: { issue_number }, needs };
    return github.remember(`issue ${slug ?? ""}${issue_number}`, () => orIfMissing(github.send(call, _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .issueSchema */ .j8), null));
}
/** The issues that have all of these labels, oldest first. */
async function labelledIssues(github, labels, state) {
    const params = { labels: labels.join(","), state, sort: "created", direction: "asc" };
    const listed = await github.list({ route: "GET ~/issues", params, needs }, _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .issueSchema */ .j8);
    // An issue that is opened or closed between two pages shifts the list.
    return [...new Map(listed.filter((issue) => !issue.pull_request).map((issue) => [issue.number, issue])).values()];
}
/** The issues that GitHub says block this one, and its sub-issues, whether open or closed. */
async function linkedIssues(github, issue) {
    const lists = {
        "dependencies/blocked_by": issue.issue_dependencies_summary?.total_blocked_by,
        sub_issues: issue.sub_issues_summary?.total,
    };
    const linked = [];
    for (const [path, count] of Object.entries(lists)) {
        const route = `GET ~/issues/{issue_number}/${path}`;
        const call = { route, params: { issue_number: issue.number }, needs };
        if (count !== 0)
            linked.push(...(await orIfMissing(github.list(call, _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .issueSchema */ .j8), [])));
    }
    return linked;
}
function openIssue(github, params, find) {
    return github.create({ route: "POST ~/issues", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .issueSchema */ .j8, find);
}
function closeIssue(github, issue_number) {
    const params = { issue_number, state: "closed", state_reason: "completed" };
    return github.send({ route: "PATCH ~/issues/{issue_number}", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .issueSchema */ .j8);
}
async function orIfMissing(asking, instead) {
    try {
        return await asking;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 404, 410))
            return instead;
        throw error;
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

/***/ 8991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1042);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2365);


/** Where a run stands, going by its events so far. */
class Progress {
    tickets = new Map();
    running = new Set();
    /** How many tickets the plan has work for, and how many of those have ended. */
    runnable = 0;
    ended = 0;
    lastTime = 0;
    #passedOver = new Set();
    get costUsd() {
        return Number([...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0).toFixed(6));
    }
    take(event) {
        this.lastTime = Date.parse(event.time);
        if (event.type === "run_started") {
            for (const { id, title, dependsOn, state } of event.tickets) {
                this.tickets.set(id, {
                    id,
                    title,
                    dependsOn,
                    startedAt: null,
                    step: null,
                    activity: "",
                    attempts: 0,
                    costUsd: 0,
                    result: null,
                });
                if (state === "ready" || state === "waiting")
                    this.runnable += 1;
                else
                    this.#passedOver.add(id);
            }
        }
        const ticket = this.tickets.get(event.ticket ?? "");
        if (!ticket)
            return;
        if (event.type === "ticket_started") {
            ticket.startedAt = event.time;
            ticket.origin = event.origin;
            this.running.add(ticket);
        }
        else if (event.type === "step") {
            ticket.step = event.step;
            if (event.step === "agent")
                ticket.attempts += 1;
            ticket.activity = event.step === "worktree" ? "" : (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.detail), 200);
        }
        else if (event.type === "tool_use") {
            ticket.activity = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .toolCall */ .L)(event);
        }
        else if (event.type === "cost") {
            ticket.costUsd = event.costUsd;
        }
        else if (event.type === "ticket_finished") {
            if (!ticket.result && !this.#passedOver.has(ticket.id))
                this.ended += 1;
            ticket.result = event.result;
            ticket.costUsd = event.result.costUsd;
            this.running.delete(ticket);
        }
    }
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


/***/ })

};
