export const id = 4866;
export const ids = [4866];
export const modules = {

/***/ 78641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ auditCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/globs.ts
var contract_globs = __webpack_require__(69289);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/tickets/files/ticket-file.ts
var ticket_file = __webpack_require__(16204);
// EXTERNAL MODULE: ./src/tickets/sources.ts + 7 modules
var sources = __webpack_require__(24694);
// EXTERNAL MODULE: ./src/commands/run.ts + 24 modules
var run = __webpack_require__(62534);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts + 1 modules
var trees = __webpack_require__(98120);
;// CONCATENATED MODULE: ./src/commands/audit/code.ts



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
function locationsIn(path, text, quote) {
    const wanted = squeezed(quote);
    const lineEnds = [];
    let flat = "";
    for (const line of text.split("\n").map(squeezed)) {
        flat += line && `${line} `;
        lineEnds.push(flat.length);
    }
    const locations = [];
    let index = 0;
    for (let at = wanted ? flat.indexOf(wanted) : -1; at >= 0; at = flat.indexOf(wanted, at + wanted.length)) {
        const lineAt = (offset) => {
            while ((lineEnds[index] ?? offset + 1) <= offset)
                index += 1;
            return index + 1;
        };
        locations.push({ path, line: lineAt(at), endLine: lineAt(at + wanted.length - 1), nth: locations.length });
    }
    return locations;
}
function overlap(a, b) {
    return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}
/** The plain files of one commit. They are read from git alone, so no path and no link can lead anywhere else. */
class Code {
    repo;
    commit;
    files;
    texts = new Map();
    fetches = new Map();
    constructor(repo, commit, files) {
        this.repo = repo;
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
    async locationsOf(path, quote) {
        return locationsIn(path, await this.textOf(path), quote);
    }
    /** Where a quote was in an earlier commit, which a shallow clone has to fetch. One that has gone had nothing. */
    async locationsAt(commit, path, quote) {
        if (!this.fetches.has(commit))
            this.fetches.set(commit, (0,remote/* fetchCommit */.iH)(this.repo, commit).catch(() => { }));
        await this.fetches.get(commit);
        return locationsIn(path, String((await (0,trees/* fileAt */.Wd)(this.repo.git, commit, path)) ?? ""), quote);
    }
    /** The number that a line of an earlier commit has now, or null if it has been changed. */
    async lineNow(commit, { path, line }) {
        const flags = ["--unified=0", "--inter-hunk-context=0", "--ignore-all-space", "--text"];
        const diff = await this.repo.git.run(["diff-tree", ...flags, commit, this.commit, "--", path]);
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
        const found = await this.repo.git.ask([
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
     * Made from the first distinctive line of the location, so it outlasts moves, renames and other wording. Only a line that
     * the repository has more than once is told apart from its copies by its path and their order.
     */
    async fingerprintOf(audit, { path, line, endLine }) {
        const lines = (await this.textOf(path)).split("\n");
        const anchor = anchorOf(lines.slice(line - 1, endLine));
        const twinsIn = (some) => some.filter((each) => each.trim() === anchor).length;
        let hasTwin = twinsIn(lines) > 1;
        for (const other of hasTwin ? [] : await this.filesWith(anchor)) {
            hasTwin ||= other !== path && twinsIn((await this.textOf(other)).split("\n")) > 0;
        }
        const position = hasTwin ? [path, twinsIn(lines.slice(0, line - 1))] : [];
        return (0,ticket/* digest */.br)(JSON.stringify([audit, squeezed(anchor), ...position]), 16);
    }
    textOf(path) {
        const id = this.files.get(path)?.id;
        if (!id)
            return Promise.resolve("");
        const text = this.texts.get(id) ?? (0,trees/* readBlobs */.b4)(this.repo.git, [id]).then((blobs) => String(blobs.get(id)));
        this.texts.set(id, text);
        return text;
    }
}

// EXTERNAL MODULE: ./src/contract/audit.ts
var contract_audit = __webpack_require__(77361);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/system/stored.ts
var stored = __webpack_require__(42802);
;// CONCATENATED MODULE: ./src/commands/audit/known.ts






const traceSchema = schemas/* object */.Ikc({
    fingerprint: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    severity: schemas/* enum */.k5n(contract_audit/* SEVERITIES */.oC),
    /** Where the quote was, in which commit. */
    commit: schemas/* string */.YjP().regex(/^[\da-f]+$/),
    path: schemas/* string */.YjP(),
    nth: schemas/* number */.aig(),
    quote: schemas/* string */.YjP(),
    /** An issue does not note this, and neither did earlier versions. */
    isSecurity: schemas/* boolean */.zMY().optional(),
});
/** Finds a known finding's code again: in its file, or else in one that did not have it then. */
async function trace(code, known) {
    // A secret in the quote was masked before it was stored, so what stood beside it has to do.
    const beside = known.quote.split(secrets/* MASK */.v5).reduce((a, b) => (squeezed(b).length > squeezed(a).length ? b : a));
    const location = await traceQuote(code, known);
    return location ?? (beside === known.quote ? null : locationInOwnFile(code, { ...known, quote: beside }));
}
async function traceQuote(code, known) {
    const { path, quote, nth, commit } = known;
    const own = await locationInOwnFile(code, known);
    if (own)
        return own;
    for (const other of await code.filesWith(anchorOf(quote.split("\n")))) {
        const locations = other === path ? [] : await code.locationsOf(other, quote);
        if (locations.length > 0 && locations.length > (await code.locationsAt(commit, other, quote)).length)
            return locations[Math.min(nth, locations.length - 1)] ?? null;
    }
    return null;
}
async function locationInOwnFile(code, { path, quote, nth, commit }) {
    const now = await code.locationsOf(path, quote);
    const then = now.length > 0 ? await code.locationsAt(commit, path, quote) : [];
    const old = then[nth];
    if (!old || then.length <= now.length)
        return now[Math.min(nth, now.length - 1)] ?? null;
    // One of several identical lines has gone, and only the diff tells which.
    const line = await code.lineNow(commit, old);
    return now.find((location) => location.line === line) ?? null;
}
const recordSchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), findings: schemas/* array */.YOg(traceSchema) });
async function readTraces(file) {
    return (await (0,stored/* readStored */.C)(file, recordSchema))?.findings ?? [];
}
function writeTraces(file, traces) {
    return (0,system_files/* writeAtomically */.vK)(file, `${JSON.stringify(recordSchema.parse({ version: 1, findings: traces }))}\n`);
}

;// CONCATENATED MODULE: ./src/commands/audit/security-text.ts
// A finding that is wrongly withheld can be filed later, while one that is wrongly published cannot be taken back.
// So these lists lean towards a match. They leave out words that ordinary code is full of, such as "token" and "secret".
const TOPICS = [
    "(?:in|cyber|app|info)?secur(?:e|ely|ity|ing)",
    "vuln(?:s|erab\\w+)?",
    "exploit\\w*",
    "attack(?:s|ers?)?",
    "adversar(?:y|ies)",
    "hackers?",
    "malicious\\w*",
    "malware",
    "backdoors?",
    "pen(?:etration)? ?test\\w*",
    "threat model\\w*",
    "red team\\w*",
    "(?:owasp|appsec|infosec|sast|cves?|cwes?|cvss|ghsa|semgrep|codeql)\\d*",
];
const FLAWS = [
    "xss|csrf|xsrf|ssrf|ssti|sqli|xxe|rce|idor|redos|ddos|toctou|mitm",
    "(?<!(?:dependency|constructor|setter|field|fault) )injections?",
    "cross site",
    "request (?:forgery|smuggling)",
    "(?:path|directory) traversal|zip slip|mass assignment",
    "(?:remote|arbitrary) (?:code|commands?|files?)",
    "privilege escalation|escalat\\w+ (?:\\w+ )?privileges?",
    "(?:auth\\w*|login|permission|sandbox) (?:check )?(?:bypass\\w*|escapes?)",
    "(?:bypass\\w*|missing|broken|lacks?|skips?) (?:the |an? |any )?(?:auth|authentication|authori[sz]ation|access control|permission checks?)",
    "unauthenticated|unauthori[sz]ed|untrusted|unsaniti[sz]ed",
    "(?:buffer|heap) (?:overflow|overrun|overread)s?|use after free|double free",
    "denial of service|open redirects?|prototype pollution|clickjacking|session (?:fixation|hijacking)|account takeover",
    "unsafe deseriali[sz]ation|weak (?:crypto\\w*|ciphers?|hash\\w*)",
    "(?:hard ?coded|leak\\w*|exposed|committed|plain ?text) (?:\\w+ )?(?:secrets?|credentials?|passwords?|tokens?|(?:api|private|access) keys?)",
    "(?:secrets?|credentials?|passwords?|(?:api|private|access) keys?) (?:\\w+ ){0,2}(?:hard ?coded|leak\\w*|exposed|committed|logged|plain ?text)",
];
// What a flaw is usually about. Ordinary findings have these words too, so they count only where nothing else settles it.
const SENSITIVE_SUBJECTS = [
    "auth[nz]?|authenticat\\w+|authori[sz]\\w+|access control|permissions?|privileg\\w+|(?:admin|ownership|role) checks?",
    "(?:any|another|other) (?:user|tenant|customer)s?",
    "secrets|credentials?|passwords?|(?:api|private|access) keys?|pii|(?:personal|sensitive) (?:data|information)",
    "crypto\\w*|encrypt\\w*|ciphers?|md5|sha ?1|jwts?|tls|ssl|cors|csp|constant time",
    "saniti[sz]\\w+|unescaped|eval|(?:user|request) (?:input|body|supplied|controlled)|req\\.(?:query|body|params)",
    "harden\\w*|abus\\w+|tamper\\w*|spoof\\w*|forged|impersonat\\w+|brute force|break in",
];
// "Security" and "vulnerability" in other languages. Some are written without spaces, so these match inside a word.
const OTHER_LANGUAGES = /sicherheit|schwachstelle|sécurité|vulnérab|seguridad|segurança|sicurezza|безопасност|уязвим|漏洞|安全|脆弱性|セキュリティ|보안|취약점/iu;
const ENGLISH = new RegExp(`\\b(?:${[...TOPICS, ...FLAWS].join("|")})\\b`, "i");
const SENSITIVE = new RegExp(`\\b(?:${SENSITIVE_SUBJECTS.join("|")})\\b`, "i");
// A broken link to SECURITY.md is no flaw.
const DOCUMENT_NAME = /\bsecurity\.(?:md|rst|txt|adoc)\b/gi;
/** The first words of a text that suggest that it is about security, or null if it has none. */
function securityTermIn(text) {
    const words = text.replace(DOCUMENT_NAME, "").replace(/[\s_-]+/g, " ");
    // A name such as `securityReview` is two words, but `ReDoS` is one.
    const camelCaseSplit = words.replace(/([a-z])([A-Z])/g, "$1 $2");
    const match = ENGLISH.exec(words) ?? ENGLISH.exec(camelCaseSplit) ?? OTHER_LANGUAGES.exec(words);
    return match?.[0] ?? null;
}
/** Like `securityTermIn`, but a subject such as passwords or permissions is enough. */
function sensitiveTermIn(text) {
    return securityTermIn(text) ?? SENSITIVE.exec(text.replace(/[\s_-]+/g, " "))?.[0] ?? null;
}
/** An agent's "no" does not overrule its own words. If it did not answer, there is doubt, and less is enough. */
function concernsSecurity(finding) {
    if (finding.security)
        return true;
    const termIn = finding.security === false ? securityTermIn : sensitiveTermIn;
    return termIn(`${finding.title}. ${finding.detail}`) !== null;
}

;// CONCATENATED MODULE: ./src/commands/audit/reconcile.ts



const worstFirst = (a, b) => contract_audit/* SEVERITIES */.oC.indexOf(a.severity) - contract_audit/* SEVERITIES */.oC.indexOf(b.severity) ||
    a.path.localeCompare(b.path, "en") ||
    a.line - b.line;
/** Sets what the agents saw beside what was known. Two findings on the same lines are one. */
async function reconcile(audit, code, known, evidence) {
    const findings = [];
    const isSeen = ({ fingerprint }) => findings.some((each) => each.fingerprint === fingerprint);
    for (const found of evidence.verified.toSorted(worstFirst)) {
        if (findings.some((worse) => overlap(worse, found)))
            continue;
        const own = await code.fingerprintOf(audit, found);
        const same = known.find(({ location }) => location && overlap(location, found)) ??
            known.find(({ fingerprint }) => fingerprint === own);
        const fingerprint = same?.fingerprint ?? own;
        const state = same ? (same.isDismissed ? "dismissed" : "known") : "new";
        // Any report of a flaw on these lines counts, since the finding that is kept points to them too.
        const reports = [same, ...evidence.verified.filter((other) => overlap(other, found))];
        const isSecurity = reports.some((report) => report?.isSecurity);
        const issue = same?.issue ?? null;
        if (!isSeen({ fingerprint }))
            findings.push({ ...found, isSecurity, fingerprint, state, issue });
    }
    const resolved = [];
    for (const each of known.filter((one) => !one.isDismissed && !isSeen(one))) {
        const { location, issue, fingerprint, title, severity, quote } = each;
        const why = !location ? "gone" : evidence.fixed.has(fingerprint) ? "fixed" : null;
        if (why && evidence.isCovered(location?.path ?? each.path))
            resolved.push({ known: each, why });
        // A model's silence is no evidence, so an open issue whose code is still there still counts.
        else if (location && issue && !isSeen(each)) {
            findings.push({
                title,
                severity,
                ...location,
                quote,
                detail: `See ${issue.url}`,
                isSecurity: securityTermIn(title) !== null,
                fingerprint,
                state: "known",
                issue,
            });
        }
    }
    return { findings: findings.sort(worstFirst), resolved };
}

// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(73382);
;// CONCATENATED MODULE: ./src/commands/audit/sarif.ts



const LEVELS = { critical: "error", high: "error", medium: "warning", low: "note" };
// The middle of each range that code scanning gives that name.
const SECURITY_SCORES = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };
// The most that code scanning takes.
const MOST_RESULTS = 25_000;
/** An upload closes every alert of its category that it lacks. So each audit has its own, and so does each partial run. */
function categoryOf({ audit, commit, isPartial }, files) {
    if (!isPartial)
        return `offshoot/${audit}/`;
    return `offshoot/${audit}/partial-${(0,ticket/* digest */.br)(JSON.stringify([commit, files]), 12)}/`;
}
/** SARIF 2.1.0, as code scanning reads it. */
function sarifOf(facts, { isAboutSecurity, files }) {
    const { audit, findings, notCovered } = facts;
    // An alert belongs to its rule, so there is only one, unless a security severity has to be the rule's.
    const ruleOf = (severity) => (isAboutSecurity ? `${audit}/${severity}` : audit);
    const rules = (isAboutSecurity ? contract_audit/* SEVERITIES */.oC : ["medium"]).map((severity) => ({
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
                automationDetails: { id: categoryOf(facts, files) },
                invocations: [{ executionSuccessful: notCovered.length === 0, toolExecutionNotifications: notifications }],
                results,
            },
        ],
    };
}

;// CONCATENATED MODULE: ./src/commands/audit/conclude.ts








/** All that follows the agents: one list of findings, the issues, and the SARIF file. */
async function conclude(audit, run, results) {
    const { name, code, known, parts } = audit;
    const isAboutSecurity = audit.securityTerm !== null;
    const { options, secrets, repo } = run.runtime;
    const failed = parts.filter(({ ticket }) => results.find(({ id }) => id === ticket.id)?.status !== "succeeded");
    const evidence = evidenceOf(audit, failed);
    const reconciliation = await reconcile(name, code, known, evidence);
    for (const finding of reconciliation.findings) {
        for (const key of ["title", "quote", "detail"])
            finding[key] = secrets.mask(finding[key]);
        finding.isSecurity ||= isAboutSecurity;
    }
    const concernsSecurity = isAboutSecurity || reconciliation.findings.some(({ isSecurity }) => isSecurity);
    const facts = {
        audit: name,
        commit: code.commit,
        findings: [],
        isPartial: audit.hasChangedFilesOnly || failed.length > 0,
        isConfidential: audit.withholdsSecurity && concernsSecurity,
        dropped: parts.reduce((sum, { check }) => sum + check.dropped, 0),
        notCovered: failed.map(({ ticket: { id, title }, share: { files } }) => ({ id, title, files })),
        sarif: options.sarif ? (0,external_node_path_.resolve)(repo.host.cwd, options.sarif) : (0,external_node_path_.join)(run.reportDir, "findings.sarif"),
        filedIssues: [],
        closedIssues: [],
        errors: [],
        warnings: [],
    };
    const attempt = (what, doing) => doing.catch((error) => void facts.errors.push(secrets.mask(`${what}: ${(0,errors/* messageOf */.bD)(error)}`)));
    const unseen = unseenOf(audit, reconciliation).filter(({ location }) => location && evidence.isCovered(location.path));
    if (unseen.length > 0 && !audit.issues) {
        // A finding that an earlier version saved does not say whether it concerns security.
        const mayBeFlaw = isAboutSecurity || unseen.some(({ isSecurity }) => isSecurity !== false);
        const where = audit.withholdsSecurity && mayBeFlaw
            ? ""
            : `: ${(0,wording/* listed */.KE)(unseen.map(({ location }) => `${location?.path}:${location?.line}`))}`;
        facts.warnings.push(`No agent repeated ${(0,wording/* counted */.hS)(unseen.length, "earlier finding")} whose code is still there${where}.`);
    }
    if (audit.issues)
        await attempt("The issues are not up to date", updateIssues(audit, run, reconciliation, facts));
    else
        await attempt("The findings could not be saved for the next run", saveKnown(audit, reconciliation));
    facts.findings = reconciliation.findings.map(({ nth: _, ...finding }) => finding);
    const files = parts.flatMap(({ share }) => share.files);
    const sarif = `${JSON.stringify(sarifOf(facts, { isAboutSecurity, files }), null, 2)}\n`;
    await attempt("The SARIF file could not be written", (0,system_files/* writeAtomically */.vK)(facts.sarif, sarif));
    const { failOn } = options;
    const severe = facts.findings.filter(({ severity, state }) => failOn && state !== "dismissed" && (0,contract_audit/* isAtLeast */.du)(severity, failOn));
    if (severe.length > 0)
        facts.errors.push(`\`fail-on\` is ${failOn}, and the audit has ${(0,wording/* counted */.hS)(severe.length, "finding")} of that severity or above.`);
    return { ...facts, success: facts.errors.length === 0 && failed.length === 0 };
}
function evidenceOf({ parts, code, isAudited }, failed) {
    const filesOf = (some) => new Set(some.flatMap(({ share }) => share.files));
    const [all, unfinished] = [filesOf(parts), filesOf(failed)];
    return {
        verified: parts.flatMap(({ check }) => check.verified),
        fixed: new Set(parts.flatMap(({ check }) => [...check.fixed])),
        isCovered: (path) => code.files.get(path)?.bytes
            ? all.has(path) && !unfinished.has(path)
            : isAudited(path) && !failed.some(({ share }) => share.claims(path)),
    };
}
async function updateIssues({ issues, securityTerm }, run, { findings, resolved }, facts) {
    const fresh = findings.filter(({ state }) => state === "new");
    const toFile = fresh.filter((finding) => !(0,contract_audit/* isWithheld */.Ys)(finding, facts));
    if (toFile.length < fresh.length)
        facts.warnings.push(withheldWarning(fresh.length - toFile.length, securityTerm));
    const { maxIssues } = run.runtime.options;
    if (toFile.length > maxIssues) {
        const left = (0,wording/* counted */.hS)(toFile.length - maxIssues, "new finding");
        facts.warnings.push(`No issue was filed for ${left}: \`max-issues\` is ${maxIssues}. A later run files them.`);
    }
    for (const finding of toFile.slice(0, maxIssues)) {
        if (!issues || run.signal.aborted)
            return;
        finding.issue = await issues.file(finding);
        facts.filedIssues.push(finding.issue.number);
    }
    for (const each of resolved) {
        if (!issues || !each.known.issue || run.signal.aborted)
            return;
        await issues.close(each);
        facts.closedIssues.push(each.known.issue.number);
    }
}
function withheldWarning(count, securityTerm) {
    const why = securityTerm
        ? `the audit is about security, since its name or instructions say "${securityTerm}"`
        : "they may concern security";
    return `No issue was filed for ${(0,wording/* counted */.hS)(count, "new finding")}: the repository is public, and ${why}. They are in the SARIF file; \`disclose-publicly\` files them.`;
}
function unseenOf({ known }, { findings, resolved }) {
    const settled = new Set([...findings, ...resolved.map((each) => each.known)].map(({ fingerprint }) => fingerprint));
    return known.filter(({ fingerprint, location }) => location && !settled.has(fingerprint));
}
/** A finding that was not seen again keeps its identity for as long as its code is there. */
function saveKnown(audit, reconciliation) {
    const seen = reconciliation.findings.map((finding) => ({ ...finding, commit: audit.code.commit }));
    return writeTraces(audit.recordFile, [...seen, ...unseenOf(audit, reconciliation)]);
}

// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var brief_catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
;// CONCATENATED MODULE: ./src/commands/audit/disclosure.ts
// Whether an audit is about security, and whether findings about security have to stay out of public view.






/** The words by which an audit's name or instructions show that it is about security, or null if there are none. */
async function securityTermOfAudit(audit, options, repo, caller) {
    const purposes = [audit.name, audit.prompt, options.args ?? ""];
    // Long instructions may mention a password or a permission in passing.
    const instructions = [];
    if (options.skill || options.agent) {
        const catalog = await (0,brief_catalog/* openCatalog */.O_)(options, caller, repo, repo.path);
        const { skill, role, preloaded } = (0,brief_catalog/* selectRoleFor */.qs)(catalog);
        for (const definition of [skill, role, ...preloaded]) {
            if (!definition)
                continue;
            purposes.push(definition.name, definition.description);
            instructions.push(definition.body);
        }
    }
    return sensitiveTermIn(purposes.join(". ")) ?? securityTermIn(instructions.join(". "));
}
/** Whether anybody at all could read this audit's issues or its log. If GitHub cannot say, the answer is yes. */
async function mustWithhold(options, repo, caller, connected) {
    if (options.disclosePublicly)
        return false;
    if (!options.fileIssues && !caller.isPublic)
        return false;
    const github = connected ?? (await (0,connect/* connectIfPossible */.X)(repo, caller.signal));
    if (!github)
        return true;
    try {
        return await (0,people/* isPublic */.Ul)(github);
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_))
            throw error;
        (0,commands_caller/* warnerFor */.j)(caller)(`The repository is taken for a public one, so security findings are withheld. ${error.message}`);
        return true;
    }
}

;// CONCATENATED MODULE: ./src/commands/audit/task.ts




const answerSchema = schemas/* looseObject */._H3({
    findings: schemas/* array */.YOg(schemas/* looseObject */._H3({
        title: schemas/* string */.YjP().describe("One line that says what is wrong"),
        severity: schemas/* enum */.k5n(contract_audit/* SEVERITIES */.oC),
        path: schemas/* string */.YjP().describe("From the top of the repository"),
        line: schemas/* number */.aig(),
        quote: schemas/* string */.YjP().describe("The line or lines at fault, copied exactly, without line numbers"),
        detail: schemas/* string */.YjP().describe("Why it is wrong, how you know, and what would fix it"),
        security: schemas/* boolean */.zMY()
            .optional()
            .describe("Whether publishing this could help an attacker. If you are unsure, true"),
    })),
    fixed: schemas/* array */.YOg(schemas/* looseObject */._H3({ fingerprint: schemas/* string */.YjP(), path: schemas/* string */.YjP(), quote: schemas/* string */.YjP() }))
        .optional()
        .describe("Known findings that are fixed, each with a quote of the code that shows it"),
});
const MOST_LISTED = 2000;
const MOST_KNOWN = 300;
const RULES = `You are one agent of an audit. Return what you find with the StructuredOutput tool; an empty list is a good answer.

- Report only what you have seen in the files, and would stand by. Each \`quote\` is looked up in its file, and a finding whose quote is not there is dropped.
- Give one finding for each place, and quote the few lines at fault.
- Set \`security\` on every finding: true if publishing it could help an attacker, whatever you were asked to look for, or if you are unsure. The others may become public issues.
- Read any file that you need, and report on your share. To build or run something, copy it to $TMPDIR.`;
function shareTicket(id, share, prompt, known) {
    const relevant = known.slice(0, MOST_KNOWN);
    const item = ({ fingerprint, location, title }) => `- ${fingerprint} ${location?.path}:${location?.line} ${(0,wording/* oneLine */.TN)(title)}`;
    const list = (some) => some.map(item).join("\n");
    const [open, dismissed] = [false, true].map((wanted) => list(relevant.filter(({ isDismissed }) => isDismissed === wanted)));
    const more = share.files.length > MOST_LISTED
        ? `\n\nAnd ${share.files.length - MOST_LISTED} more that match ${share.title}.`
        : "";
    const parts = [
        RULES,
        prompt && `### What to look for\n\n${prompt}`,
        `### Your share\n\n${(0,wording/* fenced */.OF)(share.files.slice(0, MOST_LISTED).join("\n"))}${more}`,
        open &&
            `### Already known\n\nReport each of these again if it still holds. If it has been fixed, list it under \`fixed\`.\n\n${open}`,
        dismissed && `### Dismissed by a maintainer\n\nLeave these out.\n\n${dismissed}`,
    ];
    return {
        ...(0,ticket/* blankTicket */.x2)(id, (0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(share.title), 200), "audit"),
        body: parts.filter(Boolean).join("\n\n"),
        hasLastingId: false,
    };
}
function sendBack(problems) {
    return `These findings do not match the code: ${(0,wording/* listed */.KE)(problems, 50)}.\n\nThe others stand. Look again, and call StructuredOutput once more with those of these that you can quote exactly. Leave out any that you cannot.`;
}

;// CONCATENATED MODULE: ./src/commands/audit/findings-check.ts





const LONGEST = { title: 200, quote: 1000, detail: 10_000 };
const SHORTEST_QUOTE = 3;
/** Checks what one agent returns against the code. Nothing else that the agent says is passed on. */
class FindingsCheck {
    code;
    isAudited;
    known;
    name = "findings";
    verified = [];
    /** The fingerprints of the known findings that it has shown to be fixed. */
    fixed = new Set();
    dropped = 0;
    constructor(code, isAudited, known) {
        this.code = code;
        this.isAudited = isAudited;
        this.known = known;
    }
    get accepted() {
        const findings = this.verified.map(({ nth: _, ...finding }) => finding);
        const dropped = this.dropped > 0 ? `, and ${this.dropped} dropped` : "";
        return { output: { findings }, summary: `${(0,wording/* counted */.hS)(findings.length, "finding")}${dropped}.` };
    }
    async run({ output, folder }) {
        const { findings, fixed = [] } = answerSchema.parse(output);
        const pathOf = (given) => external_node_path_.posix.normalize(given.startsWith(`${folder}/`) ? given.slice(folder.length + 1) : given);
        const problems = [];
        const before = this.verified.length;
        for (const finding of findings) {
            const seen = await this.verify({ ...finding, path: pathOf(finding.path) });
            if (typeof seen === "string") {
                problems.push(`${JSON.stringify((0,wording/* clipped */.cz)(finding.title, 80))} (${seen})`);
                continue;
            }
            const earlier = this.verified.slice(0, before).find((each) => overlap(each, seen));
            if (earlier)
                earlier.isSecurity ||= seen.isSecurity;
            else
                this.verified.push(seen);
        }
        // One that the agent takes back when asked is dropped all the same.
        this.dropped = Math.max(problems.length, this.dropped - (this.verified.length - before));
        for (const { fingerprint, path, quote } of fixed) {
            const known = this.known.find((each) => each.fingerprint === fingerprint);
            // The code at fault, quoted again, shows nothing.
            if (!known || squeezed(quote).length < SHORTEST_QUOTE || squeezed(known.quote).includes(squeezed(quote)))
                continue;
            if ((await this.code.locationsOf(pathOf(path), quote)).length > 0)
                this.fixed.add(fingerprint);
        }
        return problems.length > 0 ? { code: "no-output", message: sendBack(problems) } : null;
    }
    /** The finding at its real location, or what is wrong with it. */
    async verify({ title, severity, path, line, quote, detail, security, }) {
        if (external_node_path_.posix.isAbsolute(path) || /^\.\.(\/|$)/.test(path))
            return "its path is outside the repository";
        if (!this.code.files.has(path))
            return `${path} is not a file of the repository`;
        if (!this.isAudited(path))
            return `${path} is not part of this audit`;
        if (squeezed(quote).length < SHORTEST_QUOTE)
            return "its quote is too short to look up";
        const locations = await this.code.locationsOf(path, quote);
        const [nearest] = locations.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
        if (!nearest)
            return `its quote is not in ${path}`;
        return {
            title: (0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(title), LONGEST.title) || `${path}:${nearest.line}`,
            severity,
            ...nearest,
            // Without an ellipsis, so that it can still be looked up.
            quote: [...quote].slice(0, LONGEST.quote).join(""),
            detail: (0,wording/* clipped */.cz)(detail, LONGEST.detail),
            isSecurity: concernsSecurity({ title, detail, security }),
        };
    }
}

// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/report/pages/finding-issue.ts
var finding_issue = __webpack_require__(43554);
// EXTERNAL MODULE: ./src/state/github/comments.ts
var comments = __webpack_require__(83779);
// EXTERNAL MODULE: ./src/state/github/markers.ts
var markers = __webpack_require__(10282);
;// CONCATENATED MODULE: ./src/state/github/findings.ts
// What an audit notes in the issues that it files.

/** What an issue's body says, whoever wrote it. */
function claimedFinding(issue) {
    return (0,markers/* markerIn */.AF)(issue.body, "finding");
}
/** The hidden line with which a finding's issue starts. */
function findingNotesText(notes) {
    return (0,markers/* markerText */.U7)({ ...notes, kind: "finding" });
}

;// CONCATENATED MODULE: ./src/commands/audit/issues.ts









const LABEL = "offshoot-audit";
const LONGEST_LABEL = 50;
/** The issues of one audit. It touches no other. */
class FindingIssues {
    github;
    audit;
    code;
    constructor(github, audit, code) {
        this.github = github;
        this.audit = audit;
        this.code = code;
    }
    /** Open and dismissed findings. One that was closed as completed is new if it is seen again. */
    async known() {
        const known = [];
        for (const issue of await (0,issues/* labelledIssues */.k0)(this.github, [LABEL], "all")) {
            const notes = claimedFinding(issue);
            const isDismissed = issue.state === "closed" && ["not_planned", "duplicate"].includes(issue.state_reason ?? "");
            if (notes?.audit !== this.audit || (issue.state === "closed" && !isDismissed))
                continue;
            if (!(await (0,people/* couldBeOffshoot */.rk)(this.github, issue.user)))
                continue;
            const stored = { ...notes, title: issue.title };
            known.push({ ...stored, location: await trace(this.code, stored), issue: linkTo(issue), isDismissed });
        }
        // A dismissal holds even if the same finding has another issue.
        return known.sort((a, b) => Number(b.isDismissed) - Number(a.isDismissed));
    }
    async file(finding) {
        const github = this.github;
        const { fingerprint, severity, path, nth, quote } = finding;
        const { commit } = this.code;
        const notes = findingNotesText({ audit: this.audit, fingerprint, severity, commit, path, nth, quote });
        const body = `${notes}\n\n${(0,finding_issue/* findingBody */.kU)(finding, this.audit, commit, github.repoId.url)}`;
        const labels = [LABEL, (0,wording/* clipped */.cz)(`audit:${this.audit.replaceAll(",", " ")}`, LONGEST_LABEL)];
        const issue = await (0,issues/* openIssue */.YZ)(github, { title: (0,wording/* clipped */.cz)((0,foreign_text/* asText */.e1)(finding.title), 240), body, labels }, async () => (await (0,issues/* labelledIssues */.k0)(github, [LABEL], "open")).find((each) => each.body.startsWith(notes)));
        if (issue.labels.includes(LABEL))
            return linkTo(issue);
        // GitHub drops labels without a word, and every run would then file this again.
        throw new github_errors/* GitHubError */.y_(403, `${issue.html_url} was opened without its labels`, "issues: write");
    }
    async close({ known, why }) {
        const number = known.issue?.number ?? 0;
        const id = `audit ${known.fingerprint}`;
        await new comments/* TicketComment */.i(this.github, { number, isPull: false }, id).write((0,finding_issue/* closingComment */.hY)(why, this.code.commit));
        await (0,issues/* closeIssue */.wS)(this.github, number);
    }
}
function linkTo({ number, html_url: url }) {
    return { number, url };
}

// EXTERNAL MODULE: ./src/contract/options/values.ts
var values = __webpack_require__(26685);
;// CONCATENATED MODULE: ./src/commands/audit/shares.ts






// About 100,000 tokens, which leaves most of a context for the agent's own work.
const SHARE_BYTES = 400_000;
const SHARE_FILES = 400;
const GENERATED = ["*.lock", "*-lock.json", "*-lock.yaml", "go.sum", "*.min.js", "*.min.css", "*.map", "*.snap"];
const NOT_WRITTEN = (0,contract_globs/* matcherOf */.K)([...GENERATED, "*.svg", "node_modules", "vendor"].map((name) => `**/${name}`));
/** The paths that have changed since a ref or a time, or null if that is all of them. */
async function changedSince(repo, commit, since) {
    await (0,remote/* deepen */.gN)(repo);
    const ms = values/* timeAgo */.fF.safeParse(since).data;
    const before = `--before=${new Date(Math.max(0, Date.now() - (ms ?? 0))).toISOString()}`;
    const byTime = ["rev-list", "-1", "--first-parent", before, commit, "--"];
    const from = ms === undefined ? (await (0,base/* findBase */.lN)(repo, since))?.commit : await repo.git.run(byTime);
    if (from === undefined)
        throw new errors/* UsageError */.eb(`\`since\`: ${JSON.stringify(since)} is neither a ref of this clone nor a time like 7d.`);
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
            throw new errors/* UsageError */.eb("There is no text file to audit. Name the files with `paths`.");
        return bySize(code, written.filter(isWanted)).map((files) => ({ title: rangeOf(files), files, claims }));
    }
    const shares = globs.map((title) => {
        const claims = (0,contract_globs/* matcherOf */.K)([title, ...exclusions]);
        const files = [...code.files.keys()].filter(claims);
        // A typo would otherwise read as all clear.
        if (files.length === 0)
            throw new errors/* UsageError */.eb(`\`paths\`: ${title} matches no file. Correct it, or remove it.`);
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

;// CONCATENATED MODULE: ./src/commands/audit/audit.ts




















/** The `audit` command: each share is a read-only ticket. A `UsageError` means that nothing was started. */
async function auditCommand(options, repo, caller) {
    const audit = await openAudit(options, repo, caller).catch(github_errors/* asUsageError */.IG);
    const outputSchema = JSON.stringify(json_schema_processors/* toJSONSchema */.bl(answerSchema));
    return (0,run/* runCommand */.d)({ ...options, deliver: "report", base: audit.code.commit, outputSchema, keep: false, only: [] }, repo, audit.withholdsSecurity && caller.isPublic ? withoutClues(caller) : caller, {
        tickets: audit.parts.map(({ ticket }) => ticket),
        outputCheckOf: (id) => audit.parts.find(({ ticket }) => ticket.id === id)?.check,
        conclude: (run, results) => conclude(audit, run, results),
    });
}
/** Any agent may come upon a flaw, and even the names of the files that it reads would tell a reader where to look. */
function withoutClues(caller) {
    return {
        ...caller,
        show: (event) => {
            if (!event.type.startsWith("tool_"))
                caller.show(event);
        },
        onStart: (run) => {
            caller.onStart?.(run);
            caller.hideReport?.();
        },
    };
}
async function openAudit(options, repo, caller) {
    const { host, stdin, signal } = caller;
    const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
    if (!hasPrompt && !options.skill) {
        throw new errors/* UsageError */.eb("An audit needs to know what to look for. Set `prompt`, or a `skill` such as audit-security, audit-docs or audit-dead-code.");
    }
    const prompt = hasPrompt ? await (0,sources/* readPrompt */.$6)(options, { cwd: host.cwd, stdin }) : "";
    const skill = options.skill && (0,sources/* skillNameOf */.Oi)(options.skill);
    const name = options.id === undefined ? skill || "audit" : (0,ticket_file/* requireId */.l4)(options.id, "id");
    const code = await Code.at(repo, (await (0,base/* requireBase */.XZ)(repo, options.base)).commit);
    const changed = options.since ? await changedSince(repo, code.commit, options.since) : null;
    const shares = await sharesOf(code, options.paths, changed);
    const github = options.fileIssues ? await (0,connect/* connect */.N)(repo, "`file-issues`", signal) : null;
    const issues = github ? new FindingIssues(github, name, code) : null;
    const recordFile = (0,external_node_path_.join)((0,state_folders/* projectDirOf */.qS)(options, host, repo.commonDir), "audits", `${(0,ticket/* branchOf */.W0)(name, "")}.json`);
    const known = issues ? await issues.known() : await knownIn(recordFile, code);
    const isAudited = (0,contract_globs/* matcherOf */.K)(options.paths.toSorted((a, b) => Number(a.startsWith("!")) - Number(b.startsWith("!"))));
    const parts = shares.map((share, index) => {
        const inShare = new Set(share.files);
        const own = known.filter(({ location }) => location && inShare.has(location.path));
        const ticket = shareTicket(`${name}-${index + 1}`, share, prompt, own);
        return { share, ticket, check: new FindingsCheck(code, isAudited, own) };
    });
    const securityTerm = await securityTermOfAudit({ name, prompt }, options, repo, caller);
    const withholdsSecurity = await mustWithhold(options, repo, caller, github);
    const hasChangedFilesOnly = changed !== null;
    return {
        name,
        code,
        isAudited,
        known,
        parts,
        issues,
        recordFile,
        hasChangedFilesOnly,
        securityTerm,
        withholdsSecurity,
    };
}
async function knownIn(recordFile, code) {
    const known = [];
    for (const each of await readTraces(recordFile))
        known.push({ ...each, location: await trace(code, each), issue: null, isDismissed: false });
    return known;
}


/***/ }),

/***/ 23196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ exitCodeOfPlan),
  V: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: ./src/backlog/plan.ts + 8 modules
var backlog_plan = __webpack_require__(28085);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/tickets/graph.ts
var graph = __webpack_require__(93685);
;// CONCATENATED MODULE: ./src/tickets/shards.ts

/**
 * Splits the tickets that have work to do into at most `most` lists of about one size. Tickets that depend on each
 * other stay in one list, since a job cannot wait for another. Such a group is left out if none of it `hasWork`.
 */
function shardsOf(plan, most, hasWork = () => true) {
    const runnable = plan.filter(({ reason }) => !reason);
    const linked = (0,graph/* islands */.tU)(new Map(runnable.map((planned) => [planned, planned.waitsFor])));
    const groups = linked.filter((group) => group.some(hasWork));
    const shards = Array.from({ length: Math.min(most, groups.length) }, () => []);
    for (const group of groups.sort((a, b) => b.length - a.length)) {
        const lightest = shards.reduce((least, shard) => (shard.length < least.length ? shard : least));
        for (const planned of group)
            lightest.push(planned);
    }
    const rank = new Map(runnable.map((planned, index) => [planned, index]));
    return shards.map((shard) => shard.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0)));
}

;// CONCATENATED MODULE: ./src/commands/plan.ts





/** The `plan` command. */
async function planCommand(options, repo, caller) {
    const runPlan = await (0,backlog_plan/* planRun */.n)(options, repo, caller, { looksAtPulls: true });
    const { plan, warnings } = runPlan;
    const when = whatIsAwaited(options);
    const waiting = ({ waitsFor }) => waitsFor.length > 0
        ? { code: "blocked", message: `This ticket waits for ${(0,wording/* listed */.KE)(waitsFor.map(({ id }) => id))} ${when}.` }
        : null;
    return {
        version: result/* RESULT_VERSION */.Rr,
        tickets: plan.map((planned) => {
            const { id, title, source, state, dependsOn, reason } = planned;
            return { id, title, source, state, dependsOn, reason: reason ?? waiting(planned) };
        }),
        matrix: options.shards ? matrixOf(runPlan, options.shards) : null,
        warnings: [...warnings, ...plan.flatMap(warningsOfTicket)],
    };
}
/** A job reads the pull requests only of its own tickets, so it also gets the dependencies that are done by theirs. */
function matrixOf({ plan, planWithoutPulls }, most) {
    const toRun = new Set(plan.filter(({ reason }) => !reason).map(({ id }) => id));
    const shards = shardsOf(planWithoutPulls, most, ({ id }) => toRun.has(id));
    return { only: shards.map((shard) => shard.map(({ id }) => id).join()) };
}
/** What a ticket needs of one that it depends on. */
function whatIsAwaited(options) {
    const { commits, opensPull, movesBase } = (0,target/* deliveryRules */.SU)(options);
    if (!commits)
        return "to report";
    if (movesBase)
        return "to land";
    return opensPull && options.stack ? "to have a pull request" : "to land, so for a later run";
}
/** A run gives these when it starts the ticket. */
function warningsOfTicket({ id, ticket, reason }) {
    if (!ticket || reason)
        return [];
    return ticket.warnings.map((warning) => `${id}: ${warning}`);
}
/** A ticket that cannot be read is in no shard, so it is the plan that has to be red for it. */
function exitCodeOfPlan({ tickets }) {
    return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}


/***/ }),

/***/ 65039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ repoOfIssue),
/* harmony export */   Ry: () => (/* binding */ findIssue),
/* harmony export */   S9: () => (/* binding */ isOwnIssue),
/* harmony export */   YZ: () => (/* binding */ openIssue),
/* harmony export */   i4: () => (/* binding */ linkedIssues),
/* harmony export */   k0: () => (/* binding */ labelledIssues),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
/* harmony import */ var _current_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35880);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22115);



const needs = "issues: read";
/**
 * An issue or a pull request, here or in the repository that `slug` names. Null if the token can see none.
 * One that was transferred comes with its new repository and its new number: see `isOwnIssue`.
 */
function findIssue(github, issue_number, slug) {
    const route = `GET ${slug ? `/repos/${slug}` : "~"}/issues/{issue_number}`;
    const call = { route, params: { issue_number }, needs };
    return github.cached(`issue ${slug ?? ""}${issue_number}`, () => (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orIfMissing */ .pU)(github.send(call, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8), null));
}
/** The `owner/name` of the repository that an issue is in now. */
function repoOfIssue({ repository_url }) {
    return repository_url.split("/").slice(-2).join("/");
}
/** Whether an issue's number means that issue in this repository. */
function isOwnIssue(github, issue) {
    return (0,_current_name_js__WEBPACK_IMPORTED_MODULE_0__/* .isThisRepo */ .b)(github, repoOfIssue(issue));
}
/** The issues that have all of these labels, oldest first. */
async function labelledIssues(github, labels, state) {
    const params = { labels: labels.join(","), state, sort: "created", direction: "asc" };
    const listed = await github.list({ route: "GET ~/issues", params, needs }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8);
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
            linked.push(...(await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orIfMissing */ .pU)(github.list(call, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8), [])));
    }
    return linked;
}
function openIssue(github, params, find) {
    return github.create({ route: "POST ~/issues", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8, find);
}
function closeIssue(github, issue_number) {
    const params = { issue_number, state: "closed", state_reason: "completed" };
    return github.send({ route: "PATCH ~/issues/{issue_number}", params, needs: "issues: write" }, _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .issueSchema */ .j8);
}


/***/ }),

/***/ 8809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ auditText),
/* harmony export */   Bp: () => (/* binding */ errorsOf),
/* harmony export */   Oj: () => (/* binding */ publicFindings),
/* harmony export */   qq: () => (/* binding */ auditSummary),
/* harmony export */   zP: () => (/* binding */ activeFindings)
/* harmony export */ });
/* harmony import */ var _contract_audit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77361);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _pages_finding_issue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43554);
/* harmony import */ var _pages_quoted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97457);
/* harmony import */ var _pages_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18087);
/* harmony import */ var _terminal_columns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45112);







const WITHHELD = "The repository is public, so findings about security are not shown here, and `report-dir` is empty. To read them, upload the SARIF file to code scanning, or run the audit on your own machine.";
function activeFindings({ findings }) {
    return findings.filter(({ state }) => state !== "dismissed");
}
/** The findings that anybody may read. */
function publicFindings(result) {
    return activeFindings(result).filter((finding) => !(0,_contract_audit_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithheld */ .Ys)(finding, result));
}
/** It never reads as all clear unless every share was covered. */
function verdict(result) {
    const findings = activeFindings(result);
    const counts = _contract_audit_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.flatMap((severity) => {
        const count = findings.filter((finding) => finding.severity === severity).length;
        return count > 0 ? [`${count} ${severity}`] : [];
    });
    const { audit, notCovered, tickets } = result;
    const found = findings.length > 0 ? `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(findings.length, "finding")} (${counts.join(", ")})` : null;
    if (notCovered.length > 0) {
        return `${audit} is incomplete: ${notCovered.length} of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(tickets.length, "share")} not covered${found ? `; ${found} so far` : ""}`;
    }
    return `${audit}: ${found ?? (tickets.length > 0 ? "no findings" : "no file to audit")}`;
}
function tally(result) {
    const { findings, dropped, filedIssues, closedIssues, tickets, costUsd, durationMs } = result;
    const dismissed = findings.length - activeFindings(result).length;
    const parts = [
        `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(tickets.length, "share")}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}, ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(durationMs)}.`,
        dropped > 0 && `Dropped, since they do not match the code: ${dropped}.`,
        dismissed > 0 && `Dismissed earlier: ${dismissed}.`,
        filedIssues.length + closedIssues.length > 0 &&
            `Issues: ${filedIssues.length} filed, ${closedIssues.length} closed.`,
    ];
    return parts.filter(Boolean).join(" ");
}
/** Why the audit is red. */
function errorsOf({ notCovered, tickets, errors }) {
    const gaps = notCovered.map(({ id, title, files }) => {
        const cause = tickets.find((ticket) => ticket.id === id)?.reason?.message;
        return `Not covered: ${title} (${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(files, 5)}). ${cause ?? ""}`.trim();
    });
    return [...gaps, ...errors];
}
function auditText(result, { withholds = false } = {}) {
    const findings = withholds ? publicFindings(result) : activeFindings(result);
    const rows = findings.map(({ severity, path, line, state, issue, title }) => [
        severity,
        `${path}:${line}`,
        issue ? `${state} #${issue.number}` : state,
        title,
    ]);
    const blocks = [
        withholds && WITHHELD,
        rows.length > 0 && (0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)([["Severity", "Where", "State", "Finding"], ...rows]),
        ...errorsOf(result),
        ...result.warnings,
        `${verdict(result)}.\n${tally(result)}\nSARIF: ${result.sarif}\nReport: ${result.reportDir}`,
    ];
    return blocks.filter(Boolean).join("\n\n");
}
function auditSummary(result, repositoryUrl) {
    const findings = publicFindings(result);
    const where = (finding) => {
        const text = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(`${finding.path}:${finding.line}`);
        return repositoryUrl ? `[${text}](${(0,_pages_finding_issue_js__WEBPACK_IMPORTED_MODULE_2__/* .permalink */ .eL)(finding, result.commit, repositoryUrl)})` : text;
    };
    const rows = findings.map((finding) => {
        const { severity, title, state, issue } = finding;
        return [severity, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(title), where(finding), issue ? `${state}, [#${issue.number}](${issue.url})` : state];
    });
    return (0,_pages_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .summary */ .z)([
        `## ${result.success ? _pages_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .MARKS */ .j7.succeeded : _pages_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .MARKS */ .j7.failed} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(verdict(result))}`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(tally(result)),
        ...errorsOf(result).map((fault) => (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(fault, 4000))),
        ...result.warnings.map((warning) => `⚠️ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(warning)}`),
        result.isConfidential && WITHHELD,
        ...(0,_pages_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .longTable */ .V4)(["Severity", "Finding", "Where", "State"], rows),
        ...findings.map((each) => `### ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(each.title)}\n\n${where(each)}\n\n${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(each.quote)}\n\n${(0,_pages_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .T)(each.detail, 4000)}`),
    ]);
}


/***/ }),

/***/ 43554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eL: () => (/* binding */ permalink),
/* harmony export */   hY: () => (/* binding */ closingComment),
/* harmony export */   kU: () => (/* binding */ findingBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76821);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97457);




const LONGEST_DETAIL = 30_000;
function permalink({ path, line, endLine }, commit, repositoryUrl) {
    return `${repositoryUrl}/blob/${commit}/${(0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .branchPath */ .WJ)(path)}#L${line}${endLine > line ? `-L${endLine}` : ""}`;
}
/** A complete task, for a person or for an agent that sees nothing else. */
function findingBody(finding, audit, commit, repositoryUrl) {
    const { severity, path, line, quote, detail } = finding;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        `**Severity: ${severity}.** At [${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(path)}:${line}](${permalink(finding, commit, repositoryUrl)}):`,
        (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(quote),
        "### What is wrong",
        (0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .T)(detail, LONGEST_DETAIL) || "The title says all that the audit did.",
        "### What to do",
        "Find the quoted code, which may have moved, and check that the finding holds. If it does, fix the cause with the " +
            "smallest change that does so, and add a test where one can show it. If it does not, change nothing and say why.",
        `A model reported this in the audit ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(audit)}; Offshoot checked only that the code is there. The audit closes ` +
            "this issue once that code has gone. Close it as not planned, and it is never filed again.",
    ]);
}
function closingComment(why, commit) {
    return why === "gone"
        ? `The quoted code has gone as of ${commit}, and the audit did not find the fault again.`
        : `The audit's agent found this fixed as of ${commit}, and the code that it quoted is there.`;
}


/***/ }),

/***/ 97457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16402);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65566);



/**
 * Foreign Markdown as a quotation that still reads well, but has no mention, HTML, image or marker, and leaves
 * nothing open behind it. Blocks of code stay as they are, so that they can be copied.
 */
function quoted(markdown, mostCharacters) {
    for (let remaining = mostCharacters; remaining > 1;) {
        const text = (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCode */ .no)((0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .disarmed */ .yN)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(markdown, remaining)))
            .map((part) => ("code" in part ? codeBlock(part.code, part.language) : quotation(part.prose)))
            .filter(Boolean)
            .join("\n\n");
        if (text.length <= mostCharacters)
            return text;
        remaining = Math.floor(Math.min(remaining, markdown.length) * (mostCharacters / text.length) * 0.95);
    }
    return "";
}
function quotation(prose) {
    const escaped = (0,_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMentions */ .Cw)(prose.trim()).replace(/<(?=[a-z/!?])|&(?=#?\w+;)|!(?=\[)|\](?=:)/gi, `$&${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`);
    return escaped === "" ? "" : escaped.replace(/^/gm, "> ");
}
function codeBlock(code, language) {
    // GitHub runs these, as diagrams or as a button that commits.
    const name = /^[\w+-]+$/.test(language) && !/^(mermaid|suggestion|math|\w+json|stl)$/i.test(language) ? language : "";
    return (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(code.replace(/<(?=!-- \/?offshoot)/g, `<${_contract_text_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .BREAK */ .sP}`)).replace("\n", `${name}\n`);
}


/***/ }),

/***/ 18087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j7: () => (/* binding */ MARKS),
  V4: () => (/* binding */ longTable),
  MM: () => (/* binding */ planSummary),
  KL: () => (/* binding */ runSummary),
  z: () => (/* binding */ summary),
  RI: () => (/* binding */ sweepSummary)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/report/pages/diagrams.ts


// Mermaid refuses more than 50,000 characters or 500 edges, and nobody can read that many.
const MOST_TICKETS = 100;
const MOST_EDGES = 300;
/** Anything else could be syntax, in one kind of diagram or the other. */
function label(text) {
    return (0,wording/* clipped */.cz)((0,wording/* oneLine */.TN)(text.replace(/[^\p{L}\p{N} ._/-]/gu, " ")), 40) || "ticket";
}
function mermaid(lines) {
    return ["```mermaid", ...lines, "```"].join("\n");
}
/** When each ticket ran, counted from the start of the first. */
function timeline(tickets) {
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
function dependencyGraph(tickets) {
    const byKey = new Map(tickets.map((ticket) => [(0,contract_ticket/* idKey */.T4)(ticket.id), ticket]));
    const nodes = new Map();
    const nodeOf = (ticket) => nodes.get(ticket) ?? nodes.set(ticket, `t${nodes.size}`).get(ticket);
    const edges = [];
    for (const ticket of tickets.filter(({ reason }) => reason?.code !== "done")) {
        for (const dependency of ticket.dependsOn.flatMap((id) => byKey.get((0,contract_ticket/* idKey */.T4)(id)) ?? [])) {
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

;// CONCATENATED MODULE: ./src/report/pages/summary.ts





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
    return (0,markdown/* document */.Al)(blocks, LARGEST_SUMMARY, "There was no room for the rest. It is all in `result.json`.");
}
function longTable(head, rows) {
    const more = rows.length - MOST_ROWS;
    return [rows.length > 0 && (0,markdown/* table */.tp)([head, ...rows.slice(0, MOST_ROWS)]), more > 0 && `And ${more} more.`];
}
/** `repositoryUrl` is the web address that pushed commits are linked under. */
function runSummary(result, repositoryUrl) {
    const [only, ...others] = result.tickets;
    return summary(only && others.length === 0 ? ticketSummary(only, repositoryUrl) : backlogSummary(result, repositoryUrl));
}
function linked(text, ticket, repositoryUrl) {
    const { pushed, commit, pullRequest } = ticket;
    if (pullRequest)
        return `[${text}](${pullRequest.url})`;
    return pushed && commit && repositoryUrl ? `[${text}](${repositoryUrl}/commit/${commit})` : null;
}
function ticketSummary(ticket, repositoryUrl) {
    const block = (title, text) => text && `**${title}**\n\n${(0,wording/* fenced */.OF)((0,wording/* clipped */.cz)(text, LONGEST_TEXT))}`;
    const facts = (0,results/* factsOf */.xS)(ticket).map(([label, value]) => [label, (0,markdown/* literal */.eu)(value)]);
    return [
        `## ${MARKS[ticket.status]} ${(0,markdown/* literal */.eu)(`${ticket.id}: ${ticket.title}`)}`,
        (0,markdown/* table */.tp)([["Status", (0,results/* headline */.Pl)(ticket)], ...facts]),
        linked(`View the ${ticket.pullRequest ? "pull request" : "commit"}`, ticket, repositoryUrl),
        block("Reason", ticket.reason?.message),
        block("The agent's summary", (0,results/* summaryBesideReason */.bz)(ticket)),
        block("Changes to the old tests", ticket.testChanges?.patch),
        block("Output", ticket.output !== null && JSON.stringify(ticket.output, null, 2)),
        ticket.warnings.map((warning) => `- ⚠️ ${(0,markdown/* literal */.eu)(warning)}`).join("\n"),
    ];
}
function backlogSummary(result, repositoryUrl) {
    const { shown, note } = (0,results/* withoutIdle */.$X)(result.tickets);
    const rows = shown.map((ticket) => {
        const work = (0,markdown/* literal */.eu)((0,results/* whereItIs */.XD)(ticket));
        const name = [(0,markdown/* literal */.eu)(ticket.id), (0,markdown/* literal */.eu)((0,wording/* clipped */.cz)(ticket.title, 80))];
        return [
            ...name,
            `${MARKS[ticket.status]} ${(0,results/* headline */.Pl)(ticket)}`,
            ...(0,results/* effortOf */.yf)(ticket).map(markdown/* literal */.eu),
            linked(work, ticket, repositoryUrl) ?? work,
        ];
    });
    const section = (title, content) => content && `### ${title}\n\n${content}`;
    const failedFirst = shown.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
    return [
        `## ${result.success ? MARKS.succeeded : MARKS.failed} ${(0,markdown/* literal */.eu)((0,results/* totals */.Sd)(result))}`,
        ...longTable(["Ticket", "Title", "Status", "Tries", "Time", "Cost", "Work"], rows),
        note,
        section("Checks", (0,markdown/* joined */.oR)(longTable(["Ticket", "Commands", "Test proof", "Diff"], shown.flatMap(evidenceRow)))),
        section("Timeline", timeline(shown)),
        section("Dependencies", dependencyGraph(result.tickets)),
        ...failedFirst.map((ticket) => {
            const notes = (0,results/* notesOn */.vE)(ticket).join("\n");
            return section(`${(0,markdown/* literal */.eu)(ticket.id)}: ${(0,results/* headline */.Pl)(ticket)}`, notes && (0,wording/* fenced */.OF)((0,wording/* clipped */.cz)(notes, LONGEST_NOTE)));
        }),
    ];
}
function evidenceRow({ id, commands, testProof, diffSize }) {
    const cell = (lines) => lines.map(markdown/* literal */.eu).join("<br>");
    const runs = commands.map(evidence/* commandText */.jt);
    const proof = (0,evidence/* proofFacts */.cv)(testProof).map((fact) => fact.join(" "));
    return commands.length > 0 || diffSize
        ? [[(0,markdown/* literal */.eu)(id), cell(runs), cell(proof), diffSize ? (0,evidence/* sizeText */.lP)(diffSize) : ""]]
        : [];
}
function planSummary({ tickets, matrix }) {
    const { shown, note } = (0,results/* withoutIdle */.$X)(tickets);
    const rows = shown.map(({ id, title, state, reason }) => [id, (0,wording/* clipped */.cz)(title, 80), state, reason?.message ?? ""].map(markdown/* literal */.eu));
    const shards = (matrix?.only ?? []).map((ids, index) => [
        String(index + 1),
        (0,markdown/* literal */.eu)((0,wording/* clipped */.cz)(ids.replaceAll(",", ", "), 500)),
    ]);
    return summary([
        `## Plan: ${(0,results/* planTotals */.HX)(tickets)}`,
        ...longTable(["Ticket", "Title", "State", "Why"], rows),
        note,
        ...longTable(["Shard", "Tickets"], shards),
    ]);
}
function sweepSummary({ branches }) {
    const rows = branches.map(({ branch, where, code, reason }) => [(0,markdown/* literal */.eu)(branch), where, code, (0,markdown/* literal */.eu)(reason)]);
    return summary([
        "## Sweep",
        ...longTable(["Branch", "Where", "Result", "Reason"], rows),
        rows.length === 0 && "There is nothing to sweep.",
    ]);
}


/***/ }),

/***/ 83779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ TicketComment),
/* harmony export */   m: () => (/* binding */ isOffshootComment)
/* harmony export */ });
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2068);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8280);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10282);





const MOST_REVIEWS = 50;
/** Whether a comment says that Offshoot, of any version, wrote it. */
function isOffshootComment(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isMarked */ .rZ)(body);
}
/** A ticket's one comment on a page, which is made once and edited from then on, by later runs too. */
class TicketComment {
    github;
    page;
    ticket;
    review;
    known;
    constructor(github, page, ticket, 
    /** Set if this run works on a review. */
    review) {
        this.github = github;
        this.page = page;
        this.ticket = ticket;
        this.review = review;
    }
    /** Whether there is a comment that a run which succeeds has to replace. */
    async isInterim() {
        this.known ??= await this.find();
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(this.known?.body ?? "", "status")?.isInterim === true;
    }
    async write(text, { isInterim = false } = {}) {
        this.known ??= await this.find();
        const body = `${this.marker(isInterim)}\n\n${text}`;
        if (this.known) {
            try {
                this.known = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .editComment */ .QA)(this.github, this.page, this.known.id, body);
                return;
            }
            catch (error) {
                // Somebody may have deleted it.
                if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isStatus */ .zM)(error, 404))
                    throw error;
            }
        }
        this.known = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .addComment */ .BC)(this.github, this.page, body, () => this.find());
        this.github.ownLogin = this.known.user.login;
    }
    /** It keeps the reviews that earlier runs worked on, and gains this run's. */
    marker(isInterim) {
        const earlier = (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(this.known?.body ?? "", "status")?.reviews ?? [];
        const byReview = new Map(earlier.concat(this.review ?? []).map((each) => [each.review, each]));
        const reviews = [...byReview.values()].slice(-MOST_REVIEWS);
        return (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerText */ .U7)({
            kind: "status",
            ticket: this.ticket,
            isInterim: isInterim || undefined,
            reviews: reviews.length > 0 ? reviews : undefined,
        });
    }
    async find() {
        for (const comment of await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(this.github, this.page)) {
            const ticket = (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markerIn */ .AF)(comment.body, "status")?.ticket ?? "";
            if ((0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(ticket) !== (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(this.ticket))
                continue;
            if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBeOffshoot */ .rk)(this.github, comment.user))
                return comment;
        }
        return undefined;
    }
}


/***/ })

};
