export const id = 526;
export const ids = [526];
export const modules = {

/***/ 51526:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
;// CONCATENATED MODULE: ./src/cli/flags.ts


/** Without this, a flag that is given twice silently loses its first value. */
function onlyOnce(value, earlier) {
    if (earlier !== undefined)
        throw new esm/* InvalidArgumentError */.Di("The flag was given twice; give it once.");
    return value;
}
function addFlags(command, keys) {
    for (const key of options/* OPTION_KEYS */.XJ.filter((each) => keys.includes(each) && each !== "tickets")) {
        const { takes, list, help, group, default: usual } = (0,options/* specOf */.rI)(key);
        const name = (0,options/* optionName */.fS)(key);
        const notes = takes ? [usual && `Default: ${usual}`, list && "(repeatable)"] : [];
        const option = new esm/* Option */.c$(takes ? `--${name} <${takes}>` : `--${name}`, [help, ...notes].filter(Boolean).join(" "));
        if (list)
            option.argParser((value, earlier) => [...(earlier ?? []), value]);
        else if (takes)
            option.argParser(onlyOnce);
        command.addOption(option.helpGroup(`${group}:`).hideHelp(usual === "true"));
        const off = new esm/* Option */.c$(`--no-${name}`, `On by default: "${help}" This flag turns that off.`).helpGroup(`${group}:`);
        if (!takes)
            command.addOption(off.hideHelp(usual !== "true"));
    }
    return command;
}

// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/program.ts






// A command's code is loaded only when it runs.
const tickets = () => Promise.all(/* import() */[__webpack_require__.e(151), __webpack_require__.e(212), __webpack_require__.e(825), __webpack_require__.e(985), __webpack_require__.e(972), __webpack_require__.e(292), __webpack_require__.e(224), __webpack_require__.e(776), __webpack_require__.e(377)]).then(__webpack_require__.bind(__webpack_require__, 25758));
const watch = () => Promise.all(/* import() */[__webpack_require__.e(151), __webpack_require__.e(985), __webpack_require__.e(190)]).then(__webpack_require__.bind(__webpack_require__, 17190));
const project = () => Promise.all(/* import() */[__webpack_require__.e(151), __webpack_require__.e(212), __webpack_require__.e(985), __webpack_require__.e(972), __webpack_require__.e(758)]).then(__webpack_require__.bind(__webpack_require__, 12758));
const blocks = () => Promise.all(/* import() */[__webpack_require__.e(151), __webpack_require__.e(212), __webpack_require__.e(985), __webpack_require__.e(972), __webpack_require__.e(292), __webpack_require__.e(134)]).then(__webpack_require__.bind(__webpack_require__, 37134));
function program_define(command, keys, load, name) {
    return addFlags(command, keys).action(async () => {
        const given = command.args.length > 0 ? command.args : undefined;
        process.exitCode = await (await load())[name](keys, { ...command.opts(), arguments: given });
    });
}
function keysIn(group, ...unused) {
    return options/* OPTION_KEYS */.XJ.filter((key) => (0,options/* specOf */.rI)(key).group === group && !unused.includes(key));
}
function allBut(unused) {
    return options/* OPTION_KEYS */.XJ.filter((key) => key !== unused && (0,options/* specOf */.rI)(key).group !== "Audit");
}
/** What every command that starts an agent takes. */
const AGENT_KEYS = ["prompt", "promptFile", "allowHosts"];
AGENT_KEYS.push(...keysIn("Agent"), ...keysIn("Limits", "concurrency", "maxRunCost"), ...keysIn("Machine"));
function addTicketCommands(program) {
    const about = "Markdown files, folders of them, or issues, as '#12' or a URL. Or give --label or --prompt.";
    const run = program.command("run").description("Run tickets: worktree, agent, checks, delivery, cleanup.");
    program_define(run.argument("[ticket...]", about), allBut("shards"), tickets, "run");
    const plan = program.command("plan").description("Show what run would do, and in which order. Calls no model.");
    program_define(plan.argument("[ticket...]", about), allBut("background"), tickets, "plan");
    const audit = program.command("audit");
    audit.description("Have read-only agents look for faults, and check what they report.");
    const keys = ["repo", "base", "id", "skill", "args", "setup", "setupInputs", "json", "reportDir"];
    keys.push(...AGENT_KEYS.filter((key) => key !== "outputSchema"), ...keysIn("Limits"), ...keysIn("Audit"));
    program_define(audit, keys, tickets, "audit");
}
function addWatchCommands(program) {
    const add = (name, description) => {
        const command = program.command(name).description(description);
        command.argument("[run]", "The run's id. Default: this repository's latest.");
        return program_define(command, ["repo", "stateDir", "json"], watch, name);
    };
    add("status", "Show a run's status.");
    add("logs", "Show what a run's agents did.")
        .option("-f, --follow", "Keep printing until the run ends.")
        .option("--ticket <id>", "Show only this ticket.", onlyOnce);
    add("wait", "Wait for a run to end, then print and exit as it did.");
    add("cancel", "Stop a run, and wait until its work is saved.");
}
function addProjectCommands(program) {
    const add = (name, keys) => program_define(program.command(name), ["repo", "json", ...keys], project, name);
    add("sweep", ["base", "push", "branchPrefix", "isolation", "stateDir"])
        .description("Remove every worktree and branch of Offshoot's that is clean and merged.")
        .option("--dry-run", "Show what would be removed, and remove nothing.");
    add("init", [])
        .description("Write workflows, settings and a skill into a repository. Overwrites nothing.")
        .option("--uses <reference>", "The Action, as a workflow names it: OWNER/offshoot@v1.", onlyOnce);
    add("doctor", [
        "base",
        "setup",
        "verify",
        "allowHosts",
        "timeout",
        ...keysIn("Machine", "memoryDir", "permissionMode"),
    ])
        .description("Check git, the sandbox, claude, credentials and leftover worktrees. Calls no model.")
        .option("--checks", "Also run setup and verify on the base, confined.");
}
function addBuildingBlocks(program) {
    const dispatch = program_define(program.command("dispatch"), AGENT_KEYS, blocks, "dispatchOnly")
        .description("Run one confined agent in a folder, and print its result as JSON.")
        .requiredOption("--dir <path>", "The folder that the agent works in.", onlyOnce);
    const worktree = program.command("worktree").description("Create or clean up one worktree.");
    const create = program_define(worktree.command("create"), ["repo", "base"], blocks, "create");
    create.description("Make or reuse a worktree, and print its path.");
    const cleanup = program_define(worktree.command("cleanup"), ["repo", "base"], blocks, "cleanup");
    cleanup.description("Remove a worktree and its branch if they are clean and merged.");
    const keys = ["repo", "base", "keep", "setup", "setupInputs", ...AGENT_KEYS];
    const inOneStep = program_define(program.command("run-in-worktree"), keys, blocks, "inOneStep");
    inOneStep.description("Run `worktree create`, `dispatch` and `worktree cleanup` in one step.");
    for (const command of [create, cleanup, inOneStep]) {
        const path = "The worktree's folder. Default: <repo>-worktrees/<branch>, beside the repository.";
        command
            .requiredOption("--branch <name>", "The worktree's branch.", onlyOnce)
            .option("--path <path>", path, onlyOnce);
    }
    for (const command of [cleanup, inOneStep]) {
        const force = "Remove it even if it is dirty or unmerged. Uncommitted edits are lost; commits are kept on a ref.";
        command.option("--force", force).option("--keep-branch", "Remove the worktree, but keep its branch.");
    }
    for (const command of [dispatch, inOneStep])
        command.option("--timeout-ms <ms>", "The same as --timeout, in milliseconds.", onlyOnce);
}
function buildProgram() {
    const outputError = (text) => (0,terminal/* printError */.yJ)(`${(0,wording/* oneLine */.TN)(text.replace(/^error: /, ""))} (see --help)`);
    const program = new esm/* Command */.uB("offshoot")
        .description("Gives each ticket its own git worktree and its own confined claude process.")
        .version(version/* VERSION */.x)
        .exitOverride()
        .configureOutput({ outputError });
    for (const add of [addTicketCommands, addWatchCommands, addProjectCommands, addBuildingBlocks])
        add(program);
    return program;
}

;// CONCATENATED MODULE: ./src/cli/index.ts




async function main() {
    try {
        await buildProgram().parseAsync();
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7) {
            process.exitCode = error.exitCode === 0 ? 0 : 2;
            return;
        }
        (0,terminal/* printError */.yJ)((0,errors/* messageOf */.bD)(error));
        process.exitCode = error instanceof errors/* UsageError */.eb ? 2 : 1;
    }
}
void main();


/***/ }),

/***/ 71028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   RS: () => (/* binding */ printResult),
/* harmony export */   yJ: () => (/* binding */ printError),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91211);

// A reader that goes away, as `head` does, must not end a run before its work is saved.
for (const stream of [process.stdout, process.stderr])
    stream.on("error", () => { });
function print(text) {
    process.stdout.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(text)}\n`);
}
function printJson(value, indent) {
    process.stdout.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitizeJson */ .i)(value, indent)}\n`);
}
function printResult({ json }, result, asText) {
    if (json)
        printJson(result);
    else
        print(asText(result));
}
function printError(message) {
    process.stderr.write(`${(0,_report_sanitize_js__WEBPACK_IMPORTED_MODULE_0__/* .sanitize */ .a)(`offshoot: ${message}`)}\n`);
}


/***/ }),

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
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const KiB = 1024;
const MiB = 1024 * KiB;
const LIMITS = {
    ticket: { bytes: MiB, name: "1 MiB" },
    frontMatter: { bytes: 64 * KiB, name: "64 KiB" },
    diff: { bytes: 100 * MiB, name: "100 MiB" },
    skills: { bytes: 50 * MiB, name: "50 MiB" },
    tickets: { count: 20_000, name: "20,000 tickets" },
    concurrency: 64,
    /** The most jobs that a matrix of GitHub's may have. */
    shards: 256,
};


/***/ }),

/***/ 78313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ FILE_GROUPS),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   XJ: () => (/* binding */ OPTION_KEYS),
/* harmony export */   fS: () => (/* binding */ optionName),
/* harmony export */   k1: () => (/* binding */ COMMAND_LINE_ONLY),
/* harmony export */   rI: () => (/* binding */ specOf)
/* harmony export */ });
/* unused harmony export PINNED_CLAUDE */
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7220);

const PINNED_CLAUDE = "2.1.358";
/** A cloned repository must not reach the user's machine, so `.offshoot.yml` sets only these groups. */
const FILE_GROUPS = ["Tracker", "Checks", "Agent", "Limits"];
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
    repo: { ...path, default: ".", help: "The repository to work on." },
    base: {
        takes: "ref",
        kind: "text",
        help: "The branch that work starts from and is merged into. Default: the checked-out branch.",
    },
    tickets: {
        ...path,
        list: "lines",
        help: "Markdown files, folders of them, or issues and pull requests, as #12 or a URL.",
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
    keep: { ...flag, help: "Keep the worktree, even when it is clean and merged." },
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
        help: "The files that `setup` depends on. Default: the lock files and manifests of common package managers.",
    },
    verify: { ...command, help: "A shell command that must pass on the work before it is delivered, such as npm test." },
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
    allowRead: { ...path, list: "lines", help: "More files or folders that the sandbox may read." },
    env: { ...variables, help: "Variables to pass to `setup`, the agent and `verify`." },
    secrets: { ...variables, help: "Like `env`, and their values are masked in all output and refused in a diff." },
    claudeVersion: {
        takes: "version",
        kind: "exactVersion",
        default: PINNED_CLAUDE,
        help: "The version of claude to install.",
    },
    claudePath: { ...path, help: "A claude to run in place of the installed one." },
    stateDir: { ...path, help: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot." },
    memoryDir: { ...path, help: "Where this project's notes are kept. Default: under the state folder." },
});
const OUTPUT_OPTIONS = inGroup("Output", {
    json: { ...flag, help: "Print the result as JSON, alone on standard output." },
    reportDir: {
        ...path,
        help: "Where result.json, events.jsonl and bundles go. Default: a new folder under the state folder.",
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
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   hS: () => (/* binding */ counted),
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
function oneLine(text) {
    return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
function duration(ms) {
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ""}`;
}
function dollars(usd) {
    return usd === null ? "unknown cost" : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`;
}
/** One word for a POSIX shell, in a command that a person is meant to paste. */
function shellWord(text) {
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
/** A Markdown code block that nothing in the text can close. */
function fenced(text) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}\n${text}\n${fence}`;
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

/** Text that can act neither on a terminal nor, as a workflow command, on a runner that reads the log. */
function sanitize(text) {
    return ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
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


/***/ })

};
