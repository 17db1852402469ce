export const id = 391;
export const ids = [391];
export const modules = {

/***/ 60391:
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
var globs = __webpack_require__(69289);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/system/state-folders.ts
var state_folders = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/tickets/files/ticket-file.ts + 4 modules
var ticket_file = __webpack_require__(92338);
// EXTERNAL MODULE: ./src/tickets/sources.ts + 10 modules
var sources = __webpack_require__(24223);
// EXTERNAL MODULE: ./src/commands/run.ts + 69 modules
var run = __webpack_require__(58575);
// EXTERNAL MODULE: ./src/git/refs/refs.ts
var refs = __webpack_require__(2241);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
;// CONCATENATED MODULE: ./src/commands/audit/code.ts




/** A shorter line, such as `}` or `else {`, is too common to identify a place in the code. */
const MIN_DISTINCTIVE_LENGTH = 8;
const FINGERPRINT_LENGTH = 16;
/** Captures the object id, size and path of a regular file in the output of `git ls-tree -l`. */
const REGULAR_FILE_ENTRY = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s;
/** Captures the first old line, the number of old lines and the number of new lines of a hunk in a diff. */
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm;
/** Matches as much of a text as can be passed to `git grep`: up to 200 characters, without a NUL. */
const SEARCHABLE_START = /^[^\0]{0,200}/u;
/** Quotes are compared without their indentation and line breaks, which models and formatters often change. */
function collapseWhitespace(text) {
    return text.replace(/\s+/g, " ").trim();
}
/** Returns the first line that is long enough to identify a place in the code, or else the longest line. */
function distinctiveLineOf(lines) {
    let longest = "";
    for (const line of lines) {
        const trimmed = line.trim();
        if (trimmed.length >= MIN_DISTINCTIVE_LENGTH)
            return trimmed;
        if (trimmed.length > longest.length)
            longest = trimmed;
    }
    return longest;
}
/** Whether two locations have a line in common. */
function overlap(a, b) {
    return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}
/** Finds every occurrence of a quote in a file's text, ignoring differences in whitespace. */
function findQuote(path, text, quote) {
    const wanted = collapseWhitespace(quote);
    if (!wanted)
        return [];
    // The text is joined into one line, and `lineEnds` records the offset at which each original line ends in it.
    let joined = "";
    const lineEnds = [];
    for (const line of text.split("\n").map(collapseWhitespace)) {
        if (line)
            joined += `${line} `;
        lineEnds.push(joined.length);
    }
    // Offsets are looked up in increasing order, so each lookup goes on from where the last one stopped.
    let lineIndex = 0;
    const lineNumberAt = (offset) => {
        while ((lineEnds[lineIndex] ?? Number.POSITIVE_INFINITY) <= offset)
            lineIndex += 1;
        return lineIndex + 1;
    };
    const locations = [];
    let start = joined.indexOf(wanted);
    while (start >= 0) {
        const end = start + wanted.length;
        locations.push({ path, line: lineNumberAt(start), endLine: lineNumberAt(end - 1), nth: locations.length });
        start = joined.indexOf(wanted, end);
    }
    return locations;
}
function countCopies(line, lines) {
    return lines.filter((other) => other.trim() === line).length;
}
/** The regular files of the audited commit. They are read only from git, so no path or link can lead outside it. */
class Code {
    repo;
    commit;
    files;
    textsByBlob = new Map();
    fetchesByCommit = new Map();
    constructor(repo, commit, files) {
        this.repo = repo;
        this.commit = commit;
        this.files = files;
    }
    static async at(repo, commit) {
        const files = new Map();
        for (const entry of await repo.git.fields(["ls-tree", "-r", "-l", "-z", commit])) {
            const [, id, bytes, path] = REGULAR_FILE_ENTRY.exec(entry) ?? [];
            if (id && path)
                files.set(path, { id, bytes: Number(bytes) });
        }
        return new Code(repo, commit, files);
    }
    async locationsOf(path, quote) {
        return findQuote(path, await this.textOf(path), quote);
    }
    /** Finds a quote in a file of an earlier commit. Nothing is found if that commit no longer exists. */
    async locationsAt(commit, path, quote) {
        return findQuote(path, await this.textAt(commit, path), quote);
    }
    /** Reads a file of any commit. The text is empty if the file or the commit does not exist. */
    async textAt(commit, path) {
        if (commit === this.commit)
            return this.textOf(path);
        // A shallow clone lacks the earlier commit, so it is fetched, but only once.
        if (!this.fetchesByCommit.has(commit)) {
            const fetching = (0,remote/* fetchCommit */.iH)(this.repo, commit).catch(() => { });
            this.fetchesByCommit.set(commit, fetching);
        }
        await this.fetchesByCommit.get(commit);
        const content = await (0,trees/* fileAt */.Wd)(this.repo.git, commit, path);
        return String(content ?? "");
    }
    /** Lists the commits that changed a file after an earlier commit, oldest first. A merge counts as one change. */
    async commitsThatChange(path, earlierCommit) {
        await (0,remote/* unshallow */.QG)(this.repo);
        const range = `${earlierCommit}..${this.commit}`;
        const commits = await this.repo.git.run(["rev-list", "--first-parent", "--reverse", range, "--", path]);
        return commits.split("\n").filter(Boolean);
    }
    /** Lists the files that a commit changed. The list is empty for a commit without a parent. */
    async changesIn(commit) {
        const parent = await (0,refs/* commitAt */.du)(this.repo.git, `${commit}^`);
        if (!parent)
            return [];
        return (0,trees/* changesBetween */.iv)(this.repo.git, parent, commit);
    }
    /** Maps a line of an earlier commit to its number in the audited commit. Returns null if the line was changed. */
    async currentLineNumber(earlierCommit, { path, line }) {
        const flags = ["--unified=0", "--inter-hunk-context=0", "--ignore-all-space", "--text"];
        const diff = await this.repo.git.run(["diff-tree", ...flags, earlierCommit, this.commit, "--", path]);
        let shift = 0;
        for (const hunk of diff.matchAll(HUNK_HEADER)) {
            const start = Number(hunk[1]);
            const removed = Number(hunk[2] ?? 1);
            const added = Number(hunk[3] ?? 1);
            // Git numbers a hunk that removes nothing by the line before it.
            const firstAffectedLine = removed === 0 ? start + 1 : start;
            if (line < firstAffectedLine)
                break;
            if (line < start + removed)
                return null;
            shift += added - removed;
        }
        return line + shift;
    }
    /** Lists the text files that contain the given text within one line. */
    async filesContaining(text) {
        const pattern = SEARCHABLE_START.exec(text)?.[0] ?? "";
        const flags = ["--files-with-matches", "-z", "-I", "--fixed-strings"];
        const output = await this.repo.git.runOrNull(["grep", ...flags, "-e", pattern, this.commit]);
        // Git prints each match as `COMMIT:PATH`.
        const matches = (output ?? "").split("\0").filter(Boolean);
        return matches.map((match) => match.slice(this.commit.length + 1));
    }
    /**
     * Computes the id by which a finding is recognised in later audits. It is a hash of the finding's first distinctive
     * line, so it survives moved code, renamed files and a differently worded report. If the repository has that line
     * more than once, the hash also covers the path and which copy of the line it is.
     */
    async fingerprintOf(auditName, { path, line, endLine }) {
        const lines = await this.linesOf(path);
        const distinctiveLine = distinctiveLineOf(lines.slice(line - 1, endLine));
        const hashed = [auditName, collapseWhitespace(distinctiveLine)];
        if (await this.isRepeated(distinctiveLine, path)) {
            const earlierCopies = countCopies(distinctiveLine, lines.slice(0, line - 1));
            hashed.push(path, earlierCopies);
        }
        return (0,ticket/* shortSha256 */.Y6)(JSON.stringify(hashed), FINGERPRINT_LENGTH);
    }
    /** Whether a line of the file at `path` occurs a second time, in that file or in any other. */
    async isRepeated(line, path) {
        if (countCopies(line, await this.linesOf(path)) > 1)
            return true;
        for (const otherPath of await this.filesContaining(line)) {
            if (otherPath === path)
                continue;
            if (countCopies(line, await this.linesOf(otherPath)) > 0)
                return true;
        }
        return false;
    }
    async linesOf(path) {
        const text = await this.textOf(path);
        return text.split("\n");
    }
    textOf(path) {
        return this.textOfBlob(this.files.get(path)?.id);
    }
    textOfBlob(id) {
        if (!id)
            return Promise.resolve("");
        let text = this.textsByBlob.get(id);
        if (!text) {
            text = (0,trees/* readBlobs */.b4)(this.repo.git, [id]).then((blobs) => String(blobs.get(id)));
            this.textsByBlob.set(id, text);
        }
        return text;
    }
}

// EXTERNAL MODULE: ./src/contract/audit.ts
var contract_audit = __webpack_require__(77361);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/audit.ts
var audit = __webpack_require__(8809);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/group-by.ts
var group_by = __webpack_require__(46822);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/contract/secrets.ts + 1 modules
var secrets = __webpack_require__(3683);
// EXTERNAL MODULE: ./src/system/stored.ts
var stored = __webpack_require__(42802);
;// CONCATENATED MODULE: ./src/commands/audit/passage.ts
// Recognises a passage of code or prose in a later version of its file, after a small edit or a formatter. It compares
// words and operators, and ignores what formatters change, such as spaces, line breaks, quotes and brackets.
/** Matches a word or one character of an operator. In scripts that have no spaces, each character counts as a word. */
const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}_$]+|[-+*/%<>=!&|^~?]/gu;
/** Matches the start of a line of a comment, which a formatter repeats when it wraps the comment. */
const COMMENT_PREFIX = /^\s*(?:\/\/+|\*|--|>)\s/;
/** One edit may change this share of a passage's different tokens, and always one of them. */
const MAX_CHANGED_SHARE = 0.3;
/** A passage with fewer tokens, such as `return result`, may well occur by chance. */
const MIN_DISTINCTIVE_TOKENS = 5;
const SURROUNDING_TOKENS = 12;
const MIN_KEPT_SURROUNDINGS = 0.5;
const MAX_PASSAGE_TOKENS = 300;
const MAX_MATCHES = 10;
function tokensOf(text) {
    return text.split("\n").flatMap((line, index) => {
        const texts = line.replace(COMMENT_PREFIX, "").match(TOKEN) ?? [];
        return texts.map((token) => ({ text: token, line: index + 1 }));
    });
}
/** Returns the passage for a quote that is on the given lines. For a short quote, it is the whole of those lines. */
function passageOf(text, lines, quote) {
    const file = tokensOf(text);
    const whole = onLines(file, lines);
    if (whole.end <= whole.start)
        return null;
    const quoted = tokensOf(quote).map((token) => token.text);
    const words = wordsOf(whole);
    const offset = words.findIndex((_, start) => quoted.every((word, index) => words[start + index] === word));
    if (offset < 0 || quoted.length < MIN_DISTINCTIVE_TOKENS) {
        return { ...whole, end: Math.min(whole.end, whole.start + MAX_PASSAGE_TOKENS) };
    }
    return { file, start: whole.start + offset, end: whole.start + offset + quoted.length };
}
function linesOfPassage({ file, start, end }) {
    return { line: file[start]?.line ?? 1, endLine: file[end - 1]?.line ?? 1 };
}
/** Whether two passages differ only in how they are formatted. */
function haveSameWords(a, b) {
    return wordsOf(a).join(" ") === wordsOf(b).join(" ");
}
/** Finds a passage in a later version of its file. Returns null if it was deleted or rewritten. */
function findEdited(passage, laterText) {
    const matches = matchesOf(passage, tokensOf(laterText));
    return (matches.find((match) => isConvincing(passage, match, { hasMoved: false }) && stemsFrom(match, passage)) ?? null);
}
/** Finds a passage that has left its file in another file, of which the earlier and the later text are given. */
function findMoved(passage, earlierText, laterText) {
    for (const match of matchesOf(passage, tokensOf(laterText))) {
        if (!isConvincing(passage, match, { hasMoved: true }) || !stemsFrom(match, passage))
            continue;
        const [alreadyThere] = matchesOf(match, tokensOf(earlierText));
        if (!alreadyThere || alreadyThere.edits > match.edits)
            return match;
    }
    return null;
}
/** Searches backwards, so that similar code which was always there is not mistaken for the edited passage. */
function stemsFrom(match, passage) {
    const [origin] = matchesOf(match, passage.file);
    if (!origin || !intersect(origin, passage))
        return false;
    if (match.edits === 0 && !isShort(passage))
        return true;
    // A deleted line leaves its surroundings to the line beside it, so the file must also have gained such code.
    const earlierCopies = copiesOf(match, passage.file).filter((copy) => !intersect(copy, passage));
    return copiesOf(match, match.file).length > earlierCopies.length;
}
function copiesOf(passage, file) {
    const words = wordsOf(passage);
    const starts = [...file.keys()].filter((start) => words.every((word, index) => file[start + index]?.text === word));
    return starts.map((start) => ({ file, start, end: start + words.length }));
}
/** A match can be doubted because it is short, edited or in another file. With two doubts, its surroundings decide. */
function isConvincing(passage, match, { hasMoved }) {
    const doubts = [isShort(passage), match.edits > 0, hasMoved].filter(Boolean);
    return doubts.length < 2 || keptSurroundings(passage, match) >= MIN_KEPT_SURROUNDINGS;
}
/** Lists the places in a file that are at most a small edit away from the passage, with the likeliest first. */
function matchesOf(passage, file) {
    const length = passage.end - passage.start;
    const ranked = alignmentsOf(wordsOf(passage), file)
        .map((match) => fitToLines(passage, match))
        .filter((match) => isSmallEdit(passage, match))
        .map((match) => ({
        match,
        // The surroundings tell copies apart, and count for half as much as the passage itself.
        score: keptSurroundings(passage, match) / 2 - match.edits / length,
        growth: Math.abs(match.end - match.start - length),
        shift: Math.abs(match.start - passage.start),
    }))
        .sort((a, b) => b.score - a.score || a.growth - b.growth || a.shift - b.shift);
    const matches = [];
    for (const { match } of ranked) {
        if (matches.length === MAX_MATCHES)
            break;
        if (!matches.some((better) => intersect(better, match)))
            matches.push(match);
    }
    return matches;
}
/** Finds each run of tokens whose edit distance from `words` is at most half their number, by Sellers' algorithm. */
function alignmentsOf(words, file) {
    const alignments = [];
    // Entry `i` describes the best run that ends at the current token and matches the first `i + 1` words.
    const column = words.map((_, index) => ({ edits: index + 1, start: 0 }));
    for (const [position, { text }] of file.entries()) {
        let diagonal = { edits: 0, start: position };
        let above = { edits: 0, start: position + 1 };
        for (const [index, left] of column.entries()) {
            let best = { edits: diagonal.edits + Number(words[index] !== text), start: diagonal.start };
            if (left.edits + 1 < best.edits)
                best = { edits: left.edits + 1, start: left.start };
            if (above.edits + 1 < best.edits)
                best = { edits: above.edits + 1, start: above.start };
            column[index] = best;
            diagonal = left;
            above = best;
        }
        if (above.edits <= words.length / 2)
            alignments.push({ file, ...above, end: position + 1 });
    }
    return alignments;
}
/** Keeps an edited match off the lines beside it. A short one must account for the whole of its lines. */
function fitToLines(passage, match) {
    if (match.edits === 0)
        return match;
    const words = new Set(wordsOf(passage));
    const kept = match.file.slice(match.start, match.end).filter(({ text }) => words.has(text));
    const isOnKeptLine = (index) => kept.some(({ line }) => line === match.file[index]?.line);
    if (isShort(passage)) {
        return { ...match, ...onLines(match.file, { line: kept[0]?.line ?? 0, endLine: kept.at(-1)?.line ?? 0 }) };
    }
    let { start, end } = match;
    while (start < end && !isOnKeptLine(start))
        start += 1;
    while (start < end && !isOnKeptLine(end - 1))
        end -= 1;
    return { ...match, start, end };
}
/** Each different token is counted once, so that renaming a variable is one change however often it is used. */
function isSmallEdit(passage, match) {
    const before = new Set(wordsOf(passage));
    const after = new Set(wordsOf(match));
    const keptCount = [...before].filter((word) => after.has(word)).length;
    const changedCount = Math.max(before.size, after.size) - keptCount;
    return keptCount > 0 && changedCount <= Math.max(1, before.size * MAX_CHANGED_SHARE);
}
/** Returns the share of the tokens around a passage that are on the same side of the match. */
function keptSurroundings(passage, match) {
    const around = ({ file, start, end }) => [
        ...file.slice(Math.max(0, start - SURROUNDING_TOKENS), start).map(({ text }) => `before ${text}`),
        ...file.slice(end, end + SURROUNDING_TOKENS).map(({ text }) => `after ${text}`),
    ];
    const earlier = around(passage);
    const later = new Set(around(match));
    if (earlier.length === 0)
        return 1;
    return earlier.filter((token) => later.has(token)).length / earlier.length;
}
function onLines(file, { line, endLine }) {
    return { file, start: countUpToLine(file, line - 1), end: countUpToLine(file, endLine) };
}
/** Counts the tokens up to the end of a line, by binary search. */
function countUpToLine(file, line) {
    let low = 0;
    let high = file.length;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if ((file[middle]?.line ?? 0) <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function wordsOf({ file, start, end }) {
    return file.slice(start, end).map(({ text }) => text);
}
function isShort({ start, end }) {
    return end - start < MIN_DISTINCTIVE_TOKENS;
}
function intersect(a, b) {
    return a.start < b.end && b.start < a.end;
}

;// CONCATENATED MODULE: ./src/commands/audit/follow.ts
// Follows a finding's code through the edits since it was reported. Everything is worked out from git each time, so an
// audit never has to update an issue, and a fresh clone comes to the same answer.


/** The most files of one commit that are searched for code that has moved. */
const MAX_SEARCHED_FILES = 200;
/** Finds code that was edited or formatted, and perhaps moved too. Returns null if it was deleted or rewritten. */
async function followEdits(code, reported) {
    const original = await originalPassage(code, reported);
    if (!original)
        return null;
    const start = { commit: reported.commit, path: reported.path, passage: original };
    let place = await stepInSameFile(code, start, code.commit);
    if (!place && reported.lines)
        place = await followCommits(code, start);
    if (!place)
        return null;
    const location = { path: place.path, ...linesOfPassage(place.passage), nth: 0 };
    return { location, isEdited: !haveSameWords(original, place.passage) };
}
async function originalPassage(code, { commit, path, quote, lines }) {
    if (lines)
        return passageOf(await code.textAt(commit, path), lines, quote);
    return passageOf(quote, { line: 1, endLine: quote.split("\n").length }, quote);
}
/** Goes one commit at a time, because many small edits can add up to code that no longer resembles the quote. */
async function followCommits(code, start) {
    let place = start;
    for (const commit of await code.commitsThatChange(start.path, start.commit)) {
        const edited = await stepInSameFile(code, place, commit);
        if (edited) {
            place = edited;
            continue;
        }
        const moved = await stepToOtherFile(code, place, commit);
        if (!moved)
            return null;
        return followCommits(code, moved);
    }
    return stepInSameFile(code, place, code.commit);
}
async function stepInSameFile(code, { path, passage }, commit) {
    const edited = findEdited(passage, await code.textAt(commit, path));
    return edited && { commit, path, passage: edited };
}
async function stepToOtherFile(code, from, commit) {
    for (const { path, before, after } of likelyDestinations(from.path, await code.changesIn(commit))) {
        const passage = findMoved(from.passage, await code.textOfBlob(before?.id), await code.textOfBlob(after?.id));
        if (passage)
            return { commit, path, passage };
    }
    return null;
}
/** Lists the changed files with the same name or extension. Those with the same name, and new ones, come first. */
function likelyDestinations(source, changes) {
    const { name, ext } = external_node_path_.posix.parse(source);
    const hasSameName = ({ path }) => external_node_path_.posix.parse(path).name === name;
    return changes
        .filter(({ path, after }) => path !== source && after?.mode.startsWith("100"))
        .filter((change) => hasSameName(change) || external_node_path_.posix.extname(change.path) === ext)
        .sort((a, b) => Number(hasSameName(b)) - Number(hasSameName(a)) || Number(!b.before) - Number(!a.before))
        .slice(0, MAX_SEARCHED_FILES);
}

;// CONCATENATED MODULE: ./src/commands/audit/known.ts
// Stores the findings of an audit, and finds their code again in a later commit.







const storedFindingSchema = schemas/* object */.Ikc({
    fingerprint: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    severity: schemas/* enum */.k5n(contract_audit/* SEVERITIES */.oC),
    /**
     * The commit in which the finding's quoted code was found. `path` is its file in that commit, and `nth` counts the
     * copies of that code earlier in the file.
     */
    commit: schemas/* string */.YjP().regex(/^[\da-f]+$/),
    path: schemas/* string */.YjP(),
    nth: schemas/* number */.aig(),
    quote: schemas/* string */.YjP(),
    /** This field is missing from findings that are stored in an issue, and from those that earlier versions stored. */
    isSecurity: schemas/* boolean */.zMY().optional(),
});
const recordSchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), findings: schemas/* array */.YOg(storedFindingSchema) });
async function readStoredFindings(file) {
    const record = await (0,stored/* readStored */.C)(file, recordSchema);
    return record?.findings ?? [];
}
function writeStoredFindings(file, findings) {
    const record = recordSchema.parse({ version: 1, findings });
    return (0,system_files/* writeAtomically */.vK)(file, `${JSON.stringify(record)}\n`);
}
/** Returns the earlier finding that a reported one repeats: the one on the same lines, or with its fingerprint. */
function sameFindingIn(known, found, fingerprint) {
    const onSameLines = known.find(({ location }) => location && overlap(location, found));
    return onSameLines ?? known.find((earlier) => earlier.fingerprint === fingerprint);
}
/** Counts the earlier findings that a reported one repeats. */
function countSameFindings(known, found, fingerprint) {
    return known.filter((earlier) => sameFindingIn([earlier], found, fingerprint)).length;
}
/** Finds the code of an earlier finding in the audited commit. */
async function locateFinding(code, finding) {
    const location = await locateQuote(code, finding);
    if (location)
        return { location, isEdited: false };
    const { commit, path, quote, nth } = finding;
    const lines = nthOrLast(await code.locationsAt(commit, path, longestUnmaskedPiece(quote)), nth);
    const followed = await followEdits(code, { commit, path, quote, lines });
    return followed ?? { location: null, isEdited: false };
}
async function locateQuote(code, finding) {
    const inSameFile = await locateInSameFile(code, finding);
    if (inSameFile)
        return inSameFile;
    const inOtherFile = await locateMovedCode(code, finding);
    if (inOtherFile)
        return inOtherFile;
    // A secret in the quote was masked before it was stored, so only the text beside the mask can be searched for.
    if (!finding.quote.includes(secrets/* MASK */.v5))
        return null;
    return locateInSameFile(code, { ...finding, quote: longestUnmaskedPiece(finding.quote) });
}
async function locateInSameFile(code, { path, quote, nth, commit }) {
    const current = await code.locationsOf(path, quote);
    if (current.length === 0)
        return null;
    const earlier = await code.locationsAt(commit, path, quote);
    const original = earlier[nth];
    if (!original || earlier.length <= current.length)
        return nthOrLast(current, nth);
    // The file has lost one of several identical copies of the quote, and only the diff can tell which one.
    const line = await code.currentLineNumber(commit, original);
    return current.find((location) => location.line === line) ?? null;
}
/**
 * Finds a finding's code after it has moved to another file. That file must have gained a copy of the quoted code, so
 * that similar code which was always there is not mistaken for it.
 */
async function locateMovedCode(code, { path, quote, nth, commit }) {
    const candidates = await code.filesContaining(distinctiveLineOf(quote.split("\n")));
    for (const candidate of candidates) {
        if (candidate === path)
            continue;
        const current = await code.locationsOf(candidate, quote);
        if (current.length === 0)
            continue;
        const earlier = await code.locationsAt(commit, candidate, quote);
        if (current.length > earlier.length)
            return nthOrLast(current, nth);
    }
    return null;
}
function nthOrLast(locations, nth) {
    return locations[Math.min(nth, locations.length - 1)] ?? null;
}
function longestUnmaskedPiece(quote) {
    let longest = "";
    for (const piece of quote.split(secrets/* MASK */.v5)) {
        if (collapseWhitespace(piece).length > collapseWhitespace(longest).length)
            longest = piece;
    }
    return longest;
}

;// CONCATENATED MODULE: ./src/commands/audit/security-text.ts
// Recognises text about security by its words. A finding that is wrongly withheld can be filed later, while one that
// is wrongly published cannot be taken back. So these lists of patterns lean towards a match.
// They leave out words that ordinary code is full of, such as "token" and "secret".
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
// Security flaws are usually about these subjects. Ordinary findings mention them too, so they count only in an audit's
// name, prompt or description, and in a finding whose agent did not say whether it concerns security.
const SENSITIVE_SUBJECTS = [
    "auth[nz]?|authenticat\\w+|authori[sz]\\w+|access control|permissions?|privileg\\w+|(?:admin|ownership|role) checks?",
    "(?:any|another|other) (?:user|tenant|customer)s?",
    "secrets|credentials?|passwords?|(?:api|private|access) keys?|pii|(?:personal|sensitive) (?:data|information)",
    "crypto\\w*|encrypt\\w*|ciphers?|md5|sha ?1|jwts?|tls|ssl|cors|csp|constant time",
    "saniti[sz]\\w+|unescaped|eval|(?:user|request) (?:input|body|supplied|controlled)|req\\.(?:query|body|params)",
    "harden\\w*|abus\\w+|tamper\\w*|spoof\\w*|forged|impersonat\\w+|brute force|break in",
];
// These words mean "security" or "vulnerability". They also match inside a word, as some languages use no spaces.
const OTHER_LANGUAGES = /sicherheit|schwachstelle|sécurité|vulnérab|seguridad|segurança|sicurezza|безопасност|уязвим|漏洞|安全|脆弱性|セキュリティ|보안|취약점/iu;
const ENGLISH = new RegExp(`\\b(?:${[...TOPICS, ...FLAWS].join("|")})\\b`, "i");
const SENSITIVE = new RegExp(`\\b(?:${SENSITIVE_SUBJECTS.join("|")})\\b`, "i");
// A file name such as SECURITY.md is ignored, because a broken link to that file is not a security flaw.
const DOCUMENT_NAME = /\bsecurity\.(?:md|rst|txt|adoc)\b/gi;
const WORD_SEPARATORS = /[\s_-]+/g;
/** Returns the first words in a text which suggest that it is about security, or null if there are none. */
function securityTermIn(text) {
    const words = text.replace(DOCUMENT_NAME, "").replace(WORD_SEPARATORS, " ");
    // The text is searched both whole and split at capitals, because `ReDoS` is one word and `securityReview` is two.
    const camelCaseSplit = words.replace(/([a-z])([A-Z])/g, "$1 $2");
    const match = ENGLISH.exec(words) ?? ENGLISH.exec(camelCaseSplit) ?? OTHER_LANGUAGES.exec(words);
    return match?.[0] ?? null;
}
/** Returns the first security term in a text, or else the first sensitive subject, such as passwords or permissions. */
function sensitiveTermIn(text) {
    const securityTerm = securityTermIn(text);
    if (securityTerm !== null)
        return securityTerm;
    const words = text.replace(WORD_SEPARATORS, " ");
    return SENSITIVE.exec(words)?.[0] ?? null;
}
/** Whether a finding may be about security, judging by the agent's `security` field and by the finding's words. */
function concernsSecurity(finding) {
    if (finding.security)
        return true;
    const text = `${finding.title}. ${finding.detail}`;
    // A clear security term in the finding overrules the agent's `security: false`.
    if (finding.security === false)
        return securityTermIn(text) !== null;
    // If the agent left `security` out, a sensitive subject such as passwords is enough.
    return sensitiveTermIn(text) !== null;
}

;// CONCATENATED MODULE: ./src/commands/audit/task.ts
// Defines what an audit's agent is told, and the form of its answer.




const answerSchema = schemas/* looseObject */._H3({
    findings: schemas/* array */.YOg(schemas/* looseObject */._H3({
        title: schemas/* string */.YjP().describe("One line that says what is wrong"),
        severity: schemas/* enum */.k5n(contract_audit/* SEVERITIES */.oC),
        path: schemas/* string */.YjP().describe("The file's path from the top of the repository"),
        line: schemas/* number */.aig(),
        quote: schemas/* string */.YjP().describe("The line or lines at fault, copied exactly, without line numbers"),
        detail: schemas/* string */.YjP().describe("Why the code is wrong, how you know, and what would fix it"),
        security: schemas/* boolean */.zMY()
            .optional()
            .describe("Whether publishing this finding could help an attacker. Use true if you are unsure"),
    })),
    fixed: schemas/* array */.YOg(schemas/* looseObject */._H3({ fingerprint: schemas/* string */.YjP(), path: schemas/* string */.YjP(), quote: schemas/* string */.YjP() }))
        .optional()
        .describe("Known findings that are now fixed, each with a quote of the code that shows the fix"),
});
const MAX_LISTED_FILES = 2000;
const MAX_LISTED_FINDINGS = 300;
const MAX_LISTED_PROBLEMS = 50;
const MAX_REASON_LENGTH = 500;
const MAX_TITLE_LENGTH = 200;
const RULES = `You are one agent of an audit, and you cover one part of the repository. Return what you find with the StructuredOutput tool. If you find nothing, an empty list is a good answer.

- Report only what you have seen in the files and are confident of. Offshoot looks for each \`quote\` in its file, and drops a finding whose quote is not there.
- Give one finding for each place, and quote the few lines at fault.
- Set \`security\` on every finding. Make it true if publishing the finding could help an attacker, whatever you were asked to look for, or if you are unsure. A finding with \`security: false\` may become a public issue.
- Read any file that you need, but report only on the files that are listed under "Your part". To build or run something, copy it to $TMPDIR.`;
/** Writes the task for one agent of an audit. `known` holds what earlier audits found in that agent's files. */
function ticketForPart(id, part, prompt, known) {
    const sections = [RULES];
    if (prompt)
        sections.push(`### What to look for\n\n${prompt}`);
    sections.push(`### Your part\n\n${(0,wording/* fencedCodeBlock */.mi)(part.files.slice(0, MAX_LISTED_FILES).join("\n"))}`);
    const unlistedCount = part.files.length - MAX_LISTED_FILES;
    if (unlistedCount > 0)
        sections.push(`Your part also has ${unlistedCount} more files that match ${part.title}.`);
    const open = known.filter(({ isDismissed }) => !isDismissed);
    if (open.length > 0) {
        sections.push("### Already known", "An earlier audit reported these findings. Report each one again if it still holds. If it has been fixed, list it under `fixed`.", findingList(open));
    }
    const dismissed = known.filter(({ isDismissed }) => isDismissed);
    if (dismissed.length > 0) {
        sections.push("### Dismissed by a maintainer", "Do not report these findings again, even if their code was edited. Do report a different fault near them.", findingList(dismissed));
    }
    const title = (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(part.title), MAX_TITLE_LENGTH);
    return { ...(0,ticket/* blankTicket */.x2)(id, title, "audit"), body: sections.join("\n\n"), hasLastingId: false };
}
function findingList(findings) {
    const lines = findings.slice(0, MAX_LISTED_FINDINGS).map(({ fingerprint, location, title, isEdited, reason }) => {
        let line = `- ${fingerprint} ${location?.path}:${location?.line} ${(0,wording/* oneLine */.TN)(title)}`;
        if (isEdited)
            line += " (its code has been edited since)";
        if (!reason)
            return line;
        const shortReason = (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(reason), MAX_REASON_LENGTH);
        return `${line}\n  The maintainer's reason: ${JSON.stringify(shortReason)}`;
    });
    return lines.join("\n");
}
/** Writes the message that asks an agent to correct the findings which did not match the code. */
function retryPrompt(problems) {
    return [
        `These findings do not match the code: ${(0,wording/* formatList */.ki)(problems, MAX_LISTED_PROBLEMS)}.`,
        "Your other findings were accepted. Read the files again, and call StructuredOutput once more with each rejected finding that you can quote exactly. Leave out any that you cannot.",
    ].join("\n\n");
}

;// CONCATENATED MODULE: ./src/commands/audit/findings-check.ts





const MAX_LENGTH = { title: 200, quote: 1000, detail: 10_000, titleInRetry: 80 };
const MIN_QUOTE_LENGTH = 3;
const STARTS_WITH_PARENT_FOLDER = /^\.\.(\/|$)/;
/** Checks that the code which an agent quotes in its findings exists. The user sees only the findings that pass. */
class FindingsCheck {
    code;
    isAudited;
    known;
    name = "findings";
    verified = [];
    /** The fingerprints of the earlier findings that the agent has shown to be fixed. */
    fixed = new Set();
    /** How many of the agent's findings did not match the code, and were not corrected. */
    dropped = 0;
    constructor(code, isAudited, known) {
        this.code = code;
        this.isAudited = isAudited;
        this.known = known;
    }
    get accepted() {
        const findings = [];
        for (const found of this.verified) {
            const isDismissed = this.known.some(({ isDismissed, location }) => isDismissed && location && overlap(location, found));
            if (!isDismissed && !findings.some((other) => overlap(other, found)))
                findings.push(found);
        }
        return this.resultWith(findings.map(({ nth: _, ...finding }) => finding));
    }
    resultWith(findings) {
        let summary = (0,wording/* formatCount */.B4)(findings.length, "finding");
        if (this.dropped > 0)
            summary += `, and ${this.dropped} dropped`;
        return { output: { findings }, summary: `${summary}.` };
    }
    /** Checks the answer of one attempt. Its verified findings are added to those of the earlier attempts. */
    async run({ output, folder }) {
        const { findings, fixed = [] } = answerSchema.parse(output);
        const fromEarlierAttempts = [...this.verified];
        const problems = [];
        for (const reported of findings) {
            const verification = await this.verify({ ...reported, path: pathInRepo(reported.path, folder) });
            if (verification.kind === "rejected") {
                const title = JSON.stringify((0,wording/* truncateText */.EJ)(reported.title, MAX_LENGTH.titleInRetry));
                problems.push(`${title} (${verification.problem})`);
                continue;
            }
            const { finding } = verification;
            const duplicate = fromEarlierAttempts.find((earlier) => overlap(earlier, finding));
            if (duplicate)
                duplicate.isSecurity ||= finding.isSecurity;
            else
                this.verified.push(finding);
        }
        // The agent is asked to correct each finding whose quote was not found. If it leaves one out of its next answer
        // instead, that finding stays in the count of dropped findings.
        const correctedCount = this.verified.length - fromEarlierAttempts.length;
        this.dropped = Math.max(problems.length, this.dropped - correctedCount);
        for (const { fingerprint, path, quote } of fixed) {
            if (await this.provesFix(fingerprint, pathInRepo(path, folder), quote))
                this.fixed.add(fingerprint);
        }
        if (problems.length === 0)
            return null;
        return { code: "no-output", message: retryPrompt(problems) };
    }
    /** Looks for a finding's quote in the code, and corrects its line number to where the quote really is. */
    async verify(reported) {
        const { title, severity, path, line, quote, detail, security } = reported;
        if (external_node_path_.posix.isAbsolute(path) || STARTS_WITH_PARENT_FOLDER.test(path)) {
            return rejected("its path is outside the repository");
        }
        if (!this.code.files.has(path))
            return rejected(`${path} is not a file of the repository`);
        if (!this.isAudited(path))
            return rejected(`${path} is not part of this audit`);
        if (collapseWhitespace(quote).length < MIN_QUOTE_LENGTH)
            return rejected("its quote is too short to look up");
        const locations = await this.code.locationsOf(path, quote);
        const [nearest] = locations.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
        if (!nearest)
            return rejected(`its quote is not in ${path}`);
        const finding = {
            title: (0,wording/* truncateText */.EJ)((0,wording/* oneLine */.TN)(title), MAX_LENGTH.title) || `${path}:${nearest.line}`,
            severity,
            ...nearest,
            // A long quote is cut without an ellipsis, so that a later audit can still find it in the code.
            quote: [...quote].slice(0, MAX_LENGTH.quote).join(""),
            detail: (0,wording/* truncateText */.EJ)(detail, MAX_LENGTH.detail),
            isSecurity: concernsSecurity({ title, detail, security }),
        };
        return { kind: "verified", finding };
    }
    /** Whether a quote supports the agent's claim that an earlier finding is fixed. */
    async provesFix(fingerprint, path, quote) {
        const known = this.known.find((finding) => finding.fingerprint === fingerprint);
        const proof = collapseWhitespace(quote);
        if (!known || proof.length < MIN_QUOTE_LENGTH)
            return false;
        // Quoting the faulty code again does not show that it was fixed.
        if (collapseWhitespace(known.quote).includes(proof))
            return false;
        const locations = await this.code.locationsOf(path, quote);
        return locations.length > 0;
    }
}
function rejected(problem) {
    return { kind: "rejected", problem };
}
/** Makes a path relative to the repository, since an agent may give the full path of a file in its worktree. */
function pathInRepo(path, worktreeFolder) {
    const prefix = `${worktreeFolder}/`;
    if (path.startsWith(prefix))
        return external_node_path_.posix.normalize(path.slice(prefix.length));
    return external_node_path_.posix.normalize(path);
}

;// CONCATENATED MODULE: ./src/commands/audit/reconcile.ts







/** Matches this audit's findings with those of earlier audits. Findings on the same lines count as one. */
async function reconcile(auditName, code, known, evidence) {
    const findings = await identifyFindings(auditName, code, known, evidence.verified);
    const unreported = known.filter((finding) => !finding.isDismissed && !hasFingerprint(findings, finding.fingerprint));
    const resolved = [];
    for (const earlier of unreported) {
        const resolution = await findResolution(earlier, evidence);
        if (resolution) {
            resolved.push(resolution);
            continue;
        }
        // A model's silence does not show that a problem is fixed, so an open issue stands while its code is still there.
        const { location, issue, fingerprint } = earlier;
        if (location && issue && !hasFingerprint(findings, fingerprint)) {
            findings.push(await findingFromIssue(code, earlier, location, issue));
        }
    }
    return { findings: findings.sort(mostSevereFirst), resolved };
}
/** Removes duplicates from the agents' findings, and gives each one its fingerprint, its state and its issue. */
async function identifyFindings(auditName, code, known, verified) {
    const findings = [];
    for (const found of verified.toSorted(mostSevereFirst)) {
        if (findings.some((moreSevere) => overlap(moreSevere, found)))
            continue;
        const ownFingerprint = await code.fingerprintOf(auditName, found);
        const earlier = sameFindingIn(known, found, ownFingerprint);
        const fingerprint = earlier?.fingerprint ?? ownFingerprint;
        if (hasFingerprint(findings, fingerprint))
            continue;
        // Findings on the same lines are merged into one. If any of them is about security, the merged one is too, because
        // publishing it would point attackers to those lines.
        const reports = [earlier, ...verified.filter((other) => overlap(other, found))];
        const isSecurity = reports.some((report) => report?.isSecurity);
        findings.push({ ...found, isSecurity, fingerprint, state: stateOf(earlier), issue: earlier?.issue ?? null });
    }
    return findings;
}
function stateOf(earlier) {
    if (!earlier)
        return "new";
    if (earlier.isDismissed)
        return "dismissed";
    return "known";
}
async function findResolution(known, evidence) {
    if (!evidence.isCovered(known.location?.path ?? known.path))
        return null;
    if (!known.location)
        return { known, why: "gone" };
    if (evidence.fixed.has(known.fingerprint))
        return { known, why: "fixed" };
    if (!known.isEdited)
        return null;
    // A small edit may or may not be the fix. An issue holds what people decided, so it takes more than silence to close.
    if (!known.issue)
        return { known, why: "gone" };
    if (await evidence.hasMergedFix(known.issue.number))
        return { known, why: "gone" };
    return null;
}
async function findingFromIssue(code, { title, severity, quote: reported, fingerprint }, location, issue) {
    const lines = await code.linesOf(location.path);
    const current = lines.slice(location.line - 1, location.endLine).join("\n");
    // A quote with a masked secret is kept, since this audit may not know that secret and could not mask it again.
    const isQuoteUsable = reported.includes(secrets/* MASK */.v5) || collapseWhitespace(current).includes(collapseWhitespace(reported));
    const quote = isQuoteUsable ? reported : (0,wording/* truncateText */.EJ)(current, MAX_LENGTH.quote);
    const detail = `See ${issue.url}`;
    const isSecurity = securityTermIn(title) !== null;
    return { title, severity, ...location, quote, detail, isSecurity, fingerprint, state: "known", issue };
}
function hasFingerprint(findings, fingerprint) {
    return findings.some((finding) => finding.fingerprint === fingerprint);
}
function mostSevereFirst(a, b) {
    const bySeverity = contract_audit/* SEVERITIES */.oC.indexOf(a.severity) - contract_audit/* SEVERITIES */.oC.indexOf(b.severity);
    return bySeverity || a.path.localeCompare(b.path, "en") || a.line - b.line;
}

// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(73382);
;// CONCATENATED MODULE: ./src/commands/audit/sarif.ts



const LEVELS = { critical: "error", high: "error", medium: "warning", low: "note" };
/**
 * GitHub's code scanning derives a severity from a score. Each score here is the middle of the range for its severity.
 */
const SECURITY_SCORES = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };
/** GitHub's code scanning accepts no more results than this in one run. */
const MAX_RESULTS = 25_000;
const CATEGORY_HASH_LENGTH = 12;
/** Converts an audit's result to SARIF 2.1.0, the format that GitHub's code scanning reads. */
function sarifOf(facts, { isAboutSecurity, files }) {
    const { audit, findings, notCovered } = facts;
    const reported = findings.filter(({ state }) => state !== "dismissed").slice(0, MAX_RESULTS);
    const results = reported.map((finding) => {
        const ruleId = isAboutSecurity ? securityRuleId(audit, finding.severity) : audit;
        return resultOf(finding, ruleId);
    });
    const notifications = notCovered.map(({ title }) => ({ level: "error", message: { text: `Not covered: ${title}` } }));
    return {
        $schema: "https://json.schemastore.org/sarif-2.1.0.json",
        version: "2.1.0",
        runs: [
            {
                tool: { driver: { name: "Offshoot", semanticVersion: version/* VERSION */.x, rules: rulesOf(audit, isAboutSecurity) } },
                automationDetails: { id: categoryOf(facts, files) },
                invocations: [{ executionSuccessful: notCovered.length === 0, toolExecutionNotifications: notifications }],
                results,
            },
        ],
    };
}
/**
 * Lists the SARIF rules, which are the kinds of alert. GitHub treats a finding under another rule as a new alert, so an
 * audit normally has one rule for all severities. A security audit needs a rule for each severity, because GitHub takes
 * the security score from the rule.
 */
function rulesOf(audit, isAboutSecurity) {
    const texts = {
        shortDescription: { text: `A finding of the audit ${audit}` },
        fullDescription: {
            text: "A model reported this finding. Offshoot checked that the quoted code exists, but not that the finding is right.",
        },
        help: { text: "A model wrote this alert, and may be wrong. Read the flagged code to confirm the problem." },
    };
    if (!isAboutSecurity)
        return [{ id: audit, ...texts }];
    return contract_audit/* SEVERITIES */.oC.map((severity) => ({
        id: securityRuleId(audit, severity),
        ...texts,
        properties: { tags: ["security"], "security-severity": SECURITY_SCORES[severity] },
    }));
}
function securityRuleId(audit, severity) {
    return `${audit}/${severity}`;
}
function resultOf(finding, ruleId) {
    const { title, severity, path, line, endLine, quote, detail, fingerprint } = finding;
    const uri = path.split("/").map(encodeURIComponent).join("/");
    const physicalLocation = {
        artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
        region: { startLine: line, endLine, snippet: { text: quote } },
    };
    return {
        ruleId,
        level: LEVELS[severity],
        message: { text: escapeMessage(`${title}\n\n${detail}`.trim()) },
        locations: [{ physicalLocation }],
        partialFingerprints: { primaryLocationLineHash: fingerprint },
        properties: { severity },
    };
}
/** Escapes brackets and braces, which SARIF would read as a link and as a placeholder. */
function escapeMessage(text) {
    const withEscapedBrackets = text.replace(/[[\]\\]/g, "\\$&");
    return withEscapedBrackets.replace(/[{}]/g, "$&$&");
}
/**
 * Uploading a SARIF file closes every alert of the same category that the file lacks.
 * So each audit has a category of its own, and so does each run that covered only some of the files.
 */
function categoryOf({ audit, commit, isPartial }, files) {
    if (!isPartial)
        return `offshoot/${audit}/`;
    const hash = (0,ticket/* shortSha256 */.Y6)(JSON.stringify([commit, files]), CATEGORY_HASH_LENGTH);
    return `offshoot/${audit}/partial-${hash}/`;
}

// EXTERNAL MODULE: ./src/state/github/needs-person-label.ts
var needs_person_label = __webpack_require__(55087);
;// CONCATENATED MODULE: ./src/commands/audit/update-issues.ts
// Brings an audit's GitHub issues up to date with its findings. If nothing is new, nothing is written.





/** Where fixes land without a review, a finding could otherwise be filed, fixed and found again for ever. */
const MAX_ISSUES_PER_FINDING = 3;
const CANNOT_READ_PULLS = 'Offshoot could not check whether an earlier fix of a finding was merged or declined. Add "pull-requests: read" to the token\'s permissions.';
/** Files issues for new findings, and closes the issues of resolved ones. It records what it did in `facts`. */
async function updateIssues(issues, audit, run, { findings, resolved }, facts) {
    const verified = audit.tasks.flatMap(({ check }) => check.verified);
    const filings = await filingsFor(issues, findings, verified);
    if (issues.fixes.lacksPermission)
        facts.warnings.push(CANNOT_READ_PULLS);
    const toPublish = filings.filter(({ finding }) => !(0,contract_audit/* isWithheld */.Ys)(finding, facts));
    const withheldCount = filings.length - toPublish.length;
    if (withheldCount > 0)
        facts.warnings.push(withheldWarning(withheldCount, audit.securityTerm));
    for (const filing of toPublish) {
        if (filing.kind === "given-up")
            leaveToPerson(issues, filing, facts);
    }
    const toFile = toPublish.filter(({ kind }) => kind !== "given-up");
    const { maxIssues } = run.runtime.options;
    if (toFile.length > maxIssues) {
        const leftOver = (0,wording/* formatCount */.B4)(toFile.length - maxIssues, "new finding");
        facts.warnings.push(`No issue was filed for ${leftOver}: \`max-issues\` is ${maxIssues}. Run the audit again to file more, or raise that limit.`);
    }
    for (const filing of toFile.slice(0, maxIssues)) {
        if (run.signal.aborted)
            return;
        await file(issues, filing, facts);
    }
    for (const { known, why } of resolved) {
        if (run.signal.aborted)
            return;
        if (!known.issue || !issues.isOpen(known.issue.number))
            continue;
        await issues.close(known.issue.number, known.fingerprint, why);
        facts.closedIssues.push(known.issue.number);
    }
}
async function filingsFor(issues, findings, verified) {
    const filings = [];
    for (const finding of findings) {
        // Only an agent's report shows that a fix was not enough. The quoted code may still be there after a good fix.
        if (finding.state === "dismissed" || !verified.some((found) => overlap(found, finding)))
            continue;
        let filing;
        if (finding.issue)
            filing = await filingAfterMergedFix(issues, finding, finding.issue.number);
        else
            filing = await filingWithoutOpenIssue(issues, finding);
        if (filing)
            filings.push(filing);
    }
    return filings;
}
/** GitHub leaves an issue open if its fix does not say "Closes", and every run then skips the issue as done. */
async function filingAfterMergedFix(issues, finding, earlier) {
    if (!issues.isOpen(earlier))
        return null;
    const fix = await issues.fixes.of(issues.get(earlier));
    if (fix.kind !== "merged")
        return null;
    return filingAfterFailedFix(issues, finding, earlier, fix.name);
}
async function filingAfterFailedFix(issues, finding, earlier, fix) {
    const closedCount = countSameFindings(await issues.readCompletedFindings(), finding, finding.fingerprint);
    const issueCount = closedCount + Number(issues.isOpen(earlier));
    if (issueCount >= MAX_ISSUES_PER_FINDING)
        return { kind: "given-up", finding, earlier };
    return { kind: "again", finding, earlier, fix };
}
async function filingWithoutOpenIssue(issues, finding) {
    const known = sameFindingIn(await issues.readCompletedFindings(), finding, finding.fingerprint);
    if (!known?.issue)
        return { kind: "first", finding };
    const earlier = known.issue.number;
    const issue = issues.get(earlier);
    const fix = await issues.fixes.of(issue);
    if (fix.kind === "merged")
        return filingAfterFailedFix(issues, finding, earlier, fix.name);
    if (fix.kind === "elsewhere" && !known.isEdited) {
        Object.assign(finding, { state: "known", issue: known.issue });
        return null;
    }
    const isDecided = fix.kind === "declined" || issue.labels.includes(needs_person_label/* NEEDS_PERSON_LABEL */.l);
    if (isDecided)
        return { kind: "reopen", finding, earlier };
    return { kind: "again", finding, earlier, fix: await issues.linkedFixOf(earlier) };
}
function leaveToPerson(issues, { finding, earlier }, facts) {
    const url = issues.get(earlier).html_url;
    finding.issue = { number: earlier, url };
    finding.state = "known";
    facts.warnings.push(`${url} needs a person: its fix was merged and the audit found the fault again, but a finding gets only ${MAX_ISSUES_PER_FINDING} issues. Fix it yourself, or close that issue as not planned.`);
}
async function file(issues, filing, facts) {
    const { finding } = filing;
    if (filing.kind === "reopen") {
        finding.issue = await issues.reopen(filing.earlier, finding.fingerprint);
        finding.state = "known";
        facts.warnings.push(`${finding.issue.url} was reopened, because the audit found its fault again.`);
        return;
    }
    // The earlier issue is closed first. If filing then fails, the next audit files the finding, and only once.
    if (filing.kind === "again" && issues.isOpen(filing.earlier)) {
        await issues.close(filing.earlier, finding.fingerprint, "replaced");
        facts.closedIssues.push(filing.earlier);
    }
    finding.issue = await issues.file(finding, filing.kind === "again" ? filing : null);
    finding.state = "new";
    facts.filedIssues.push(finding.issue.number);
}
function withheldWarning(count, securityTerm) {
    let why = "they may concern security";
    if (securityTerm)
        why = `the audit is about security, since its name or instructions say "${securityTerm}"`;
    return `No issue was filed for ${(0,wording/* formatCount */.B4)(count, "new finding")}: the repository is public, and ${why}. They are in the SARIF file. To file them as public issues, turn on \`disclose-publicly\`.`;
}

;// CONCATENATED MODULE: ./src/commands/audit/conclude.ts











/**
 * Finishes an audit after its agents have ended: merges their findings, updates the issues and writes the SARIF file.
 */
async function conclude(audit, run, results) {
    const { name, code, known, tasks, issues } = audit;
    const { options, secrets } = run.runtime;
    const isAboutSecurity = audit.securityTerm !== null;
    const failedTasks = tasks.filter(({ ticket }) => results.find(({ id }) => id === ticket.id)?.status !== "succeeded");
    const evidence = collectEvidence(audit, failedTasks);
    const reconciliation = await reconcile(name, code, known, evidence);
    for (const finding of reconciliation.findings) {
        for (const key of ["title", "quote", "detail"])
            finding[key] = secrets.mask(finding[key]);
        if (isAboutSecurity)
            finding.isSecurity = true;
    }
    const facts = initialFacts(audit, run, reconciliation, failedTasks);
    const recordError = (what) => (error) => {
        facts.errors.push(secrets.mask(`${what}: ${(0,errors/* messageOf */.bD)(error)}`));
    };
    if (issues) {
        await updateIssues(issues, audit, run, reconciliation, facts).catch(recordError("The audit's GitHub issues could not all be filed or closed"));
    }
    else {
        facts.warnings.push(...warnOfUnreported(audit, reconciliation, evidence));
        await saveFindings(audit, reconciliation).catch(recordError("The findings could not be saved for the next run"));
    }
    facts.findings = reconciliation.findings.map(({ nth: _, ...finding }) => finding);
    const files = tasks.flatMap(({ part }) => part.files);
    const sarif = JSON.stringify(sarifOf(facts, { isAboutSecurity, files }), null, 2);
    await (0,system_files/* writeAtomically */.vK)(facts.sarif, `${sarif}\n`).catch(recordError("The SARIF file could not be written"));
    if (options.failOn)
        facts.errors.push(...failOnErrors(facts, options.failOn));
    const tickets = withFinalFindings(results, audit, facts);
    return { ...facts, tickets, success: facts.errors.length === 0 && failedTasks.length === 0 };
}
/** Builds the audit's result without its findings, issues and errors, which the caller fills in. */
function initialFacts(audit, run, { findings }, failedTasks) {
    const { options, repo } = run.runtime;
    const concernsSecurity = audit.securityTerm !== null || findings.some(({ isSecurity }) => isSecurity);
    let sarifPath = (0,external_node_path_.join)(run.reportDir, "findings.sarif");
    if (options.sarif)
        sarifPath = (0,external_node_path_.resolve)(repo.host.cwd, options.sarif);
    return {
        audit: audit.name,
        commit: audit.code.commit,
        findings: [],
        isPartial: audit.hasChangedFilesOnly || failedTasks.length > 0,
        isConfidential: audit.withholdsSecurity && concernsSecurity,
        dropped: audit.tasks.reduce((sum, { check }) => sum + check.dropped, 0),
        notCovered: failedTasks.map(({ ticket, part }) => ({ id: ticket.id, title: ticket.title, files: part.files })),
        sarif: sarifPath,
        filedIssues: [],
        closedIssues: [],
        errors: [],
        warnings: [...(audit.issues?.warnings ?? [])],
    };
}
function collectEvidence({ tasks, code, isAudited, issues }, failedTasks) {
    const assignedFiles = new Set(tasks.flatMap(({ part }) => part.files));
    const unfinishedFiles = new Set(failedTasks.flatMap(({ part }) => part.files));
    const isCovered = (path) => {
        const hasContent = Boolean(code.files.get(path)?.bytes);
        if (hasContent)
            return assignedFiles.has(path) && !unfinishedFiles.has(path);
        // No agent reads a deleted or empty file. It still counts as audited, so that its old findings can be closed,
        // unless the agent that would have been given it failed.
        return isAudited(path) && !failedTasks.some(({ part }) => part.wouldInclude(path));
    };
    return {
        verified: tasks.flatMap(({ check }) => check.verified),
        fixed: new Set(tasks.flatMap(({ check }) => [...check.fixed])),
        isCovered,
        hasMergedFix: async (number) => (await issues?.hasMergedFix(number)) ?? false,
    };
}
/** Gives each part's ticket its share of the audit's findings, so that the tickets add up to the audit's count. */
function withFinalFindings(results, { tasks }, facts) {
    const taskOf = ({ path }) => tasks.find(({ part }) => part.files.includes(path)) ??
        tasks.find(({ check }) => check.verified.some((found) => found.path === path));
    const findingsById = (0,group_by/* groupBy */.$)((0,audit/* activeFindings */.zP)(facts), (finding) => taskOf(finding)?.ticket.id ?? "");
    return results.map((result) => {
        const task = tasks.find(({ ticket }) => ticket.id === result.id);
        if (!task || result.status !== "succeeded")
            return result;
        return { ...result, ...task.check.resultWith(findingsById.get(result.id) ?? []) };
    });
}
function failOnErrors({ findings }, failOn) {
    const severe = findings.filter(({ severity, state }) => state !== "dismissed" && (0,contract_audit/* isAtLeastAsSevere */.TP)(severity, failOn));
    if (severe.length === 0)
        return [];
    return [
        `\`fail-on\` is ${failOn}, and the audit has ${(0,wording/* formatCount */.B4)(severe.length, "finding")} of that severity or above.`,
    ];
}
/** Lists the earlier findings whose code is still there, but which this audit neither reported again nor resolved. */
function unreportedFindings({ known }, { findings, resolved }) {
    const accountedFor = [...findings, ...resolved.map((resolution) => resolution.known)];
    const fingerprints = new Set(accountedFor.map(({ fingerprint }) => fingerprint));
    return known.filter(({ fingerprint, location }) => location && !fingerprints.has(fingerprint));
}
function warnOfUnreported(audit, reconciliation, evidence) {
    const unreported = unreportedFindings(audit, reconciliation).filter(({ location }) => location && evidence.isCovered(location.path));
    if (unreported.length === 0)
        return [];
    const warning = `This audit did not report ${(0,wording/* formatCount */.B4)(unreported.length, "earlier finding")} again, although the code at fault is still there`;
    // Earlier versions did not save `isSecurity`, so a finding that lacks it may be a security flaw.
    const mayBeSecurityFlaw = audit.securityTerm !== null || unreported.some(({ isSecurity }) => isSecurity !== false);
    if (audit.withholdsSecurity && mayBeSecurityFlaw)
        return [`${warning}.`];
    const places = unreported.map(({ location }) => `${location?.path}:${location?.line}`);
    return [`${warning}: ${(0,wording/* formatList */.ki)(places)}.`];
}
/**
 * Saves the findings, so that the next audit can tell new ones from old ones. An old finding that no agent reported
 * this time is saved too, as long as the code that it quotes still exists.
 */
function saveFindings(audit, reconciliation) {
    const reported = reconciliation.findings.map((finding) => ({ ...finding, commit: audit.code.commit }));
    return writeStoredFindings(audit.recordFile, [...reported, ...unreportedFindings(audit, reconciliation)]);
}

// EXTERNAL MODULE: ./src/brief/catalog.ts + 1 modules
var brief_catalog = __webpack_require__(16905);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/commands/caller.ts
var commands_caller = __webpack_require__(53379);
;// CONCATENATED MODULE: ./src/commands/audit/disclosure.ts
// Decides whether an audit is about security, and whether findings about security have to stay out of public view.






/**
 * Returns the words by which an audit's name or instructions show that it is about security, or null if there are none.
 */
async function securityTermOfAudit(audit, options, repo, caller) {
    const purposes = [audit.name, audit.prompt, options.args ?? ""];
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
    // A name or prompt that mentions passwords suggests a security audit. A skill's long instructions may mention them in
    // passing, so there only a clear term such as "vulnerability" counts.
    return sensitiveTermIn(purposes.join(". ")) ?? securityTermIn(instructions.join(". "));
}
/**
 * Whether security findings must be withheld because the public could read the audit's issues or its log.
 * If GitHub cannot say whether the repository is public, they are withheld.
 */
async function mustWithholdSecurity(options, repo, caller, existingConnection) {
    if (options.disclosePublicly)
        return false;
    if (!options.fileIssues && !caller.isPublic)
        return false;
    let github = existingConnection;
    if (!github)
        github = await (0,connect/* connectIfPossible */.X)(repo, caller.signal);
    if (!github)
        return true;
    try {
        return await (0,people/* isPublic */.Ul)(github);
    }
    catch (error) {
        if (!(error instanceof github_errors/* GitHubError */.y_))
            throw error;
        const warn = (0,commands_caller/* createWarner */.M)(caller);
        warn(`GitHub did not say whether the repository is public, so security findings are withheld. ${error.message}`);
        return true;
    }
}

// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
// EXTERNAL MODULE: ./src/git/history/reverts.ts
var history_reverts = __webpack_require__(99516);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
// EXTERNAL MODULE: ./src/state/read/landed.ts
var landed = __webpack_require__(2512);
// EXTERNAL MODULE: ./src/tickets/github/reopened.ts
var github_reopened = __webpack_require__(63373);
;// CONCATENATED MODULE: ./src/commands/audit/earlier-fix.ts
// Finds out what became of the work on a finding's issue.








class EarlierFixes {
    github;
    repo;
    audited;
    /** Whether the token may not read pull requests, so that only the fixes which commits name were found. */
    lacksPermission = false;
    landings;
    constructor(github, repo, audited) {
        this.github = github;
        this.repo = repo;
        this.audited = audited;
    }
    async of(issue) {
        const id = (0,ticket/* issueId */.fR)(issue.number);
        const pull = await this.pullOf(id);
        if (pull?.status === "open")
            return { kind: "none" };
        // A fix from before a person reopened the issue does not count, since that issue is open work already.
        const { count: reopened } = await (0,github_reopened/* readReopenings */.B)(this.github, issue, { onlyTrusted: true });
        const isMerged = pull?.status === "merged" && (pull.own?.issue?.reopened ?? 0) >= reopened;
        this.landings ??= this.readLandings();
        const landing = (await this.landings).unrevertedLandings(id).find((each) => each.reopened >= reopened);
        const hasLandedSince = landing !== undefined && landing.reopened >= (pull?.own?.issue?.reopened ?? 0);
        if (pull?.status === "closed" && !hasLandedSince)
            return { kind: "declined" };
        if (landing)
            return { kind: "merged", name: isMerged ? `#${pull.number}` : landing.commit };
        if (!isMerged)
            return { kind: "none" };
        return this.mergedFix(pull);
    }
    /** A squash can drop the trailers by which a commit names its ticket, so the pull request's commit is looked for. */
    async mergedFix({ number, mergeCommit, head }) {
        const { git } = this.repo;
        const fix = mergeCommit ?? head;
        if (!(await (0,history_history/* hasInHistory */.ew)(git, this.audited.commit, fix)))
            return { kind: "elsewhere" };
        const reverts = await (0,history_reverts/* revertsIn */.$e)(git, this.audited.commit);
        if (reverts.has(fix))
            return { kind: "none" };
        return { kind: "merged", name: `#${number}` };
    }
    async readLandings() {
        await (0,remote/* unshallow */.QG)(this.repo);
        return (0,landed/* landedIn */.E2)(this.repo.git, this.audited.commit);
    }
    async pullOf(id) {
        if (this.lacksPermission)
            return null;
        try {
            return await (0,pull_state/* readPullOfBranch */.h5)(this.github, (0,ticket/* ticketBranchName */.gA)(id, this.audited.branchPrefix));
        }
        catch (error) {
            if (!(0,github_errors/* isStatus */.zM)(error, 403, 404))
                throw error;
            this.lacksPermission = true;
            return null;
        }
    }
}

// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/issue-history.ts
var issue_history = __webpack_require__(45349);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/markdown.ts + 1 modules
var markdown = __webpack_require__(81973);
// EXTERNAL MODULE: ./src/github/pulls/linked.ts
var linked = __webpack_require__(20751);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/report/pages/finding-issue.ts
var finding_issue = __webpack_require__(43554);
// EXTERNAL MODULE: ./src/state/github/comments.ts + 1 modules
var github_comments = __webpack_require__(12424);
// EXTERNAL MODULE: ./src/state/github/markers.ts
var markers = __webpack_require__(10282);
;// CONCATENATED MODULE: ./src/state/github/findings.ts
// `offshoot audit` puts a marker (hidden JSON) in each issue that it files, so that a later audit knows the finding.

/** Reads the finding's marker from an issue. Anybody can write such a marker, so the caller must check the author. */
function untrustedFindingIn(issue) {
    return (0,markers/* markerIn */.AF)(issue.body, "finding");
}
/** Returns the hidden first line of a finding's issue. */
function findingNotesText(notes) {
    return (0,markers/* markerText */.U7)({ ...notes, kind: "finding" });
}

;// CONCATENATED MODULE: ./src/commands/audit/issues.ts















const AUDIT_LABEL = "offshoot-audit";
const MAX_LABEL_LENGTH = 50;
const issues_MAX_TITLE_LENGTH = 240;
/** A maintainer dismisses a finding by closing its issue for one of these reasons. */
const DISMISSAL_REASONS = ["not_planned", "duplicate"];
/** Reads, files and closes the GitHub issues of one audit. It never touches the issues of another audit. */
class FindingIssues {
    github;
    audit;
    code;
    fixes;
    warnings = [];
    /** The audit's issues by number, as they were when it began. */
    issues = new Map();
    completed;
    constructor(github, audit, code, fixes) {
        this.github = github;
        this.audit = audit;
        this.code = code;
        this.fixes = fixes;
    }
    /** Reads the open and the dismissed findings. */
    async readKnownFindings() {
        for (const issue of await (0,issues/* labelledIssues */.k0)(this.github, [AUDIT_LABEL], "all")) {
            if (untrustedFindingIn(issue)?.audit !== this.audit)
                continue;
            if (await (0,people/* couldBeOffshootAccount */.IQ)(this.github, issue.user))
                this.issues.set(issue.number, issue);
        }
        const known = [];
        for (const finding of await this.findingsOf((issue) => !isCompleted(issue))) {
            known.push(await this.withDismissal(finding));
        }
        // Dismissed findings come first, so that a dismissal wins if the same finding also has an open issue.
        return known.sort((a, b) => Number(b.isDismissed) - Number(a.isDismissed));
    }
    /** Reads the findings that were closed as completed, newest first. Only an audit with a new finding needs them. */
    readCompletedFindings() {
        this.completed ??= this.findingsOf(isCompleted).then((findings) => findings.toReversed());
        return this.completed;
    }
    get(number) {
        const issue = this.issues.get(number);
        if (!issue)
            throw new Error(`#${number} is not an issue of the audit ${this.audit}`);
        return issue;
    }
    isOpen(number) {
        return this.get(number).state === "open";
    }
    /** If GitHub cannot say, the answer is no and a warning, so that the issue stays open. */
    async hasMergedFix(number) {
        try {
            const fix = await this.fixes.of(this.get(number));
            return fix.kind === "merged";
        }
        catch (error) {
            this.warnings.push(`Offshoot could not check whether a fix for #${number} was merged. ${(0,errors/* messageOf */.bD)(error)}`);
            return false;
        }
    }
    /** Names the pull requests that GitHub links to a closed issue as its fix, such as a person's. */
    async linkedFixOf(number) {
        if (this.fixes.lacksPermission)
            return null;
        const merged = [];
        for (const url of await (0,linked/* linkedPullUrls */.f)(this.github, number)) {
            if (!url.startsWith(`${this.github.repoId.url}/pull/`))
                continue;
            const pull = await (0,pulls/* getPull */.Cs)(this.github, Number(url.split("/").at(-1)));
            if (pull.merged_at)
                merged.push(`#${pull.number}`);
        }
        return merged.at(-1) ?? null;
    }
    /** Opens an issue. If the finding had one before, the new one says so, and repeats what maintainers said there. */
    async file(finding, before) {
        const { github, audit } = this;
        const { fingerprint, severity, path, nth, quote } = finding;
        const { commit } = this.code;
        const notes = findingNotesText({ audit, fingerprint, severity, commit, path, nth, quote });
        const title = (0,wording/* truncateText */.EJ)((0,foreign_text/* sanitizeCommitText */.WC)(finding.title), issues_MAX_TITLE_LENGTH);
        let earlier = null;
        if (before)
            earlier = { number: before.earlier, fix: before.fix, comments: await this.saidOn(before.earlier) };
        const body = `${notes}\n\n${(0,finding_issue/* findingBody */.kU)(finding, { audit, commit, repositoryUrl: github.repoId.url, earlier })}`;
        const labels = [AUDIT_LABEL, (0,wording/* truncateText */.EJ)(`audit:${audit.replaceAll(",", " ")}`, MAX_LABEL_LENGTH)];
        const findAlreadyOpened = async () => {
            const openIssues = await (0,issues/* labelledIssues */.k0)(github, [AUDIT_LABEL], "open");
            return openIssues.find((other) => other.body.startsWith(notes));
        };
        const issue = await (0,issues/* createIssue */.Ko)(github, { title, body, labels }, findAlreadyOpened);
        // GitHub silently drops the labels if the token may not set them. Every later audit would then file this issue
        // again.
        if (!issue.labels.includes(AUDIT_LABEL)) {
            throw new github_errors/* GitHubError */.y_(403, `${issue.html_url} was opened without its labels`, "issues: write");
        }
        return linkTo(issue);
    }
    /** Closes a finding's issue, with a comment that says why. */
    async close(number, fingerprint, why) {
        await this.comment(number, fingerprint, (0,finding_issue/* closingComment */.hY)(why, this.code.commit));
        await (0,issues/* closeIssue */.wS)(this.github, number);
    }
    async reopen(number, fingerprint) {
        await this.comment(number, fingerprint, (0,finding_issue/* reopeningComment */.V4)(this.code.commit));
        return linkTo(await (0,issues/* reopenIssue */.v2)(this.github, number));
    }
    async comment(number, fingerprint, text) {
        await new github_comments/* TicketComment */.it(this.github, { number, isPull: false }, `audit ${fingerprint}`).write(text);
    }
    async findingsOf(isWanted) {
        const findings = [];
        for (const issue of this.issues.values()) {
            const notes = untrustedFindingIn(issue);
            if (!notes || !isWanted(issue))
                continue;
            const stored = { ...notes, title: issue.title };
            const whereabouts = await locateFinding(this.code, stored);
            findings.push({ ...stored, ...whereabouts, issue: linkTo(issue), isDismissed: false });
        }
        return findings;
    }
    /** If somebody without write access closed the issue, the finding still counts, and its issue is left as it is. */
    async withDismissal(finding) {
        const issue = this.get(finding.issue?.number ?? 0);
        if (issue.state === "open")
            return finding;
        const closer = await closerOf(this.github, issue);
        const isTrusted = closer ? await (0,people/* isTrustedUser */.lt)(this.github, closer) : true;
        if (!finding.location)
            return { ...finding, isDismissed: isTrusted };
        if (closer && !isTrusted) {
            this.warnings.push(`${closer.login} closed ${issue.html_url}, but has no write access, so its finding still counts. Reopen the issue, and to dismiss the finding, close it again as not planned.`);
            return finding;
        }
        const comments = await this.saidOn(issue.number);
        return { ...finding, isDismissed: true, reason: comments.at(-1)?.text };
    }
    /** Lists what people with write access, and allowed bots, wrote on an issue. */
    async saidOn(number) {
        if (this.get(number).comments === 0)
            return [];
        const said = [];
        for (const { user, body } of await (0,comments/* listComments */.fg)(this.github, { number, isPull: false })) {
            const text = (0,markdown.visibleText)(body);
            if (!text || (0,github_comments/* isOffshootComment */.md)(body))
                continue;
            if (await (0,people/* isTrustedUser */.lt)(this.github, user))
                said.push({ login: user.login, text });
        }
        return said;
    }
}
function isCompleted({ state, state_reason }) {
    return state === "closed" && !DISMISSAL_REASONS.includes(state_reason ?? "");
}
/** Older versions of GitHub Enterprise Server leave `closed_by` out of a list of issues. */
async function closerOf(github, issue) {
    if (issue.closed_by)
        return issue.closed_by;
    const events = await (0,issue_history/* listIssueEvents */.LB)(github, issue.number);
    return events.findLast(({ event }) => event === "closed")?.actor ?? null;
}
function linkTo({ number, html_url: url }) {
    return { number, url };
}

// EXTERNAL MODULE: ./src/contract/options/values.ts
var values = __webpack_require__(26685);
;// CONCATENATED MODULE: ./src/commands/audit/parts.ts






/** This much code is about 100,000 tokens, which leaves most of the model's context for the agent's own work. */
const MAX_PART_BYTES = 400_000;
const MAX_PART_FILES = 400;
const GENERATED = [
    "*.lock",
    "*-lock.json",
    "*-lock.yaml",
    "go.sum",
    "*.min.js",
    "*.min.css",
    "*.map",
    "*.snap",
    "*.svg",
];
const VENDORED = ["node_modules", "vendor"];
const isGeneratedOrVendored = (0,globs/* globMatcher */.f)([...GENERATED, ...VENDORED].map((name) => `**/${name}`));
/** Lists the paths that have changed since a ref or a time such as `7d`. Returns null if the whole history is newer. */
async function changedSince(repo, commit, since) {
    await (0,remote/* unshallow */.QG)(repo);
    const startCommit = await resolveSince(repo, commit, since);
    if (!startCommit)
        return null;
    return new Set(await (0,trees/* changedPaths */.vl)(repo.git, startCommit, commit));
}
/** Finds the commit that the `since` option names, by a ref or an age. Returns null if all commits are newer. */
async function resolveSince(repo, commit, since) {
    const ageMs = values/* durationSchema */.sK.safeParse(since).data;
    if (ageMs !== undefined) {
        const time = new Date(Math.max(0, Date.now() - ageMs)).toISOString();
        const lastBefore = await repo.git.run(["rev-list", "-1", "--first-parent", `--before=${time}`, commit, "--"]);
        return lastBefore || null;
    }
    const ref = await (0,git_base/* findBase */.lN)(repo, since);
    if (ref)
        return ref.commit;
    throw new errors/* UsageError */.eb(`\`since\`: ${JSON.stringify(since)} is neither a ref of this clone nor a time like 7d.`);
}
/**
 * Divides the files among the agents. Each pattern in `paths` gets one agent. Without a pattern, all text files are
 * split into groups of about equal size. If `changed` is given, only the files in it are audited.
 */
async function splitIntoParts(code, paths, changed) {
    const exclusions = paths.filter((pattern) => pattern.startsWith("!"));
    const patterns = [...new Set(paths.filter((pattern) => !pattern.startsWith("!")))];
    const isWanted = (path) => changed?.has(path) ?? true;
    if (patterns.length === 0) {
        const wouldInclude = (0,globs/* globMatcher */.f)(exclusions);
        const sourceFiles = await listSourceFiles(code, wouldInclude);
        const groups = groupBySize(code, sourceFiles.filter(isWanted));
        return groups.map((files) => ({ title: titleOfRange(files), files, wouldInclude }));
    }
    const parts = [];
    for (const pattern of patterns) {
        const wouldInclude = (0,globs/* globMatcher */.f)([pattern, ...exclusions]);
        const matches = [...code.files.keys()].filter(wouldInclude);
        // A pattern that matches nothing is refused, because a typo would otherwise look like an audit without findings.
        if (matches.length === 0)
            throw new errors/* UsageError */.eb(`\`paths\`: ${pattern} matches no file. Correct it, or remove it.`);
        const files = matches.filter(isWanted);
        if (files.length > 0)
            parts.push({ title: pattern, files, wouldInclude });
    }
    return parts;
}
async function listSourceFiles(code, isIncluded) {
    // Every line contains the empty string, so this search lists all text files that are not empty.
    const textFiles = await code.filesContaining("");
    const sourceFiles = textFiles.filter((path) => code.files.has(path) && isIncluded(path) && !isGeneratedOrVendored(path));
    if (sourceFiles.length === 0)
        throw new errors/* UsageError */.eb("There is no text file to audit. Name the files with `paths`.");
    return sourceFiles;
}
/** Splits files into groups of about equal size. The order of the paths is kept, so that a folder stays together. */
function groupBySize(code, paths) {
    // One agent gets a limited number of bytes and of files. A file's weight is the larger fraction that it takes of
    // either limit, so a group is full at a weight of 1.
    const weightOf = (path) => {
        const bytes = code.files.get(path)?.bytes ?? 0;
        return Math.max(bytes / MAX_PART_BYTES, 1 / MAX_PART_FILES);
    };
    const totalWeight = paths.reduce((sum, path) => sum + weightOf(path), 0);
    const targetWeight = totalWeight / Math.ceil(totalWeight);
    const groups = [];
    let groupWeight = 0;
    for (const path of paths) {
        const weight = weightOf(path);
        const isGroupFull = groupWeight >= targetWeight || groupWeight + weight > 1;
        if (groups.length === 0 || isGroupFull) {
            groups.push([]);
            groupWeight = 0;
        }
        groups.at(-1)?.push(path);
        groupWeight += weight;
    }
    return groups;
}
function titleOfRange(files) {
    if (files.length === 1)
        return String(files[0]);
    return `${files[0]} to ${files.at(-1)}`;
}

;// CONCATENATED MODULE: ./src/commands/audit/audit.ts





















/**
 * Runs `offshoot audit`. It splits the files into groups, and a read-only agent searches each group for problems. If it
 * throws a `UsageError`, no agent was started.
 */
async function auditCommand(options, repo, caller) {
    const audit = await prepareAudit(options, repo, caller).catch(github_errors/* asUsageError */.IG);
    const outputSchema = JSON.stringify(json_schema_processors/* toJSONSchema */.bl(answerSchema));
    const runOptions = {
        ...options,
        deliver: "report",
        base: audit.code.commit,
        outputSchema,
        keep: false,
        only: [],
    };
    const runCaller = audit.withholdsSecurity && caller.isPublic ? hideAgentActivity(caller) : caller;
    return (0,run/* runCommand */.d)(runOptions, repo, runCaller, {
        tickets: audit.tasks.map(({ ticket }) => ticket),
        outputCheckOf: (id) => audit.tasks.find(({ ticket }) => ticket.id === id)?.check,
        conclude: (run, results) => conclude(audit, run, results),
    });
}
/**
 * Keeps the agents' tool calls and the report folder out of a public log. Any agent may find a security flaw, and even
 * the names of the files that it reads would tell an attacker where to look.
 */
function hideAgentActivity(caller) {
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
async function prepareAudit(options, repo, caller) {
    const prompt = await readAuditPrompt(options, caller);
    const name = auditNameOf(options);
    const base = await (0,git_base/* requireBase */.XZ)(repo, options.base);
    const code = await Code.at(repo, base.commit);
    let changedPaths = null;
    if (options.since)
        changedPaths = await changedSince(repo, code.commit, options.since);
    const parts = await splitIntoParts(code, options.paths, changedPaths);
    let github = null;
    if (options.fileIssues)
        github = await (0,connect/* connectToGitHub */.t)(repo, "`file-issues`", caller.signal);
    const audited = { commit: code.commit, branchPrefix: options.branchPrefix };
    const issues = github && new FindingIssues(github, name, code, new EarlierFixes(github, repo, audited));
    const recordFile = (0,external_node_path_.join)((0,state_folders/* projectDirOf */.qS)(options, caller.host, repo.commonDir), "audits", `${(0,ticket/* ticketBranchName */.gA)(name, "")}.json`);
    const known = await readKnownFindings(issues, recordFile, code);
    const isAudited = auditedFilesMatcher(options.paths);
    const tasks = parts.map((part, index) => {
        const files = new Set(part.files);
        const knownInPart = known.filter(({ location }) => location && files.has(location.path));
        const ticket = ticketForPart(`${name}-${index + 1}`, part, prompt, knownInPart);
        return { part, ticket, check: new FindingsCheck(code, isAudited, knownInPart) };
    });
    return {
        name,
        code,
        isAudited,
        known,
        tasks,
        issues,
        recordFile,
        hasChangedFilesOnly: changedPaths !== null,
        securityTerm: await securityTermOfAudit({ name, prompt }, options, repo, caller),
        withholdsSecurity: await mustWithholdSecurity(options, repo, caller, github),
    };
}
/** Reads the audit's prompt, which is empty if the audit has only a skill. */
async function readAuditPrompt(options, { host, stdin }) {
    const hasPrompt = (options.prompt ?? options.promptFile) !== undefined;
    if (hasPrompt)
        return await (0,sources/* readPrompt */.$6)(options, { cwd: host.cwd, stdin });
    if (options.skill)
        return "";
    throw new errors/* UsageError */.eb("An audit needs to know what to look for. Set `prompt`, or a `skill` such as audit-security, audit-docs or audit-dead-code.");
}
function auditNameOf({ id, skill }) {
    const skillName = skill && (0,sources/* skillNameOf */.Oi)(skill);
    if (id !== undefined)
        return (0,ticket_file/* requireId */.l4)(id, "id");
    return skillName || "audit";
}
/**
 * Builds the test for the `paths` option. The last pattern that matches a file decides, so exclusions such as `!docs`
 * are moved to the end, where they always win.
 */
function auditedFilesMatcher(paths) {
    const inclusions = paths.filter((pattern) => !pattern.startsWith("!"));
    const exclusions = paths.filter((pattern) => pattern.startsWith("!"));
    return (0,globs/* globMatcher */.f)([...inclusions, ...exclusions]);
}
async function readKnownFindings(issues, recordFile, code) {
    if (issues)
        return await issues.readKnownFindings();
    const known = [];
    for (const stored of await readStoredFindings(recordFile)) {
        const whereabouts = await locateFinding(code, stored);
        known.push({ ...stored, ...whereabouts, issue: null, isDismissed: false });
    }
    return known;
}


/***/ }),

/***/ 8809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ auditText),
/* harmony export */   Oj: () => (/* binding */ publicFindings),
/* harmony export */   Qv: () => (/* binding */ auditHeadline),
/* harmony export */   qq: () => (/* binding */ auditSummary),
/* harmony export */   v: () => (/* binding */ auditErrors),
/* harmony export */   zP: () => (/* binding */ activeFindings)
/* harmony export */ });
/* harmony import */ var _contract_audit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77361);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _pages_finding_issue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43554);
/* harmony import */ var _pages_quoted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97457);
/* harmony import */ var _pages_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18087);
/* harmony import */ var _pages_ticket_page_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25873);
/* harmony import */ var _terminal_columns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45112);
// Formats the result of `offshoot audit`. An audit splits the files into parts, and runs one ticket for each part.








const MAX_TEXT_LENGTH = 4000;
const MAX_LISTED_FILES = 5;
const WITHHELD_NOTE = "The repository is public, so findings about security are not shown here, and `report-dir` is empty. To read them, upload the SARIF file to code scanning, or run the audit on your own machine.";
/**
 * Formats an audit's result for a terminal or a job's log. Set `withholds` for a public log, to leave out the security
 * findings.
 */
function auditText(result, { withholds = false } = {}) {
    const findings = withholds ? publicFindings(result) : activeFindings(result);
    const rows = findings.map(({ severity, path, line, state, issue, title }) => {
        const stateText = issue ? `${state} #${issue.number}` : state;
        return [severity, `${path}:${line}`, stateText, title];
    });
    const blocks = [];
    if (withholds)
        blocks.push(WITHHELD_NOTE);
    if (rows.length > 0)
        blocks.push((0,_terminal_columns_js__WEBPACK_IMPORTED_MODULE_6__/* .columns */ .Y)([["Severity", "Where", "State", "Finding"], ...rows]));
    blocks.push(...auditErrors(result), ...result.warnings);
    blocks.push(`${auditHeadline(result)}.\n${auditTotals(result)}\nSARIF: ${result.sarif}\nReport: ${result.reportDir}`);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)(blocks);
}
/** Formats an audit's result as Markdown, for the job summary in GitHub Actions. */
function auditSummary(result, repositoryUrl) {
    const findings = publicFindings(result);
    const locationOf = (finding) => {
        const text = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(`${finding.path}:${finding.line}`);
        if (!repositoryUrl)
            return text;
        return `[${text}](${(0,_pages_finding_issue_js__WEBPACK_IMPORTED_MODULE_2__/* .permalink */ .eL)(finding, result.commit, repositoryUrl)})`;
    };
    const rows = findings.map((finding) => {
        const { severity, title, state, issue } = finding;
        const stateText = issue ? `${state}, [#${issue.number}](${issue.url})` : state;
        return [severity, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title), locationOf(finding), stateText];
    });
    const details = findings.map((finding) => {
        const { title, quote, detail } = finding;
        return [
            `### ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title)}`,
            locationOf(finding),
            (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)(quote),
            (0,_pages_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteUntrusted */ .X)(detail, MAX_TEXT_LENGTH),
        ].join("\n\n");
    });
    const icon = result.success ? _pages_ticket_page_js__WEBPACK_IMPORTED_MODULE_5__/* .STATUS_ICONS */ .I.succeeded : _pages_ticket_page_js__WEBPACK_IMPORTED_MODULE_5__/* .STATUS_ICONS */ .I.failed;
    const blocks = [`## ${icon} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(auditHeadline(result))}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(auditTotals(result))];
    for (const error of auditErrors(result))
        blocks.push((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)((0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(error, MAX_TEXT_LENGTH)));
    for (const warning of result.warnings)
        blocks.push(`⚠️ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(warning)}`);
    if (result.isConfidential)
        blocks.push(WITHHELD_NOTE);
    return (0,_pages_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .jobSummary */ .sp)([...blocks, ...(0,_pages_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .longTable */ .V4)(["Severity", "Finding", "Where", "State"], rows), ...details]);
}
/** Returns the findings that nobody has dismissed. */
function activeFindings({ findings }) {
    return findings.filter(({ state }) => state !== "dismissed");
}
/** Returns the findings that may be shown in public, such as in the log of a public repository. */
function publicFindings(result) {
    return activeFindings(result).filter((finding) => !(0,_contract_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithheld */ .Ys)(finding, result));
}
/** Returns a message for each error of the audit, including each part of the files that was not audited. */
function auditErrors({ notCovered, tickets, errors }) {
    const gaps = notCovered.map(({ id, title, files }) => {
        const cause = tickets.find((ticket) => ticket.id === id)?.reason?.message ?? "";
        return `Not covered: ${title} (${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(files, MAX_LISTED_FILES)}). ${cause}`.trim();
    });
    return [...gaps, ...errors];
}
/** Sums up the audit in one line. The line says "no findings" only if every part of the files was audited. */
function auditHeadline(result) {
    const { audit, notCovered, tickets } = result;
    const findings = activeFindings(result);
    if (notCovered.length > 0) {
        const incomplete = `${audit} is incomplete: ${notCovered.length} of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(tickets.length, "part")} not covered`;
        if (findings.length === 0)
            return incomplete;
        return `${incomplete}; ${countFindings(findings)} so far`;
    }
    if (findings.length > 0)
        return `${audit}: ${countFindings(findings)}`;
    if (tickets.length > 0)
        return `${audit}: no findings`;
    return `${audit}: no file to audit`;
}
/** Returns text such as "3 findings (1 high, 2 low)". */
function countFindings(findings) {
    const counts = [];
    for (const severity of _contract_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .SEVERITIES */ .oC) {
        const count = findings.filter((finding) => finding.severity === severity).length;
        if (count > 0)
            counts.push(`${count} ${severity}`);
    }
    return `${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(findings.length, "finding")} (${counts.join(", ")})`;
}
function auditTotals(result) {
    const { findings, dropped, filedIssues, closedIssues, tickets, costUsd, durationMs } = result;
    const sentences = [];
    if (tickets.length > 1)
        sentences.push(`The files were split into ${tickets.length} parts, each with its own agent.`);
    sentences.push(`Cost: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costUsd)}. Time: ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(durationMs)}.`);
    if (dropped > 0)
        sentences.push(`Findings dropped because they do not match the code: ${dropped}.`);
    const dismissed = findings.length - activeFindings(result).length;
    if (dismissed > 0)
        sentences.push(`Findings not shown because a person dismissed them earlier: ${dismissed}.`);
    const withheld = activeFindings(result).length - publicFindings(result).length;
    if (withheld > 0)
        sentences.push(`Findings counted but kept out of public view: ${withheld}.`);
    if (filedIssues.length + closedIssues.length > 0) {
        sentences.push(`Issues: ${filedIssues.length} filed, ${closedIssues.length} closed.`);
    }
    return sentences.join(" ");
}


/***/ }),

/***/ 43554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V4: () => (/* binding */ reopeningComment),
/* harmony export */   eL: () => (/* binding */ permalink),
/* harmony export */   hY: () => (/* binding */ closingComment),
/* harmony export */   kU: () => (/* binding */ findingBody)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76821);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97457);




const MAX_DETAIL_LENGTH = 30_000;
const MAX_COMMENT_LENGTH = 2000;
const MAX_COMMENTS = 10;
const WHAT_TO_DO = "Find the quoted code, which may have moved, and check that the finding is correct. If it is, fix the cause with the " +
    "smallest change that works, and add a test if one can show the problem. If the finding is wrong, change nothing and say why.";
/** Returns the GitHub link to a finding's lines at one commit. */
function permalink({ path, line, endLine }, commit, repositoryUrl) {
    const lines = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
    return `${repositoryUrl}/blob/${commit}/${(0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeUrlPath */ .xn)(path)}#${lines}`;
}
/**
 * Writes the GitHub issue for an audit's finding. It is a complete task, since the person or agent who fixes it sees
 * nothing else.
 */
function findingBody(finding, { audit, commit, repositoryUrl, earlier }) {
    const { severity, path, line, quote, detail } = finding;
    const location = `[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkdown */ .FV)(path)}:${line}](${permalink(finding, commit, repositoryUrl)})`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([
        `**Severity: ${severity}.** At ${location}:`,
        (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fencedCodeBlock */ .mi)(quote),
        "### What is wrong",
        (0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteUntrusted */ .X)(detail, MAX_DETAIL_LENGTH) || "The audit gave no details beyond the title.",
        ...(earlier ? earlierIssueBlocks(earlier) : []),
        "### What to do",
        WHAT_TO_DO,
        `A model reported this in the audit ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkdown */ .FV)(audit)}. Offshoot checked only that the quoted code exists. A later audit closes ` +
            "this issue once that code has gone. If you close the issue as not planned, it is never filed again.",
    ]);
}
function earlierIssueBlocks({ number, fix, comments }) {
    let what = `This fault was reported in #${number}, which was closed as completed. Whatever was done then was not enough`;
    if (fix)
        what = `This fault was reported in #${number}. An earlier fix, ${fix}, was merged and was not enough`;
    const blocks = [
        "### Found again",
        `${what}: the audit found the fault again. Read \`git log\` to see what was tried.`,
    ];
    if (comments.length > MAX_COMMENTS)
        blocks.push(`These are the last ${MAX_COMMENTS} of the maintainers' comments there.`);
    for (const { login, text } of comments.slice(-MAX_COMMENTS)) {
        blocks.push(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkdown */ .FV)(login)} wrote in #${number}:`, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteUntrusted */ .X)(text, MAX_COMMENT_LENGTH));
    }
    return blocks;
}
function reopeningComment(commit) {
    return `The audit found this fault again as of ${commit}. To dismiss the finding, close this issue as not planned.`;
}
function closingComment(why, commit) {
    if (why === "replaced") {
        return `A fix for this issue was merged, but the audit found the fault again as of ${commit}. A new issue takes the place of this one.`;
    }
    if (why === "gone")
        return `The quoted code has gone as of ${commit}, and the audit did not find the problem again.`;
    return `The audit's agent found this fixed as of ${commit}. Offshoot checked that the code which the agent quoted as the fix exists.`;
}


/***/ }),

/***/ 18087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sp: () => (/* binding */ jobSummary),
  V4: () => (/* binding */ longTable),
  MM: () => (/* binding */ planSummary),
  KL: () => (/* binding */ runSummary),
  RI: () => (/* binding */ sweepSummary)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/notes.ts
var report_notes = __webpack_require__(54931);
// EXTERNAL MODULE: ./src/report/outline/evidence-lines.ts
var evidence_lines = __webpack_require__(34028);
// EXTERNAL MODULE: ./src/report/outline/outline.ts + 2 modules
var outline = __webpack_require__(15346);
// EXTERNAL MODULE: ./src/report/question.ts
var question = __webpack_require__(50380);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/report/without-worktree.ts
var without_worktree = __webpack_require__(30762);
// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
;// CONCATENATED MODULE: ./src/report/pages/diagrams.ts



// Mermaid refuses a diagram with more than 50,000 characters or 500 edges, and nobody could read one of that size.
const MAX_TICKETS = 100;
const MAX_EDGES = 300;
const MAX_LABEL_LENGTH = 40;
/** Matches any character that might be Mermaid syntax in a Gantt chart or a flowchart. */
const UNSAFE_IN_LABEL = /[^\p{L}\p{N} ._/-]/gu;
/**
 * The tags with which Mermaid colours a bar in a Gantt chart. A status that is not listed gets "done", which is grey.
 */
const BAR_TAGS = { succeeded: "active", failed: "crit" };
const BORDER_COLOURS = {
    succeeded: "#1a7f37",
    failed: "#cf222e",
    cancelled: "#bf8700",
    unchanged: "#bf8700",
    skipped: "#8c959f",
};
/**
 * Draws a Gantt chart of when each ticket ran, with the first start as time zero. Returns null if no ticket started.
 */
function timeline(tickets) {
    const started = [];
    for (const ticket of tickets) {
        if (ticket.startedAt)
            started.push({ ticket, start: Date.parse(ticket.startedAt) });
    }
    const shown = started.sort((a, b) => a.start - b.start).slice(0, MAX_TICKETS);
    const [first] = shown;
    if (!first)
        return null;
    const bars = shown.map(({ ticket, start }, index) => {
        const from = start - first.start;
        const to = from + Math.max(1, ticket.durationMs);
        const tag = (0,question/* isQuestion */.J)(ticket.reason) ? "done" : (BAR_TAGS[ticket.status] ?? "done");
        // Each line starts with "▸", so that Mermaid cannot take a ticket id such as "title" or "section" for a keyword.
        return `  ▸ ${label(ticket.id)} :${tag}, t${index}, ${chartTime(from)}, ${chartTime(to)}`;
    });
    const settings = ["  dateFormat YYYY-MM-DDTHH:mm:ss.SSS", "  axisFormat %H:%M:%S", "  todayMarker off"];
    return mermaidBlock(["gantt", ...settings, ...bars]);
}
/**
 * A Gantt chart needs dates, so an elapsed time is written as a time after an arbitrary midnight. It has no time zone,
 * so that the chart starts at 00:00:00 for every reader.
 */
function chartTime(elapsedMs) {
    const date = new Date(Date.UTC(2000, 0, 1) + elapsedMs);
    return date.toISOString().replace(/Z$/, "");
}
/**
 * Draws a graph of which tickets depend on which. The dependencies of tickets that were already done are left out.
 * Returns null if there is no dependency to draw.
 */
function dependencyGraph(tickets) {
    const ticketsByKey = new Map(tickets.map((ticket) => [(0,contract_ticket/* normalizeTicketId */.Hn)(ticket.id), ticket]));
    const nodeIds = new Map();
    const nodeIdOf = (ticket) => {
        const nodeId = nodeIds.get(ticket) ?? `t${nodeIds.size}`;
        nodeIds.set(ticket, nodeId);
        return nodeId;
    };
    const edges = [];
    for (const ticket of tickets) {
        if (ticket.reason?.code === "done")
            continue;
        for (const id of ticket.dependsOn) {
            const dependency = ticketsByKey.get((0,contract_ticket/* normalizeTicketId */.Hn)(id));
            const hasRoom = edges.length < MAX_EDGES && nodeIds.size < MAX_TICKETS;
            if (dependency && hasRoom)
                edges.push(`  ${nodeIdOf(dependency)} --> ${nodeIdOf(ticket)}`);
        }
    }
    if (edges.length === 0)
        return null;
    const nodes = [...nodeIds].map(([{ id, status }, nodeId]) => `  ${nodeId}["${label(id)}<br>${status}"]:::${status}`);
    const styles = Object.entries(BORDER_COLOURS).map(([status, colour]) => `  classDef ${status} stroke:${colour},stroke-width:2px`);
    return mermaidBlock(["flowchart LR", ...nodes, ...edges, ...styles]);
}
function label(text) {
    const safe = (0,wording/* oneLine */.TN)(text.replace(UNSAFE_IN_LABEL, " "));
    return (0,wording/* truncateText */.EJ)(safe, MAX_LABEL_LENGTH) || "ticket";
}
function mermaidBlock(lines) {
    return ["```mermaid", ...lines, "```"].join("\n");
}

// EXTERNAL MODULE: ./src/report/pages/outline.ts + 1 modules
var pages_outline = __webpack_require__(89084);
// EXTERNAL MODULE: ./src/report/pages/ticket-page.ts
var ticket_page = __webpack_require__(25873);
;// CONCATENATED MODULE: ./src/report/pages/summary.ts
// Writes the job summary, which GitHub Actions shows on the page of a workflow run.












// GitHub allows 1 MiB for a step's job summary. The other limits below count characters, which take up to 3 bytes each.
const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_PAGE_LENGTH = 300_000;
const MAX_TEXT_LENGTH = 100_000;
const MAX_NOTE_LENGTH = 10_000;
const MAX_SHARD_LENGTH = 500;
const MAX_TITLE_LENGTH = 80;
const MAX_ROWS = 1000;
/** Writes a run's summary. If `repositoryUrl` is given, pushed commits are linked to their pages on GitHub. */
function runSummary(result, repositoryUrl) {
    const tickets = result.tickets.map(without_worktree/* withoutWorktree */._);
    const [first, ...others] = tickets;
    if (first && others.length === 0)
        return jobSummary(singleTicketBlocks(first, repositoryUrl));
    return jobSummary(backlogBlocks({ ...result, tickets }, repositoryUrl));
}
function singleTicketBlocks(ticket, repositoryUrl) {
    const link = linkToWork(ticket.pullRequest ? "View the pull request" : "View the commit", ticket, repositoryUrl);
    const status = [`Status: ${(0,results/* headline */.Pl)(ticket)}.`, link].filter(Boolean).join(" ");
    // The heading has the ticket's title already.
    const asked = ticket.asked?.title === ticket.title ? { ...ticket.asked, title: "" } : ticket.asked;
    const details = (0,results/* factsOf */.xS)(ticket).map(([label, code]) => [`${label}: `, { code }]);
    const page = { repositoryUrl, details, isComment: false, maxOutputLength: MAX_TEXT_LENGTH };
    const write = (partLength) => (0,markdown/* joinBlocks */.x9)((0,ticket_page/* ticketBlocks */.Jj)({ ...ticket, asked }, page, partLength));
    return [
        `## ${(0,ticket_page/* iconOf */.ZG)(ticket)} ${(0,markdown/* escapeMarkdown */.FV)(`${ticket.id}: ${ticket.title}`)}`,
        status,
        (0,pages_outline/* fitPage */.n)(write, MAX_PAGE_LENGTH),
    ];
}
/** A run fails if an agent asks a question or has nothing to change, but nothing has gone wrong then. */
function iconOfRun({ success, tickets }) {
    if (success)
        return ticket_page/* STATUS_ICONS */.I.succeeded;
    if (tickets.some((ticket) => (0,outline/* hasStopped */.Ex)(ticket) && !(0,question/* isQuestion */.J)(ticket.reason)))
        return ticket_page/* STATUS_ICONS */.I.failed;
    if (tickets.some(({ reason }) => (0,question/* isQuestion */.J)(reason)))
        return ticket_page/* QUESTION_ICON */.Zv;
    return tickets.some(({ status }) => status === "unchanged") ? ticket_page/* STATUS_ICONS */.I.unchanged : ticket_page/* STATUS_ICONS */.I.failed;
}
function backlogBlocks(result, repositoryUrl) {
    const { shown, note } = (0,results/* selectRows */.A5)(result.tickets);
    const rows = shown.map((ticket) => ticketRow(ticket, repositoryUrl));
    const checked = shown.filter(({ commands, diffSize }) => commands.length > 0 || diffSize);
    const checksTable = longTable(["Ticket", "Commands", "Test proof", "Diff"], checked.map(checksRow));
    // The notes on failed tickets come first, so that they are the last to be dropped if the summary is too large.
    const failed = shown.filter(({ status }) => status === "failed");
    const others = shown.filter(({ status }) => status !== "failed");
    return [
        `## ${iconOfRun(result)} ${(0,markdown/* escapeMarkdown */.FV)((0,results/* runTotals */.zj)(result))}`,
        ...longTable(["Ticket", "Title", "Status", "Attempts", "Time", "Cost", "Work"], rows),
        noteBlock(note),
        ...[...failed, ...others].map(notesSection),
        section("Checks", (0,markdown/* joinBlocks */.x9)(checksTable)),
        section("Timeline", timeline(shown.filter(results/* tookEffort */.OA))),
        section("Dependencies", dependencyGraph(result.tickets)),
    ];
}
/** The note about tickets that are not listed may have their ids in it. */
function noteBlock(note) {
    return (0,markdown/* joinBlocks */.x9)(note.split("\n").map(markdown/* escapeMarkdown */.FV));
}
function ticketRow(ticket, repositoryUrl) {
    const work = (0,markdown/* escapeMarkdown */.FV)((0,results/* workLocation */.Li)(ticket));
    return [
        (0,markdown/* escapeMarkdown */.FV)(ticket.id),
        (0,markdown/* escapeMarkdown */.FV)((0,wording/* truncateText */.EJ)(ticket.title, MAX_TITLE_LENGTH)),
        `${(0,ticket_page/* iconOf */.ZG)(ticket)} ${(0,results/* headline */.Pl)(ticket)}`,
        ...(0,results/* effortCells */.Sw)(ticket).map(markdown/* escapeMarkdown */.FV),
        linkToWork(work, ticket, repositoryUrl) ?? work,
    ];
}
function checksRow({ id, commands, testProof, hunkProof, diffSize }) {
    const commandLines = commands.map((run) => (0,markdown/* escapeMarkdown */.FV)((0,evidence/* commandText */.jt)(run)));
    const proofLines = [(0,evidence_lines/* testProofText */.mZ)(testProof), (0,evidence_lines/* hunkProofText */.gY)(hunkProof)].filter(Boolean);
    const size = diffSize ? (0,evidence/* sizeText */.lP)(diffSize) : "";
    return [(0,markdown/* escapeMarkdown */.FV)(id), commandLines.join("<br>"), proofLines.join("<br>"), size];
}
function notesSection(ticket) {
    const notes = (0,report_notes/* notesOn */.v)(ticket, "").join("\n");
    if (!notes)
        return null;
    return section(`${(0,markdown/* escapeMarkdown */.FV)(ticket.id)}: ${(0,results/* headline */.Pl)(ticket)}`, (0,wording/* fencedCodeBlock */.mi)((0,wording/* truncateText */.EJ)(notes, MAX_NOTE_LENGTH)));
}
/** Links to a ticket's pull request or pushed commit. Returns null if the work is not on GitHub. */
function linkToWork(text, ticket, repositoryUrl) {
    const { pushed, commit, pullRequest } = ticket;
    if (pullRequest)
        return `[${text}](${pullRequest.url})`;
    if (pushed && commit && repositoryUrl)
        return `[${text}](${repositoryUrl}/commit/${commit})`;
    return null;
}
function planSummary({ tickets, matrix }) {
    const { shown, note } = (0,results/* selectRows */.A5)(tickets);
    const ticketRows = shown.map(({ id, title, state, reason }) => {
        const cells = [id, (0,wording/* truncateText */.EJ)(title, MAX_TITLE_LENGTH), state, reason?.message ?? ""];
        return cells.map(markdown/* escapeMarkdown */.FV);
    });
    const shardRows = (matrix?.only ?? []).map((ids, index) => {
        const list = (0,wording/* truncateText */.EJ)(ids.replaceAll(",", ", "), MAX_SHARD_LENGTH);
        return [String(index + 1), (0,markdown/* escapeMarkdown */.FV)(list)];
    });
    return jobSummary([
        `## Plan: ${(0,results/* planTotals */.HX)(tickets)}`,
        ...longTable(["Ticket", "Title", "State", "Why"], ticketRows),
        noteBlock(note),
        ...longTable(["Shard", "Tickets"], shardRows),
    ]);
}
function sweepSummary({ branches }) {
    if (branches.length === 0)
        return jobSummary(["## Sweep", "There is nothing to sweep."]);
    const rows = branches.map(({ branch, where, code, reason }) => [
        (0,markdown/* escapeMarkdown */.FV)(branch),
        where,
        code,
        (0,markdown/* escapeMarkdown */.FV)(reason),
    ]);
    return jobSummary(["## Sweep", ...longTable(["Branch", "Where", "Result", "Reason"], rows)]);
}
/** Joins blocks into a summary that stays within GitHub's size limit. */
function jobSummary(blocks) {
    return (0,markdown/* joinBlocksWithin */.Gs)(blocks, MAX_SUMMARY_BYTES, "There was no room for the rest of this summary. The full results are in `result.json` in the report folder.");
}
/** Formats a table that may have very many rows. Rows past the limit are only counted, in a line below the table. */
function longTable(header, rows) {
    if (rows.length === 0)
        return [];
    const blocks = [(0,markdown/* table */.tp)([header, ...rows.slice(0, MAX_ROWS)])];
    if (rows.length > MAX_ROWS)
        blocks.push(`And ${rows.length - MAX_ROWS} more.`);
    return blocks;
}
function section(title, content) {
    if (!content)
        return null;
    return `### ${title}\n\n${content}`;
}


/***/ }),

/***/ 63373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ readReopenings),
/* harmony export */   Z: () => (/* binding */ REOPENED_CONTEXT)
/* harmony export */ });
/* harmony import */ var _github_issue_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45349);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8280);
// An issue that is reopened after its work was merged is open work again. Commits and pull requests record how often
// their issue had been reopened, so a higher count shows that, whatever the clocks of git and GitHub say.


const REOPENED_CONTEXT = "This issue was closed, and a person has reopened it. If work for it was merged before, that work was not enough: " +
    "read `git log` and the newest comments, and find out what is still wrong.";
/** Counts how often an issue was reopened. With `onlyTrusted`, a stranger cannot start work by reopening it. */
async function readReopenings(github, issue, { onlyTrusted }) {
    if (issue.state_reason !== "reopened")
        return { count: 0, unapprovedBy: null };
    const events = await (0,_github_issue_history_js__WEBPACK_IMPORTED_MODULE_0__/* .listIssueEvents */ .LB)(github, issue.number);
    const actors = events.filter(({ event }) => event === "reopened").map(({ actor }) => actor);
    if (!onlyTrusted || actors.length === 0)
        return { count: Math.max(1, actors.length), unapprovedBy: null };
    let count = 0;
    for (const [index, actor] of actors.entries()) {
        if (await (0,_github_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isTrustedUser */ .lt)(github, actor))
            count = index + 1;
    }
    // An audit reopens an issue that it filed so that what people decided there still stands. That awaits nobody.
    const last = actors.at(-1);
    const isByAudit = last !== undefined && (0,_github_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(last) && last.login === issue.user.login;
    if (count === actors.length || isByAudit)
        return { count, unapprovedBy: null };
    return { count, unapprovedBy: last?.login ?? null };
}


/***/ })

};
