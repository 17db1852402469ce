export const id = 5626;
export const ids = [5626];
export const modules = {

/***/ 68423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ue: () => (/* binding */ hasErrorCode),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/**
 * Thrown for wrong usage, or when the machine is not ready. Offshoot exits with 2. The message must give the cause and
 * the fix.
 */
class UsageError extends Error {
    name = "UsageError";
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** Whether the error has one of these Node.js error codes, such as ENOENT. */
function hasErrorCode(error, ...codes) {
    return error instanceof Error && "code" in error && codes.includes(String(error.code));
}


/***/ }),

/***/ 7220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   q: () => (/* binding */ MAX_JUDGED_TEST_FILES)
/* harmony export */ });
const KiB = 1024;
const MiB = 1024 * KiB;
/** Fixed limits on the size of Offshoot's inputs. `name` is the limit as an error message shows it. */
const LIMITS = {
    ticket: { bytes: MiB, name: "1 MiB" },
    frontMatter: { bytes: 64 * KiB, name: "64 KiB" },
    /** The size of a file that holds many tickets, such as Taskmaster's. */
    sharedFile: { bytes: 64 * MiB, name: "64 MiB" },
    diff: { bytes: 100 * MiB, name: "100 MiB" },
    skills: { bytes: 50 * MiB, name: "50 MiB" },
    tickets: { count: 20_000, name: "20,000 tickets" },
    concurrency: 64,
    /** GitHub allows at most this many jobs in a matrix. */
    shards: 256,
};
/**
 * To find out whether the agent weakened a test file, Offshoot runs the tests once or twice for that file alone. That
 * is slow, so it examines at most this many files.
 */
const MAX_JUDGED_TEST_FILES = 10;


/***/ }),

/***/ 78313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ optionSpec),
/* harmony export */   Ww: () => (/* binding */ SETTINGS_FILE_GROUPS),
/* harmony export */   XJ: () => (/* binding */ OPTION_KEYS),
/* harmony export */   Yx: () => (/* binding */ fixCommandOf),
/* harmony export */   dL: () => (/* binding */ NO_CACHE_DIR),
/* harmony export */   eU: () => (/* binding */ optionEnvName),
/* harmony export */   fS: () => (/* binding */ optionName),
/* harmony export */   k1: () => (/* binding */ COMMAND_LINE_ONLY),
/* harmony export */   mM: () => (/* binding */ verifyCommandOf),
/* harmony export */   x3: () => (/* binding */ NONE)
/* harmony export */ });
/* unused harmony export PINNED_CLAUDE_VERSION */
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7220);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13550);


/** The version of claude that Offshoot installs by default, and is tested with. */
const PINNED_CLAUDE_VERSION = "2.1.358";
/** Setting `fix`, `verify` or `reviewer` to this word turns that step off. */
const NONE = "none";
/**
 * `.offshoot.yml` may set only these groups of options, so that a cloned repository gets no access to the user's
 * machine.
 */
const SETTINGS_FILE_GROUPS = ["Team", "Tracker", "Checks", "Agent", "Limits"];
/** The value of `cache-dir` that turns it off. */
const NO_CACHE_DIR = "none";
// Shorthands for the common kinds of option. An option below includes one with `...flag`, `...path` and so on.
const flag = { kind: "onOff", default: "false" };
const path = { takes: "path", kind: "text" };
const globs = { takes: "glob", kind: "glob", list: "lines" };
const variables = { takes: "name", kind: "variableName", list: "words" };
const text = { takes: "text", kind: "text" };
const command = { takes: "command", kind: "text" };
const time = { takes: "time", kind: "timeSpan" };
const count = { takes: "count", kind: "count" };
const dollars = { takes: "dollars", kind: "money" };
function inGroup(group, specs) {
    for (const spec of Object.values(specs))
        Object.assign(spec, { group });
    return specs;
}
const TASK_OPTIONS = inGroup("Task", {
    repo: { ...path, default: ".", help: "The repository to work on, or a folder of it that has its own .offshoot.yml." },
    base: {
        takes: "ref",
        kind: "text",
        help: "The branch that work starts from and is merged into. Default: the checked-out branch.",
    },
    tickets: {
        ...path,
        list: "lines",
        help: "The tickets: Markdown files or folders, Taskmaster, beads, OpenSpec, spec-kit or Kiro files, or issues and pull requests (#12 or a URL).",
    },
    prompt: { ...text, help: "The task, as text." },
    promptFile: { ...path, help: "A file that holds the task; - is standard input." },
    id: {
        takes: "id",
        kind: "text",
        help: "A fixed id for a prompt, so that a rerun continues its work, or a name for an audit. Default: a new id each run.",
    },
    label: {
        takes: "name",
        kind: "line",
        list: "phrases",
        help: "Work on the open issues that have this label. With several, an issue needs them all.",
    },
    only: { takes: "ids", kind: "text", list: "lines", help: "Work only on these tickets: ids, separated by commas." },
    skill: {
        takes: "name",
        kind: "line",
        help: "The name or path of a skill in .claude/skills or .claude/commands. The agent follows it for each ticket or prompt. Given alone, it is the task.",
    },
    args: { ...text, help: "The skill's arguments. Default: the ticket's id." },
    about: {
        takes: "what",
        kind: "about",
        default: "none",
        help: "What a prompt or a skill is about: an issue or a pull request (#12 or a URL), none, or in the Action its event.",
    },
    fresh: { ...flag, help: "Start the ticket again from the base, and set its earlier work aside." },
});
const DELIVERY_OPTIONS = inGroup("Delivery", {
    deliver: {
        takes: "how",
        kind: "delivery",
        default: "commit",
        help: "What you get. report: the agent's answer, with no changes. commit: a commit on the ticket's branch. pr: a pull request. merge: a commit on the base, which needs `verify`.",
    },
    push: {
        ...flag,
        help: "Push the ticket's branch, or the base with `deliver: merge`. With `sweep`, also delete merged remote branches. Default: on in the Action and with `deliver: pr`.",
    },
    draft: { ...flag, help: "Open every pull request as a draft." },
    stack: {
        ...flag,
        help: "With `deliver: pr`: start a ticket on top of its dependency's open pull request, without waiting for the merge.",
    },
    autoMerge: { ...flag, help: "With `deliver: pr`: have GitHub merge a finished pull request once its rules are met." },
    sign: {
        kind: "onOff",
        help: "Sign commits, or fail. Default: sign if git's commit.gpgsign or a branch rule asks for it.",
    },
    comment: {
        ...flag,
        default: "true",
        help: "Comment on the issue or pull request, reply in its threads, and label an issue that needs a person.",
    },
    keep: { ...flag, help: "Keep the worktree, even after its work has landed." },
});
const TEAM_OPTIONS = inGroup("Team", {
    subject: {
        takes: "template",
        kind: "subject",
        default: _subject_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SUBJECT */ .VM,
        help: "The commit's subject and the pull request's title. May use {title}, {id} and {proposed}, a subject written by the agent.",
    },
    signOff: { ...flag, help: "Add Signed-off-by to each commit." },
    prLabels: { takes: "name", kind: "line", list: "phrases", help: "Labels for a new pull request." },
    prReviewers: {
        takes: "login",
        kind: "reviewer",
        list: "words",
        help: "The reviewers to request for a finished pull request: a login or org/team.",
    },
    repairs: {
        ...count,
        default: "2",
        help: "How many more times Offshoot may try by itself: at a backlog's ticket that failed, or at a pull request's failing CI or conflict.",
    },
    maxOpen: {
        ...count,
        default: "0",
        help: "A backlog opens no pull request while this many of Offshoot's are open. 0 means no limit.",
    },
});
const TRACKER_OPTIONS = inGroup("Tracker", {
    status: {
        takes: "word",
        kind: "text",
        list: "phrases",
        help: "More ticket statuses that count as ready to run, such as In Progress.",
    },
    mark: {
        takes: "status",
        kind: "line",
        help: "The status that the delivered commit writes into the ticket's file, such as Done.",
    },
    branchPrefix: {
        takes: "prefix",
        kind: "text",
        default: "offshoot/",
        help: "What a ticket's branch name starts with.",
    },
});
const CHECK_OPTIONS = inGroup("Checks", {
    setup: { ...command, help: "A shell command that prepares the worktree before the agent starts, such as npm ci." },
    setupInputs: {
        ...globs,
        help: "Rerun `setup` when these files change, as well as any that it was seen to use. Default: common lock files and manifests.",
    },
    fix: {
        ...command,
        help: "A shell command that formats or generates files, such as npm run format, or none. It runs after the agent and before the checks. What it would also change on the base is left out.",
    },
    verify: {
        ...command,
        help: "The shell command that work must pass, such as npm test, or none. Default, in the sandbox: the one that `init` detects, if it passes on the base.",
    },
    cache: {
        takes: "folder",
        kind: "cacheFolder",
        list: "lines",
        help: "Build folders, in the checkout or under ~, to reuse from running `verify` on the base, so that only changes are rebuilt.",
    },
    tests: {
        ...globs,
        help: "More files to treat as tests, besides the usual names. !pattern excludes files.",
    },
    testCommand: {
        ...command,
        help: "The command that `test-proof` and `hunk-proof` run. {files} becomes the test files to run. Default: `verify` without its lint, format and type checks.",
    },
    testProof: {
        takes: "level",
        kind: "testProof",
        default: "guard",
        help: "How to check changed tests. guard: refuse work that weakens them. require: also demand a test that fails on the old code. warn: only warn. off: no check. In a run, a ticket's `test_proof` overrides this.",
    },
    hunkProof: {
        ...time,
        default: "0",
        help: "How long to spend on finding changed lines that no test needs, by running `test-command` without each hunk. 0 is off.",
    },
    show: {
        ...flag,
        help: "Have the agent write a script that shows the change. Offshoot runs it before and after the change, for the reviewer.",
    },
    reviewer: {
        takes: "role",
        kind: "line",
        help: "A second agent that must approve the work: default, or a role in .claude/agents. none turns it off, even after a rejection.",
    },
    attempts: {
        takes: "count",
        kind: "positiveCount",
        default: "3",
        help: "How many attempts the agent gets to pass the checks.",
    },
    scope: { ...globs, help: "The only paths that the agent may change. Default: all." },
    protect: {
        ...globs,
        help: "More paths that the agent may not change. !pattern unprotects a path, even a built-in one.",
    },
    allowHosts: {
        takes: "host",
        kind: "hostRule",
        list: "words",
        help: "Hosts that the sandbox may reach: example.com, *.example.com, localhost:5432, or * for all.",
    },
});
const AGENT_OPTIONS = inGroup("Agent", {
    agent: {
        takes: "role",
        kind: "line",
        help: "The agent's role: general-purpose, Explore or Plan (both read-only), or one in .claude/agents.",
    },
    model: { takes: "name", kind: "text", help: "The model, by alias or id. Default: claude's." },
    effort: {
        takes: "level",
        kind: "effort",
        help: "How hard the model thinks: low, medium, high, xhigh or max. Default: claude's.",
    },
    tools: {
        takes: "name",
        kind: "tool",
        list: "words",
        default: "Read, Glob, Grep, Edit, Write, Bash, Skill",
        help: "The tools that the agent may use.",
    },
    delegate: { ...flag, help: "Let the agent start subagents, one level deep." },
    delegationNudge: {
        ...flag,
        default: "true",
        help: "With `delegate`: remind the agent once to use a subagent, when it has read a lot.",
    },
    mcpConfig: {
        takes: "config",
        kind: "text",
        help: "MCP servers to start in the sandbox: JSON like .mcp.json, or a file that holds it.",
    },
    memory: { ...flag, default: "true", help: "Keep the agents' notes on the project for later runs." },
    outputSchema: {
        takes: "schema",
        kind: "text",
        help: "A JSON Schema, or a file that holds one. The agent must return output that fits it.",
    },
});
const LIMIT_OPTIONS = inGroup("Limits", {
    concurrency: {
        takes: "count",
        kind: "concurrency",
        default: "4",
        help: `How many agents work at once. 0 means the maximum, which is ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.concurrency}.`,
    },
    timeout: {
        ...time,
        default: "60m",
        help: "The time limit for a ticket: setup, every attempt and the checks. 0 means no limit.",
    },
    idleTimeout: { ...time, default: "15m", help: "Stop an agent that is silent for this long. 0 means no limit." },
    maxTurns: { ...count, default: "0", help: "The maximum number of model calls for a ticket. 0 means no limit." },
    maxCost: { ...dollars, default: "10", help: "Stop a ticket once it has cost this many dollars. 0 means no limit." },
    maxRunCost: {
        ...dollars,
        default: "100",
        help: "Stop a run, or one matrix job, once it has cost this many dollars. 0 means no limit.",
    },
    maxMemory: {
        takes: "size",
        kind: "memorySize",
        default: "0",
        help: "The memory that one ticket's processes may use together, such as 4GB. Linux only. 0 means no limit.",
    },
    limitWait: {
        ...time,
        default: "0",
        help: "How long to wait for the model's usage limit to reset, on top of `timeout`. 0 means do not wait.",
    },
});
const MACHINE_OPTIONS = inGroup("Machine", {
    isolation: {
        takes: "kind",
        kind: "isolation",
        default: "sandbox",
        help: "sandbox: confine the agent with bubblewrap. none: run it unconfined.",
    },
    permissionMode: {
        takes: "mode",
        kind: "permissionMode",
        help: "claude's permission mode. Default: bypassPermissions in the sandbox, else acceptEdits.",
    },
    allowRead: {
        ...path,
        list: "lines",
        help: "More files or folders that the sandbox may read, and that .worktreeinclude may copy.",
    },
    env: {
        ...variables,
        help: "Environment variables for `setup`, the agent, `fix` and `verify`. Any that looks like a credential is treated as a secret.",
    },
    secrets: {
        ...variables,
        help: "Variables to pass like `env`, whose values are masked in output and may not be committed.",
    },
    claudeVersion: {
        takes: "version",
        kind: "exactVersion",
        default: PINNED_CLAUDE_VERSION,
        help: "The version of claude to install.",
    },
    claudePath: { ...path, help: "A claude program to run, instead of installing one." },
    stateDir: { ...path, help: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot." },
    cacheDir: {
        ...path,
        help: "Where the results of `setup` and `cache` are kept between runs, or none. Default: ~/.cache/offshoot/results on the command line, and none in the Action.",
    },
    memoryDir: { ...path, help: "Where the agents' notes on the project are kept. Default: in `state-dir`." },
});
const OUTPUT_OPTIONS = inGroup("Output", {
    json: { ...flag, help: "Print the result as JSON, alone on standard output." },
    reportDir: {
        ...path,
        help: "Where result.json, events.jsonl, logs and bundles go. Default: a new folder in `state-dir`.",
    },
    background: {
        ...flag,
        help: "Print the run's id and return at once. Follow the run with `status`, `logs`, `wait` and `cancel`.",
    },
    shards: {
        takes: "count",
        kind: "shards",
        help: "For `plan`: split the tickets among at most this many matrix jobs.",
    },
});
const AUDIT_OPTIONS = inGroup("Audit", {
    paths: {
        ...globs,
        help: "The files to audit, with one agent for each glob. Default: all text files, split by size.",
    },
    since: {
        takes: "when",
        kind: "line",
        help: "Audit only the files that have changed since a ref, or a time such as 7d. For `stats`, how far to look back; its default is 30d.",
    },
    sarif: { ...path, help: "Where to write the findings as SARIF. Default: findings.sarif in the report folder." },
    fileIssues: { ...flag, help: "Open an issue for each new finding, and close those that are fixed." },
    maxIssues: { ...count, default: "10", help: "The most issues that one audit may open." },
    disclosePublicly: {
        ...flag,
        help: "Show security findings in issues and the Action's log, even in a public repository.",
    },
    failOn: {
        takes: "severity",
        kind: "severity",
        help: "Exit with 1 if a finding is at least this severe: critical, high, medium or low.",
    },
});
/**
 * The table of all options. Flags, Action inputs, environment variables, the settings file and the reference all come
 * from it.
 */
const OPTIONS = {
    ...TASK_OPTIONS,
    ...DELIVERY_OPTIONS,
    ...TEAM_OPTIONS,
    ...TRACKER_OPTIONS,
    ...CHECK_OPTIONS,
    ...AGENT_OPTIONS,
    ...LIMIT_OPTIONS,
    ...MACHINE_OPTIONS,
    ...OUTPUT_OPTIONS,
    ...AUDIT_OPTIONS,
};
const OPTION_KEYS = Object.keys(OPTIONS);
/** The Action takes every option but these. */
const COMMAND_LINE_ONLY = ["json", "background"];
/** Returns the user's `verify` command, or undefined if `verify` is not set or is `none`. */
function verifyCommandOf({ verify }) {
    return verify === NONE ? undefined : verify;
}
/** Returns the user's `fix` command, or undefined if `fix` is not set or is `none`. */
function fixCommandOf({ fix }) {
    return fix === NONE ? undefined : fix;
}
function optionSpec(key) {
    return OPTIONS[key];
}
/** Returns an option's name as users write it: `max-cost` for `maxCost`. */
function optionName(key) {
    return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
/** Returns the environment variable that sets an option: `OFFSHOOT_MAX_COST` for `maxCost`. */
function optionEnvName(key) {
    return `OFFSHOOT_${optionName(key).toUpperCase().replaceAll("-", "_")}`;
}


/***/ }),

/***/ 3683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v5: () => (/* binding */ MASK),
  vb: () => (/* binding */ MIN_SECRET_LENGTH),
  Sb: () => (/* binding */ Secrets),
  BP: () => (/* binding */ maskUrls)
});

;// CONCATENATED MODULE: ./src/contract/text/spellings.ts
// Finds a secret's value in text, in any encoding that ordinary tools use: plain, escaped for a URL, JSON, XML or a
// shell, or in base64. To search a binary file, decode it as latin1 first.
/** Matches a run of white space inside a secret, whether it is literal or escaped, as in `\n` or `%20`. */
const WHITE_SPACE = String.raw `(?:\s|\\[nrt]|%0[ADad]|%20|\+){1,200}`;
/** Matches the line break and indentation that a tool may insert between any two base64 characters. */
const OPTIONAL_LINE_WRAP = String.raw `(?: |(?:\\?\r?\n|(?:\\r)?\\n|(?:%0[Dd])?%0[Aa])[ \t#>]{0,100})?`;
const KEY_LINE = /^[\w+/-]{32,}=*$/;
/** Every OpenSSH key starts with these characters, so finding them does not prove that the user's key leaked. */
const OPENSSH_HEADER = /^b3BlbnNzaC1rZXktdjE/;
const XML_ENTITIES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
/** The two base64 characters that are written differently in URLs and in JSON. */
const BASE64_SYMBOLS = { "+": "(?:[+-]|%2[Bb])", "/": String.raw `(?:\\?/|_|%2[Ff])` };
const NEVER_MATCHES = "(?!)";
// V8 limits the size of one regular expression, and a key may have thousands of characters, so long patterns are split.
const PARTS_PER_PATTERN = 100;
const PARTS_IN_QUICK_TEST = 5;
/** Returns the functions that search a text for a secret, one for each way in which the secret may be encoded. */
function findersFor(value) {
    const parts = value.match(/\s+|./gsu) ?? [];
    const wholeValue = sequenceFinder(parts.map(anyEscapeOf));
    return [wholeValue, ...keyLineFinders(value), ...base64Finders(value)];
}
/** Returns a search function for each line of a multi-line private key, since even one line counts as a leak. */
function keyLineFinders(value) {
    if (!value.includes("\n"))
        return [];
    const lines = value.split("\n").map((line) => line.trim());
    const keyLines = lines.filter((line) => KEY_LINE.test(line) && !OPENSSH_HEADER.test(line));
    return keyLines.map((line) => sequenceFinder([...line].map(literal)));
}
/**
 * Returns the functions that search for a secret inside base64 text. Base64 encodes three bytes at a time, so the
 * secret has three encodings, depending on how many bytes come before it. The characters at each end also depend on the
 * neighbouring bytes, and are left out.
 */
function base64Finders(value) {
    return [0, 1, 2].map((offset) => {
        const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)]);
        const start = Math.ceil((offset * 4) / 3);
        const end = Math.floor((bytes.length * 4) / 3);
        const encoded = bytes.toString("base64").slice(start, end);
        const parts = [...encoded].map((character, index) => {
            const pattern = BASE64_SYMBOLS[character] ?? character;
            return index === 0 ? pattern : OPTIONAL_LINE_WRAP + pattern;
        });
        return sequenceFinder(parts);
    });
}
/**
 * Returns a pattern for one character or run of white space: literal, as raw bytes, or escaped for a URL, JSON, XML or
 * a shell.
 */
function anyEscapeOf(character) {
    if (/^\s/.test(character))
        return WHITE_SPACE;
    if (/[a-z\d]/i.test(character))
        return character;
    const bytes = Buffer.from(character);
    const codePoint = character.codePointAt(0) ?? 0;
    const inUrl = [...bytes].map((byte) => `%${hexInAnyCase(byte, 2)}`).join("");
    const inJson = character.replace(/./gs, (unit) => `\\\\u${hexInAnyCase(unit.charCodeAt(0), 4)}`);
    const inXml = `&(?:#0*${codePoint}|#x0*${hexInAnyCase(codePoint, 1)}|${XML_ENTITIES[character] ?? NEVER_MATCHES});`;
    const plainOrInShell = `\\\\?${literal(character)}`;
    const forms = [inUrl, inJson, inXml, plainOrInShell];
    if (bytes.length > 1)
        forms.push(literal(bytes.toString("latin1")));
    return `(?:${forms.join("|")})`;
}
/** Returns a pattern that matches exactly this text. */
function literal(text) {
    return text.replace(/[^a-z\d]/gi, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
}
function hex(code, digits) {
    return code.toString(16).padStart(digits, "0");
}
function hexInAnyCase(code, digits) {
    return hex(code, digits).replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
/** Returns a function that searches a text for all these regular expressions, one directly after the other. */
function sequenceFinder(parts) {
    const patterns = [];
    for (let index = 0; index < parts.length; index += PARTS_PER_PATTERN) {
        const source = parts.slice(index, index + PARTS_PER_PATTERN).join("");
        // The first pattern searches the whole text. Each later one is sticky: it must match where the one before it ended.
        patterns.push(new RegExp(source, index === 0 ? "g" : "y"));
    }
    const [first = /$^/g, ...rest] = patterns;
    // Compiling the full regular expression is slow, and V8 does it on first use. Most texts do not even contain the
    // secret's first few characters, so those are tested first.
    const quickTest = new RegExp(parts.slice(0, PARTS_IN_QUICK_TEST).join(""));
    return (text) => {
        if (!quickTest.test(text))
            return [];
        const ranges = [];
        for (const match of text.matchAll(first)) {
            const end = matchInOrder(rest, text, match.index + match[0].length);
            if (end !== null)
                ranges.push([match.index, end]);
        }
        return ranges;
    };
}
/** Matches sticky patterns one after the other. Returns where the last one ends, or null if any does not match. */
function matchInOrder(patterns, text, start) {
    let position = start;
    for (const pattern of patterns) {
        pattern.lastIndex = position;
        if (!pattern.test(text))
            return null;
        position = pattern.lastIndex;
    }
    return position;
}

;// CONCATENATED MODULE: ./src/contract/secrets.ts

const MASK = "***";
/** A value that is shorter than this is never treated as a secret, since it cannot be told from ordinary text. */
const MIN_SECRET_LENGTH = 6;
/**
 * A single line of a multi-line secret, or a password from a URL, is masked only if it is at least this long. Shorter
 * ones are often plain words.
 */
const MIN_FRAGMENT_LENGTH = 16;
/**
 * Text that was cut off in the middle of a secret is masked if at least this many of the secret's characters remain.
 */
const MIN_PREFIX_LENGTH = 8;
/**
 * A long text is searched for secrets in chunks. The chunks overlap by this many characters, so that a secret is found
 * even if it lies across two of them.
 */
const MAX_ENCODED_LENGTH = 256 * 1024;
const ELLIPSIS = "…";
/** Captures a URL's scheme, and then the rest of the URL. */
const URL_PARTS = /\b([a-z][a-z\d+.-]{0,20}:\/\/)((?:(?![a-z]{2,5}:\/\/)[^\s"<>]){1,8000})/gi;
/**
 * Matches the `user:password` that follows `://` in a URL. The password may hold any character, since people paste it
 * in unescaped. Digits and a slash after the colon are a port, and not a password.
 */
const LOGIN = /^(?:[^/?#]+|[^/?#:@[]+:(?!\d*[/?#])[^@]+)(?=@)/;
const TOKEN_PARAMETER = /([?&#;](?:[\w-]{0,40}(?:token|password|secret|signature|credential|api[_-]?key)|key|sig)=)[^&#')]+/gi;
const GIT_HOST_TOKEN = /^(gh[a-z]_|github_pat_|glpat-)/;
/** Hides the credentials in every URL of a text. The user name in an ssh URL is not a credential, and stays. */
function maskUrls(text) {
    return text.replace(URL_PARTS, (_, scheme, rest) => {
        const withoutLogin = rest.replace(LOGIN, (login) => {
            const isSshUser = /ssh/i.test(scheme) && !login.includes(":");
            return isSshUser ? login : MASK;
        });
        return scheme + withoutLogin.replace(TOKEN_PARAMETER, `$1${MASK}`);
    });
}
/** The values that must never appear in output or in a commit. Each is known by the name of its variable. */
class Secrets {
    known = [];
    /** Parts of secrets, and passwords from URLs. They are masked in output, but do not cause a commit to be refused. */
    fragments = new Set();
    constructor(values) {
        for (const [name, value] of Object.entries(values))
            this.add(name, value);
    }
    /** Adds a secret. Several values may share one name, and a value that is added twice keeps its first name. */
    add(name, untrimmed) {
        const value = untrimmed.trim();
        if (value.length < MIN_SECRET_LENGTH)
            return;
        if (this.known.some((secret) => secret.value === value))
            return;
        this.known.push({ name, value, finders: findersFor(value) });
        // Output is often masked one line at a time, so each line of a multi-line secret is also masked by itself.
        if (value.includes("\n")) {
            for (const line of value.split("\n"))
                this.addFragment(line.trim());
        }
    }
    /** Masks from now on the password of every URL in the text, since a server may echo a password without its URL. */
    addUrlPasswords(text) {
        for (const [, , rest = ""] of text.matchAll(URL_PARTS)) {
            const login = LOGIN.exec(rest)?.[0] ?? "";
            // A login without a password counts only if it looks like a token. In Azure DevOps URLs it is just an account's
            // name.
            if (login.includes(":") || GIT_HOST_TOKEN.test(login)) {
                this.addFragment(login.slice(login.indexOf(":") + 1));
            }
        }
    }
    /**
     * Counts how often each secret occurs in a text, by name. An occurrence counts only if it starts before the index
     * `before`.
     */
    countIn(text, before = text.length) {
        const counts = new Map();
        for (const { name, finders } of this.known) {
            const ranges = finders.flatMap((find) => find(text));
            const count = ranges.filter(([start]) => start < before).length;
            if (count > 0)
                counts.set(name, (counts.get(name) ?? 0) + count);
        }
        return counts;
    }
    /** Counts how often each secret occurs in a text that arrives in pieces, without holding the whole text in memory. */
    async countInChunks(pieces) {
        const totals = new Map();
        const addCounts = (text, before) => {
            for (const [name, count] of this.countIn(text, before))
                totals.set(name, (totals.get(name) ?? 0) + count);
        };
        let text = "";
        for await (const piece of pieces) {
            text += piece;
            if (text.length < 2 * MAX_ENCODED_LENGTH)
                continue;
            // A secret that starts near the end may continue in the next piece, so the end is kept and counted later.
            addCounts(text, text.length - MAX_ENCODED_LENGTH);
            text = text.slice(-MAX_ENCODED_LENGTH);
        }
        addCounts(text, text.length);
        return totals;
    }
    /** Replaces each whole secret with `***`. Parts of secrets and logins in URLs are left as they are. */
    redact(text) {
        const finders = this.known.flatMap((secret) => secret.finders);
        const ranges = finders.flatMap((find) => find(text));
        ranges.sort(([a], [b]) => a - b);
        let result = "";
        let position = 0;
        for (const [start, end] of ranges) {
            if (start >= position)
                result += text.slice(position, start) + MASK;
            position = Math.max(position, end);
        }
        return result + text.slice(position);
    }
    /** Masks secrets, parts of secrets and the credentials in URLs. Use this for all text that is shown or stored. */
    mask(text) {
        return maskUrls(this.maskValues(text));
    }
    /**
     * Masks secrets and their parts, but not URLs. Use this for text that goes to an agent, which must see the URLs in
     * its test output.
     */
    maskValues(text) {
        let masked = this.redact(text);
        for (const fragment of this.fragments)
            masked = masked.replaceAll(fragment, MASK);
        const truncatedParts = masked.split(ELLIPSIS);
        const lastPart = truncatedParts.pop() ?? "";
        return [...truncatedParts.map((part) => this.maskTruncatedSecret(part)), lastPart].join(ELLIPSIS);
    }
    /** Masks every string and key in a JSON value. */
    maskJson(value) {
        if (typeof value === "string")
            return this.mask(value);
        if (Array.isArray(value))
            return value.map((item) => this.maskJson(item));
        if (value === null || typeof value !== "object")
            return value;
        const entries = Object.entries(value).map(([key, item]) => [this.mask(key), this.maskJson(item)]);
        return Object.fromEntries(entries);
    }
    addFragment(text) {
        if (text.length >= MIN_FRAGMENT_LENGTH)
            this.fragments.add(text);
    }
    /** Masks the end of a truncated text, if the cut fell in the middle of a secret. */
    maskTruncatedSecret(text) {
        for (const { value } of this.known) {
            const start = text.lastIndexOf(value.slice(0, MIN_PREFIX_LENGTH));
            if (start >= 0 && value.startsWith(text.slice(start)))
                return text.slice(0, start) + MASK;
        }
        return text;
    }
}


/***/ }),

/***/ 13550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KG: () => (/* binding */ CONVENTIONAL_PREFIX),
/* harmony export */   NA: () => (/* binding */ usesProposedSubject),
/* harmony export */   OK: () => (/* binding */ fillSubject),
/* harmony export */   Rs: () => (/* binding */ findUnknownPlaceholder),
/* harmony export */   VM: () => (/* binding */ DEFAULT_SUBJECT),
/* harmony export */   kC: () => (/* binding */ titleForTemplate)
/* harmony export */ });
// The `subject` option: a template for a commit's first line.
const DEFAULT_SUBJECT = "{title}";
const NAMES = ["title", "id", "proposed"];
const PLACEHOLDER = /\{([^{}]*)\}/g;
/**
 * Matches the start of a subject in the Conventional Commits style, such as `fix(api): `. Only the standard types
 * count, or the `package: subject` style of Go and Linux would match too.
 */
const CONVENTIONAL_PREFIX = /^(feat|fix|chore|docs|style|refactor|perf|test|build|ci|revert)(\([^()]+\))?!?: /;
/**
 * Returns the first placeholder in a commit subject's template that is not {title}, {id} or {proposed}, or else null.
 */
function findUnknownPlaceholder(template) {
    for (const [placeholder, name] of template.matchAll(PLACEHOLDER)) {
        if (!NAMES.some((known) => known === name))
            return placeholder;
    }
    return null;
}
/** Whether the template for commit subjects has {proposed}, so that the agent must be asked to write a subject. */
function usesProposedSubject(template) {
    return template.includes("{proposed}");
}
function fillSubject(template, values) {
    return template.replace(PLACEHOLDER, (_, name) => values[name]);
}
/**
 * Returns a pull request's title without what the template adds to it, since the title may follow the same rules
 * already. For `docs: {title}`, the title `feat: add a limit` becomes `add a limit`.
 */
function titleForTemplate(template, { id, title }) {
    const [before = "", after = ""] = template.replaceAll("{id}", () => id).split(/\{(?:title|proposed)\}/);
    let bare = title;
    if (bare.startsWith(before))
        bare = bare.slice(before.length);
    if (after && bare.endsWith(after))
        bare = bare.slice(0, -after.length);
    if (CONVENTIONAL_PREFIX.test(before))
        bare = bare.replace(CONVENTIONAL_PREFIX, "");
    return bare || title;
}


/***/ }),

/***/ 73382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = "1.0.0";


/***/ }),

/***/ 31042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ formatCount),
/* harmony export */   BD: () => (/* binding */ formatCost),
/* harmony export */   EJ: () => (/* binding */ truncateText),
/* harmony export */   RT: () => (/* binding */ unicodeEscape),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   f8: () => (/* binding */ typoSuggestion),
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   mi: () => (/* binding */ fencedCodeBlock),
/* harmony export */   pu: () => (/* binding */ lastCharacters),
/* harmony export */   z3: () => (/* binding */ formatBytes)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const MiB = 2 ** 20;
const GiB = 2 ** 30;
// Cutting a string can split a surrogate pair, and half of a pair cannot be encoded as UTF-8.
const HALF_PAIR_AT_END = /[\uD800-\uDBFF]$/;
const HALF_PAIR_AT_START = /^[\uDC00-\uDFFF]/;
const NEEDS_NO_QUOTES = /^[\w@%+=:,./-]+$/;
/** Returns " Did you mean X?" if the given name looks like a typo for a known name, and "" otherwise. */
function typoSuggestion(given, known) {
    const lowered = known.map((name) => name.toLowerCase());
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(given.toLowerCase(), lowered);
    const isTypo = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
    if (!isTypo)
        return "";
    return ` Did you mean ${known[lowered.indexOf(nearest)]}?`;
}
/** Joins items for a message, and shortens a long list: "a, b, c and 4 more". */
function formatList(items, maxItems = 10) {
    const shown = items.slice(0, maxItems).join(", ");
    if (items.length <= maxItems)
        return shown;
    return `${shown} and ${items.length - maxItems} more`;
}
/** Writes a count with its noun: "1 file" or "2 files". */
function formatCount(count, noun) {
    const ending = count === 1 ? "" : "s";
    return `${count} ${noun}${ending}`;
}
/** Shortens text to at most `maxLength` characters, ending in an ellipsis if anything was cut. */
function truncateText(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    const start = text.slice(0, maxLength - 1).replace(HALF_PAIR_AT_END, "");
    return `${start}…`;
}
/** Returns at most the last `maxLength` characters of the text. */
function lastCharacters(text, maxLength) {
    return text.slice(-maxLength).replace(HALF_PAIR_AT_START, "");
}
/** Replaces each run of white space and control characters with one space. */
function oneLine(text) {
    return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
/** Formats a length of time: "1.5s", "2m" or "2m30s". */
function formatDuration(ms) {
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const totalSeconds = Math.round(ms / 1000);
    const minutes = Math.floor(totalSeconds / 60);
    const seconds = totalSeconds % 60;
    if (!seconds)
        return `${minutes}m`;
    return `${minutes}m${seconds}s`;
}
/** Formats a size: "512MB" or "1.5GB". */
function formatBytes(bytes) {
    if (bytes < GiB)
        return `${Math.ceil(bytes / MiB)}MB`;
    return `${Number((bytes / GiB).toFixed(2))}GB`;
}
/** Formats a cost, with a third decimal for amounts under ten cents. */
function formatCost(usd) {
    if (usd === null)
        return "unknown cost";
    const decimals = usd > 0 && usd < 0.1 ? 3 : 2;
    return `$${usd.toFixed(decimals)}`;
}
/** Quotes text, if it needs quotes, so that a POSIX shell reads it as one word. */
function shellQuote(text) {
    if (NEEDS_NO_QUOTES.test(text))
        return text;
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
/**
 * Wraps text in a Markdown code block. The fence is longer than any run of backticks in the text, so the text cannot
 * close it.
 */
function fencedCodeBlock(text, language = "") {
    const backtickRuns = text.match(/`+/g) ?? [];
    const longestRun = backtickRuns.reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = "`".repeat(longestRun + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}
/** Writes one UTF-16 code unit as a JSON escape, such as `\u003c` for "<". */
function unicodeEscape(character) {
    const hex = character.charCodeAt(0).toString(16);
    return `\\u${hex.padStart(4, "0")}`;
}


/***/ }),

/***/ 91211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ sanitize),
/* harmony export */   i: () => (/* binding */ sanitizeJson)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3683);
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31042);



const OTHER_LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
/** Matches a control character other than a newline or a tab, or a character that changes the direction of text. */
const CONTROL_CHARACTER = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;
const DOUBLE_COLON_AT_LINE_START = /^([^\S\n]*):(?=:)/gm;
/**
 * Matches the start of `##[`, and the control characters and line separators that `JSON.stringify` leaves unescaped.
 */
const UNSAFE_IN_JSON = /#(?=#\[)|[\u007f-\u009f\u2028\u2029]/g;
/**
 * Makes text safe to print, so that it can neither control a terminal nor give a workflow command to GitHub Actions.
 */
function sanitize(text) {
    const masked = (0,_contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskUrls */ .BP)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text));
    const printable = masked.replace(OTHER_LINE_BREAK, "\n").replace(CONTROL_CHARACTER, "");
    // GitHub Actions takes `::` at the start of a line for a workflow command, even after white space, and `##[`
    // anywhere.
    return printable.replace(DOUBLE_COLON_AT_LINE_START, "$1\\:").replaceAll("##[", "##\\[");
}
/**
 * Returns JSON that is safe to print in a log. Unsafe characters are only escaped, so the JSON parses to the same
 * value.
 */
function sanitizeJson(value, indent = 2) {
    return JSON.stringify(value, null, indent).replace(UNSAFE_IN_JSON, _contract_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .unicodeEscape */ .RT);
}


/***/ }),

/***/ 81535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DX: () => (/* binding */ waitUnlessAborted),
/* harmony export */   eG: () => (/* binding */ whenAborted),
/* harmony export */   y8: () => (/* binding */ abortMessage)
/* harmony export */ });
/** Calls `callback` when the signal aborts, or at once if it already has. Dispose of the result to stop listening. */
function whenAborted(signal, callback) {
    if (signal?.aborted) {
        callback();
    }
    else {
        signal?.addEventListener("abort", callback, { once: true });
    }
    return { [Symbol.dispose]: () => signal?.removeEventListener("abort", callback) };
}
/**
 * Waits for work that cannot be cancelled. If the signal aborts first, this throws an error with the signal's message,
 * and the work carries on in the background.
 */
async function waitUnlessAborted(work, signal) {
    let listener;
    const aborted = new Promise((_, reject) => {
        listener = whenAborted(signal, () => reject(new Error(abortMessage(signal))));
    });
    return Promise.race([work, aborted]).finally(() => listener?.[Symbol.dispose]());
}
function abortMessage(signal) {
    return Object(signal.reason).message;
}


/***/ }),

/***/ 24721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ Deadline),
/* harmony export */   Js: () => (/* binding */ abortReason),
/* harmony export */   sX: () => (/* binding */ stopwatch),
/* harmony export */   zc: () => (/* binding */ timeLimit)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);

// Node fires a timer at once if its delay is longer than this.
const MAX_TIMER_MS = 2 ** 31 - 1;
/** A time limit whose `signal` aborts when the time is up. Changing the system's clock does not affect it. */
class Deadline {
    limitMs;
    reason;
    controller = new AbortController();
    signal = this.controller.signal;
    timer;
    endsAt = 0;
    isDisposed = false;
    /** A `limitMs` of 0 means that there is no limit. `reason` is what the signal aborts with. */
    constructor(limitMs, reason) {
        this.limitMs = limitMs;
        this.reason = reason;
        this.renew();
    }
    /** Restarts the countdown with the full time. */
    renew() {
        this.startTimer(this.limitMs || Number.POSITIVE_INFINITY);
    }
    extend(ms) {
        this.startTimer(this.remainingMs + ms);
    }
    /** Cuts the remaining time down to `ms`, unless less than that is left already. */
    shorten(ms, reason) {
        if (ms >= this.remainingMs)
            return;
        this.reason = reason;
        this.startTimer(ms);
    }
    /** Pauses the countdown until the result is disposed of. */
    pause() {
        const { remainingMs } = this;
        this.startTimer(Number.POSITIVE_INFINITY);
        return { [Symbol.dispose]: () => this.startTimer(remainingMs) };
    }
    abort(reason) {
        this.controller.abort(reason);
    }
    [Symbol.dispose]() {
        this.isDisposed = true;
        clearTimeout(this.timer);
    }
    get remainingMs() {
        return Math.max(0, this.endsAt - performance.now());
    }
    startTimer(remainingMs) {
        clearTimeout(this.timer);
        this.endsAt = performance.now() + remainingMs;
        if (this.isDisposed || !Number.isFinite(remainingMs))
            return;
        this.timer = setTimeout(() => this.abort(this.reason), Math.min(remainingMs, MAX_TIMER_MS));
    }
}
/** Starts a stopwatch, and returns a function that says how many milliseconds have passed since. */
function stopwatch() {
    const startedAt = performance.now();
    return () => Math.round(performance.now() - startedAt);
}
/** Starts the time limit that the option `timeout` sets. */
function timeLimit(ms) {
    const message = `The time limit of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ms)} ran out. Raise \`timeout\`, or run again to continue.`;
    return new Deadline(ms, { code: "timeout", message });
}
/** Returns why a signal aborted, or null if it has not. Use this only on a signal that aborts with a `Reason`. */
function abortReason(signal) {
    if (!signal.aborted)
        return null;
    return signal.reason;
}


/***/ }),

/***/ 30743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ forceExitSoon)
/* harmony export */ });
const GRACE_MS = 2000;
/**
 * Makes sure that the process ends soon, even if a library or an abandoned wait still has something open.
 * If the process is still running after a short grace period, this flushes the streams and calls `exit`.
 */
function forceExitSoon(streams, exit) {
    const flushAndExit = async () => {
        await Promise.all(streams.map(flush));
        exit();
    };
    setTimeout(flushAndExit, GRACE_MS).unref();
}
function flush(stream) {
    return new Promise((resolve) => stream.write("", resolve));
}


/***/ }),

/***/ 45503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oe: () => (/* binding */ firstPushLimit),
/* harmony export */   Tk: () => (/* binding */ waitLimit),
/* harmony export */   cV: () => (/* binding */ hardStop),
/* harmony export */   cf: () => (/* binding */ signalExitCode),
/* harmony export */   n_: () => (/* binding */ shutdown),
/* harmony export */   si: () => (/* binding */ listenForSignals)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81535);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24721);
// A signal such as SIGTERM is meant for the whole process. So the state here is global, and no wait for a child process
// or a lock can miss the shutdown because somebody forgot to pass it along.



// When a job is cancelled, GitHub Actions sends SIGINT, and SIGTERM 7.5 s later. Offshoot tries to push the unfinished
// work for this long, and keeps the rest of the time for writing a git bundle and the result.
const TIME_TO_PUSH_MS = 5500;
// On a slow machine the snapshots may use up that time. The work's first push still gets this long, since one push
// is quicker than a bundle for each ticket.
const LEAST_TIME_FOR_FIRST_PUSH_MS = 1500;
// After Offshoot is told to stop, each wait for a process or a lock may still take this long. There is no limit on
// their total, because saving the work takes many short commands.
const WAIT_AFTER_SHUTDOWN_MS = 10_000;
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };
const shutdownController = new AbortController();
const hardStopController = new AbortController();
(0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, shutdownController.signal, hardStopController.signal);
let exitCode = null;
/** This signal aborts, with a `Reason`, when the process is told to stop. */
const shutdown = shutdownController.signal;
/** This signal aborts a few seconds after the process is told to stop, when no time is left to reach the remote. */
const hardStop = hardStopController.signal;
/** Starts the time limit for the first push of work after a signal. It ends with `hardStop`, unless that is too soon. */
function firstPushLimit() {
    const limit = new AbortController();
    const abortAtHardStop = () => (0,_abort_js__WEBPACK_IMPORTED_MODULE_2__/* .whenAborted */ .eG)(hardStop, () => limit.abort(hardStop.reason));
    setTimeout(abortAtHardStop, LEAST_TIME_FOR_FIRST_PUSH_MS).unref();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, limit.signal);
    return limit.signal;
}
/** Returns the exit code for the first signal that the process received, or null if it has received none. */
function signalExitCode() {
    return exitCode;
}
/**
 * Makes SIGINT, SIGTERM and a closed terminal start an orderly shutdown. A second signal changes nothing, so that it
 * cannot interrupt the saving of the work.
 */
function listenForSignals() {
    for (const [name, code] of Object.entries(EXIT_CODES)) {
        process.on(name, () => startShutdown(name, code));
    }
    return shutdown;
}
function startShutdown(signalName, code) {
    exitCode ??= code;
    const reason = { code: "signal", message: `Stopped by ${signalName}. Run again to continue.` };
    shutdownController.abort(reason);
    setTimeout(() => hardStopController.abort(shutdown.reason), TIME_TO_PUSH_MS).unref();
}
/**
 * Starts the time limit for one wait. The returned signal aborts with `message` after `ms`. It aborts earlier if
 * `signal` does, or a few seconds after the process is told to stop.
 */
function waitLimit(ms, message, signal) {
    const deadline = new _deadline_js__WEBPACK_IMPORTED_MODULE_1__/* .Deadline */ .B2(ms, { message });
    const shutdownListener = (0,_abort_js__WEBPACK_IMPORTED_MODULE_2__/* .whenAborted */ .eG)(shutdown, () => deadline.shorten(WAIT_AFTER_SHUTDOWN_MS, shutdown.reason));
    const callerListener = (0,_abort_js__WEBPACK_IMPORTED_MODULE_2__/* .whenAborted */ .eG)(signal, () => deadline.abort(signal?.reason));
    return {
        signal: deadline.signal,
        [Symbol.dispose]: () => {
            deadline[Symbol.dispose]();
            shutdownListener[Symbol.dispose]();
            callerListener[Symbol.dispose]();
        },
    };
}


/***/ })

};
