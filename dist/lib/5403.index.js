export const id = 5403;
export const ids = [5403];
export const modules = {

/***/ 25403:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./src/system/processes/exit.ts
var exit = __webpack_require__(30743);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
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
        if (takes)
            continue;
        command.addOption(off.hideHelp(usual !== "true"));
        refuseOnAndOff(command, name);
    }
    return command;
}
/** Without this, the later of `--draft` and `--no-draft` silently wins. */
function refuseOnAndOff(command, name) {
    const seen = new Set();
    for (const flag of [name, `no-${name}`]) {
        command.on(`option:${flag}`, () => {
            seen.add(flag);
            if (seen.size > 1)
                command.error(`--${name} cannot be used with --no-${name}. Give only one.`);
        });
    }
}

// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/program.ts






// A command's code is loaded only when it runs.
const tickets = () => Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(9151), __webpack_require__.e(2662), __webpack_require__.e(4730), __webpack_require__.e(1222), __webpack_require__.e(9419), __webpack_require__.e(9648), __webpack_require__.e(8301), __webpack_require__.e(1960), __webpack_require__.e(4550), __webpack_require__.e(4866), __webpack_require__.e(8611)]).then(__webpack_require__.bind(__webpack_require__, 87756));
const watch = () => Promise.all(/* import() */[__webpack_require__.e(9151), __webpack_require__.e(1222), __webpack_require__.e(2324)]).then(__webpack_require__.bind(__webpack_require__, 92324));
const steer = () => Promise.all(/* import() */[__webpack_require__.e(9151), __webpack_require__.e(2662), __webpack_require__.e(4730), __webpack_require__.e(1222), __webpack_require__.e(9419), __webpack_require__.e(9648), __webpack_require__.e(8301), __webpack_require__.e(1960), __webpack_require__.e(4550), __webpack_require__.e(15)]).then(__webpack_require__.bind(__webpack_require__, 80015));
const project = () => Promise.all(/* import() */[__webpack_require__.e(9151), __webpack_require__.e(2662), __webpack_require__.e(4730), __webpack_require__.e(3292), __webpack_require__.e(1222), __webpack_require__.e(9419), __webpack_require__.e(9648), __webpack_require__.e(1960), __webpack_require__.e(8376), __webpack_require__.e(7922), __webpack_require__.e(7768)]).then(__webpack_require__.bind(__webpack_require__, 27768));
const blocks = () => Promise.all(/* import() */[__webpack_require__.e(9151), __webpack_require__.e(2662), __webpack_require__.e(1222), __webpack_require__.e(9419), __webpack_require__.e(8301), __webpack_require__.e(7134)]).then(__webpack_require__.bind(__webpack_require__, 37134));
function definer(run) {
    return (command, keys, load, name) => addFlags(command, keys).action(async () => {
        const given = command.args.length > 0 ? command.args : undefined;
        const module = await load();
        await run(module[name], keys, { ...command.opts(), arguments: given });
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
AGENT_KEYS.push(...keysIn("Agent"), ...keysIn("Limits", "concurrency", "maxRunCost"), ...keysIn("Machine", "cacheDir"));
const SETUP_KEYS = ["setup", "setupInputs", "cacheDir"];
function addTicketCommands(program, define) {
    const about = "Markdown files, folders of them, or issues, as '#12' or a URL. Or give --label or --prompt.";
    const run = program.command("run").description("Run tickets: worktree, agent, checks, delivery, cleanup.");
    define(run.argument("[ticket...]", about), allBut("shards"), tickets, "run");
    const plan = program.command("plan").description("Show what run would do, and in which order. Calls no model.");
    define(plan.argument("[ticket...]", about), allBut("background"), tickets, "plan");
    const audit = program.command("audit");
    audit.description("Have read-only agents look for faults, and check what they report.");
    const keys = ["repo", "base", "id", "skill", "args", ...SETUP_KEYS, "json", "reportDir"];
    keys.push(...AGENT_KEYS.filter((key) => key !== "outputSchema"), ...keysIn("Limits"), ...keysIn("Audit"));
    define(audit, keys, tickets, "audit");
}
function addSteerCommands(program, define) {
    const add = (name, description) => program.command(name).description(description).argument("<id>", "The ticket's id, in any letter case.");
    const choosesTickets = ["tickets", "prompt", "promptFile", "id", "label", "only"];
    const forRound = allBut("shards").filter((key) => !choosesTickets.includes(key));
    const again = add("continue", "Give a ticket's agent your feedback or answer, for one more round. It has the options of its last run.");
    define(again.argument("<text...>", "What to tell the agent; - is standard input."), forRound, steer, "continueTicket");
    const check = add("check", "Check a ticket's files as they are now, and deliver them. Calls no model.");
    define(check, forRound.filter((key) => key !== "fresh"), steer, "check");
    const shell = add("shell", "Open a shell in a ticket's sandbox, with the result of setup.");
    const forShell = ["repo", "branchPrefix", ...SETUP_KEYS, "allowHosts", "maxMemory"];
    forShell.push("isolation", "allowRead", "env", "secrets", "stateDir");
    define(shell.argument("[command...]", "After --, a command to run in place of the shell."), forShell, steer, "shell");
    const list = program.command("list").description("Show the tickets that have a worktree or branch, and recent runs.");
    define(list, ["repo", "branchPrefix", "stateDir", "json"], steer, "list");
    const discard = add("discard", "Remove a ticket's worktree and branch, and keep its work on a ref.");
    define(discard, ["repo", "branchPrefix", "isolation", "stateDir", "json"], steer, "discard");
}
function addWatchCommands(program, define) {
    const add = (name, description) => {
        const command = program.command(name).description(description);
        command.argument("[run]", "The run's id. Default: this repository's latest.");
        return define(command, ["repo", "stateDir", "json"], watch, name);
    };
    add("status", "Show a run's status.");
    add("logs", "Show what a run's agents did.")
        .option("-f, --follow", "Keep printing until the run ends.")
        .option("--ticket <id>", "Show only this ticket, by default from the last run that had it.", onlyOnce)
        .option("--full", "Show the results of tools, and the agent's words, whole.");
    add("wait", "Wait for a run to end, then print and exit as it did.");
    add("cancel", "Stop a run, and wait until its work is saved.");
}
function addProjectCommands(program, define) {
    const add = (name, keys) => define(program.command(name), ["repo", "json", ...keys], project, name);
    add("sweep", ["base", "push", "branchPrefix", "isolation", "stateDir"])
        .description("Remove every worktree and branch of Offshoot's that is clean and merged.")
        .option("--dry-run", "Show what would be removed, and remove nothing.");
    add("init", [])
        .description("Write workflows, settings and a skill into a repository. Overwrites nothing.")
        .option("--uses <reference>", "The Action, as a workflow names it: OWNER/offshoot@v1.", onlyOnce);
    add("doctor", [
        "base",
        "deliver",
        "push",
        "branchPrefix",
        "subject",
        "sign",
        "signOff",
        "setup",
        "verify",
        "allowHosts",
        "timeout",
        ...keysIn("Machine", "memoryDir", "cacheDir", "permissionMode"),
    ])
        .description("Check git, the sandbox, claude, credentials, GitHub and leftover worktrees. Calls no model.")
        .option("--checks", "Also run setup and verify on the base, confined.");
}
function addBuildingBlocks(program, define) {
    const dispatch = define(program.command("dispatch"), AGENT_KEYS, blocks, "dispatchOnly")
        .description("Run one confined agent in a folder, and print its result as JSON.")
        .requiredOption("--dir <path>", "The folder that the agent works in.", onlyOnce);
    const worktree = program.command("worktree").description("Create or clean up one worktree.");
    const create = define(worktree.command("create"), ["repo", "base"], blocks, "create");
    create.description("Make or reuse a worktree, and print its path.");
    const cleanup = define(worktree.command("cleanup"), ["repo", "base"], blocks, "cleanup");
    cleanup.description("Remove a worktree and its branch if they are clean and merged.");
    const keys = ["repo", "base", "keep", ...SETUP_KEYS, ...AGENT_KEYS];
    const inOneStep = define(program.command("run-in-worktree"), keys, blocks, "inOneStep");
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
function buildProgram(run) {
    const outputError = (text) => (0,terminal/* printError */.yJ)(`${(0,wording/* oneLine */.TN)(text.replace(/^error: /, ""))} (see --help)`);
    const program = new esm/* Command */.uB("offshoot")
        .description("Gives each ticket its own git worktree and its own confined claude process.")
        .version(version/* VERSION */.x)
        .exitOverride()
        .configureOutput({ outputError });
    for (const add of [addTicketCommands, addSteerCommands, addWatchCommands, addProjectCommands, addBuildingBlocks])
        add(program, definer(run));
    return program;
}

;// CONCATENATED MODULE: ./src/cli/main.ts






/** Runs the command that the process was started with. It gives the exit code. */
async function runCommandLine(services = {}) {
    let exitCode = 0;
    const program = buildProgram(async (execute, keys, flags) => {
        exitCode = await execute(keys, flags, services);
    });
    try {
        await program.parseAsync();
        return exitCode;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : 2;
        (0,terminal/* printError */.yJ)((0,deadline/* abortReason */.Js)(shutdown/* shutdown */.n_)?.message ?? (0,errors/* messageOf */.bD)(error));
        return (0,shutdown/* signalCode */.S2)() ?? (error instanceof errors/* UsageError */.eb ? 2 : 1);
    }
}

;// CONCATENATED MODULE: ./src/cli/index.ts


void runCommandLine().then((exitCode) => {
    process.exitCode = exitCode;
    (0,exit/* exitWhenWritten */.u)([process.stdout, process.stderr], () => process.exit());
});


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


/***/ })

};
