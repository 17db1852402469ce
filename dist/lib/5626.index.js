export const id = 5626;
export const ids = [5626];
export const modules = {

/***/ 68423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/** Bad usage, or a machine that is not ready: exit 2. The message names the cause and the fix. */
class UsageError extends Error {
    name = "UsageError";
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function hasCode(error, ...codes) {
    return error instanceof Error && "code" in error && codes.includes(String(error.code));
}


/***/ }),

/***/ 7220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   m: () => (/* binding */ MOST_JUDGED_FILES)
/* harmony export */ });
const KiB = 1024;
const MiB = 1024 * KiB;
const LIMITS = {
    ticket: { bytes: MiB, name: "1 MiB" },
    frontMatter: { bytes: 64 * KiB, name: "64 KiB" },
    /** A file of many tickets. */
    sharedFile: { bytes: 64 * MiB, name: "64 MiB" },
    diff: { bytes: 100 * MiB, name: "100 MiB" },
    skills: { bytes: 50 * MiB, name: "50 MiB" },
    tickets: { count: 20_000, name: "20,000 tickets" },
    concurrency: 64,
    /** The most jobs that a matrix of GitHub's may have. */
    shards: 256,
};
/** The changed test files that the test proof judges one by one. Each takes a run of the tests, or two. */
const MOST_JUDGED_FILES = 10;


/***/ }),

/***/ 78313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ FILE_GROUPS),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   Vi: () => (/* binding */ verifyOf),
/* harmony export */   XJ: () => (/* binding */ OPTION_KEYS),
/* harmony export */   fS: () => (/* binding */ optionName),
/* harmony export */   k1: () => (/* binding */ COMMAND_LINE_ONLY),
/* harmony export */   rI: () => (/* binding */ specOf),
/* harmony export */   x3: () => (/* binding */ NONE)
/* harmony export */ });
/* unused harmony export PINNED_CLAUDE */
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7220);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13550);


const PINNED_CLAUDE = "2.1.358";
/** As the value of `verify` or `reviewer`, it asks for no such check. */
const NONE = "none";
/** A cloned repository must not reach the user's machine, so `.offshoot.yml` sets only these groups. */
const FILE_GROUPS = ["Team", "Tracker", "Checks", "Agent", "Limits"];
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
        help: "Markdown files, folders of them, the files of Taskmaster, beads, spec-kit or Kiro, or issues and pull requests, as #12 or a URL.",
    },
    prompt: { ...text, help: "The task, as text." },
    promptFile: { ...path, help: "A file that holds the task; - is standard input." },
    id: {
        takes: "id",
        kind: "text",
        help: "A stable id for a prompt, so that a rerun continues on its branch; or an audit's name. Default: a new one each run.",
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
        help: "A skill in .claude/skills, or the path of one. On its own, the skill is the task. With tickets or a prompt, it says how to do them.",
    },
    args: { ...text, help: "The skill's arguments. Default: the ticket's id." },
    fresh: { ...flag, help: "Start again from the base. Earlier work is kept on a ref." },
});
const DELIVERY_OPTIONS = inGroup("Delivery", {
    deliver: {
        takes: "how",
        kind: "delivery",
        default: "commit",
        help: "report: a read-only worktree, and the summary is the result. commit: one commit on the ticket's branch. pr: that, and a pull request. merge: one commit on the base, through a merge queue.",
    },
    push: {
        ...flag,
        help: "Push to the remote: the ticket's branch, or the base with `deliver: merge`. With `sweep`, also sweep the remote. On by default in the Action, and with `deliver: pr`.",
    },
    draft: { ...flag, help: "Open every pull request as a draft." },
    stack: {
        ...flag,
        help: "With `deliver: pr`: a dependent ticket builds on its dependency's pull request, and does not wait for the merge.",
    },
    autoMerge: { ...flag, help: "With `deliver: pr`: have GitHub merge a finished pull request once its rules are met." },
    sign: {
        kind: "onOff",
        help: "Sign commits, and fail if that cannot be done. Default: as git's commit.gpgsign or a branch rule says.",
    },
    keep: { ...flag, help: "Keep the worktree, even when it is clean and merged." },
});
const TEAM_OPTIONS = inGroup("Team", {
    subject: {
        takes: "template",
        kind: "subject",
        default: _subject_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SUBJECT */ .VM,
        help: "The commit's subject and the pull request's title, from {title}, {id} and {proposed}, which the agent writes in the project's style.",
    },
    signOff: { ...flag, help: "Add Signed-off-by to each commit." },
    prLabels: { takes: "name", kind: "line", list: "phrases", help: "Labels for a new pull request." },
    prReviewers: {
        takes: "login",
        kind: "reviewer",
        list: "words",
        help: "Who is asked to review a pull request once it is ready. A team is org/team.",
    },
    repairs: {
        ...count,
        default: "2",
        help: "The most rounds that red CI or a conflict starts on one pull request, unasked.",
    },
});
const TRACKER_OPTIONS = inGroup("Tracker", {
    status: {
        takes: "word",
        kind: "text",
        list: "phrases",
        help: "More statuses that count as ready, such as In Progress.",
    },
    mark: {
        takes: "status",
        kind: "line",
        help: "The status to give a ticket's file in the delivered commit, such as Done.",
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
        help: "Files whose change has `setup` run again, besides those that it is seen to use. Default: the lock files and manifests of common package managers.",
    },
    verify: {
        ...command,
        help: "A shell command that must pass on the work before it is delivered, such as npm test, or none. Default: in the sandbox, what `init` would write, if that passes on the base.",
    },
    cache: {
        takes: "folder",
        kind: "cacheFolder",
        list: "lines",
        help: "Folders of the checkout, or under ~, that start as `verify` left them on the base, so that only what changed is built again.",
    },
    tests: {
        ...globs,
        help: "Files that are tests, beyond the usual ones of the usual languages. !pattern lifts one.",
    },
    testCommand: {
        ...command,
        help: "What the test proof runs. {files} stands for the test files in question. Default: `verify`, without its commands that only lint, format or check types.",
    },
    testProof: {
        takes: "level",
        kind: "testProof",
        default: "guard",
        help: "For work that touches a test. guard: send weakened tests back to the agent, and never land them. require: also demand a test that fails on the old code. warn: only warn of them. off: do not look. In a run, a ticket's `test_proof` comes first.",
    },
    reviewer: {
        takes: "role",
        kind: "line",
        help: "A second agent that must approve checked work: default, or a role in .claude/agents. none also lifts an earlier rejection.",
    },
    attempts: {
        takes: "count",
        kind: "positiveCount",
        default: "3",
        help: "How many tries the agent has to pass the checks.",
    },
    scope: { ...globs, help: "The only paths that the agent may change. Default: all." },
    protect: {
        ...globs,
        help: "Paths that the agent may not change, beyond the built-in ones. !pattern lifts a protection.",
    },
    allowHosts: {
        takes: "host",
        kind: "hostRule",
        list: "words",
        help: "What the sandbox may reach: example.com, *.example.com, a service at localhost:5432, or * for everything.",
    },
});
const AGENT_OPTIONS = inGroup("Agent", {
    agent: {
        takes: "role",
        kind: "line",
        help: "general-purpose; Explore or Plan, which are read-only and report; or a role in .claude/agents.",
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
        help: "The agent's tools.",
    },
    delegate: { ...flag, help: "Let the agent start subagents, one level deep." },
    delegationNudge: {
        ...flag,
        default: "true",
        help: "With `delegate`: suggest a subagent, once, when the agent has read a lot.",
    },
    mcpConfig: {
        takes: "config",
        kind: "text",
        help: "MCP servers to start in the sandbox: JSON like .mcp.json, or a file that holds it.",
    },
    memory: { ...flag, default: "true", help: "Keep notes on the project from one run to the next." },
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
    idleTimeout: { ...time, default: "15m", help: "The longest that the agent may be silent. 0 means no limit." },
    maxTurns: { ...count, default: "0", help: "The maximum number of model calls for a ticket. 0 means no limit." },
    maxCost: { ...dollars, default: "10", help: "The spending on a ticket at which model calls stop. 0 means no limit." },
    maxRunCost: {
        ...dollars,
        default: "100",
        help: "The spending on a whole run, or one job of a matrix, at which model calls stop. 0 means no limit.",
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
        help: "How long to wait for a spent usage limit to reset. The wait does not count against `timeout`. 0 means not at all.",
    },
});
const MACHINE_OPTIONS = inGroup("Machine", {
    isolation: {
        takes: "kind",
        kind: "isolation",
        default: "sandbox",
        help: "sandbox: confine with bubblewrap. none: do not confine.",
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
        help: "Variables to pass to `setup`, the agent and `verify`. One that looks like a credential is a secret.",
    },
    secrets: { ...variables, help: "Like `env`, and their values are masked in all output and refused in a diff." },
    claudeVersion: {
        takes: "version",
        kind: "exactVersion",
        default: PINNED_CLAUDE,
        help: "The version of claude to install.",
    },
    claudePath: { ...path, help: "A claude to run in place of the installed one." },
    stateDir: { ...path, help: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot." },
    cacheDir: { ...path, help: "Where the results of `setup` and `cache` are kept between runs. Default: nowhere." },
    memoryDir: { ...path, help: "Where this project's notes are kept. Default: under the state folder." },
});
const OUTPUT_OPTIONS = inGroup("Output", {
    json: { ...flag, help: "Print the result as JSON, alone on standard output." },
    reportDir: {
        ...path,
        help: "Where result.json, events.jsonl, logs and bundles go. Default: a new folder under the state folder.",
    },
    background: {
        ...flag,
        help: "Print the run's id and return at once. Follow the run with `status`, `logs`, `wait` and `cancel`.",
    },
    shards: {
        takes: "count",
        kind: "shards",
        help: "For `plan`: split the work into at most this many jobs of a matrix.",
    },
});
const AUDIT_OPTIONS = inGroup("Audit", {
    paths: { ...globs, help: "Each glob gets one agent. Default: all text files, split by size." },
    since: {
        takes: "when",
        kind: "line",
        help: "Audit only the files that have changed since a ref, or a time such as 7d.",
    },
    sarif: { ...path, help: "Where the SARIF file goes. Default: findings.sarif in the report folder." },
    fileIssues: { ...flag, help: "Open an issue for each new finding, and close those that are fixed." },
    maxIssues: { ...count, default: "10", help: "The maximum number of issues to open in a run." },
    disclosePublicly: {
        ...flag,
        help: "Show security findings in issues and in the Action's log, though the repository is public.",
    },
    failOn: {
        takes: "severity",
        kind: "severity",
        help: "Exit with 1 for a finding of this severity or above: critical, high, medium or low.",
    },
});
/** Every option, once. Flags, Action inputs, variables, the settings file and the reference all come from here. */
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
/** The `verify` that the user gave, if it is a command. */
function verifyOf({ verify }) {
    return verify === NONE ? undefined : verify;
}
function specOf(key) {
    return OPTIONS[key];
}
/** `maxCost` as users write it: `max-cost`. */
function optionName(key) {
    return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function variableOf(key) {
    return `OFFSHOOT_${optionName(key).toUpperCase().replaceAll("-", "_")}`;
}


/***/ }),

/***/ 3683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v5: () => (/* binding */ MASK),
  c3: () => (/* binding */ SHORTEST_SECRET),
  Sb: () => (/* binding */ Secrets),
  BP: () => (/* binding */ maskUrls)
});

;// CONCATENATED MODULE: ./src/contract/text/spellings.ts
// The ways in which ordinary tools write a value down. Text is searched as it is, and a file as latin1.
/** A line break with the indentation around it, as it is or escaped. */
const BREAK = String.raw `(?:\s|\\[nrt]|%0[ADad]|%20|\+){1,200}`;
const WRAP = String.raw `(?: |(?:\\?\r?\n|(?:\\r)?\\n|(?:%0[Dd])?%0[Aa])[ \t#>]{0,100})?`;
/** What every OpenSSH key starts with. */
const COMMON_LINE = /^b3BlbnNzaC1rZXktdjE/;
const ENTITIES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
// V8 limits the size of one pattern, and a key may have thousands of characters.
const PARTS_PER_PATTERN = 100;
function spellingsOf(value) {
    const plain = (value.match(/\s+|./gsu) ?? []).map((part) => (/^\s/.test(part) ? BREAK : anyEscapeOf(part)));
    // One line of a key is enough, whatever stands before it.
    const lines = value.includes("\n") ? value.split("\n").map((line) => line.trim()) : [];
    const keyLines = lines.filter((line) => /^[\w+/-]{32,}=*$/.test(line) && !COMMON_LINE.test(line));
    return [sequence(plain), ...keyLines.map((line) => sequence([...line].map(literal))), ...base64Of(value)];
}
const hex = (code, digits) => code.toString(16).padStart(digits, "0");
const anyCase = (text) => text.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
function literal(text) {
    return text.replace(/[^a-z\d]/gi, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
}
/** A character as it is, as its bytes, in a URL or a form, and in JSON, XML or a shell. */
function anyEscapeOf(character) {
    if (/[a-z\d]/i.test(character))
        return character;
    const bytes = Buffer.from(character);
    const percent = [...bytes].map((byte) => `%${anyCase(hex(byte, 2))}`).join("");
    const json = character.replace(/./gs, (unit) => `\\\\u${anyCase(hex(unit.charCodeAt(0), 4))}`);
    const point = character.codePointAt(0) ?? 0;
    const xml = `&(?:#0*${point}|#x0*${anyCase(hex(point, 1))}|${ENTITIES[character] ?? "(?!)"});`;
    return `(?:${percent}|${json}|${xml}|\\\\?${literal(character)}${bytes.length > 1 ? `|${literal(bytes.toString("latin1"))}` : ""})`;
}
/** Base64 has three spellings, by how much comes before the value. The characters at each end depend on its neighbours. */
function base64Of(value) {
    return [0, 1, 2].map((before) => {
        const bytes = Buffer.concat([Buffer.alloc(before), Buffer.from(value)]);
        const own = bytes.toString("base64").slice(Math.ceil((before * 4) / 3), Math.floor((bytes.length * 4) / 3));
        const signs = { "+": "(?:[+-]|%2[Bb])", "/": String.raw `(?:\\?/|_|%2[Ff])` };
        return sequence([...own].map((character, index) => (index > 0 ? WRAP : "") + (signs[character] ?? character)));
    });
}
function sequence(parts) {
    const patterns = [];
    for (let at = 0; at < parts.length; at += PARTS_PER_PATTERN)
        patterns.push(new RegExp(parts.slice(at, at + PARTS_PER_PATTERN).join(""), at === 0 ? "g" : "y"));
    const [first = /$^/g, ...rest] = patterns;
    return (text) => [...text.matchAll(first)].flatMap(({ index, 0: found }) => {
        let end = index + found.length;
        for (const pattern of rest) {
            pattern.lastIndex = end;
            if (!pattern.test(text))
                return [];
            end = pattern.lastIndex;
        }
        return [[index, end]];
    });
}

;// CONCATENATED MODULE: ./src/contract/secrets.ts

const MASK = "***";
/** A shorter value cannot be told from ordinary text. */
const SHORTEST_SECRET = 6;
// Shorter parts of a secret, and shorter passwords in git's settings, are too often ordinary words.
const SHORTEST_LINE = 16;
const SHORTEST_START = 8;
const LONGEST_SPELLING = 256 * 1024;
const ADDRESS = /\b([a-z][a-z\d+.-]{0,20}:\/\/)((?:(?![a-z]{2,5}:\/\/)[^\s"<>]){1,8000})/gi;
/** A password may hold any sign, since people paste it in unescaped. After a colon, digits and a slash are a port. */
const LOGIN = /^(?:[^/?#]+|[^/?#:@[]+:(?!\d*[/?#])[^@]+)(?=@)/;
const TOKEN_PARAMETER = /([?&#;](?:[\w-]{0,40}(?:token|password|secret|signature|credential|api[_-]?key)|key|sig)=)[^&#')]+/gi;
/** Hides the credentials in every URL. The user of an ssh address is none. */
function maskUrls(text) {
    return text.replace(ADDRESS, (_, scheme, rest) => {
        const hidden = (login) => (/ssh/i.test(scheme) && !login.includes(":") ? login : MASK);
        return scheme + rest.replace(LOGIN, hidden).replace(TOKEN_PARAMETER, `$1${MASK}`);
    });
}
/** Values that must reach no output and no commit, by the name of their variable. */
class Secrets {
    known = [];
    /** These are masked, but a commit may hold them. */
    fragments = new Set();
    constructor(values) {
        for (const [name, value] of Object.entries(values))
            this.add(name, value);
    }
    /** Several values may have one name. A value that is known already keeps its first name. */
    add(name, untrimmed) {
        const value = untrimmed.trim();
        if (value.length < SHORTEST_SECRET || this.known.some((secret) => secret.value === value))
            return;
        this.known.push({ name, value, spellings: spellingsOf(value) });
        // Output is often cut line by line, which would let a secret of many lines through.
        if (value.includes("\n"))
            for (const line of value.split("\n"))
                this.addFragment(line.trim());
    }
    /** A server may repeat the password from a URL on its own. */
    addLoginsIn(text) {
        for (const [, , rest = ""] of text.matchAll(ADDRESS)) {
            const login = LOGIN.exec(rest)?.[0] ?? "";
            // A lone name may be a token, or only an account's name, as in the addresses of Azure DevOps.
            if (login.includes(":") || /^(gh[a-z]_|github_pat_|glpat-)/.test(login))
                this.addFragment(login.slice(login.indexOf(":") + 1));
        }
    }
    /** How often each secret is in a text, if it is. Those that start at `before` or later are left out. */
    countIn(text, before = text.length) {
        const counts = new Map();
        for (const { name, spellings } of this.known) {
            const found = spellings.flatMap((find) => find(text)).filter(([start]) => start < before);
            if (found.length > 0)
                counts.set(name, (counts.get(name) ?? 0) + found.length);
        }
        return counts;
    }
    /** The same for a text of any length, which comes in pieces. */
    async countInPieces(pieces) {
        const counts = new Map();
        const count = (text, before) => {
            for (const [name, found] of this.countIn(text, before))
                counts.set(name, (counts.get(name) ?? 0) + found);
        };
        let text = "";
        for await (const piece of pieces) {
            text += piece;
            if (text.length < 2 * LONGEST_SPELLING)
                continue;
            // A secret that starts near the end may go on in the next piece, so it is counted with that.
            count(text, text.length - LONGEST_SPELLING);
            text = text.slice(-LONGEST_SPELLING);
        }
        count(text, text.length);
        return counts;
    }
    /** Replaces the secrets, and nothing else. */
    redact(text) {
        const ranges = this.known.flatMap(({ spellings }) => spellings.flatMap((find) => find(text)));
        let [result, position] = ["", 0];
        for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
            if (start >= position)
                result += text.slice(position, start) + MASK;
            position = Math.max(position, end);
        }
        return result + text.slice(position);
    }
    /** For text that is shown or stored. */
    mask(text) {
        return maskUrls(this.maskValues(text));
    }
    /** For text that goes back to an agent, which has to see the URLs in its own test output. */
    maskValues(text) {
        let masked = this.redact(text);
        for (const fragment of this.fragments)
            masked = masked.replaceAll(fragment, MASK);
        const parts = masked.split("…");
        return parts.map((part, index) => (index < parts.length - 1 ? this.maskEnd(part) : part)).join("…");
    }
    addFragment(text) {
        if (text.length >= SHORTEST_LINE)
            this.fragments.add(text);
    }
    /** Text that was cut short may end in the start of a secret. */
    maskEnd(text) {
        for (const { value } of this.known) {
            const at = text.lastIndexOf(value.slice(0, SHORTEST_START));
            if (at >= 0 && value.startsWith(text.slice(at)))
                return text.slice(0, at) + MASK;
        }
        return text;
    }
    /** Masks every string and key in a JSON value. */
    maskJson(value) {
        if (typeof value === "string")
            return this.mask(value);
        if (Array.isArray(value))
            return value.map((item) => this.maskJson(item));
        if (value === null || typeof value !== "object")
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.mask(key), this.maskJson(item)]));
    }
}


/***/ }),

/***/ 13550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OK: () => (/* binding */ fillSubject),
/* harmony export */   VM: () => (/* binding */ DEFAULT_SUBJECT),
/* harmony export */   WX: () => (/* binding */ wantsProposal),
/* harmony export */   gc: () => (/* binding */ subjectProblem)
/* harmony export */ });
// The `subject` option: a template for a commit's first line.
const DEFAULT_SUBJECT = "{title}";
const NAMES = ["title", "id", "proposed"];
const PLACEHOLDER = /\{([^{}]*)\}/g;
function subjectProblem(template) {
    const unknown = [...template.matchAll(PLACEHOLDER)].find(([, name]) => !NAMES.some((known) => known === name));
    return unknown ? `has ${unknown[0]}, which is none of {title}, {id} and {proposed}` : null;
}
function wantsProposal(template) {
    return template.includes("{proposed}");
}
function fillSubject(template, values) {
    return template.replace(PLACEHOLDER, (_, name) => values[name]);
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
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   S_: () => (/* binding */ lastPart),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   mz: () => (/* binding */ byteSize),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** " Did you mean X?" when one of the known names is near enough to be a typo, else nothing. */
function suggestion(given, known) {
    const lowered = known.map((name) => name.toLowerCase());
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(given.toLowerCase(), lowered);
    const isSlip = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
    return isSlip ? ` Did you mean ${known[lowered.indexOf(nearest)]}?` : "";
}
/** "a, b, c and 4 more" */
function listed(items, most = 10) {
    const rest = items.length - most;
    return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function clipped(text, most) {
    if (text.length <= most)
        return text;
    // Half of a surrogate pair cannot be encoded.
    return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
/** The end of the text, which does not start with half of a surrogate pair. */
function lastPart(text, most) {
    return text.slice(-most).replace(/^[\uDC00-\uDFFF]/, "");
}
function oneLine(text) {
    return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
function duration(ms) {
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ""}`;
}
function byteSize(bytes) {
    return bytes < 2 ** 30 ? `${Math.ceil(bytes / 2 ** 20)}MB` : `${Number((bytes / 2 ** 30).toFixed(2))}GB`;
}
function dollars(usd) {
    return usd === null ? "unknown cost" : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`;
}
/** One word for a POSIX shell, in a command that a person is meant to paste. */
function shellWord(text) {
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
/** A Markdown code block that nothing in the text can close. */
function fenced(text, language = "") {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}${language}\n${text}\n${fence}`;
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


/** Text that can act neither on a terminal nor, as a workflow command, on a runner that reads the log. */
function sanitize(text) {
    return ((0,_contract_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskUrls */ .BP)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text))
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
        .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "")
        // `::` acts at the start of a line, after any white space; `##[` acts anywhere.
        .replace(/^([^\S\n]*):(?=:)/gm, "$1\\:")
        .replaceAll("##[", "##\\["));
}
/** JSON that is as harmless in a log, and parses to the same value. */
function sanitizeJson(value, indent = 2) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value, null, indent).replace(/#(?=#\[)|[\u007f-\u009f\u2028\u2029]/g, escaped);
}


/***/ }),

/***/ 81535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ unlessAborted),
/* harmony export */   e: () => (/* binding */ whenAborted)
/* harmony export */ });
/** Calls back when the signal aborts, or now if it has. */
function whenAborted(signal, callback) {
    if (signal?.aborted)
        callback();
    else
        signal?.addEventListener("abort", callback, { once: true });
    return { [Symbol.dispose]: () => signal?.removeEventListener("abort", callback) };
}
/** Stops waiting when the signal aborts, for work that cannot itself be stopped. It then throws the signal's message. */
async function unlessAborted(work, signal) {
    let waiting;
    const aborted = new Promise((_, reject) => {
        waiting = whenAborted(signal, () => reject(new Error(Object(signal.reason).message)));
    });
    return Promise.race([work, aborted]).finally(() => waiting?.[Symbol.dispose]());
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

// Node's timers fire at once when given more than this.
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A signal that aborts when the time is up, by a clock that cannot be set. */
class Deadline {
    ms;
    reason;
    controller = new AbortController();
    signal = this.controller.signal;
    timer;
    endsAt = 0;
    isOver = false;
    /** 0 is no limit. */
    constructor(ms, reason) {
        this.ms = ms;
        this.reason = reason;
        this.renew();
    }
    /** Starts the time again. */
    renew() {
        this.start(this.ms || Number.POSITIVE_INFINITY);
    }
    extend(ms) {
        this.start(this.leftMs + ms);
    }
    /** Leaves it no more time than this. */
    shorten(ms, reason) {
        if (ms >= this.leftMs)
            return;
        this.reason = reason;
        this.start(ms);
    }
    /** Stops the clock until the result is disposed of. */
    pause() {
        const { leftMs } = this;
        this.start(Number.POSITIVE_INFINITY);
        return { [Symbol.dispose]: () => this.start(leftMs) };
    }
    abort(reason) {
        this.controller.abort(reason);
    }
    [Symbol.dispose]() {
        this.isOver = true;
        clearTimeout(this.timer);
    }
    get leftMs() {
        return Math.max(0, this.endsAt - performance.now());
    }
    start(leftMs) {
        clearTimeout(this.timer);
        this.endsAt = performance.now() + leftMs;
        if (!this.isOver && Number.isFinite(leftMs))
            this.timer = setTimeout(() => this.abort(this.reason), Math.min(leftMs, LONGEST_TIMER_MS));
    }
}
/** Gives a function that says how many milliseconds have passed. */
function stopwatch() {
    const startedAt = performance.now();
    return () => Math.round(performance.now() - startedAt);
}
/** The limit that `timeout` sets. */
function timeLimit(ms) {
    const message = `The time limit of ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(ms)} ran out. Raise \`timeout\`, or run again to continue.`;
    return new Deadline(ms, { code: "timeout", message });
}
/** For a signal that aborts with a `Reason`. */
function abortReason(signal) {
    return signal.aborted ? signal.reason : null;
}


/***/ }),

/***/ 30743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ exitWhenWritten)
/* harmony export */ });
const GRACE_MS = 2000;
/** Ends the process soon, even if a library or a wait that was given up on still has something open. */
function exitWhenWritten(streams, exit) {
    const written = (stream) => new Promise((resolve) => stream.write("", resolve));
    setTimeout(() => Promise.all(streams.map(written)).then(exit), GRACE_MS).unref();
}


/***/ }),

/***/ 45503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S2: () => (/* binding */ signalCode),
/* harmony export */   Tk: () => (/* binding */ waitLimit),
/* harmony export */   cV: () => (/* binding */ hardStop),
/* harmony export */   n_: () => (/* binding */ shutdown),
/* harmony export */   si: () => (/* binding */ listenForSignals)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81535);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24721);
// A signal is sent to the whole process, so these are global: no child process or lock can be left out by mistake.



// Actions sends SIGTERM 7.5 s after its SIGINT. What is left after this is for a bundle and the result.
const TIME_TO_SAVE_MS = 5500;
// Saving work takes many short processes and locks, so each has this long, rather than all of them together.
const TIME_FOR_EACH_MS = 10_000;
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };
const [stopping, outOfTime] = [new AbortController(), new AbortController()];
(0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, stopping.signal, outOfTime.signal);
let exitCode = null;
/** Aborts, with a `Reason`, when the process is told to stop. */
const shutdown = stopping.signal;
/** Aborts a little later, when there is no more time to reach the remote. */
const hardStop = outOfTime.signal;
/** 129, 130 or 143 once a signal has come. */
function signalCode() {
    return exitCode;
}
/** Turns SIGINT, SIGTERM and a closed terminal into an orderly stop. A second signal changes nothing: the work is being saved. */
function listenForSignals() {
    for (const [name, code] of Object.entries(EXIT_CODES)) {
        process.on(name, () => {
            exitCode ??= code;
            stopping.abort({ code: "signal", message: `Stopped by ${name}. Run again to continue.` });
            setTimeout(() => outOfTime.abort(shutdown.reason), TIME_TO_SAVE_MS).unref();
        });
    }
    return shutdown;
}
/** The limit on one wait. It aborts after `ms`, or soon after a shutdown, or with `signal`. */
function waitLimit(ms, message, signal) {
    const limit = new _deadline_js__WEBPACK_IMPORTED_MODULE_1__/* .Deadline */ .B2(ms, { message });
    const parts = [
        limit,
        (0,_abort_js__WEBPACK_IMPORTED_MODULE_2__/* .whenAborted */ .e)(shutdown, () => limit.shorten(TIME_FOR_EACH_MS, shutdown.reason)),
        (0,_abort_js__WEBPACK_IMPORTED_MODULE_2__/* .whenAborted */ .e)(signal, () => limit.abort(signal?.reason)),
    ];
    return {
        signal: limit.signal,
        [Symbol.dispose]: () => {
            for (const part of parts)
                part[Symbol.dispose]();
        },
    };
}


/***/ })

};
