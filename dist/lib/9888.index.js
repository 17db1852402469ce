export const id = 9888;
export const ids = [9888];
export const modules = {

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AM: () => (/* binding */ stringFlag),
/* harmony export */   EQ: () => (/* binding */ repeatable),
/* harmony export */   g: () => (/* binding */ onlyOnce),
/* harmony export */   py: () => (/* binding */ positionalArguments),
/* harmony export */   v6: () => (/* binding */ listFlag),
/* harmony export */   zA: () => (/* binding */ addFlags)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78313);


/** Returns the value of a flag that takes one, or undefined if the flag was not given. */
function stringFlag(flags, name) {
    const value = flags[name];
    return typeof value === "string" ? value : undefined;
}
/** Returns the values of a flag that may be repeated. */
function listFlag(flags, name) {
    const values = flags[name];
    return Array.isArray(values) ? values : [];
}
function positionalArguments(flags) {
    return listFlag(flags, "arguments");
}
/** Collects the values of a flag that may be repeated. */
function repeatable(value, earlierValues = []) {
    return [...earlierValues, value];
}
/** Refuses a flag that is given twice. By default, commander would silently drop the first value. */
function onlyOnce(value, earlierValue) {
    if (earlierValue !== undefined)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di("The flag was given twice; give it once.");
    return value;
}
/** Adds a flag to the command for each of the given options. */
function addFlags(command, keys) {
    for (const key of _contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_KEYS */ .XJ) {
        // Tickets are positional arguments, so they have no flag.
        if (!keys.includes(key) || key === "tickets")
            continue;
        if ((0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionSpec */ .HE)(key).takes)
            addValueFlag(command, key);
        else
            addSwitch(command, key);
    }
}
function addValueFlag(command, key) {
    const { takes, list, help, group, default: defaultValue } = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionSpec */ .HE)(key);
    let description = help;
    if (defaultValue)
        description += ` Default: ${defaultValue}`;
    if (list)
        description += " (repeatable)";
    const option = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(`--${(0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionName */ .fS)(key)} <${takes}>`, description).helpGroup(`${group}:`);
    if (list)
        option.argParser(repeatable);
    else
        option.argParser(onlyOnce);
    command.addOption(option.hideHelp(defaultValue === "true"));
}
/** Adds both `--name` and `--no-name`. The help shows only the one that changes the default. */
function addSwitch(command, key) {
    const { help, group, default: defaultValue } = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionSpec */ .HE)(key);
    const name = (0,_contract_options_options_js__WEBPACK_IMPORTED_MODULE_1__/* .optionName */ .fS)(key);
    const isOnByDefault = defaultValue === "true";
    const on = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(`--${name}`, help);
    const off = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(`--no-${name}`, `On by default: "${help}" This flag turns that off.`);
    command.addOption(on.helpGroup(`${group}:`).hideHelp(isOnByDefault));
    command.addOption(off.helpGroup(`${group}:`).hideHelp(!isOnByDefault));
    refuseOnAndOff(command, name);
}
/** Refuses a pair such as `--draft --no-draft`. By default, commander would silently use the later one. */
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


/***/ }),

/***/ 89888:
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
// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options = __webpack_require__(78313);
;// CONCATENATED MODULE: ./src/cli/option-sets.ts
// Lists which of Offshoot's options each command accepts as flags.

function inGroup(group) {
    return options/* OPTION_KEYS */.XJ.filter((key) => (0,options/* optionSpec */.HE)(key).group === group);
}
function without(keys, unwanted) {
    return keys.filter((key) => !unwanted.includes(key));
}
const SETUP_OPTIONS = ["setup", "setupInputs", "cacheDir"];
const TICKET_OPTIONS = without(options/* OPTION_KEYS */.XJ, inGroup("Audit"));
/** Every command that starts an agent accepts these options. */
const AGENT_OPTIONS = [
    "prompt",
    "promptFile",
    "allowHosts",
    ...inGroup("Agent"),
    ...without(inGroup("Limits"), ["concurrency", "maxRunCost"]),
    ...without(inGroup("Machine"), ["cacheDir"]),
];
const RUN_OPTIONS = without(TICKET_OPTIONS, ["shards"]);
const PLAN_OPTIONS = without(TICKET_OPTIONS, ["background"]);
/** `continue` is given its ticket by id, so it accepts none of the options that choose tickets. */
const CONTINUE_OPTIONS = without(RUN_OPTIONS, [
    "tickets",
    "prompt",
    "promptFile",
    "id",
    "label",
    "only",
    "about",
]);
const CHECK_OPTIONS = without(CONTINUE_OPTIONS, ["fresh"]);
const AUDIT_OPTIONS = [
    "repo",
    "base",
    "id",
    "skill",
    "args",
    ...SETUP_OPTIONS,
    "json",
    "reportDir",
    ...without(AGENT_OPTIONS, ["outputSchema"]),
    ...inGroup("Limits"),
    ...inGroup("Audit"),
];
const SHELL_OPTIONS = [
    "repo",
    "branchPrefix",
    ...SETUP_OPTIONS,
    "allowHosts",
    "maxMemory",
    "isolation",
    "allowRead",
    "env",
    "secrets",
    "stateDir",
];
const DOCTOR_OPTIONS = [
    "repo",
    "json",
    "base",
    "deliver",
    "push",
    "branchPrefix",
    "subject",
    "sign",
    "signOff",
    "setup",
    "fix",
    "verify",
    "allowHosts",
    "timeout",
    ...without(inGroup("Machine"), ["memoryDir", "cacheDir", "permissionMode"]),
];
const RUN_IN_WORKTREE_OPTIONS = ["repo", "base", "keep", ...SETUP_OPTIONS, ...AGENT_OPTIONS];

// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/program.ts
// Declares every command with its arguments, flags and help text. The code that runs a command is in `commands/`.






const ID_HELP = "The ticket's id, in upper or lower case.";
const ticketCommands = () => Promise.all(/* import() */[__webpack_require__.e(4224), __webpack_require__.e(4730), __webpack_require__.e(2662), __webpack_require__.e(8314), __webpack_require__.e(7345), __webpack_require__.e(2272), __webpack_require__.e(8605), __webpack_require__.e(6295), __webpack_require__.e(7157), __webpack_require__.e(888), __webpack_require__.e(3757), __webpack_require__.e(7756)]).then(__webpack_require__.bind(__webpack_require__, 87756));
const auditCommand = () => Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4224), __webpack_require__.e(4730), __webpack_require__.e(2662), __webpack_require__.e(8314), __webpack_require__.e(1973), __webpack_require__.e(7345), __webpack_require__.e(2272), __webpack_require__.e(8605), __webpack_require__.e(6295), __webpack_require__.e(7157), __webpack_require__.e(888), __webpack_require__.e(3757), __webpack_require__.e(5873), __webpack_require__.e(391), __webpack_require__.e(4294)]).then(__webpack_require__.bind(__webpack_require__, 54294));
const watchCommands = () => Promise.all(/* import() */[__webpack_require__.e(4224), __webpack_require__.e(8314), __webpack_require__.e(7345), __webpack_require__.e(6295), __webpack_require__.e(9300)]).then(__webpack_require__.bind(__webpack_require__, 69300));
const steerCommands = () => Promise.all(/* import() */[__webpack_require__.e(4224), __webpack_require__.e(4730), __webpack_require__.e(2662), __webpack_require__.e(8314), __webpack_require__.e(7345), __webpack_require__.e(2272), __webpack_require__.e(8605), __webpack_require__.e(6295), __webpack_require__.e(7157), __webpack_require__.e(888), __webpack_require__.e(3757), __webpack_require__.e(1001)]).then(__webpack_require__.bind(__webpack_require__, 51001));
const projectCommands = () => Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(4224), __webpack_require__.e(4730), __webpack_require__.e(3292), __webpack_require__.e(2662), __webpack_require__.e(8314), __webpack_require__.e(1973), __webpack_require__.e(7345), __webpack_require__.e(2272), __webpack_require__.e(8605), __webpack_require__.e(6295), __webpack_require__.e(888), __webpack_require__.e(5873), __webpack_require__.e(9259), __webpack_require__.e(7254), __webpack_require__.e(1258), __webpack_require__.e(3263)]).then(__webpack_require__.bind(__webpack_require__, 33263));
const buildingBlocks = () => Promise.all(/* import() */[__webpack_require__.e(4224), __webpack_require__.e(2662), __webpack_require__.e(7345), __webpack_require__.e(8605), __webpack_require__.e(7157), __webpack_require__.e(7134)]).then(__webpack_require__.bind(__webpack_require__, 37134));
/** Returns a handler whose module is loaded only when its command runs, which keeps start-up fast. */
function lazy(load, name) {
    return async (invocation) => {
        const handlers = await load();
        return handlers[name](invocation);
    };
}
function buildProgram(runHandler) {
    const program = new esm/* Command */.uB("offshoot")
        .description("Gives each ticket its own git worktree and its own sandboxed claude process.")
        .version(version/* VERSION */.x)
        .exitOverride()
        .configureOutput({ outputError: printUsageError });
    const bind = (command, keys, handler) => {
        (0,flags/* addFlags */.zA)(command, keys);
        command.action(async () => {
            const positional = command.args.length > 0 ? command.args : undefined;
            await runHandler(handler, keys, { ...command.opts(), arguments: positional });
        });
    };
    addTicketCommands(program, bind);
    addSteerCommands(program, bind);
    addDiffCommand(program, bind);
    addWatchCommands(program, bind);
    addProjectCommands(program, bind);
    addBuildingBlocks(program, bind);
    return program;
}
function printUsageError(text) {
    const message = (0,wording/* oneLine */.TN)(text.replace(/^error: /, ""));
    (0,terminal/* printError */.yJ)(`${message} (see --help)`);
}
function addTicketCommands(program, bind) {
    const ticketsHelp = "The tickets: Markdown files, folders of such files, or GitHub issues as '#12' or a URL. You can use --label or --prompt instead.";
    const run = program
        .command("run")
        .description("Have an agent work on each ticket in its own worktree, then check and deliver the work.")
        .argument("[ticket...]", ticketsHelp);
    bind(run, RUN_OPTIONS, lazy(ticketCommands, "run"));
    const plan = program
        .command("plan")
        .description("Show which tickets `offshoot run` would work on, and in which order. Calls no model.")
        .argument("[ticket...]", ticketsHelp);
    bind(plan, PLAN_OPTIONS, lazy(ticketCommands, "plan"));
    const audit = program
        .command("audit")
        .description("Have read-only agents search the code for problems, and check that the code they quote exists.");
    bind(audit, AUDIT_OPTIONS, lazy(auditCommand, "audit"));
}
function addSteerCommands(program, bind) {
    const continueTicket = program
        .command("continue")
        .description("Run a ticket again with your feedback or answer. Reuses the options of the ticket's last run.")
        .argument("<id>", ID_HELP)
        .argument("<text...>", "What to tell the agent. Use - to read the text from standard input.");
    bind(continueTicket, CONTINUE_OPTIONS, lazy(steerCommands, "continueTicket"));
    const check = program
        .command("check")
        .description("Check a ticket's files as they are now, and deliver them if they pass. Calls no model.")
        .argument("<id>", ID_HELP);
    bind(check, CHECK_OPTIONS, lazy(steerCommands, "check"));
    const shell = program
        .command("shell")
        .description("Open a shell in a ticket's sandbox, after `setup` has run there.")
        .argument("<id>", ID_HELP)
        .argument("[command...]", "A command to run instead of the shell. Put -- before it.");
    bind(shell, SHELL_OPTIONS, lazy(steerCommands, "shell"));
    shell.option("--port <number>", "Make this port of the sandbox reachable at localhost. (repeatable)", flags/* repeatable */.EQ);
    const list = program.command("list").description("Show what each open ticket waits for, and recent runs.");
    bind(list, ["repo", "branchPrefix", "stateDir", "json"], lazy(steerCommands, "list"));
    const discard = program
        .command("discard")
        .description("Remove a ticket's worktree and branch. Its work is set aside, so you can restore it.")
        .argument("<id>", ID_HELP);
    bind(discard, ["repo", "branchPrefix", "isolation", "stateDir", "json"], lazy(steerCommands, "discard"));
}
function addDiffCommand(program, bind) {
    const diff = program
        .command("diff")
        .description("Show a ticket's own change, with any edits that are not committed yet. Changes nothing.")
        .argument("<id>", ID_HELP)
        .argument("[path...]", "Show only these paths, as `git diff` does. Put -- before them.");
    bind(diff, ["repo", "branchPrefix", "isolation", "stateDir"], lazy(steerCommands, "diff"));
    diff.option("--stat", "Show only how many lines of each file changed.");
    diff.option("--name-only", "Show only the names of the changed files.");
}
function addWatchCommands(program, bind) {
    const add = (name, description) => {
        const command = program
            .command(name)
            .description(description)
            .argument("[run]", "The run's id. Default: the latest run in this repository.");
        bind(command, ["repo", "stateDir", "json"], lazy(watchCommands, name));
        return command;
    };
    add("status", "Show the status of a run and of each of its tickets.");
    add("logs", "Show what a run's agents did.")
        .option("-f, --follow", "Keep printing until the run ends.")
        .option("--ticket <id>", "Show only this ticket. Without a run's id, uses the ticket's last run.", flags/* onlyOnce */.g)
        .option("--full", "Do not shorten the agent's messages or the output of its tools.");
    add("wait", "Wait for a run to end, then print its result and exit with its exit code.");
    add("cancel", "Stop a run, and wait until its work is saved.");
}
function addProjectCommands(program, bind) {
    const sweep = program
        .command("sweep")
        .description("Remove Offshoot's worktrees and branches that are merged and have no uncommitted changes.");
    bind(sweep, ["repo", "json", "base", "push", "branchPrefix", "isolation", "stateDir"], lazy(projectCommands, "sweep"));
    sweep.option("--dry-run", "Show what would be removed, and remove nothing.");
    const stats = program
        .command("stats")
        .description("Show what became of Offshoot's pull requests, and what they cost. Only reads GitHub.");
    bind(stats, ["repo", "json", "base", "deliver"], lazy(projectCommands, "stats"));
    stats.option("--since <time>", "How far to look back, such as 7d or 12w. Default: 30d", flags/* onlyOnce */.g);
    const init = program
        .command("init")
        .description("Add GitHub workflows, a settings file and a Claude skill to a repository. Overwrites nothing.");
    bind(init, ["repo", "json"], lazy(projectCommands, "init"));
    init.option("--uses <reference>", "What the workflows put in `uses:` to run Offshoot, such as OWNER/offshoot@v1.", flags/* onlyOnce */.g);
    const doctor = program
        .command("doctor")
        .description("Check git, the sandbox, claude, credentials, GitHub and leftover worktrees. Calls no model.");
    bind(doctor, DOCTOR_OPTIONS, lazy(projectCommands, "doctor"));
    doctor.option("--checks", "Also run `setup`, `fix` and `verify` on the base branch, in the sandbox.");
}
function addBuildingBlocks(program, bind) {
    const dispatch = program
        .command("dispatch")
        .description("Run one sandboxed agent in a folder, and print its result as JSON.");
    bind(dispatch, AGENT_OPTIONS, lazy(buildingBlocks, "dispatchAgent"));
    dispatch.requiredOption("--dir <path>", "The folder that the agent works in.", flags/* onlyOnce */.g);
    addTimeoutMsFlag(dispatch);
    const worktree = program.command("worktree").description("Create or clean up one worktree.");
    const create = worktree.command("create").description("Create or reuse a worktree, and print its path.");
    bind(create, ["repo", "base"], lazy(buildingBlocks, "create"));
    addWorktreeFlags(create);
    const cleanup = worktree
        .command("cleanup")
        .description("Remove a worktree and its branch if they are merged and have no uncommitted changes.");
    bind(cleanup, ["repo", "base"], lazy(buildingBlocks, "cleanup"));
    addWorktreeFlags(cleanup);
    addCleanupFlags(cleanup);
    const runInWorktree = program
        .command("run-in-worktree")
        .description("Run `worktree create`, `dispatch` and `worktree cleanup` in one step.");
    bind(runInWorktree, RUN_IN_WORKTREE_OPTIONS, lazy(buildingBlocks, "dispatchInWorktree"));
    addWorktreeFlags(runInWorktree);
    addCleanupFlags(runInWorktree);
    addTimeoutMsFlag(runInWorktree);
}
function addWorktreeFlags(command) {
    const pathHelp = "The worktree's folder. Default: <repo>-worktrees/<branch>, beside the repository.";
    command.requiredOption("--branch <name>", "The worktree's branch.", flags/* onlyOnce */.g);
    command.option("--path <path>", pathHelp, flags/* onlyOnce */.g);
}
function addCleanupFlags(command) {
    const forceHelp = "Remove the worktree even if it is unmerged or has uncommitted edits. Those edits are lost; commits are set aside.";
    command.option("--force", forceHelp);
    command.option("--keep-branch", "Remove the worktree, but keep its branch.");
}
function addTimeoutMsFlag(command) {
    command.option("--timeout-ms <ms>", "The same as --timeout, in milliseconds.", flags/* onlyOnce */.g);
}

;// CONCATENATED MODULE: ./src/cli/main.ts






const EXIT_FAILURE = 1;
const EXIT_BAD_USAGE = 2;
/** Runs the command that the process was started with, and returns its exit code. */
async function runCommandLine(services = {}) {
    let exitCode = 0;
    const program = buildProgram(async (handler, keys, flags) => {
        exitCode = await handler({ keys, flags, services });
    });
    try {
        await program.parseAsync();
        return exitCode;
    }
    catch (error) {
        return reportError(error);
    }
}
/** Prints the error that ended a command, and returns the exit code for it. */
function reportError(error) {
    // Commander has already printed its own errors. It also throws after `--help` and `--version`, with exit code 0.
    if (error instanceof esm/* CommanderError */.b7)
        return error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;
    (0,terminal/* printError */.yJ)((0,deadline/* abortReason */.Js)(shutdown/* shutdown */.n_)?.message ?? (0,errors/* messageOf */.bD)(error));
    const exitCode = error instanceof errors/* UsageError */.eb ? EXIT_BAD_USAGE : EXIT_FAILURE;
    return (0,shutdown/* signalExitCode */.cf)() ?? exitCode;
}

;// CONCATENATED MODULE: ./src/cli/index.ts


void runCommandLine().then((exitCode) => {
    process.exitCode = exitCode;
    (0,exit/* forceExitSoon */.J)([process.stdout, process.stderr], () => process.exit());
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

// Write errors are ignored. Otherwise a reader that exits early, such as `head`, would end a run before its work is
// saved.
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
