export const id = 577;
export const ids = [577];
export const modules = {

/***/ 10577:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./src/system/processes/exit.ts
var exit = __webpack_require__(30743);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: ./src/contract/errors.ts
var errors = __webpack_require__(68423);
// EXTERNAL MODULE: ./src/system/deadline.ts
var deadline = __webpack_require__(24721);
// EXTERNAL MODULE: ./src/system/shutdown.ts
var shutdown = __webpack_require__(45503);
// EXTERNAL MODULE: ./src/contract/options/contradictions.ts
var contradictions = __webpack_require__(46917);
// EXTERNAL MODULE: ./src/contract/options/resolve.ts
var resolve = __webpack_require__(81727);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(45873);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/sandbox/sandbox.ts
var sandbox = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/contract/options/options.ts
var options_options = __webpack_require__(78313);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/git/remote/remote.ts
var remote = __webpack_require__(74589);
// EXTERNAL MODULE: ./src/github/connect.ts
var connect = __webpack_require__(67441);
// EXTERNAL MODULE: ./src/github/current-name.ts
var current_name = __webpack_require__(35880);
// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/state/github/comments.ts + 1 modules
var comments = __webpack_require__(12424);
// EXTERNAL MODULE: ./src/github/ci/failing-checks.ts + 2 modules
var failing_checks = __webpack_require__(1680);
;// CONCATENATED MODULE: ./src/action/ci-run.ts
// Finds the pull request or the branch that a `workflow_run` or `check_suite` event is about.





const MERGE_QUEUE_PREFIX = "gh-readonly-queue/";
async function topicOfCiRun(payload, sources) {
    const { head_sha: commit, head_branch: branch = null, conclusion = null } = payload;
    const run = { commit, branch, conclusion, suite: payload.check_suite_id ?? payload.id };
    if (await wasOnlyCancelled(run, sources))
        return ignored("That run was cancelled, and none of its jobs failed.");
    const isFork = await isRunOfFork(payload, sources.github);
    // The payload's own list is empty for a fork, and may have other repositories' pull requests.
    const open = await (0,pulls/* listOpenPulls */.jg)(sources.github);
    const candidates = open.filter((pull) => isPullOfRun(pull, payload, isFork));
    const current = candidates.filter(({ head }) => head.sha === commit);
    // One branch may have pull requests into several bases. One into the default branch is preferred, then the oldest.
    const pull = current.find(({ base }) => base.ref === base.repo?.default_branch) ?? current[0];
    if (pull)
        return { kind: "pull", number: pull.number, run };
    if (candidates[0])
        return outOfDate(run, `#${candidates[0].number}`);
    if (isFork || !branch)
        return { kind: "run", run, isFork: true };
    if (payload.event?.startsWith("pull_request"))
        return ignored("The pull request of that run is no longer open.");
    return topicOfBranch(run, branch, sources);
}
/**
 * GitHub calls a run `cancelled` both if a job ran out of time and if a person or a newer run stopped it. Only the
 * first leaves something to fix. If the jobs cannot be read, the run is not taken for one of the second kind.
 */
async function wasOnlyCancelled({ conclusion, commit, suite }, { github, options }) {
    if (conclusion !== "cancelled" || !(0,target/* deliveryRules */.SU)(options).commits)
        return false;
    const problems = [];
    const failing = await (0,failing_checks/* failingChecks */.o)(github, commit, (problem) => problems.push(problem), suite);
    return failing.length === 0 && problems.length === 0;
}
/** A check suite names no repository, but has no branch if its commit is from a fork. */
async function isRunOfFork({ head_repository: repository, head_branch }, github) {
    if (repository === undefined)
        return !head_branch;
    if (repository === null)
        return true;
    const isOurs = await (0,current_name/* isThisRepo */.b$)(github, repository.full_name);
    return !isOurs;
}
function isPullOfRun(pull, payload, isFork) {
    const { head, base } = pull;
    if ((0,pulls/* isFromFork */.ty)(pull) !== isFork)
        return false;
    if (isFork && !payload.head_repository)
        return head.sha === payload.head_sha;
    if (head.ref !== payload.head_branch)
        return false;
    if (isFork)
        return head.repo?.full_name === payload.head_repository?.full_name;
    // A red default branch is to be fixed as a branch, even if a pull request goes from it into a release branch.
    return head.ref !== base.repo?.default_branch || payload.event === "pull_request";
}
async function topicOfBranch(run, branch, { repo, options, signal }) {
    if (branch.startsWith(MERGE_QUEUE_PREFIX))
        return ignored("That run is of GitHub's merge queue, and not of a branch.");
    if (branch.startsWith(options.branchPrefix)) {
        return ignored(`That run is of Offshoot's own branch ${branch}, which has no open pull request.`);
    }
    const tip = await (0,remote/* fetchBranch */.D_)(repo, branch, signal);
    if (tip === run.commit)
        return { kind: "branch", branch, run };
    if (tip)
        return outOfDate(run, branch);
    const tags = await (0,remote/* remoteRefs */.dM)(repo, `refs/tags/${branch}`, signal);
    if (tags.size > 0)
        return { kind: "run", run, isFork: false };
    return ignored(`The branch of that run, ${branch}, has been deleted.`);
}
function outOfDate({ commit }, name) {
    return ignored(`That run is out of date: ${commit.slice(0, 12)} is no longer the head of ${name}.`);
}
function ignored(why) {
    return { kind: "ignored", why };
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 8 modules
var github = __webpack_require__(16420);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/github/schemas.ts
var github_schemas = __webpack_require__(22115);
// EXTERNAL MODULE: ./src/state/github/pull-body.ts
var pull_body = __webpack_require__(63963);
;// CONCATENATED MODULE: ./src/action/event.ts




const commitSchema = schemas/* string */.YjP().regex(/^[\da-f]{40,64}$/);
/** A `workflow_run` or a `check_suite`. Only the first has `event`, `check_suite_id` and `head_repository`. */
const ciSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig().optional(),
    check_suite_id: schemas/* number */.aig().optional(),
    event: schemas/* string */.YjP().optional(),
    conclusion: schemas/* string */.YjP().nullish(),
    head_sha: commitSchema,
    head_branch: schemas/* string */.YjP().nullish(),
    head_repository: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullish(),
});
const NO_COMMIT = /^0+$/;
const payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    ref: schemas/* string */.YjP().nullish(),
    sender: github_schemas/* userSchema */.vJ.optional(),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional(),
    issue: github_schemas/* issueSchema */.j8.optional(),
    pull_request: github_schemas/* pullSchema */.lW.optional(),
    comment: schemas/* union */.KCZ([github_schemas/* reviewCommentSchema */.FS, github_schemas/* commentSchema */.X3]).optional(),
    review: github_schemas/* reviewSchema */.Yg.optional(),
    workflow_run: ciSchema.optional().catch(undefined),
    check_suite: ciSchema.optional().catch(undefined),
    before: commitSchema.optional().catch(undefined),
    after: commitSchema.optional().catch(undefined),
    deleted: schemas/* boolean */.zMY().optional(),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
});
/** Reads the event that started the workflow. */
function readEvent() {
    const { data, error } = payloadSchema.safeParse(github/* context */._.payload);
    return { ...data, name: github/* context */._.eventName ?? "unnamed", payloadError: error && core_errors/* prettifyError */.S1(error) };
}
/** Returns the number of the pull request that the event is about, if it is about one. */
function pullNumberOf({ pull_request: pull, issue }) {
    if (pull)
        return pull.number;
    // GitHub reports a comment on a pull request as a comment on an issue.
    if (issue?.pull_request)
        return issue.number;
    return undefined;
}
function ciRunOf({ name, workflow_run, check_suite }) {
    if (name === "workflow_run")
        return workflow_run;
    return name === "check_suite" ? check_suite : undefined;
}
/** Returns what a `push` event pushed, unless it deleted its branch or tag. */
function pushOf({ name, ref, before, after, repository }) {
    if (name !== "push" || !ref || !after || NO_COMMIT.test(after))
        return undefined;
    const isNew = !before || NO_COMMIT.test(before);
    return { kind: "push", ref, before: isNew ? null : before, after, defaultBranch: repository?.default_branch };
}
/** Returns the comment or the review that caused the event, if one did. */
function remarkOf({ comment, review }) {
    if (comment)
        return { ...comment, kind: "path" in comment ? "thread" : "comment" };
    return review && { ...review, kind: "review" };
}
/** Whether the event may mean that a pull request's CI has failed, or that its base has moved. */
function mayNeedRepairs({ name, action, ref }) {
    switch (name) {
        case "workflow_run":
        case "check_suite":
            return action === "completed";
        case "push":
            return Boolean(ref?.startsWith("refs/heads/"));
        case "status":
        case "schedule":
            return true;
        default:
            return false;
    }
}
/**
 * Returns the base of the event's pull request. For a stacked pull request, that is the branch at the bottom of the
 * stack, since the branches in between get deleted.
 */
function rootBaseOf({ pull_request: pull }) {
    if (!pull)
        return undefined;
    const isFork = pull.head.repo?.full_name !== pull.base.repo?.full_name;
    if (isFork)
        return pull.base.ref;
    return (0,pull_body/* untrustedStackIn */.Om)(pull.body)?.root || pull.base.ref;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/result.ts
var contract_result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/github/repo-id.ts
var repo_id = __webpack_require__(76821);
// EXTERNAL MODULE: ./src/report/pages/summary.ts + 1 modules
var summary = __webpack_require__(18087);
// EXTERNAL MODULE: ./src/report/question.ts
var question = __webpack_require__(50380);
// EXTERNAL MODULE: ./src/report/recorder.ts + 1 modules
var recorder = __webpack_require__(68275);
// EXTERNAL MODULE: ./src/report/results.ts
var results = __webpack_require__(98940);
// EXTERNAL MODULE: ./src/report/sanitize.ts
var sanitize = __webpack_require__(91211);
// EXTERNAL MODULE: ./src/report/terminal/run-results.ts
var run_results = __webpack_require__(61273);
// EXTERNAL MODULE: ./src/report/without-worktree.ts
var without_worktree = __webpack_require__(30762);
;// CONCATENATED MODULE: ./src/action/outputs.ts













/** GitHub allows 1 MB for all of a job's outputs together, so no single output may be longer than this. */
const MAX_OUTPUT_LENGTH = 100_000;
const MAX_ANNOTATION_LENGTH = 4000;
/** The skips in a backlog that get an annotation each, the most urgent first. */
const NOTABLE_SKIPS = ["needs-person", "declined", "taken", "blocked"];
/**
 * Sets the step's outputs. The outputs that describe a ticket are empty unless the run had exactly one ticket. An audit
 * passes `ofRun`, a summary and an output for the whole run.
 */
function setOutputs(result, ofRun) {
    const ticket = result.tickets.length === 1 ? result.tickets[0] : undefined;
    const work = ticket && !(0,contract_result/* isLeftToPeople */.My)(ticket) ? ticket : undefined;
    const anySucceeded = result.tickets.some(({ status }) => status === "succeeded");
    const outputs = {
        conclusion: conclusionOf({ failed: !result.success, hasWork: anySucceeded }),
        summary: (0,wording/* truncateText */.EJ)((ofRun ?? ticket)?.summary ?? "", MAX_OUTPUT_LENGTH),
        output: jsonOutputOf(ofRun ?? ticket),
        branch: branchWithWork(work),
        commit: work?.commit ?? "",
        "pull-request-url": work?.pullRequest?.url ?? "",
        "pull-request-number": work?.pullRequest?.number ?? "",
        "cost-usd": result.costUsd ?? "",
        "result-file": (0,external_node_path_.join)(result.reportDir, recorder/* RESULT_FILE */.FX),
        "report-dir": result.reportDir,
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
/** For a step that rightly did nothing. A later job may pass `output` to `fromJSON`, which fails on empty text. */
function setEmptyOutput() {
    core/* setOutput */.uH("output", "{}");
}
function conclusionOf({ failed, hasWork }) {
    if (failed)
        return "failure";
    if (hasWork)
        return "success";
    return "unchanged";
}
function jsonOutputOf(ticket) {
    const json = JSON.stringify(ticket?.output ?? null);
    // JSON that is too long is left out altogether, since it would not parse if it were cut short.
    if (json === "null" || json.length > MAX_OUTPUT_LENGTH)
        return "";
    return json;
}
function branchWithWork(ticket) {
    if (!ticket?.commit)
        return "";
    return ticket.landedOn ?? ticket.branch;
}
function annotate(level, message, location) {
    const write = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm }[level];
    const properties = location?.file ? { ...location, file: (0,sanitize/* sanitize */.a)(location.file) } : {};
    write((0,sanitize/* sanitize */.a)((0,wording/* truncateText */.EJ)(message, MAX_ANNOTATION_LENGTH)), properties);
}
/** Puts a run's result in the log, the annotations and the step summary. */
async function showRun(result, repo, log) {
    log.write(`\n${(0,run_results/* resultText */.D6)({ ...result, tickets: result.tickets.map(without_worktree/* withoutWorktree */._) })}`);
    log.close();
    annotateTickets(result);
    const repoId = await (0,repo_id/* repoIdOf */.f5)(repo);
    await writeSummary((0,summary/* runSummary */.KL)(result, repoId?.url ?? null));
}
function annotateTickets({ tickets }) {
    let annotated = tickets;
    if (tickets.length > 1) {
        annotated = tickets.filter((ticket) => !isRoutineSkip(ticket));
        const withoutRoom = tickets.filter(({ reason }) => reason?.code === "max-open");
        if (withoutRoom.length > 0)
            annotate("notice", (0,results/* maxOpenText */.s0)(withoutRoom));
    }
    for (const ticket of annotated.map(without_worktree/* withoutWorktree */._).toSorted((a, b) => rankOf(a) - rankOf(b))) {
        const { id, status, reason, warnings } = ticket;
        const ending = (0,contract_result/* isLeftToPeople */.My)(ticket) ? (0,results/* headline */.Pl)(ticket) : status;
        if (reason)
            annotate(levelOf(ticket), `${id} ${ending}: ${(0,results/* messageWithLink */.cl)(ticket)}`);
        for (const warning of warnings)
            annotate("warning", `${id}: ${warning}`);
    }
}
function isRoutineSkip({ status, reason }) {
    return status === "skipped" && !NOTABLE_SKIPS.includes(reason?.code ?? "");
}
/** GitHub shows only the first ten annotations of each level, so the tickets that matter most go first. */
function rankOf({ status, reason }) {
    if (status === "failed")
        return 0;
    if (status !== "skipped")
        return 1;
    return 2 + NOTABLE_SKIPS.indexOf(reason?.code ?? "");
}
function levelOf({ status, outcome, reason, asked }) {
    if ((0,question/* isQuestion */.J)(reason))
        return "notice";
    // The agent has answered a person's feedback in words.
    if (status === "unchanged" && asked?.feedback)
        return "notice";
    // A step that runs on every pull request often finds, rightly, that there is nothing to do.
    if (status === "unchanged")
        return outcome === "already-done" ? "notice" : "warning";
    if (status === "skipped")
        return "notice";
    return "error";
}
async function writeSummary(markdown) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await (0,promises_.appendFile)(path, markdown);
}

// EXTERNAL MODULE: ./src/contract/ticket.ts
var contract_ticket = __webpack_require__(2068);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
;// CONCATENATED MODULE: ./src/action/workflow-step.ts
// Works out which step of which workflow is running, and what made it run.



const CI_EVENTS = ["workflow_run", "check_suite", "check_run", "status"];
const NOT_FAILED = ["success", "neutral", "skipped"];
const PULL_EVENTS = ["pull_request", "pull_request_target"];
/** Offshoot causes these when it delivers work. It also edits the body of its own pull request then. */
const COMMIT_ACTIONS = ["opened", "synchronize", "edited"];
const MAX_JOB_NAME_LENGTH = 20;
function stepEventOf(event, options, env) {
    const cause = causeOf(event);
    const push = pushOf(event);
    const commit = push?.after ?? event.pull_request?.head.sha ?? ciRunOf(event)?.head_sha;
    return {
        step: { name: options.id ?? nameOfStep(options, env), cause, commit: cause === "person" ? undefined : commit },
        hasOwnName: Boolean(env.GITHUB_ACTION),
        pull: pullNumberOf(event),
        before: push?.before ?? undefined,
    };
}
function causeOf(event) {
    const { name, action = "" } = event;
    // A run that passed says no more than that there is a new commit.
    if (CI_EVENTS.includes(name))
        return NOT_FAILED.includes(ciRunOf(event)?.conclusion ?? "") ? "commit" : "ci";
    // Offshoot pushes no tags, so a tag is news even on the step's own commit.
    if (name === "push")
        return event.ref?.startsWith("refs/tags/") ? "person" : "commit";
    // Many bots comment on or review every new commit, the step's own too.
    const remark = remarkOf(event);
    if (remark && (0,people/* isBot */.w2)(remark.user) && pullNumberOf(event) !== undefined)
        return "commit";
    return PULL_EVENTS.includes(name) && COMMIT_ACTIONS.includes(action) ? "commit" : "person";
}
/**
 * Names a step by its workflow's file, its job and its place in the job, which are the same on every runner. The prompt
 * counts only if the runner does not name the step, since a prompt may quote the event.
 */
function nameOfStep({ prompt, promptFile, skill }, env) {
    const { GITHUB_WORKFLOW_REF: ref, GITHUB_WORKFLOW: workflowName, GITHUB_JOB: job = "step", GITHUB_ACTION: step, } = env;
    const workflow = ref?.replace(/^[^/]+\/[^/]+\/|@.*/g, "") ?? workflowName;
    const hash = (0,contract_ticket/* shortSha256 */.Y6)(JSON.stringify([workflow, job, step || prompt, promptFile, skill]), 6);
    return `${job.slice(0, MAX_JOB_NAME_LENGTH).toLowerCase()}-${hash}`;
}

;// CONCATENATED MODULE: ./src/action/about.ts
// Works out what a step with a task is about, from the option `about` and the workflow's event.












async function resolveTask(task) {
    const { event, command, options, repo, signal } = task;
    if ((0,comments/* isOffshootComment */.md)(remarkOf(event)?.body ?? "")) {
        return ignored("The comment is Offshoot's own, and a step does not answer those.");
    }
    const step = stepEventOf(event, options, repo.host.env);
    const isAboutSomething = Boolean(event.issue ?? event.pull_request) || event.name === "push" || step.step.cause !== "person";
    if (!isAboutSomething)
        return { kind: "accepted", options };
    const github = await (0,connect/* connectIfPossible */.X)(repo, signal);
    const isOfOtherRepo = github ? !(await (0,current_name/* isThisRepo */.b$)(github, repo.host.env.GITHUB_REPOSITORY)) : false;
    if (isOfOtherRepo)
        return { kind: "accepted", options };
    const isFork = await isOnForksPull(event, github);
    const isPrompt = command === "run" && options.tickets.length === 0 && options.label.length === 0;
    if (isFork)
        requireForkAsTopic(isPrompt, options, step.pull);
    const topic = isPrompt && options.about === "event" ? await topicOfEvent(task, github, isFork) : undefined;
    if (topic?.kind === "ignored")
        return topic;
    const notice = (message) => annotate("notice", message);
    const context = {
        github: step.pull === undefined ? undefined : (github ?? undefined),
        step: { ...step, topic },
        notice,
    };
    return { kind: "accepted", options: optionsFor(topic, task), context };
}
async function isOnForksPull(event, github) {
    const number = pullNumberOf(event);
    if (number === undefined || !github)
        return false;
    return (0,pulls/* isFromFork */.ty)(event.pull_request ?? (await (0,pulls/* getPull */.Cs)(github, number)));
}
function requireForkAsTopic(isPrompt, { about }, number) {
    const isAboutPull = about === "event" || about === `#${number}` || about.endsWith(`/pull/${number}`);
    if (isPrompt && isAboutPull)
        return;
    const instead = isPrompt ? `\`about: ${about}\`` : "`tickets`, `label` or `command: audit`";
    throw new errors/* UsageError */.eb(`A fork's pull request gets a report at most, because the checkout may hold the fork's code. Use \`prompt\` on this event, and not ${instead}.`);
}
async function topicOfEvent(task, github, isFork) {
    const { event, options } = task;
    const push = pushOf(event);
    if (push)
        return push;
    if (event.name === "push" && event.deleted)
        return ignored("The push deleted a branch or a tag, and has no commits.");
    const run = ciRunOf(event);
    const { issue } = event;
    const number = pullNumberOf(event);
    if (!run && !issue && number === undefined)
        return undefined;
    if (!github) {
        annotate("warning", `The agent is told nothing of this event, since that needs \`github-token\`. If the task is not about the event, set \`about: ${options_options/* NONE */.x3}\`.`);
        return undefined;
    }
    if (run)
        return topicOfCiRun(run, { ...task, github });
    const remark = remarkOf(event);
    if (number === undefined)
        return issue && { kind: "issue", issue, remark };
    // `deliver: commit` and `deliver: merge` say where the work goes, and that is not onto the event's pull request.
    const { commits, opensPull } = (0,target/* deliveryRules */.SU)(options);
    return { kind: "pull", number, remark, isOnlyContext: commits && !opensPull && !isFork };
}
function optionsFor(topic, { options, repo, trustedCommit }) {
    if (topic?.kind === "branch") {
        const base = (0,remote/* trackingRef */.lu)(repo, topic.branch);
        if (options.base && options.base !== topic.branch) {
            annotate("notice", `The work starts from ${topic.branch}, on which CI ran. To use \`base\`, set \`about: none\`.`);
        }
        if (!(0,target/* deliveryRules */.SU)(options).movesBase)
            return { ...options, base };
        annotate("notice", `Changes for a run of CI on ${topic.branch} get a pull request, even with \`deliver: merge\`.`);
        return { ...options, base, deliver: "pr" };
    }
    // A workflow may fill in `base` from the event. The name of a fork's branch must not select one of ours.
    if (topic?.kind === "pull" && topic.run && options.base === topic.run.branch)
        return { ...options, base: undefined };
    if (topic?.kind !== "run" || !topic.isFork)
        return options;
    // The checkout and `base` may be the fork's commit, on which `setup` must not run with the job's secrets.
    if ((0,target/* deliveryRules */.SU)(options).commits)
        annotate("notice", "That run is from a fork, so it gets a report and no commit.");
    return { ...options, base: trustedCommit, deliver: "report" };
}

// EXTERNAL MODULE: ./src/github/teams.ts
var teams = __webpack_require__(74769);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/system/identity.ts
var identity = __webpack_require__(58495);
;// CONCATENATED MODULE: ./src/github/tokens/app-key.ts



const PEM = /-----BEGIN ([A-Z ]+)-----([^-]+)-----END \1-----/;
/** Matches white space, and a line break that was pasted as a backslash and a letter. */
const SPACING = /\\+[nr]|\s/g;
/** Matches one line of a PEM file's body. A last line that is too short to be told from other text is left out. */
const BODY_LINE = /.{16,64}/g;
// GitHub accepts a JWT that expires within ten minutes. These times leave room for a clock that is wrong either way.
const ISSUED_SECONDS_AGO = 60;
const VALID_SECONDS = 5 * 60;
/** Reads a GitHub App's private key, whatever has happened to its line breaks and indentation. */
function parseAppKey(text) {
    const [, label, spacedBody = ""] = PEM.exec(text) ?? [];
    const body = spacedBody.replace(SPACING, "");
    const key = (0,identity/* tryOrNull */.SH)(() => (0,external_node_crypto_.createPrivateKey)(`-----BEGIN ${label}-----\n${body}\n-----END ${label}-----\n`));
    if (key?.asymmetricKeyType !== "rsa") {
        throw new errors/* UsageError */.eb("`github-app-private-key` is not an RSA private key. Generate one on the App's settings page, and store the " +
            "whole .pem file in the secret, with its BEGIN and END lines.");
    }
    return { key, lines: body.match(BODY_LINE) ?? [] };
}
/** Makes the short-lived JWT with which an App asks for an installation token. */
function appJwt(appId, { key }) {
    const now = Math.floor(Date.now() / 1000);
    const header = { alg: "RS256", typ: "JWT" };
    const claims = { iat: now - ISSUED_SECONDS_AGO, exp: now + VALID_SECONDS, iss: appId };
    const content = [header, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
    const signature = (0,external_node_crypto_.sign)("sha256", Buffer.from(content), key).toString("base64url");
    return `${content}.${signature}`;
}

// EXTERNAL MODULE: ./src/github/tokens/expiry.ts
var expiry = __webpack_require__(90819);
;// CONCATENATED MODULE: ./src/github/tokens/app.ts
// @octokit/auth-app is not used here. It keeps a token until its last minute, which is too late for a long push.





const MIN_RENEWAL_WAIT_MS = 1000;
const RETRY_AFTER_MS = 60_000;
const REVOKE_TIMEOUT_MS = 3000;
const installationSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), permissions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()) });
const tokenSchema = schemas/* object */.Ikc({ token: schemas/* string */.YjP(), expires_at: schemas/* string */.YjP() });
/** Makes a GitHub App's tokens for one repository, and always has one with a long time left. */
class AppTokens {
    id;
    key;
    env;
    secrets;
    listeners = [];
    tokens = [];
    permissions = {};
    expiry = new AbortController();
    closed = new AbortController();
    installation;
    timer;
    constructor(id, key, env) {
        this.id = id;
        this.key = key;
        this.env = env;
        this.secrets = [...key.lines];
    }
    get token() {
        return this.tokens.at(-1)?.value;
    }
    get expiring() {
        return this.expiry.signal;
    }
    onNewSecret(listener) {
        this.listeners.push(listener);
    }
    async signIn(repoId, stop) {
        const asApp = await this.openClient(repoId, () => appJwt(this.id, this.key), stop);
        const request = asApp.send({ route: "GET ~/installation", needs: "contents: read" }, installationSchema);
        const { id, permissions } = await request.catch((error) => {
            throw new errors/* UsageError */.eb(this.explain(error, repoId), { cause: error });
        });
        this.installation = { id, repoId, granted: permissions, asApp };
    }
    async allow(wanted) {
        const { installation } = this;
        if (!installation)
            return [];
        // GitHub refuses to make a token at all if it is asked for more than the App has.
        const missing = [];
        for (const [name, level] of Object.entries(wanted)) {
            const granted = installation.granted[name];
            if (granted)
                this.permissions[name] = granted === "read" ? "read" : level;
            if (this.permissions[name] !== level)
                missing.push(name);
        }
        await this.makeToken(installation).catch((error) => {
            throw new errors/* UsageError */.eb(this.explain(error, installation.repoId), { cause: error });
        });
        return missing;
    }
    async revoke() {
        this.closed.abort();
        clearTimeout(this.timer);
        if (!this.installation)
            return;
        const { repoId } = this.installation;
        const valid = this.tokens.filter(({ expiresAt }) => expiresAt > Date.now());
        await Promise.all(valid.map(({ value }) => this.revokeToken(repoId, value)));
    }
    async makeToken(installation) {
        // With no permission named, GitHub would give the token all that the App has.
        const permissions = { metadata: "read", ...this.permissions };
        const call = {
            route: `POST /app/installations/${installation.id}/access_tokens`,
            params: { repositories: [installation.repoId.name], permissions },
            needs: "contents: read",
            signal: this.closed.signal,
        };
        const { token: value, expires_at } = await installation.asApp.send(call, tokenSchema);
        this.secrets.push(value);
        for (const listener of this.listeners)
            listener(value);
        // The earlier token is not revoked yet, since a git command may still be using it.
        const token = { value, expiresAt: Date.parse(expires_at) };
        this.tokens.push(token);
        this.renewAfter((token.expiresAt - Date.now()) / 2, installation, token);
    }
    renewAfter(waitMs, installation, current) {
        clearTimeout(this.timer);
        if (this.closed.signal.aborted)
            return;
        const renew = () => void this.renew(installation, current);
        this.timer = setTimeout(renew, Math.max(waitMs, MIN_RENEWAL_WAIT_MS)).unref();
    }
    async renew(installation, current) {
        try {
            await this.makeToken(installation);
        }
        catch (error) {
            this.renewAfter(RETRY_AFTER_MS, installation, current);
            if (current.expiresAt - Date.now() > expiry/* TIME_TO_SAVE_WORK_MS */.Z)
                return;
            const cause = this.explain(error, installation.repoId);
            const message = `The GitHub App's token is about to expire, and could not be renewed. ${cause}`;
            this.expiry.abort({ code: "token-expiry", message });
        }
    }
    async revokeToken(repoId, token) {
        // A cancelled job revokes its tokens too, so only the time limit ends this call.
        const signal = AbortSignal.timeout(REVOKE_TIMEOUT_MS);
        const github = await this.openClient(repoId, () => token, signal);
        try {
            await github.send({ route: "DELETE /installation/token", needs: "contents: read", signal }, schemas/* unknown */.L5J());
        }
        catch (error) {
            const isInvalidAlready = (0,github_errors/* isStatus */.zM)(error, 401);
            if (!isInvalidAlready)
                throw error;
        }
    }
    async openClient(repoId, token, stop) {
        const { GitHubClient } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 96584));
        return new GitHubClient(repoId, token, this.env, stop);
    }
    explain(error, { owner, name }) {
        if ((0,github_errors/* isStatus */.zM)(error, 401)) {
            return `GitHub does not accept \`github-app-private-key\` for the App ${this.id}. Check that \`github-app-id\` is right, that the key is one of that App's current keys, and that this machine's clock is right.`;
        }
        if ((0,github_errors/* isStatus */.zM)(error, 404)) {
            return `The GitHub App ${this.id} is not installed on ${owner}/${name}. Install it there, or correct \`github-app-id\`.`;
        }
        return `The GitHub App ${this.id} got no token for ${owner}/${name}. ${(0,errors/* messageOf */.bD)(error)}`;
    }
}

// EXTERNAL MODULE: ./src/claude/providers/anthropic.ts
var anthropic = __webpack_require__(12303);
// EXTERNAL MODULE: ./src/claude/providers/provider.ts
var provider = __webpack_require__(64210);
;// CONCATENATED MODULE: ./src/claude/has-credentials.ts
// Judges from the environment alone whether a job has credentials for the model. It loads no cloud's library, and makes
// no request.


const CLOUDS = [
    {
        names: ["BEDROCK", "MANTLE"],
        credentials: /^(ANTHROPIC_AUTH_TOKEN|AWS_(BEARER_TOKEN_BEDROCK|SECRET_ACCESS_KEY|PROFILE|WEB_IDENTITY_TOKEN_FILE|CONTAINER_CREDENTIALS_\w+))$/,
    },
    { names: ["VERTEX"], credentials: /^(ANTHROPIC_AUTH_TOKEN|GOOGLE_APPLICATION_CREDENTIALS)$/ },
    {
        names: ["FOUNDRY"],
        credentials: /^(ANTHROPIC_FOUNDRY_(API_KEY|AUTH_TOKEN)|AZURE_(CLIENT_SECRET|CLIENT_CERTIFICATE_PATH|FEDERATED_TOKEN_FILE))$/,
    },
];
const IDENTITY_VARIABLES = [
    "ANTHROPIC_IDENTITY_TOKEN_FILE",
    "ANTHROPIC_IDENTITY_TOKEN",
    "ACTIONS_ID_TOKEN_REQUEST_URL",
];
function mayHaveCredentials(env) {
    const cloud = CLOUDS.find(({ names }) => names.some((name) => (0,provider/* isOn */.Mp)(env[`CLAUDE_CODE_USE_${name}`])));
    if (cloud)
        return mayHaveCloudCredentials(env, cloud);
    const isSet = (variable) => Boolean(env[variable]?.trim());
    if (anthropic/* KEY_VARIABLES */.A.some(isSet))
        return true;
    return isSet("ANTHROPIC_FEDERATION_RULE_ID") && isSet("ANTHROPIC_ORGANIZATION_ID") && IDENTITY_VARIABLES.some(isSet);
}
function mayHaveCloudCredentials(env, { names, credentials }) {
    // A variable that is there but empty was meant to get a secret.
    const values = Object.keys(env)
        .filter((name) => credentials.test(name))
        .map((name) => env[name]);
    if (values.length > 0)
        return values.some((value) => value?.trim());
    // A gateway may need no credential. A login by OIDC, or one of the team's own machines, may have one in no variable.
    const usesGateway = names.some((name) => (0,provider/* isOn */.Mp)(env[`CLAUDE_CODE_SKIP_${name}_AUTH`]));
    return usesGateway || Boolean(env.ACTIONS_ID_TOKEN_REQUEST_URL) || env.RUNNER_ENVIRONMENT === "self-hosted";
}

;// CONCATENATED MODULE: ./src/action/no-secrets.ts
// GitHub withholds the repository's secrets from a fork's pull request and from Dependabot. No workflow can help that,
// so a step that is left without a key for the model does not fail there.




const DEPENDABOT = "dependabot[bot]";
const MODEL_COMMANDS = ["run", "audit"];
const FORK_EVENTS = ["pull_request", "pull_request_review", "pull_request_review_comment"];
const DEPENDABOT_EVENTS = [...FORK_EVENTS, "push", "create", "deployment", "deployment_status"];
const FOR_FORK = "GitHub gives no secrets to a fork's pull request. To get a report on it, start Offshoot from a comment on the pull request, or from `pull_request_target`.";
const FOR_DEPENDABOT = "GitHub gives the Actions secrets to no run that Dependabot starts. To have the step run, add the key as a Dependabot secret too, or start it from `workflow_run`.";
/** If the command needs the model, and GitHub's rules explain why the job has no key for it, returns that rule. */
function findWithheldSecrets(command, event, env) {
    if (!MODEL_COMMANDS.includes(command) || mayHaveCredentials(env))
        return null;
    return whySecretsAreWithheld(event, env);
}
/** Returns the rule by which GitHub gives this job no secrets, if there is one. */
function whySecretsAreWithheld(event, env) {
    const { name, pull_request: pull, sender } = event;
    if (FORK_EVENTS.includes(name) && pull && (0,pulls/* isFromFork */.ty)(pull))
        return FOR_FORK;
    if (sender?.login !== DEPENDABOT && env.GITHUB_ACTOR !== DEPENDABOT)
        return null;
    if (DEPENDABOT_EVENTS.includes(name))
        return FOR_DEPENDABOT;
    if (name === "pull_request_target" && pull?.user.login === DEPENDABOT)
        return FOR_DEPENDABOT;
    return null;
}
/** Ends the step successfully, with a notice that says why it did nothing. */
function endWithoutSecrets(why) {
    annotate("notice", `Offshoot did nothing, since this job has no key for the model. ${why}`);
    core/* setOutput */.uH("conclusion", "unchanged");
    setEmptyOutput();
    return 0;
}

;// CONCATENATED MODULE: ./src/action/app.ts
// With the inputs `github-app-id` and `github-app-private-key`, the Action makes its own tokens as that GitHub App.













const KEY_VARIABLE = "INPUT_GITHUB-APP-PRIVATE-KEY";
/** Matches an App's id, such as 123456, or its client id, such as Iv23liAbc. GitHub accepts either. */
const APP_ID = /^[\w.]{1,30}$/;
/** Matches a pattern of `protect` that may let the agent change a workflow. */
const UNPROTECTS_WORKFLOWS = /^!(\*|.*\.github(\/?$|\/workflows|\/\*))/;
const READ = {
    contents: "read",
    issues: "read",
    pull_requests: "read",
    checks: "read",
    statuses: "read",
    actions: "read",
};
const COMMENT = { ...READ, issues: "write", pull_requests: "write" };
const WRITE = { ...COMMENT, contents: "write" };
/**
 * Reads the App from the inputs, if they name one. The key is removed from this process's environment, so that no
 * program inherits it, not even one that a library starts. A second call therefore finds no App.
 */
function takeAppInputs() {
    const id = core/* getInput */.V4("github-app-id");
    const keyText = core/* getInput */.V4("github-app-private-key");
    delete process.env[KEY_VARIABLE];
    if (!id) {
        if (keyText)
            annotate("warning", "`github-app-private-key` is not used, since `github-app-id` is empty. Set both.");
        return undefined;
    }
    if (!APP_ID.test(id)) {
        throw new errors/* UsageError */.eb("`github-app-id` is not an App's id or client id. Copy one from the App's settings page.");
    }
    if (!keyText)
        return undefined;
    const key = parseAppKey(keyText);
    for (const line of key.lines)
        core/* setSecret */.Pq(line);
    return new AppTokens(id, key, process.env);
}
/** An empty key is a mistake in the workflow, unless GitHub withholds the secrets from this job. */
function explainEmptyKey(env) {
    if (!whySecretsAreWithheld(readEvent(), env)) {
        throw new errors/* UsageError */.eb("`github-app-id` is set, but `github-app-private-key` is empty. Check the secret's name.");
    }
    annotate("notice", "Offshoot uses `github-token` instead of the App, since `github-app-private-key` is empty. GitHub gives the " +
        "Actions secrets to no run that a fork's pull request or Dependabot starts. For Dependabot, add the key as a " +
        "Dependabot secret too.");
}
/** Gets the App's first token, if there is an App. Disposing of the result revokes every token that it has made. */
async function signInAsApp(repo, command, given) {
    const { app, env } = repo.host;
    if (!app) {
        if (core/* getInput */.V4("github-app-id"))
            explainEmptyKey(env);
        return null;
    }
    const options = (0,resolve/* resolveOptions */.$i)(given);
    await app.signIn(await (0,repo_id/* requireRepoId */.br)(repo, "`github-app-id`"), shutdown/* shutdown */.n_);
    const missing = await allow(app, permissionsFor(command, options));
    // Other calls say for themselves what they lack. A push or a pull request would say so only after the work.
    if (makesCommits(command, options))
        warnOfMissingWrites(missing);
    const revoke = () => app.revoke().catch((error) => {
        annotate("warning", `The App's token could not be revoked, and expires within an hour. ${(0,errors/* messageOf */.bD)(error)}`);
    });
    return { [Symbol.asyncDispose]: revoke };
}
/** This may use only options that .offshoot.yml cannot set, since it takes a token to fetch that file. */
function permissionsFor(command, options) {
    if (command === "sweep" || makesCommits(command, options))
        return WRITE;
    if (command === "run" && options.comment)
        return COMMENT;
    return READ;
}
/** Adds the permissions that depend on options which may be in .offshoot.yml. */
async function allowAppForOptions({ host }, command, options) {
    const wanted = {};
    if (command === "audit" && options.fileIssues)
        wanted.issues = "write";
    if (makesCommits(command, options)) {
        if (options.prReviewers.some(teams/* isTeam */.IJ))
            wanted.members = "read";
        if (options.protect.some((glob) => UNPROTECTS_WORKFLOWS.test(glob)))
            wanted.workflows = "write";
    }
    if (!host.app?.token || Object.keys(wanted).length === 0)
        return;
    try {
        warnOfMissingWrites(await allow(host.app, wanted));
    }
    catch (error) {
        // The token that Offshoot already has is enough to do the work and to save it.
        annotate("warning", (0,errors/* messageOf */.bD)(error));
    }
}
function makesCommits(command, options) {
    return command === "run" && (0,target/* deliveryRules */.SU)(options).commits;
}
/** Makes and masks a token that has these permissions too. Returns those that it should write with, but may not. */
async function allow(app, wanted) {
    const missing = await app.allow(wanted);
    if (app.token)
        core/* setSecret */.Pq(app.token);
    return missing.filter((name) => wanted[name] === "write");
}
function warnOfMissingWrites(names) {
    if (names.length === 0)
        return;
    annotate("warning", `The GitHub App may not write ${(0,wording/* formatList */.ki)(names)}. Grant that in the App's settings.`);
}

// EXTERNAL MODULE: ./src/commands/audit/audit.ts + 16 modules
var audit = __webpack_require__(60391);
// EXTERNAL MODULE: ./src/report/audit.ts
var report_audit = __webpack_require__(8809);
// EXTERNAL MODULE: ./src/commands/recover.ts
var recover = __webpack_require__(86186);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/commands/trusted-host.ts + 1 modules
var trusted_host = __webpack_require__(59408);
// EXTERNAL MODULE: ./src/contract/host.ts
var contract_host = __webpack_require__(7566);
// EXTERNAL MODULE: ./src/contract/options/values.ts
var values = __webpack_require__(26685);
;// CONCATENATED MODULE: ./src/action/inputs.ts











const ACTION_COMMANDS = ["run", "plan", "audit", "sweep", "stats"];
/** The options that are also inputs of the Action. */
const INPUT_KEYS = options_options/* OPTION_KEYS */.XJ.filter((key) => !options_options/* COMMAND_LINE_ONLY */.k1.includes(key));
// The inputs that hold credentials, by the environment variable that the command line reads for each.
const MODEL_CREDENTIAL_INPUTS = {
    ANTHROPIC_API_KEY: "anthropic-api-key",
    CLAUDE_CODE_OAUTH_TOKEN: "claude-code-oauth-token",
};
const GITHUB_CREDENTIAL_INPUTS = { GITHUB_TOKEN: "github-token" };
const MODEL_CREDENTIAL_VARIABLES = /^(ANTHROPIC_API_KEY|CLAUDE_CODE_OAUTH_TOKEN)$/;
function readCommand() {
    return (0,resolve/* parseValue */.$x)((0,values/* oneOf */.yL)(...ACTION_COMMANDS), core/* getInput */.V4("command") || "run", "The input command");
}
/**
 * Reads the Action's inputs and the runner's environment. Also removes from this process's PATH the folders that agents
 * can write to, so that Offshoot never runs a program that an agent wrote.
 */
async function openRunner({ openGitHub } = {}) {
    const startingHost = { ...runnerHost(), openGitHub };
    const given = readInputs(startingHost);
    const options = (0,resolve/* resolveOptions */.$i)(given, actionDefaults(startingHost));
    const host = await (0,trusted_host/* withTrustedSearchPaths */.u)(startingHost, options, { repo: options.repo });
    Object.assign(process.env, (0,trusted_host/* searchPathsOf */.m)(host));
    return { host, given };
}
/**
 * Reads the runner's environment. Credentials from the inputs are added to it as variables, such as GITHUB_TOKEN,
 * because the rest of Offshoot looks for them there.
 */
function runnerHost() {
    const app = takeAppInputs();
    const modelCredentials = readCredentials(MODEL_CREDENTIAL_INPUTS);
    const credentials = { ...modelCredentials, ...readCredentials(GITHUB_CREDENTIAL_INPUTS) };
    for (const value of Object.values(credentials))
        core/* setSecret */.Pq(value);
    // If an input gives an API key or an OAuth token, the job's ANTHROPIC_API_KEY and CLAUDE_CODE_OAUTH_TOKEN are both
    // dropped, so that the input wins. ANTHROPIC_AUTH_TOKEN, which is for a gateway, is kept.
    const hasModelInput = Object.keys(modelCredentials).length > 0;
    const inherited = hasModelInput ? (0,contract_host/* omitEnv */.HO)(process.env, MODEL_CREDENTIAL_VARIABLES) : process.env;
    const home = (0,external_node_os_.homedir)();
    return {
        env: { ...inherited, ...credentials },
        cwd: process.env.GITHUB_WORKSPACE || process.cwd(),
        home,
        cacheDir: process.env.RUNNER_TOOL_CACHE || (0,external_node_path_.join)(home, ".cache", "offshoot"),
        packageDir: (0,identity/* ownPackageDir */.y2)(),
        allowedBots: core/* getInput */.V4("allowed-bots").match(/[^\s,]+/g) ?? [],
        triggerRules: readTriggerRules(),
        app,
    };
}
function readCredentials(inputByVariable) {
    const credentials = {};
    for (const [variable, input] of Object.entries(inputByVariable)) {
        const value = core/* getInput */.V4(input);
        if (value)
            credentials[variable] = value;
    }
    return credentials;
}
function readInputs({ env }) {
    const read = (key) => core/* getInput */.V4((0,options_options/* optionName */.fS)(key)) || undefined;
    const fromInputs = (0,resolve/* parseOptions */.Ac)(INPUT_KEYS, read, (key) => `The input ${(0,options_options/* optionName */.fS)(key)}`);
    return (0,resolve/* mergeGivenOptions */.wI)(fromInputs, (0,resolve/* optionsFromEnv */.qs)(INPUT_KEYS, env));
}
/**
 * Collects the step's inputs, so that they can be checked for contradictions. An input that equals its default counts
 * as not given, because a reusable workflow passes on every input, whether or not its caller set it.
 */
function invocationOf(actionCommand, given, host) {
    const defaults = (0,resolve/* resolveOptions */.$i)(actionDefaults(host));
    const changed = INPUT_KEYS.filter((key) => key in given && !(0,external_node_util_.isDeepStrictEqual)(given[key], defaults[key]));
    return {
        given: Object.fromEntries(changed.map((key) => [key, given[key]])),
        options: (0,resolve/* resolveOptions */.$i)(given, actionDefaults(host)),
        flagNames: changed.filter((key) => core/* getInput */.V4((0,options_options/* optionName */.fS)(key))),
        actionCommand,
    };
}
/** Returns the defaults that are different in the Action than on the command line. */
function actionDefaults({ env }) {
    const defaults = { deliver: "pr", push: true, about: "event" };
    if (!env.RUNNER_TEMP)
        return defaults;
    return { ...defaults, stateDir: (0,external_node_path_.join)(env.RUNNER_TEMP, "offshoot") };
}
function readTriggerRules() {
    return {
        label: core/* getInput */.V4("trigger-label") || contract_host/* DEFAULT_TRIGGER_RULES */.LH.label,
        phrase: core/* getInput */.V4("trigger-phrase") || contract_host/* DEFAULT_TRIGGER_RULES */.LH.phrase,
    };
}

// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./src/report/terminal/lines.ts
var lines = __webpack_require__(89704);
// EXTERNAL MODULE: ./src/report/terminal/live.ts
var live = __webpack_require__(46449);
;// CONCATENATED MODULE: ./src/action/log.ts








const HEARTBEAT_MS = 30_000;
const MAX_BUFFERED_LINES = 2000;
/**
 * Writes the job's log, in a way that keeps a ticket's or an agent's text from acting as a workflow command.
 * Each ticket gets one collapsible group. Only one group can be open at a time, so when a run has several tickets,
 * each ticket's lines are buffered until that ticket ends.
 */
class ActionLog {
    progress = new progress/* Progress */.k();
    buffers = new Map();
    /**
     * GitHub ignores workflow commands, such as `::error::`, in the log until this token is printed. It is null while
     * GitHub obeys them.
     */
    resumeToken = null;
    isInGroup = false;
    heartbeat;
    constructor(app) {
        // GitHub would print the command that masks a token as plain text, if it were ignoring workflow commands.
        app?.onNewSecret((token) => {
            this.allowCommands();
            core/* setSecret */.Pq(token);
        });
    }
    /**
     * Writes untrusted text to the log. GitHub is first told to ignore workflow commands, such as `::error::`, so that
     * the text cannot issue any. That lasts until a log group starts or ends, or the log closes.
     */
    write(text) {
        if (!this.resumeToken) {
            this.resumeToken = (0,external_node_crypto_.randomUUID)();
            core/* info */.pq(`::stop-commands::${this.resumeToken}`);
        }
        core/* info */.pq((0,sanitize/* sanitize */.a)(text));
    }
    show = (event) => {
        this.progress.apply(event);
        if (event.type === "run_started")
            this.startHeartbeat();
        if (event.type === "ticket_started" && event.ticket)
            this.startTicket(event.ticket, event.title);
        // Nobody who reads the log can open the runner's worktree.
        const isWorktreeStep = event.type === "step" && event.step === "worktree";
        const line = isWorktreeStep ? null : (0,lines/* progressLine */.oz)(event);
        if (line !== null)
            this.writeOrBuffer(event.ticket, line);
        if (event.type === "ticket_finished")
            this.finishTicket(event);
    };
    /** Ends any open group and turns workflow commands back on, so that annotations work again. */
    close() {
        clearInterval(this.heartbeat);
        this.endGroup();
        this.allowCommands();
    }
    [Symbol.dispose]() {
        this.close();
    }
    startHeartbeat() {
        const writeHeartbeat = () => this.write((0,live/* heartbeat */.j)(this.progress, Date.now()));
        this.heartbeat = setInterval(writeHeartbeat, HEARTBEAT_MS).unref();
    }
    startTicket(ticket, title) {
        if (this.progress.runnable > 1) {
            this.buffers.set(ticket, []);
        }
        else {
            this.startGroup(`${ticket}: ${title}`);
        }
    }
    writeOrBuffer(ticket, line) {
        const buffer = this.buffers.get(ticket ?? "");
        if (!buffer) {
            this.write(line);
            return;
        }
        buffer.push(line);
        if (buffer.length > MAX_BUFFERED_LINES) {
            buffer.splice(0, 2, `[${ticket}] (this ticket's earlier lines are in events.jsonl, in the report folder)`);
        }
    }
    finishTicket(event) {
        const ticket = event.ticket ?? "";
        const buffer = this.buffers.get(ticket);
        if (buffer) {
            this.buffers.delete(ticket);
            this.startGroup(`${ticket} ${(0,results/* headline */.Pl)(event)}: ${event.result.title}`);
            this.write(buffer.join("\n"));
        }
        // A ticket that never started has no collapsible group in the log, and must not close that of a running ticket.
        if (event.result.startedAt)
            this.endGroup();
    }
    startGroup(title) {
        this.allowCommands();
        core/* startGroup */.Oh((0,sanitize/* sanitize */.a)((0,wording/* oneLine */.TN)(title)));
        this.isInGroup = true;
    }
    endGroup() {
        if (!this.isInGroup)
            return;
        this.allowCommands();
        core/* endGroup */.N4();
        this.isInGroup = false;
    }
    allowCommands() {
        if (this.resumeToken)
            core/* info */.pq(`::${this.resumeToken}::`);
        this.resumeToken = null;
    }
}

// EXTERNAL MODULE: ./src/commands/project.ts
var commands_project = __webpack_require__(77039);
// EXTERNAL MODULE: ./src/contract/options/settings-file.ts
var settings_file = __webpack_require__(27005);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/system/text-file.ts
var text_file = __webpack_require__(47797);
// EXTERNAL MODULE: ./src/deliver/queue/fast-forward.ts + 1 modules
var fast_forward = __webpack_require__(28918);
// EXTERNAL MODULE: ./src/git/history/history.ts
var history_history = __webpack_require__(3579);
;// CONCATENATED MODULE: ./src/action/checkout.ts
// actions/checkout checks out the commit that the branch was at when the event happened. That commit may be out of date
// if the job was re-run, or has waited in its concurrency group.






const SHORT_HASH_LENGTH = 12;
/**
 * For these events, the workflow is meant to run on the very commit that was pushed or queued for merging. The checkout
 * is therefore not moved, except in a re-run.
 */
const COMMIT_EVENTS = ["push", "merge_group"];
/**
 * Fast-forwards the checkout to its branch's tip on the remote, unless the workflow chose the commit on purpose.
 * Returns a notice for the log if the checkout moved, and null otherwise.
 */
async function updateCheckout(repo, given, warn) {
    const head = await (0,git_base/* findBase */.lN)(repo);
    if (!head)
        return null;
    const branch = (0,remote/* branchOfRef */.V4)(repo, head.ref);
    if (!branch || !repo.remote || given.push === false)
        return null;
    if (!isDefaultCheckout(repo.host.env, head.ref, head.commit))
        return null;
    if (given.base) {
        const base = await (0,git_base/* findBase */.lN)(repo, given.base);
        const isBranch = Boolean((0,remote/* branchOfRef */.V4)(repo, base?.ref ?? null));
        if (!isBranch)
            return null;
    }
    return moveToRemoteTip(repo, branch, head.commit, warn);
}
async function moveToRemoteTip(repo, branch, commit, warn) {
    const giveUp = (cause) => {
        warn(`Offshoot could not update the checkout to the latest commit of ${branch}, so this run uses ${commit.slice(0, SHORT_HASH_LENGTH)}: ${cause}`);
        return null;
    };
    const tip = await (0,remote/* fetchBranch */.D_)(repo, branch, shutdown/* shutdown */.n_).catch((error) => giveUp(`the branch could not be fetched. ${(0,errors/* messageOf */.bD)(error)}`));
    if (!tip || tip === commit)
        return null;
    const canFastForward = await (0,history_history/* isAncestor */.QX)(repo.git, commit, tip);
    if (!canFastForward)
        return giveUp("the remote branch no longer has that commit, as after a force-push. Start a new workflow run.");
    const move = await (0,fast_forward/* fastForward */.A)(repo, branch, commit, tip);
    if (move.kind === "in-use")
        return giveUp(`${move.cause}.`);
    if (move.kind !== "moved")
        return giveUp("another process has moved the local branch.");
    if (move.warning)
        warn(move.warning);
    return `${branch} has new commits since this workflow was triggered, so Offshoot updated the checkout to ${tip.slice(0, SHORT_HASH_LENGTH)}.`;
}
/**
 * Whether the checkout is at the commit that actions/checkout takes by default. The workflow then did not choose that
 * commit, and it is safe to move to a newer one.
 */
function isDefaultCheckout(env, ref, commit) {
    const { GITHUB_SHA, GITHUB_REF = ref, GITHUB_EVENT_NAME = "", GITHUB_RUN_ATTEMPT = "1" } = env;
    const isAboutThisCommit = COMMIT_EVENTS.includes(GITHUB_EVENT_NAME) && GITHUB_RUN_ATTEMPT === "1";
    return commit === GITHUB_SHA && ref === GITHUB_REF && !isAboutThisCommit;
}

// EXTERNAL MODULE: ./src/state/read/commits.ts
var commits = __webpack_require__(30112);
;// CONCATENATED MODULE: ./src/action/settings-branch.ts
// Chooses the branch that the settings file is read from. On some events the checkout holds a pull request's head or
// an agent's work, and neither of those may be allowed to change the settings.









const branchSchema = schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional() }).nullish() });
const pullSchema = schemas/* object */.Ikc({ body: schemas/* string */.YjP().nullish(), head: branchSchema.optional(), base: branchSchema });
const settings_branch_ciSchema = schemas/* object */.Ikc({
    pull_requests: schemas/* array */.YOg(schemas/* object */.Ikc({ head: branchSchema }).nullable()).nullish(),
    event: schemas/* string */.YjP().optional(),
    head_branch: schemas/* string */.YjP().nullish(),
});
const settings_branch_payloadSchema = schemas/* object */.Ikc({
    pull_request: pullSchema.optional(),
    issue: schemas/* object */.Ikc({ pull_request: schemas/* unknown */.L5J().optional() }).optional(),
    workflow_run: settings_branch_ciSchema.catch({}),
    check_suite: settings_branch_ciSchema.catch({}),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
});
const CI_RESULT_EVENTS = ["workflow_run", "check_suite", "status"];
/** Matches git syntax such as `main~1`, which names a commit and cannot be part of a branch's name. */
const REVISION_SYNTAX = /[~^:]|@\{/;
/**
 * Returns the commit to read the settings from for this event, or null if the base that is checked out can be trusted.
 */
async function trustedSettingsCommit(repo, given, event = github/* context */._) {
    const payload = settings_branch_payloadSchema.safeParse(event.payload).data;
    if (!payload)
        return null;
    if (payload.pull_request)
        return tipForPull(repo, given, payload, payload.pull_request);
    const isCommentOnPull = Boolean(payload.issue?.pull_request);
    if (isCommentOnPull)
        return requireTip(repo, defaultBranchIn(payload));
    if (!CI_RESULT_EVENTS.includes(event.eventName))
        return null;
    const pulls = payload.workflow_run.pull_requests ?? payload.check_suite.pull_requests ?? [];
    const headBranches = pulls.map((pull) => pull?.head.ref);
    // A fork's run lists no pull request, and its branch may have the name of one of ours.
    const { event: startedBy, head_branch: branch } = payload.workflow_run;
    if (branch && startedBy?.startsWith("pull_request"))
        headBranches.push(branch);
    return tipOfBaseOrDefault(repo, given, payload, headBranches);
}
/**
 * Returns the commit to read the settings from on a pull request's event. That is the last commit of the branch that it
 * targets, unless that is another ticket's branch, on which an agent could have changed the settings.
 */
async function tipForPull(repo, given, payload, pull) {
    const base = pull.base.ref;
    const tip = await requireTip(repo, base);
    if (base === payload.repository?.default_branch)
        return tip;
    const untrusted = [base, pull.head?.ref];
    if (isMarkedAsStacked(pull))
        return tipOfBaseOrDefault(repo, given, payload, untrusted);
    if (await isTicketBranch(repo, given, base, tip))
        return tipOfBaseOrDefault(repo, given, payload, untrusted);
    return tip;
}
/**
 * Returns the commit to read the settings from: the last one of the `base` input if that is safe, and otherwise of the
 * default branch. A workflow may fill in `base` from the event, so it is safe only if it is a real branch that is
 * neither in `untrusted` nor a ticket's branch.
 */
async function tipOfBaseOrDefault(repo, given, payload, untrusted) {
    const defaultTip = () => requireTip(repo, defaultBranchIn(payload));
    const base = given.base?.replace(/^refs\/heads\//, "");
    if (!base || !repo.remote)
        return defaultTip();
    if (untrusted.includes(base) || REVISION_SYNTAX.test(base))
        return defaultTip();
    const tip = await (0,remote/* fetchBranch */.D_)(repo, base, shutdown/* shutdown */.n_).catch(() => requireTip(repo, base));
    if (!tip)
        return defaultTip();
    if (await isTicketBranch(repo, given, base, tip))
        return defaultTip();
    return tip;
}
/** Whether the hidden marker in a pull request's body says that it is stacked on another pull request. */
function isMarkedAsStacked({ body, head, base }) {
    const stack = (0,pull_body/* untrustedStackIn */.Om)(body ?? "");
    if (stack === undefined)
        return false;
    // A fork's author could forge Offshoot's hidden marker in the pull request's body, so a fork's marker is ignored.
    if (head?.repo?.full_name !== base.repo?.full_name)
        return false;
    // The marker may be out of date. A pull request that now targets the stack's final branch, such as `main`, is no
    // longer on top of another one.
    return stack.root !== base.ref;
}
/** Whether a branch is one that Offshoot made for a ticket. */
async function isTicketBranch({ git }, given, branch, tip) {
    if (branch.startsWith((0,resolve/* resolveOptions */.$i)(given).branchPrefix))
        return true;
    // The settings file, which has not been read yet, may set another `branch-prefix`. So a branch also counts if it is
    // named after the ticket of its last commit.
    const ticketIds = await (0,commits/* ticketIdsIn */.e$)(git, `${tip}^!`);
    return ticketIds.some((id) => branch.endsWith((0,contract_ticket/* ticketBranchName */.gA)(id, "")));
}
function defaultBranchIn({ repository }) {
    if (repository?.default_branch)
        return repository.default_branch;
    throw new errors/* UsageError */.eb("Offshoot must read its settings from the default branch, but the payload of this event does not name that branch.");
}
async function requireTip(repo, branch) {
    if (repo.remote) {
        const tip = await (0,remote/* fetchBranch */.D_)(repo, branch, shutdown/* shutdown */.n_).catch(() => null);
        if (tip)
            return tip;
    }
    throw new errors/* UsageError */.eb(`Offshoot must read its settings from the branch ${branch}, which could not be fetched. Give the job the permission \`contents: read\`.`);
}

;// CONCATENATED MODULE: ./src/action/project.ts














const SETTINGS_COMMIT_STATE = "settings-commit";
/**
 * Updates the checkout, and adds the options from .offshoot.yml to those of the inputs. That file is never read from a
 * pull request's or an agent's branch, which could loosen the checks.
 */
async function loadProject(given, checkout) {
    const repo = (0,repository/* withBase */.cV)(checkout, given.base);
    if (given.base)
        await fetchIfMissing(repo, given.base);
    const notice = await updateCheckout(repo, given, (message) => annotate("warning", message));
    if (notice)
        annotate("notice", notice);
    const trustedCommit = await findSettingsCommit(repo, given);
    core/* saveState */.LZ(SETTINGS_COMMIT_STATE, trustedCommit);
    const project = await projectAt(trustedCommit, repo, given);
    return { ...project, trustedCommit };
}
/**
 * Gives the post step the same options that the main step had, even if the checkout or the remote has changed since.
 */
function reloadProject(given, checkout) {
    return projectAt(core/* getState */.Gu(SETTINGS_COMMIT_STATE), (0,repository/* withBase */.cV)(checkout, given.base), given);
}
async function findSettingsCommit(repo, given) {
    const tip = await trustedSettingsCommit(repo, given);
    if (tip !== null)
        return tip;
    const base = await (0,git_base/* requireBase */.XZ)(repo, given.base);
    return base.commit;
}
async function projectAt(commit, repo, given) {
    const readFile = async (path) => {
        const content = await (0,trees/* fileAt */.Wd)(repo.git, commit, path);
        return content && (0,text_file/* decodeText */.g7)(content, path);
    };
    const settings = await (0,settings_file/* readSettings */.sb)(readFile, repo.namedFolder);
    const project = await (0,commands_project/* projectOf */.v)(repo, given, settings, actionDefaults(repo.host));
    await allowAppForOptions(repo, readCommand(), project.options);
    return project;
}
/**
 * Fetches the base if the clone lacks it. By default actions/checkout fetches only the one branch that it checks out.
 */
async function fetchIfMissing(repo, base) {
    if (!repo.remote)
        return;
    if (await (0,git_base/* findBase */.lN)(repo, base))
        return;
    await (0,remote/* fetchBranch */.D_)(repo, base, shutdown/* shutdown */.n_).catch(() => null);
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap/probe.ts
var bubblewrap_probe = __webpack_require__(47916);
// EXTERNAL MODULE: ./src/system/abort.ts
var abort = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/action/runner.ts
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













const USER_NAMESPACE_RESTRICTION = "kernel.apparmor_restrict_unprivileged_userns";
const COMMAND_TIMEOUT_MS = 10 * 60_000;
const RESTRICTION_LIFTED_STATE = "lifted-restriction";
const APT_GET = ["apt-get", "--quiet", "--yes", "--option", "DPkg::Lock::Timeout=120"];
/**
 * Makes the sandbox work on the runner. GitHub's Ubuntu images have no bubblewrap,
 * and since 24.04 AppArmor keeps bubblewrap from making user namespaces.
 */
async function prepareRunner(env) {
    let probe = await (0,bubblewrap_probe/* probeSandbox */.UB)(env);
    if (probe.kind === "not-installed") {
        await installBubblewrap(env);
        probe = await (0,bubblewrap_probe/* probeSandbox */.UB)(env);
    }
    if (probe.kind === "apparmor")
        await allowUserNamespaces(env, probe.bwrap);
}
/** Turns AppArmor's restriction on user namespaces back on, if the main step turned it off. */
async function restoreRunner() {
    if (!core/* getState */.Gu(RESTRICTION_LIFTED_STATE))
        return;
    const { host } = await openRunner();
    await runAsRoot(host.env, ["sysctl", "--write", `${USER_NAMESPACE_RESTRICTION}=1`]);
}
async function installBubblewrap(env) {
    const install = [...APT_GET, "install", "--no-install-recommends", "bubblewrap"];
    // `apt-get update` is slow, and the runner's package lists are usually fresh enough, so it runs only if the install
    // fails.
    if (await runAsRoot(env, install))
        return;
    const isUpdated = await runAsRoot(env, [...APT_GET, "update"]);
    if (isUpdated)
        await runAsRoot(env, install);
}
async function allowUserNamespaces(env, bwrap) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        // The narrowest fix is tried first: an AppArmor profile that lets only bwrap make user namespaces. It lasts until the
        // next reboot.
        const profile = `abi <abi/4.0>,\nprofile offshoot-bwrap ${JSON.stringify(bwrap)} flags=(unconfined) {\n  userns,\n}\n`;
        const temp = __addDisposableResource(env_1, await (0,scratch/* tempFolder */.vg)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)()), true);
        const profileFile = (0,external_node_path_.join)(temp.path, "offshoot-bwrap");
        await (0,promises_.writeFile)(profileFile, profile);
        await runAsRoot(env, ["apparmor_parser", "--replace", profileFile]);
        const probe = await (0,bubblewrap_probe/* probeSandbox */.UB)(env);
        if (probe.kind !== "apparmor")
            return;
        // The AppArmor profile did not make the sandbox work. So user namespaces are allowed for every program, until the
        // Action's post step restricts them again.
        const isLifted = await runAsRoot(env, ["sysctl", "--write", `${USER_NAMESPACE_RESTRICTION}=0`]);
        if (isLifted)
            core/* saveState */.LZ(RESTRICTION_LIFTED_STATE, "true");
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/**
 * Runs a command as root, and returns whether it succeeded. Never give the command standard input:
 * @actions/exec crashes this process if a command ends before its input has been written.
 */
async function runAsRoot(env, command) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const isRoot = process.getuid?.() === 0;
        const [file = "", ...args] = isRoot ? command : ["sudo", "--non-interactive", ...command];
        const options = {
            ignoreReturnCode: true,
            env: { ...(0,contract_host/* pickEnv */.Bh)(env, /^(PATH|(https?|no)_proxy)$/i), DEBIAN_FRONTEND: "noninteractive" },
        };
        const limit = __addDisposableResource(env_2, (0,shutdown/* waitLimit */.Tk)(COMMAND_TIMEOUT_MS, `${command[0]} did not end within ${(0,wording/* formatDuration */.a3)(COMMAND_TIMEOUT_MS)}.`), false);
        try {
            const exitCode = await (0,abort/* waitUnlessAborted */.DX)((0,exec/* exec */.m)(file, args, options), limit.signal);
            return exitCode === 0;
        }
        catch (error) {
            const [firstLine = ""] = (0,errors/* messageOf */.bD)(error).split("\n", 1);
            core/* info */.pq(firstLine);
            return false;
        }
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        __disposeResources(env_2);
    }
}

;// CONCATENATED MODULE: ./src/action/post.ts
var post_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var post_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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












// The names of the state that the main step saves for the post step.
const STARTED_RUN_STATE = "run";
const WORK_SAVED_STATE = "ended";
/** Tells the post step which run has started, so that it can save the run's work if the main step is killed. */
function saveForPost(run) {
    // The output is set this early, so that a workflow can upload the report folder even if the main step is killed.
    core/* setOutput */.uH("report-dir", run.reportDir);
    core/* saveState */.LZ(STARTED_RUN_STATE, run);
}
/**
 * Tells the post step that it has nothing to recover, if every ticket's work is saved.
 * The post step could not reliably find that out by itself, since later steps of the job may change the checkout.
 */
function skipRecoveryIfSaved({ tickets }) {
    if (!tickets.some(recover/* mayHaveUnsavedWork */.tb))
        core/* saveState */.LZ(WORK_SAVED_STATE, "true");
}
/** Runs the Action's post step, which saves the work of a main step that was killed. Returns the exit code. */
async function post(services) {
    const startedRun = core/* getState */.Gu(STARTED_RUN_STATE);
    try {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            if (!startedRun || core/* getState */.Gu(WORK_SAVED_STATE))
                return 0;
            const { host, given } = await openRunner(services);
            const checkout = await (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, host);
            // Without the App's token, the work can still be saved in a bundle.
            const _app = post_addDisposableResource(env_1, await signInAsApp(checkout, readCommand(), given).catch((error) => {
                annotate("warning", (0,errors/* messageOf */.bD)(error));
                return null;
            }), true);
            const { repo, options } = await reloadProject(given, checkout);
            const log = post_addDisposableResource(env_1, new ActionLog(host.app), false);
            const caller = { host, services, signal: (0,shutdown/* listenForSignals */.si)(), show: log.show };
            const result = await (0,recover/* recoverCommand */.op)(options, repo, caller, JSON.parse(startedRun));
            await showRun(result, repo, log);
            return 1;
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = post_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    finally {
        await restoreRunner();
    }
}

;// CONCATENATED MODULE: ./src/action/audit.ts






const LEVEL_OF_SEVERITY = { critical: "error", high: "error", medium: "warning", low: "notice" };
/** GitHub shows at most ten errors, ten warnings and ten notices for a step. */
const MAX_ANNOTATIONS = 30;
const NO_SARIF_FILE = "`sarif-file` is empty, because `since` left some files out of the audit. Uploading a partial result would make code scanning close the alerts in those files.";
/** Runs the Action's `audit` command, and returns the step's exit code. */
async function audit_audit(options, repo, caller, log) {
    const { result, exitCode } = await (0,audit/* auditCommand */.H)(options, repo, { ...caller, hideReport });
    skipRecoveryIfSaved(result);
    log.write(`\n${(0,report_audit/* auditText */.$u)(result, { withholds: result.isConfidential })}`);
    log.close();
    annotateAudit(result, options);
    const repoId = await (0,repo_id/* repoIdOf */.f5)(repo);
    await writeSummary((0,report_audit/* auditSummary */.qq)(result, repoId?.url ?? null));
    setAuditOutputs(result);
    return exitCode;
}
function annotateAudit(result, options) {
    for (const error of (0,report_audit/* auditErrors */.v)(result))
        annotate("error", error);
    for (const warning of result.warnings)
        annotate("warning", warning);
    if (result.isPartial && options.since)
        annotate("notice", NO_SARIF_FILE);
    const shown = (0,report_audit/* publicFindings */.Oj)(result).slice(0, MAX_ANNOTATIONS);
    for (const { severity, title, detail, path, line, endLine } of shown) {
        annotate(LEVEL_OF_SEVERITY[severity], `${title}\n${detail}`, { file: path, startLine: line, endLine });
    }
}
function setAuditOutputs(result) {
    // A public log would show `output` as soon as a later step used it, so withheld findings are only counted there.
    const findings = (0,report_audit/* publicFindings */.Oj)(result);
    const count = (0,report_audit/* activeFindings */.zP)(result).length;
    setOutputs(result, { summary: `${(0,report_audit/* auditHeadline */.Qv)(result)}.`, output: { findings, withheld: count - findings.length } });
    if (result.isConfidential)
        hideReport();
    core/* setOutput */.uH("findings", count);
    core/* setOutput */.uH("sarif-file", result.isPartial ? "" : result.sarif);
}
/**
 * Clears the `report-dir` output. Workflows upload that folder, and anybody can download a public repository's
 * artifacts.
 */
function hideReport() {
    core/* setOutput */.uH("report-dir", "");
}

// EXTERNAL MODULE: ./src/commands/plan.ts + 1 modules
var plan = __webpack_require__(23196);
// EXTERNAL MODULE: ./src/commands/run.ts + 69 modules
var run = __webpack_require__(58575);
// EXTERNAL MODULE: ./src/commands/sweep/sweep.ts + 7 modules
var sweep = __webpack_require__(38541);
// EXTERNAL MODULE: ./src/report/terminal/project.ts
var project = __webpack_require__(7314);
;// CONCATENATED MODULE: ./src/action/commands.ts
// The Action's commands, other than `audit`. Each calls the same code as the command line, reports the result to the
// workflow, and returns the step's exit code.










async function commands_run(options, repo, caller, log) {
    const finished = await (0,run/* runCommand */.d)(options, repo, caller);
    return reportRun(finished, repo, log);
}
/** Fixes Offshoot's own pull requests that fail their CI or need the base merged in. */
async function repair(options, repo, caller, log) {
    if (!(0,target/* deliveryRules */.SU)(options).opensPull) {
        return nothingToDo("Nothing to do: no input names a task, and Offshoot fixes its pull requests' failing CI and conflicts only with `deliver: pr`.");
    }
    const { repairCommand } = await Promise.all(/* import() */[__webpack_require__.e(5516), __webpack_require__.e(9598), __webpack_require__.e(1899)]).then(__webpack_require__.bind(__webpack_require__, 41899));
    const finished = await repairCommand(options, repo, caller);
    if (!finished)
        return nothingToDo("None of Offshoot's pull requests needs a repair for failing CI or a conflict.");
    return reportRun(finished, repo, log);
}
async function commands_plan(options, repo, caller, log) {
    const result = await (0,plan/* planCommand */.V)({ ...options, shards: options.shards ?? 1 }, repo, caller);
    log.write((0,run_results/* planText */.Pt)(result));
    log.close();
    const exitCode = (0,plan/* exitCodeOfPlan */.C)(result);
    const hasWork = Boolean(result.matrix?.only.length);
    core/* setOutput */.uH("matrix", JSON.stringify(result.matrix));
    core/* setOutput */.uH("has-work", hasWork);
    core/* setOutput */.uH("conclusion", conclusionOf({ failed: exitCode !== 0, hasWork }));
    for (const { state, reason } of result.tickets) {
        if (state === "invalid" && reason)
            annotate("error", reason.message);
    }
    for (const warning of result.warnings)
        annotate("warning", warning);
    await writeSummary((0,summary/* planSummary */.MM)(result));
    return exitCode;
}
async function commands_sweep(options, repo, caller, log) {
    const result = await (0,sweep/* sweepCommand */.Y)(options, repo, caller, false);
    log.write((0,project/* sweepText */.Gk)(result));
    const removedAny = result.branches.some(({ removed }) => removed);
    core/* setOutput */.uH("conclusion", conclusionOf({ failed: false, hasWork: removedAny }));
    await writeSummary((0,summary/* sweepSummary */.RI)(result));
    return 0;
}
async function stats(options, repo, caller, log) {
    const { statsCommand } = await __webpack_require__.e(/* import() */ 1258).then(__webpack_require__.bind(__webpack_require__, 21258));
    const { statsSummary, statsText } = await __webpack_require__.e(/* import() */ 8621).then(__webpack_require__.bind(__webpack_require__, 68621));
    // Only the input counts. A `since` from anywhere else is meant for audits, and may be a ref.
    const result = await statsCommand({ options, repo }, core/* getInput */.V4("since") || undefined, caller.signal);
    log.write(statsText(result));
    log.close();
    core/* setOutput */.uH("output", JSON.stringify(result));
    core/* setOutput */.uH("conclusion", "success");
    for (const warning of result.warnings)
        annotate("warning", warning);
    await writeSummary(statsSummary(result));
    return 0;
}
/** Ends the step successfully, with a line in the log that says why it did nothing. */
function nothingToDo(message) {
    core/* info */.pq(message);
    core/* setOutput */.uH("conclusion", "unchanged");
    return 0;
}
async function reportRun({ result, exitCode }, repo, log) {
    skipRecoveryIfSaved(result);
    await showRun(result, repo, log);
    setOutputs(result);
    return exitCode;
}

// EXTERNAL MODULE: ./src/report/pages/comment.ts
var pages_comment = __webpack_require__(92476);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/state/github/markers.ts
var markers = __webpack_require__(10282);
;// CONCATENATED MODULE: ./src/state/github/reviews-worked-on.ts
// GitHub sends one event for a review and one for each of its inline comments, in any order. The first event that
// asks for work starts a run on the whole review. That run is noted in the ticket's status comment, so that the other
// events start nothing.



/**
 * Whether a different event of the same review has already started a run. The same event does not count, since it only
 * comes again when somebody clicks "Re-run".
 */
async function wasWorkedOnByAnother(github, pull, trigger) {
    const comments = await (0,github_comments/* listComments */.fg)(github, { number: pull, isPull: true });
    // Each status comment takes over the reviews of the one before, so the newest has the last word.
    for (const { body, user } of comments.toReversed()) {
        const notedTriggers = (0,markers/* markerIn */.AF)(body, "status")?.reviews ?? [];
        const earlier = notedTriggers.find(({ review }) => review === trigger.review);
        if (!earlier)
            continue;
        if (await (0,people/* couldBeOffshootAccount */.IQ)(github, user))
            return earlier.comment !== trigger.comment;
    }
    return false;
}

// EXTERNAL MODULE: ./src/tickets/github/trigger.ts
var github_trigger = __webpack_require__(62989);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var variables = __webpack_require__(76228);
// EXTERNAL MODULE: ./src/state/github/pull-state.ts
var pull_state = __webpack_require__(28170);
;// CONCATENATED MODULE: ./src/action/trigger.ts







const TRIGGER_EVENTS = ["issues", "issue_comment", "pull_request_review", "pull_request_review_comment"];
/** Returns the label, comment or review in an event that asks Offshoot for work, or null if the event has none. */
function triggerIn(event, { label, phrase }) {
    if (event.payloadError && TRIGGER_EVENTS.includes(event.name)) {
        throw new errors/* UsageError */.eb(`The payload of this ${event.name} event does not have the form that GitHub sends: ${event.payloadError}`);
    }
    switch (`${event.name}.${event.action}`) {
        case "issues.labeled":
            return labelTrigger(event, label);
        case "issue_comment.created":
            return commentTrigger(event, phrase);
        case "pull_request_review.submitted":
            return reviewTrigger(event, phrase);
        case "pull_request_review_comment.created":
            return inlineCommentTrigger(event, phrase);
        default:
            return null;
    }
}
function labelTrigger({ issue, sender, label }, triggerLabel) {
    if (!issue || !sender)
        return null;
    if (label?.name.toLowerCase() !== triggerLabel.toLowerCase())
        return null;
    return { number: issue.number, issue, actor: sender, at: issue.updated_at, said: null };
}
function commentTrigger({ issue, comment }, phrase) {
    if (!issue || !comment || !(0,github_trigger/* hasTriggerPhrase */.U)(comment.body, phrase))
        return null;
    const { id, body, user: actor, updated_at: at } = comment;
    const said = { kind: "comment", id, body, reviewId: null };
    return { number: issue.number, issue: issue.pull_request ? null : issue, actor, at, said };
}
function reviewTrigger({ pull_request: pull, review }, phrase) {
    if (!pull || !review?.submitted_at)
        return null;
    const { id, body, user: actor, submitted_at: at } = review;
    const said = { kind: "review", id, body, reviewId: id };
    const trigger = { number: pull.number, issue: null, actor, at, phrase, said };
    if ((0,github_trigger/* hasTriggerPhrase */.U)(body, phrase))
        return trigger;
    // On a pull request that Offshoot opened, a review that requests changes starts work even without the trigger phrase.
    if (review.state === "changes_requested" && looksLikeOwnPull(pull))
        return { ...trigger, requiresOwnPull: pull };
    return null;
}
function inlineCommentTrigger({ pull_request: pull, comment }, phrase) {
    if (!pull || !comment || !("path" in comment))
        return null;
    if (!(0,github_trigger/* hasTriggerPhrase */.U)(comment.body, phrase))
        return null;
    const { id, body, user: actor, updated_at: at } = comment;
    const said = { kind: "thread", id, body, reviewId: comment.pull_request_review_id ?? null };
    return { number: pull.number, issue: null, actor, at, phrase, said };
}
/**
 * Guesses from the event's payload whether Offshoot opened a pull request. `findRefusal` later confirms that with
 * GitHub's API.
 */
function looksLikeOwnPull({ head, base, body }) {
    if (head.repo?.full_name !== base.repo?.full_name)
        return false;
    // Only the end of the branch's name is compared, since the settings file with `branch-prefix` has not been read yet.
    const ticket = (0,pull_body/* untrustedTicketIdIn */.hN)(body);
    return ticket !== undefined && head.ref.endsWith((0,contract_ticket/* ticketBranchName */.gA)(ticket, ""));
}
/** Returns why this label, comment or review may not start work, or null if it may. */
async function findRefusal(github, { actor, said, requiresOwnPull }) {
    if (said && (0,comments/* isOffshootComment */.md)(said.body))
        return "the comment is Offshoot's own";
    if (requiresOwnPull) {
        const notes = await (0,pull_state/* readOwnNotes */.Al)(github, requiresOwnPull);
        if (!notes)
            return "Offshoot did not open this pull request, and the review does not ask Offshoot to work on it";
    }
    if ((0,people/* isBot */.w2)(actor)) {
        if ((0,people/* isAllowedBot */.KQ)(github, actor))
            return null;
        return "it is a bot that is not listed in `allowed-bots`";
    }
    const permission = await (0,people/* permissionOf */.Fp)(github, actor);
    if (permission === "admin" || permission === "write")
        return null;
    return `they need write access to start work, and their permission is ${permission}`;
}

;// CONCATENATED MODULE: ./src/action/event-context.ts















/** Whether the inputs name something to work on. */
function hasTask({ tickets, label, prompt, promptFile, skill }) {
    return Boolean(tickets?.length || label?.length || prompt || promptFile || skill);
}
/**
 * Checks that a label, a comment or a review may start work. Returns null, with a notice in the log,
 * if its author is not allowed to, or if another job has already worked on the same review.
 */
async function authorizeTrigger(trigger, repo, stop) {
    const github = await (0,connect/* connectToGitHub */.t)(repo, "Starting work from a label, a comment or a review", stop);
    const slug = repo.host.env.GITHUB_REPOSITORY;
    if (!(await (0,current_name/* isThisRepo */.b$)(github, slug))) {
        throw new errors/* UsageError */.eb(`The event is from ${slug}, but the checkout is of ${github.repoId.url}. Check out ${slug} before this step.`);
    }
    const refusal = await findRefusal(github, trigger);
    if (refusal) {
        annotate("notice", `Refused ${trigger.actor.login}: ${refusal}.`);
        return null;
    }
    if (await isReviewHandledElsewhere(github, trigger)) {
        annotate("notice", "Another job was given this whole review, so this job does nothing. To have the review worked on again, re-run that job, or ask in a new comment.");
        return null;
    }
    return { github, trigger };
}
async function isReviewHandledElsewhere(github, trigger) {
    const review = (0,github_trigger/* reviewTriggerOf */.K)(trigger);
    if (!review)
        return false;
    return wasWorkedOnByAnother(github, trigger.number, review);
}
/**
 * Posts the error as a comment, because the person who asked for the work is watching the issue or pull request, and
 * not the log.
 */
async function commentOnStartFailure(github, trigger, repo, error) {
    const { number, issue } = trigger;
    const { env } = repo.host;
    try {
        const id = await ticketIdOf(github, trigger);
        const links = { repositoryUrl: github.repoId.url, runUrl: (0,repo_id/* runUrlOf */.Qm)(env) };
        const text = (0,pages_comment/* startFailureComment */.If)((0,variables/* knownSecrets */.xU)(repo.host).mask((0,errors/* messageOf */.bD)(error)), links);
        const comment = new comments/* TicketComment */.it(github, { number, isPull: !issue }, id);
        await comment.write(text);
    }
    catch (cause) {
        core/* debug */.Yz(`Offshoot could not post a comment about the error: ${(0,errors/* messageOf */.bD)(cause)}`);
    }
}
async function ticketIdOf(github, { number, issue }) {
    if (issue)
        return (0,contract_ticket/* issueId */.fR)(number);
    const pull = await (0,pulls/* getPull */.Cs)(github, number);
    return (0,pull_body/* untrustedTicketIdIn */.hN)(pull.body) ?? `pr-${number}`;
}

// EXTERNAL MODULE: ./src/github/pulls/reviews.ts
var pulls_reviews = __webpack_require__(76057);
;// CONCATENATED MODULE: ./src/action/repeated-review.ts




/**
 * With `comment` off, warns if several events of one review ask for work. Only the status comment can tell their jobs
 * that one has done it. Choosing one event would not do, since the workflow's concurrency group may cancel that job.
 */
async function warnIfReviewMayRepeat({ github, trigger }, host) {
    const id = (0,github_trigger/* reviewTriggerOf */.K)(trigger)?.review;
    if (id === undefined)
        return;
    const phrase = (0,contract_host/* triggerPhraseOf */.D4)(host);
    const comments = await (0,pulls_reviews/* listReviewComments */.$u)(github, trigger.number);
    const reviews = await (0,pulls_reviews/* listReviews */.af)(github, trigger.number);
    const requests = [
        ...comments.filter((comment) => comment.pull_request_review_id === id && (0,github_trigger/* hasTriggerPhrase */.U)(comment.body, phrase)),
        ...reviews.filter((review) => review.id === id && (review.state === "changes_requested" || (0,github_trigger/* hasTriggerPhrase */.U)(review.body, phrase))),
    ];
    if (requests.length < 2)
        return;
    annotate("warning", `This review asks for work in several places, and each may start a job. With \`comment: false\` those jobs cannot tell that another has the review, so it may be worked on more than once. Ask only once in a review, or turn \`comment\` on.`);
}

;// CONCATENATED MODULE: ./src/action/main.ts
var main_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var main_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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






















const COMMANDS = { run: commands_run, plan: commands_plan, audit: audit_audit, sweep: commands_sweep, stats: stats };
/** Runs the Action's main step, and returns its exit code. */
async function main(services) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { host, given } = await openRunner(services);
        (0,sandbox/* refuseNesting */.Z2)(host);
        const command = readCommand();
        const event = readEvent();
        // If no input names a task, the workflow's event decides what to do.
        const eventDecides = command === "run" && !hasTask(given);
        if (eventDecides)
            refuseAboutWithoutTask(given);
        const trigger = eventDecides ? triggerIn(event, readTriggerRules()) : null;
        const isRepair = eventDecides && !trigger;
        if (isRepair && !mayNeedRepairs(event)) {
            return nothingToDo(`This ${event.name} event asks nothing of Offshoot, and no input names a task.`);
        }
        const whyNoSecrets = findWithheldSecrets(command, event, host.env);
        if (whyNoSecrets)
            return endWithoutSecrets(whyNoSecrets);
        const signal = (0,shutdown/* listenForSignals */.si)();
        const checkout = await (0,repository/* openRepository */.h_)((0,resolve/* resolveOptions */.$i)(given).repo, host);
        const _app = main_addDisposableResource(env_1, await signInAsApp(checkout, command, given), true);
        const step = { services, host, given, command, event, checkout, signal, isRepair };
        if (trigger) {
            const triggered = await authorizeTrigger(trigger, checkout, signal).catch(github_errors/* asUsageError */.IG);
            if (!triggered)
                return nothingToDo("Offshoot did not start any work for this event. The notice above says why.");
            step.triggered = triggered;
        }
        const log = main_addDisposableResource(env_1, new ActionLog(host.app), false);
        try {
            return await executeCommand(step, log);
        }
        catch (error) {
            const mayComment = trigger && given.comment !== false;
            if (mayComment && step.triggered)
                await commentOnStartFailure(step.triggered.github, trigger, checkout, error);
            throw error;
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = main_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
function refuseAboutWithoutTask({ about = "event" }) {
    if (about === "event")
        return;
    throw new errors/* UsageError */.eb("`about` says what a task is about, and there is none. Set `prompt` or `skill`, or remove it.");
}
async function executeCommand(step, log) {
    const { host, given, command, event, signal } = step;
    (0,contradictions/* refuseContradictions */.D)(invocationOf(command, given, host));
    // `sweep` and `stats` need the base, to see which tickets have landed. On a pull request's event no branch is checked
    // out, so the default base comes from the event. The same goes for a task that is not about that pull request.
    const needsBase = command === "sweep" || command === "stats" || given.about === "none";
    const base = needsBase ? rootBaseOf(event) : undefined;
    const { repo, options, trustedCommit } = await loadProject({ base, ...given }, step.checkout);
    const caller = createCaller(step, trustedCommit, log);
    if (step.isRepair)
        return repair(options, repo, caller, log);
    if (step.triggered) {
        if (!options.comment)
            await warnIfReviewMayRepeat(step.triggered, host).catch(github_errors/* asUsageError */.IG);
        return commands_run(options, repo, { ...caller, event: step.triggered }, log);
    }
    if (command !== "run" && command !== "audit")
        return COMMANDS[command](options, repo, caller, log);
    const task = await resolveTask({ event, command, options, repo, trustedCommit, signal }).catch(github_errors/* asUsageError */.IG);
    if (task.kind === "ignored") {
        annotate("notice", task.why);
        if (options.outputSchema)
            setEmptyOutput();
        return nothingToDo("Offshoot did not start any work for this event. The notice above says why.");
    }
    return COMMANDS[command](task.options, repo, { ...caller, event: task.context }, log);
}
function createCaller({ host, services, signal, given }, trustedCommit, log) {
    // Installing the sandbox program on the runner happens only once, however many tickets need a sandbox.
    let preparing;
    const prepareSandbox = () => {
        preparing ??= prepareRunner(host.env);
        return preparing;
    };
    return {
        host,
        services,
        signal,
        ownOptions: given,
        show: log.show,
        onStart: saveForPost,
        prepareSandbox,
        trustedCommit,
        isPublic: true,
    };
}

;// CONCATENATED MODULE: ./src/action/step.ts







const IS_POST_STATE = "is-post";
/** Runs the Action's main step or its post step, and returns the exit code. */
async function runStep(services = {}) {
    // Both steps run this same code. The main step saves a flag, which the runner passes only to the post step.
    const isPost = Boolean(core/* getState */.Gu(IS_POST_STATE));
    try {
        if (isPost)
            return await post(services);
        core/* saveState */.LZ(IS_POST_STATE, "true");
        return await main(services);
    }
    catch (error) {
        annotate("error", (0,deadline/* abortReason */.Js)(shutdown/* shutdown */.n_)?.message ?? (0,errors/* messageOf */.bD)(error));
        if (!isPost)
            core/* setOutput */.uH("conclusion", "failure");
        const errorCode = error instanceof errors/* UsageError */.eb ? 2 : 1;
        return (0,shutdown/* signalExitCode */.cf)() ?? errorCode;
    }
}

;// CONCATENATED MODULE: ./src/action/index.ts


void runStep().then((exitCode) => {
    process.exitCode = exitCode;
    (0,exit/* forceExitSoon */.J)([process.stdout, process.stderr], () => process.exit());
});


/***/ }),

/***/ 23196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ exitCodeOfPlan),
  V: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: ./src/backlog/plan.ts + 11 modules
var backlog_plan = __webpack_require__(95009);
// EXTERNAL MODULE: ./src/contract/result.ts
var result = __webpack_require__(31085);
// EXTERNAL MODULE: ./src/contract/target.ts
var target = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/tickets/graph.ts
var tickets_graph = __webpack_require__(93685);
;// CONCATENATED MODULE: ./src/tickets/shards.ts

/**
 * Splits the runnable tickets into at most `maxShards` lists of similar size, one for each CI job. Tickets that depend
 * on each other stay in one list, since a job cannot wait for another job. A group of linked tickets is left out if
 * `hasWork` is false for all of them.
 */
function splitIntoShards(plan, maxShards, hasWork = () => true) {
    const runnable = plan.filter(({ reason }) => !reason);
    const graph = new Map(runnable.map((planned) => [planned, planned.waitsFor]));
    const groups = (0,tickets_graph/* connectedComponents */.um)(graph).filter((group) => group.some(hasWork));
    groups.sort((a, b) => b.length - a.length);
    const shards = Array.from({ length: Math.min(maxShards, groups.length) }, () => []);
    for (const group of groups) {
        const smallest = shards.reduce((best, shard) => (shard.length < best.length ? shard : best));
        for (const planned of group)
            smallest.push(planned);
    }
    const positions = new Map(runnable.map((planned, index) => [planned, index]));
    const byPlanOrder = (a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0);
    return shards.map((shard) => shard.sort(byPlanOrder));
}

;// CONCATENATED MODULE: ./src/commands/plan.ts





/** Runs `offshoot plan`, which says what a run would do with each ticket. */
async function planCommand(options, repo, caller) {
    const runPlan = await (0,backlog_plan/* planRun */.n)(options, repo, caller, { readsPulls: true });
    const { plan, warnings } = runPlan;
    const tickets = plan.map((planned) => {
        const { id, title, source, state, dependsOn } = planned;
        const reason = planned.reason ?? findReasonToWait(planned, options);
        return { id, title, source, state, dependsOn, reason };
    });
    return {
        version: result/* RESULT_VERSION */.Rr,
        tickets,
        matrix: options.shards ? jobMatrixOf(runPlan, options.shards) : null,
        warnings: [...warnings, ...plan.flatMap(warningsOfTicket)],
    };
}
/**
 * Returns 1 if a ticket cannot be read. A workflow starts no job for such a ticket, so this is its only chance to fail
 * because of it.
 */
function exitCodeOfPlan({ tickets }) {
    return tickets.some(({ state }) => state === "invalid") ? 1 : 0;
}
function findReasonToWait({ waitsFor }, options) {
    if (waitsFor.length === 0)
        return null;
    const dependencies = (0,wording/* formatList */.ki)(waitsFor.map(({ id }) => id));
    const waitsUntil = (event) => ({
        code: "blocked",
        message: `This ticket waits for ${dependencies} ${event}.`,
    });
    const { commits, opensPull, movesBase } = (0,target/* deliveryRules */.SU)(options);
    if (!commits)
        return waitsUntil("to give a report");
    if (movesBase)
        return waitsUntil("to land");
    if (opensPull && options.stack)
        return waitsUntil("to have a pull request");
    return waitsUntil("to land, so it can start only in a later run");
}
/**
 * Splits the tickets among the parallel jobs of a GitHub workflow. A job looks up pull requests only for the tickets
 * that it is given. So if a dependency counts as done only because of its pull request, the job is given that
 * ticket too, or it would think the dependency unfinished.
 */
function jobMatrixOf({ plan, planWithoutPulls }, maxShards) {
    const idsToRun = new Set(plan.filter(({ reason }) => !reason).map(({ id }) => id));
    const shards = splitIntoShards(planWithoutPulls, maxShards, ({ id }) => idsToRun.has(id));
    return { only: shards.map((shard) => shard.map(({ id }) => id).join()) };
}
/** Returns the warnings that a run would show when it starts this ticket. */
function warningsOfTicket({ id, ticket, reason }) {
    if (!ticket || reason)
        return [];
    return ticket.warnings.map((warning) => `${id}: ${warning}`);
}


/***/ }),

/***/ 86186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   op: () => (/* binding */ recoverCommand),
/* harmony export */   tb: () => (/* binding */ mayHaveUnsavedWork),
/* harmony export */   zB: () => (/* binding */ contextWithoutAgent)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _backlog_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42726);
/* harmony import */ var _branch_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25777);
/* harmony import */ var _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17893);
/* harmony import */ var _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45585);
/* harmony import */ var _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97520);
/* harmony import */ var _contract_request_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(9187);
/* harmony import */ var _contract_target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78385);
/* harmony import */ var _contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2068);
/* harmony import */ var _deliver_stopped_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57128);
/* harmony import */ var _deliver_targets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95145);
/* harmony import */ var _git_remote_leases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86756);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67441);
/* harmony import */ var _pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(64647);
/* harmony import */ var _pipeline_found_files_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43268);
/* harmony import */ var _pipeline_repair_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(89681);
/* harmony import */ var _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(33641);
/* harmony import */ var _report_asked_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(28186);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(18991);
/* harmony import */ var _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(68275);
/* harmony import */ var _report_reporter_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(4969);
/* harmony import */ var _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(90520);
/* harmony import */ var _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(60951);
/* harmony import */ var _state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(69524);
/* harmony import */ var _state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(27717);
/* harmony import */ var _state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(18270);
/* harmony import */ var _state_store_wip_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(36159);
/* harmony import */ var _system_deadline_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(24721);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(31650);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(18655);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(45503);
/* harmony import */ var _system_state_folders_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(42464);
/* harmony import */ var _workspace_runtime_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(46092);
/* harmony import */ var _caller_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(53379);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(84649);
// If a run in a GitHub workflow is killed, the Action's cleanup step, which runs at the end of the job, uses this to
// save the agent's work.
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



































/** Whether a ticket with this result may have left work that is on no branch, or only on this machine. */
function mayHaveUnsavedWork({ reason, startedAt }) {
    if (startedAt === null)
        return false;
    return reason === _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4 || reason?.code === "disk-full" || reason?.code === "internal-error";
}
/** Saves and delivers the work of a run that was killed or ran out of disk space, and writes the run's result. */
async function recoverCommand(options, repo, caller, identity) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const elapsed = (0,_system_deadline_js__WEBPACK_IMPORTED_MODULE_25__/* .stopwatch */ .sX)();
        // The killed run's temporary folders are deleted first, because they may be what filled the disk.
        await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_27__/* .deleteAbandonedTempFolders */ .Fi)((0,_system_state_folders_js__WEBPACK_IMPORTED_MODULE_29__/* .scratchDirOf */ .R_)(options, caller.host), _sandbox_process_tree_js__WEBPACK_IMPORTED_MODULE_20__/* .killOrphansOf */ .Lp);
        const _clone = __addDisposableResource(env_1, await (0,_clone_js__WEBPACK_IMPORTED_MODULE_32__/* .enterClone */ .s)(repo, (0,_caller_js__WEBPACK_IMPORTED_MODULE_31__/* .createWarner */ .M)(caller)), true);
        const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_17__/* .Progress */ .k();
        for await (const event of new _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .EventReader */ .i8(identity.reportDir).readNew())
            progress.apply(event);
        const resultJson = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_26__/* .readIfPresent */ .Zu)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .RESULT_FILE */ .FX));
        const github = await (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_11__/* .connectIfPossible */ .X)(repo, caller.signal);
        const runtime = __addDisposableResource(env_1, (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_30__/* .openRepoRuntime */ .zk)(await (0,_workspace_runtime_js__WEBPACK_IMPORTED_MODULE_30__/* .openRuntime */ .fS)(options, caller, repo), repo), true);
        const emit = (0,_report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .createEventRecorder */ .Dn)(runtime.secrets, caller.show, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(identity.reportDir, _report_recorder_js__WEBPACK_IMPORTED_MODULE_18__/* .EVENTS_FILE */ .Pc));
        const run = { ...identity, runtime, github, emit };
        const earlierResults = resultJson ? JSON.parse(resultJson).tickets : (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .resultsSoFar */ .eO)(progress);
        const results = [];
        for (const earlier of earlierResults) {
            if (mayHaveUnsavedWork(earlier)) {
                const ticket = { ...(0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .blankTicket */ .x2)(earlier.id, earlier.title), ...progress.tickets.get(earlier.id)?.origin };
                results.push(await recoverTicket(ticket, earlier, run));
            }
            else {
                results.push(earlier);
            }
        }
        if (options.push && (0,_contract_target_js__WEBPACK_IMPORTED_MODULE_6__/* .deliveryRules */ .SU)(options).movesBase) {
            // The killed run may have left its lock for merging into the base branch on the remote. If that lock cannot be
            // deleted, it expires by itself.
            await (0,_git_remote_leases_js__WEBPACK_IMPORTED_MODULE_10__/* .deleteExpiredLeases */ .sh)(repo, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV).catch(() => { });
        }
        return await (0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .finishRun */ .JH)({ ...(0,_backlog_result_js__WEBPACK_IMPORTED_MODULE_1__/* .runResult */ .XS)(identity, results, elapsed()), success: false }, emit);
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function recoverTicket(ticket, earlier, run) {
    const reporter = new _report_reporter_js__WEBPACK_IMPORTED_MODULE_33__/* .Reporter */ .a((event) => run.emit({ ...event, ticket: ticket.id }), null, earlier);
    const outcome = await recoverWork(earlier, run, reporter).catch(_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .outcomeOfError */ .Sg);
    // Another process started the ticket, so its duration can be measured only by the wall clock.
    const durationMs = Math.max(0, Date.now() - Date.parse(earlier.startedAt ?? ""));
    // This is a function because the calls below may add warnings, which the ticket's final result must include.
    const currentResult = () => (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .ticketResult */ .S4)(earlier, { ...earlier, ...outcome, ...reporter.collected, durationMs }, run.runtime.secrets);
    const request = (0,_contract_request_js__WEBPACK_IMPORTED_MODULE_34__/* .requestFor */ .pU)(ticket, { fresh: false, isChosen: false });
    const comment = await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .statusCommentFor */ .dl)(ticket, request, run);
    await comment?.end(currentResult(), null, reporter);
    await (0,_pipeline_repair_js__WEBPACK_IMPORTED_MODULE_14__/* .handOverIfFailed */ .Ur)(ticket, request, currentResult(), run, reporter);
    return (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .announceResult */ .fE)(run.emit, currentResult());
}
/**
 * Commits the files that a killed run left in a ticket's worktree, and delivers them as unfinished work. It uses the
 * options that the killed run saved, such as which files may change.
 */
async function recoverWork(earlier, run, reporter) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { runtime } = run;
        const reason = earlier.reason ?? _pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .KILLED */ .W4;
        const branchName = (0,_contract_ticket_js__WEBPACK_IMPORTED_MODULE_7__/* .ticketBranchName */ .gA)(earlier.id, runtime.options.branchPrefix);
        const claim = __addDisposableResource(env_2, await (0,_state_store_claims_js__WEBPACK_IMPORTED_MODULE_23__/* .claimBranch */ .Vv)(runtime.repo, branchName), true);
        if (!claim)
            return { reason };
        const state = await (0,_state_read_local_state_js__WEBPACK_IMPORTED_MODULE_22__/* .readLocalState */ .ZE)(runtime.repo, { id: earlier.id, branch: branchName });
        const plan = (0,_state_decide_decide_js__WEBPACK_IMPORTED_MODULE_21__/* .decide */ .L)({ kind: "recover", runId: run.id }, state);
        if (plan.kind === "leave")
            return { reason };
        const branch = __addDisposableResource(env_2, await (0,_branch_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openBranch */ .D)(plan.saved, runtime, { reporter, memory: new _sandbox_memory_js__WEBPACK_IMPORTED_MODULE_19__/* .MemoryLimit */ .t(0) }), true);
        const context = contextWithoutAgent(branch, run);
        await (0,_pipeline_found_files_js__WEBPACK_IMPORTED_MODULE_13__/* .recoverFiles */ .O9)(context, { isStartedByHand: false });
        if (branch.spec.push)
            await (0,_state_store_wip_js__WEBPACK_IMPORTED_MODULE_24__/* .noteWipIfSameFiles */ .Bc)(runtime.repo, branchName, branch.position.tip);
        const delivered = await (0,_deliver_stopped_js__WEBPACK_IMPORTED_MODULE_8__/* .deliverStopped */ .p)(context, (0,_deliver_targets_js__WEBPACK_IMPORTED_MODULE_9__/* .deliveryFor */ .s)(context, null), earlier, reason);
        const pullRequest = (0,_pipeline_result_js__WEBPACK_IMPORTED_MODULE_15__/* .pullRequestForResult */ .Ti)(branch.published.pull);
        const worktreePath = branch.workspace.worktree.path;
        const finished = await (0,_pipeline_finish_js__WEBPACK_IMPORTED_MODULE_12__/* .finishTicket */ .wY)(context, delivered);
        const asked = (0,_report_asked_js__WEBPACK_IMPORTED_MODULE_16__/* .askedOf */ .i)(branch.spec, runtime.repo.host, runtime.secrets);
        return { asked, branch: branchName, pullRequest, worktreePath, ...finished };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = __disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
/**
 * Gathers what is needed to commit a worktree's files when no agent is running. The changes are checked, as for
 * secrets, but no tests are run.
 */
function contextWithoutAgent(branch, { github, reportDir }) {
    const dynamicChecks = new _checks_dynamic_js__WEBPACK_IMPORTED_MODULE_3__/* .DynamicChecks */ .B((0,_checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .checkToolsOf */ .Te)(branch), new _checks_verify_js__WEBPACK_IMPORTED_MODULE_5__/* .Verifier */ .BL(), null, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV, null);
    const gate = new _checks_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .Gate */ .iD(branch, dynamicChecks, _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV);
    return { branch, gate, github, reportDir, hardStop: _system_shutdown_js__WEBPACK_IMPORTED_MODULE_28__/* .hardStop */ .cV };
}


/***/ }),

/***/ 92476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   If: () => (/* binding */ startFailureComment),
/* harmony export */   Jf: () => (/* binding */ threadReply),
/* harmony export */   ig: () => (/* binding */ outcomeComment),
/* harmony export */   tg: () => (/* binding */ workingComment)
/* harmony export */ });
/* harmony import */ var _github_repo_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76821);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98940);
/* harmony import */ var _without_worktree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30762);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89084);
/* harmony import */ var _pull_body_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82562);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97457);
/* harmony import */ var _ticket_page_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25873);
// The comments that Offshoot writes on an issue or a pull request.









const MAX_NOTE_LENGTH = 8000;
/**
 * The characters of a comment that are reserved for the hidden HTML comment which Offshoot adds when it posts. That
 * HTML comment records which reviews have been handled, and may hold a stop record.
 */
const ROOM_FOR_MARKER = 8000;
const BUNDLE_NOTE = "Work that could not be pushed is saved as a git bundle in the run's report folder.";
const STEP_TEXTS = {
    worktree: "checking out the code",
    setup: "running setup",
    agent: "the agent is at work",
    checks: "checking the work",
    review: "a second agent is reviewing the work",
    show: "showing the change, before and after",
    deliver: "delivering the work",
    queue: "waiting to land",
    checkpoint: "saving unfinished work",
    cleanup: "cleaning up",
};
function workingComment(step, attempt, links) {
    const attemptNote = attempt > 1 ? ` (attempt ${attempt})` : "";
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([`⏳ **Offshoot is working on this:** ${STEP_TEXTS[step]}${attemptNote}.`, runLink(links)]);
}
function startFailureComment(cause, links) {
    const heading = `${_ticket_page_js__WEBPACK_IMPORTED_MODULE_7__/* .STATUS_ICONS */ .I.failed} **Offshoot could not start.**`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([heading, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X)(cause, MAX_NOTE_LENGTH), runLink(links)]);
}
function outcomeComment(result, links) {
    // A question has the status `failed`, which would read as if something had gone wrong.
    const isAsking = result.reason?.code === "needs-input";
    const heading = `${(0,_ticket_page_js__WEBPACK_IMPORTED_MODULE_7__/* .iconOf */ .ZG)(result)} **Offshoot: ${isAsking ? "a question (needs-input)" : (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(result)}**`;
    const ending = [result.bundle && BUNDLE_NOTE, footer(result, links)];
    const details = [[`This run: ${(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .effortText */ .IH)(result)}.`]];
    if (result.diffSize)
        details.unshift([`Diff: ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeText */ .lP)(result.diffSize)}.`]);
    const ticket = (0,_without_worktree_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutWorktree */ ._)(result);
    const page = { repositoryUrl: links.repositoryUrl, details, isComment: true, maxOutputLength: MAX_NOTE_LENGTH };
    const write = (partLength) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([heading, ...(0,_ticket_page_js__WEBPACK_IMPORTED_MODULE_7__/* .ticketBlocks */ .Jj)(ticket, page, partLength), ...ending]);
    return (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .fitPage */ .n)(write, _pull_body_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_BODY_LENGTH */ .t - ROOM_FOR_MARKER) ?? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([heading, ...ending]);
}
/** Returns the comment's last line: links to the work and to the run. */
function footer(result, links) {
    const { pullRequest, pushed, commit, branch, landedOn } = result;
    const { repositoryUrl } = links;
    const parts = [];
    if (pullRequest) {
        const kind = pullRequest.draft ? "Draft pull request" : "Pull request";
        parts.push(`[${kind} #${pullRequest.number}](${pullRequest.url})`);
    }
    if (pushed) {
        const branchName = landedOn ?? branch ?? "";
        parts.push(`[${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkdown */ .FV)(branchName)}](${repositoryUrl}/tree/${(0,_github_repo_id_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeUrlPath */ .xn)(branchName)})`);
        if (commit)
            parts.push(`[${commit.slice(0, _results_js__WEBPACK_IMPORTED_MODULE_3__/* .SHORT_HASH_LENGTH */ .Rp)}](${repositoryUrl}/commit/${commit})`);
    }
    parts.push(runLink(links));
    return parts.filter(Boolean).join(" · ");
}
function runLink({ runUrl }) {
    if (runUrl === null)
        return null;
    return `[Run](${runUrl})`;
}
/**
 * Writes Offshoot's reply to a review thread on a pull request. It says only whether a commit was pushed, and never
 * "fixed", because Offshoot cannot check that the commit does what the reviewer asked.
 */
function threadReply({ commit, summary, worktreePath }, withSummary) {
    let action = "The agent read this thread, and changed nothing.";
    if (commit)
        action = `The agent was given this thread, and pushed ${commit}.`;
    if (withSummary)
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([action, (0,_quoted_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X)((0,_without_worktree_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutWorktreePaths */ .o)(summary, worktreePath), MAX_NOTE_LENGTH)]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joinBlocks */ .x9)([action, "The agent's summary is in Offshoot's comment on this pull request."]);
}


/***/ }),

/***/ 82562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ MAX_BODY_LENGTH),
  c: () => (/* binding */ pullBody)
});

// EXTERNAL MODULE: ./src/contract/wording.ts
var wording = __webpack_require__(31042);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/outline/outline.ts + 2 modules
var outline_outline = __webpack_require__(15346);
// EXTERNAL MODULE: ./src/contract/text/foreign-text.ts
var foreign_text = __webpack_require__(16402);
// EXTERNAL MODULE: ./src/github/markdown-tree.ts
var markdown_tree = __webpack_require__(21323);
;// CONCATENATED MODULE: ./src/report/pages/fill-template.ts
// Fills in a repository's pull request template. It answers the sections about testing and the related issue, and finds
// the place for Offshoot's own description. It never ticks a checkbox.


const DESCRIPTION_TITLE = /\b(descri(ption|be)|summary|overview)\b/i;
const LIKELY_DESCRIPTION_TITLE = /\b(what|why|changes?|motivation|purpose|context|solution|about)\b/i;
const NOT_DESCRIPTION_TITLE = /\b(change ?log|release|types?|kind|breaking|check ?list|current|user-facing|commit)\b/i;
const CHECKLIST_TITLE = /check ?list/i;
const TESTING_TITLE = /\b(test(s|ed|ing)?|verif(y|ied|ication)|validat(ed|ion)|QA)\b/i;
const ISSUE_TITLE = /\b(related|linked|associated|relevant|which|github|link to)\b.*\b(issue|ticket)s?\b|^\W*(issues?|tickets?|fixes|closes)(\(s\)| (number|link|reference)s?)?\W*$/i;
/**
 * Matches a placeholder such as "Fixes #(issue)" at the end of a line in a pull request template. In the middle of a
 * sentence, the same words are only an instruction. "Fixes issue #123" matches too, because Offshoot has already
 * rewritten the template's "Fixes #123" in that way, to keep it from closing issue 123.
 */
const ISSUE_PLACEHOLDER = /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)[ \t]+(?:issue )?#(?:[ \t]?(?:\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|<(?!!)[^<>\n]*>)|x+|n+|[_?.…]+|0+|1234?5?|issue[\w-]*|number)?(?=\.?[ \t]*(?:<!--.*|\(.*\))?$)/gim;
const ENDS_AT_LINE_START_OR_BULLET = /(^|\n)([-*] )?$/;
const INSIDE_OFFSHOOT_MARKER = /(?<=<!-- \/?)(?=offshoot)/g;
const BOLD_TITLE_LINE = /^(\*\*|__).+?\1:?[ \t]*($|[*_(<])/m;
const FEW_WORDS_AND_COLON = /^\w+( \w+){0,2}:$/;
const HTML_COMMENT = /<!--[\s\S]*?-->/g;
const COMPLETE_TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;
/** Matches the HTML tags that, if left open, hide the text after them or keep it from being shown as Markdown. */
const CONTAINER_TAG = /<(\/?)(details|summary|table|pre|code|kbd|sub|sup|s|del|strike|a|h\d|picture|video|script|style|textarea|template|noscript|select|svg|math)(?=[\s>])/gi;
/**
 * Returns the template with its answers, split into the text that goes above Offshoot's description and the text below
 * it.
 */
function fillTemplate(template, answers) {
    // Closing keywords in the template, such as the example "Fixes #123", are made harmless. A pull request's body often
    // becomes a commit message, and there such an example would close that issue, even inside an HTML comment.
    const text = (0,foreign_text/* escapeCommitDirectives */.nv)(template).replace(INSIDE_OFFSHOOT_MARKER, foreign_text/* ZERO_WIDTH_SPACE */.pe);
    const root = (0,markdown_tree/* parseMarkdown */.Dd)(text);
    const placeholder = findIssuePlaceholder(text, root);
    const sections = splitIntoSections(text, root.children, placeholder);
    const { description, testing, issue } = classifySections(sections);
    const edits = [];
    if (testing)
        edits.push(answerSection(testing, answers.testing));
    const filledPlaceholder = placeholder && fillPlaceholder(text, placeholder, answers);
    if (filledPlaceholder)
        edits.push(filledPlaceholder);
    if (issue) {
        const isAnswered = filledPlaceholder !== null && contains(issue, filledPlaceholder.start);
        const answer = answers.issue ? `#${answers.issue}` : answers.ticket;
        if (!isAnswered)
            edits.push(answerSection(issue, answer));
    }
    // Offshoot's text goes above the whole template if the template has no description section, or if that section is
    // inside an open HTML tag such as `<details>`, which could hide the text.
    if (!description || leavesHtmlOpen(root.children, description.answerAt)) {
        return { above: "", below: applyEdits(text, edits, { start: 0, end: text.length }) };
    }
    return {
        above: applyEdits(text, edits, { start: 0, end: description.answerAt }),
        below: applyEdits(text, edits, { start: description.answerAt, end: text.length }),
    };
}
/**
 * Finds the first placeholder such as "Fixes #(issue)" in the template. One inside code or an HTML comment does not
 * count.
 */
function findIssuePlaceholder(text, root) {
    const textSpans = (0,markdown_tree/* spansIn */.$H)(root).filter(({ node }) => node.type === "text");
    for (const match of text.matchAll(ISSUE_PLACEHOLDER)) {
        const [whole, keyword = ""] = match;
        const isInText = textSpans.some((span) => contains(span, match.index));
        if (isInText)
            return { start: match.index, end: match.index + whole.length, keyword };
    }
    return null;
}
function fillPlaceholder(text, { start, end, keyword }, answers) {
    if (answers.issue)
        return { start, end, text: `${keyword} #${answers.issue}` };
    // The ticket is not a GitHub issue, so its name replaces the whole "Fixes #…" placeholder. That reads well only at
    // the start of a line, so a placeholder after other words or a checkbox is left alone.
    const startsLine = ENDS_AT_LINE_START_OR_BULLET.test(text.slice(0, start));
    if (!startsLine)
        return null;
    return { start, end, text: answers.ticket };
}
function answerSection({ answerAt }, answer) {
    return { start: answerAt, end: answerAt, text: `\n\n${answer}\n\n` };
}
/** Returns one span of the text, with the edits that lie inside that span. */
function applyEdits(text, edits, span) {
    let result = text.slice(span.start, span.end);
    // The edits are applied from last to first, so that none of them shifts the position of the next.
    for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
        if (edit.start < span.start || edit.end > span.end)
            continue;
        const before = result.slice(0, edit.start - span.start);
        let after = result.slice(edit.end - span.start);
        // Inserted text already ends with a blank line, so the template's own blank lines after it are dropped.
        if (edit.start === edit.end)
            after = after.replace(/^\n+/, "");
        result = before + edit.text + after;
    }
    return result.trim();
}
/** Guesses from the titles which sections ask for a description, for the testing, and for the related issue. */
function classifySections(sections) {
    const candidates = sections.filter(({ title }) => !NOT_DESCRIPTION_TITLE.test(title) && !TESTING_TITLE.test(title));
    const description = candidates.find(({ title }) => DESCRIPTION_TITLE.test(title)) ??
        candidates.find(({ title }) => LIKELY_DESCRIPTION_TITLE.test(title) && !ISSUE_TITLE.test(title));
    const others = sections.filter((section) => section !== description && !CHECKLIST_TITLE.test(section.title));
    const testing = others.find(({ title }) => TESTING_TITLE.test(title));
    const issue = others.find((section) => section !== testing && ISSUE_TITLE.test(section.title));
    return { description, testing, issue };
}
function splitIntoSections(text, blocks, placeholder) {
    const sections = [];
    let isInInstructions = false;
    for (const block of blocks) {
        const { start, end } = (0,markdown_tree/* spanOf */.ee)(block);
        const source = text.slice(start, end);
        const title = titleOf(block, source);
        if (title !== null) {
            sections.push({ title, answerAt: end, start, end });
            isInInstructions = true;
            continue;
        }
        const section = sections.at(-1);
        if (!section)
            continue;
        section.end = end;
        if (!isInstruction(block, source, placeholder))
            isInInstructions = false;
        if (isInInstructions)
            section.answerAt = end;
    }
    return sections;
}
/**
 * Returns the title if the block starts a section. A title is a heading, a line in bold, or a few words and a colon.
 */
function titleOf(block, source) {
    if (block.type === "heading")
        return (0,markdown_tree/* textIn */.r7)(block);
    if (block.type !== "paragraph")
        return null;
    const [firstChild] = block.children;
    const [firstLine = ""] = source.split("\n");
    if (firstChild?.type === "strong" && BOLD_TITLE_LINE.test(firstLine))
        return (0,markdown_tree/* textIn */.r7)(firstChild);
    return FEW_WORDS_AND_COLON.test(source) ? source : null;
}
/**
 * Says whether a block of the template is an instruction, such as "Describe your change". Offshoot's answer goes below
 * such blocks.
 */
function isInstruction(block, source, placeholder) {
    if (block.type === "html")
        return source.replace(HTML_COMMENT, "").trim() === "";
    if (block.type !== "paragraph" && block.type !== "blockquote")
        return false;
    // A paragraph that ends in a colon introduces the next block, so the answer must not come between them.
    if (source.endsWith(":"))
        return false;
    const hasPlaceholder = placeholder !== null && contains((0,markdown_tree/* spanOf */.ee)(block), placeholder.start);
    return !hasPlaceholder;
}
/**
 * Says whether an HTML comment or tag is still open at a position. A browser keeps it open past the end of its Markdown
 * block.
 */
function leavesHtmlOpen(blocks, position) {
    const htmlParts = [];
    for (const { node, start } of blocks.flatMap((block) => (0,markdown_tree/* spansIn */.$H)(block))) {
        if (node.type === "html" && start < position)
            htmlParts.push(node.value);
    }
    const html = htmlParts.join("\n").replace(HTML_COMMENT, "");
    const hasUnterminatedTag = /<[!?a-z]/i.test(html.replace(COMPLETE_TAG, ""));
    if (hasUnterminatedTag)
        return true;
    const depthByTag = new Map();
    for (const [, closingSlash, name = ""] of html.toLowerCase().matchAll(CONTAINER_TAG)) {
        const change = closingSlash ? -1 : 1;
        depthByTag.set(name, Math.max(0, (depthByTag.get(name) ?? 0) + change));
    }
    return [...depthByTag.values()].some((depth) => depth > 0);
}
function contains({ start, end }, position) {
    return start <= position && position < end;
}

// EXTERNAL MODULE: ./src/report/pages/outline.ts + 1 modules
var pages_outline = __webpack_require__(89084);
;// CONCATENATED MODULE: ./src/report/pages/pull-body.ts
// Writes the body of a pull request. Offshoot's part of the body lies between two hidden markers, and each run rewrites
// it. The text above and below the markers comes from the repository's template or from people, and stays as it is.






/** GitHub's limit on the length of a pull request's body or a comment. */
const MAX_BODY_LENGTH = 65_536;
const MAX_NAME_LENGTH = 200;
const MAX_LISTED_COMMANDS = 5;
/** The repository's template is used only if it leaves this many characters for each part, such as the summary. */
const MIN_PART_BESIDE_TEMPLATE = 2000;
/**
 * This many characters of the pull request's body stay free. Offshoot keeps data in a hidden HTML comment in the body,
 * and adds to that data when it repairs failing CI or turns on auto-merge.
 */
const ROOM_FOR_MARKER_GROWTH = 400;
const APPROVAL_NOTE = "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. To avoid that, give Offshoot a GitHub App's token.";
const NO_ROOM_NOTE = "The rest of this description leaves no room for Offshoot's report on the work.";
const NOTHING_AROUND = { above: "", below: "" };
function pullBody(pull) {
    if (pull.template && !pull.around) {
        const answers = { testing: testingAnswer(pull), issue: pull.ticket.issue ?? null, ticket: ticketName(pull) };
        const body = fitBody(fillTemplate(pull.template, answers), pull, MIN_PART_BESIDE_TEMPLATE);
        if (body)
            return body;
        pull.warn("The pull request's template was left out, since the body would be too long for GitHub with it.");
    }
    const around = pull.around ?? NOTHING_AROUND;
    return fitBody(around, pull) ?? bodyWith([NO_ROOM_NOTE], around, pull);
}
/**
 * Answers a template's question about testing. The answer is never updated, so it states no result that a later run
 * could change.
 */
function testingAnswer({ verify }) {
    if (verify.length === 0)
        return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
    const commands = verify.map((command) => (0,markdown/* inlineCode */.ti)((0,evidence/* shortCommand */.sw)(command)));
    return `Offshoot checks the work with ${(0,wording/* formatList */.ki)(commands, MAX_LISTED_COMMANDS)}. The evidence in this pull request has the latest results.`;
}
/** Only the outline is shortened to fit, so people's text and the "Closes #N" line are never cut off. */
function fitBody(around, pull, minPartLength) {
    const { runSummaries: rounds, unfinished: stop, filesUrl, diffSize, costUsd } = pull;
    const outline = (0,outline_outline/* outlineOf */.W4)({ ...pull, rounds, stop, isUnfinished: stop !== null });
    const details = [[`Diff: ${(0,evidence/* sizeText */.lP)(diffSize)}.`], [`Cost: ${costUsd === null ? "unknown" : (0,wording/* formatCost */.BD)(costUsd)}.`]];
    const write = (partLength) => bodyWith((0,pages_outline/* outlineBlocks */.B)(outline, { filesUrl, isAnswer: false, foldsLongSummary: true, details }, partLength), around, pull);
    return (0,pages_outline/* fitPage */.n)(write, MAX_BODY_LENGTH - ROOM_FOR_MARKER_GROWTH, minPartLength);
}
function bodyWith(blocks, { above, below }, pull) {
    const { start, end } = pull.markers;
    return (0,markdown/* joinBlocks */.x9)([above, start, ...blocks, ...footerBlocks(pull), end, below]);
}
function footerBlocks(pull) {
    const { ticket, stackedOn, runUrl, awaitsApproval } = pull;
    const runLink = runUrl ? ` ([run](${runUrl}))` : "";
    const blocks = [`${ticketLine(pull)} Made by an agent, with Offshoot${runLink}.`];
    if (ticket.aboutIssue !== undefined)
        blocks.push(`Made for #${ticket.aboutIssue}, which stays open.`);
    if (stackedOn !== undefined)
        blocks.push(`Stacked on #${stackedOn}, which is to be merged first.`);
    if (awaitsApproval)
        blocks.push(APPROVAL_NOTE);
    if (ticket.issue !== undefined)
        blocks.push(`Closes #${ticket.issue}`);
    return blocks;
}
function ticketLine(pull) {
    if (!pull.ticket.file)
        return `${ticketName(pull)}.`;
    const file = (0,markdown/* inlineCode */.ti)(pull.ticket.file);
    const link = pull.fileUrl ? `[${file}](${pull.fileUrl})` : file;
    return `${ticketName(pull)}, from ${link}.`;
}
function ticketName({ ticket }) {
    return `Ticket ${(0,markdown/* inlineCode */.ti)((0,wording/* truncateText */.EJ)(ticket.id, MAX_NAME_LENGTH))}`;
}


/***/ }),

/***/ 61273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var _contract_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31042);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54931);
/* harmony import */ var _outline_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15346);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98940);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45112);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9109);
// What `offshoot run`, `offshoot plan` and `offshoot status` print.







const MAX_TITLE_LENGTH = 60;
const MAX_PLAN_TITLE_LENGTH = 40;
/** Formats a run's result: all the details if the run had one ticket, and otherwise a table. */
function resultText(result) {
    const [first, ...others] = result.tickets;
    const blocks = first && others.length === 0 ? ticketBlocks(first, result.reportDir) : backlogBlocks(result);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([...blocks, `Report: ${result.reportDir}`]);
}
function ticketBlocks(ticket, reportDir) {
    const { id, title, reason } = ticket;
    const outline = (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOfResult */ .No)(ticket);
    const output = ticket.output === null ? null : JSON.stringify(ticket.output, null, 2);
    const passed = outline.passed.map((line) => ["Checks", (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .lineText */ .oZ)(line)]);
    return [
        `${id} ${(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket)}: ${title}`,
        (0,_outline_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .hasStopped */ .Ex)(ticket) ? null : reason?.message,
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineText */ .Cj)(outline, { title, output, reportDir }),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)("Details", [(0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)([...passed, ...(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .factsOf */ .xS)(ticket)])]),
    ];
}
function backlogBlocks(result) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(result.tickets);
    const blocks = [];
    for (const ticket of shown) {
        const notes = (0,_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .notesOn */ .v)(ticket, result.reportDir).join("\n");
        if (notes)
            blocks.push(`${ticket.id} ${(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket)}\n${(0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .indent */ .pZ)(notes)}`);
    }
    const rows = shown.map((ticket) => {
        const title = (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(ticket.title, MAX_TITLE_LENGTH);
        return [ticket.id, (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket), ...(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .effortCells */ .Sw)(ticket), (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .workLocation */ .Li)(ticket), title];
    });
    blocks.push(tableText(["Ticket", "Status", "Attempts", "Time", "Cost", "Work", "Title"], rows));
    blocks.push((0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .runTotals */ .zj)(result), note]));
    return blocks;
}
function planText({ tickets, matrix, warnings }) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(tickets);
    const rows = shown.map(({ id, state, title, reason }) => {
        return [id, state, (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(title, MAX_PLAN_TITLE_LENGTH), reason?.message ?? ""];
    });
    const shards = matrix?.only.map((ids, index) => `Shard ${index + 1}: ${ids}`) ?? [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([
        tableText(["Ticket", "State", "Title", "Why"], rows),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .planTotals */ .HX)(tickets), note, ...warnings]),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)(shards),
    ]);
}
function statusText({ runId, state, exitCode, costUsd, tickets, reportDir }) {
    const { shown, note } = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .selectRows */ .A5)(tickets);
    const rows = shown.map((ticket) => {
        const timeAndCost = ticket.startedAt ? [(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ticket.durationMs), (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(ticket.costUsd)] : ["", ""];
        return [
            ticket.id,
            (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(ticket),
            ticket.step ?? "",
            ...timeAndCost,
            (0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .truncateText */ .EJ)(ticket.title, MAX_TITLE_LENGTH),
        ];
    });
    const stateTexts = {
        running: "is running",
        finished: `ended with exit code ${exitCode}`,
        killed: "was killed, and `offshoot list` shows how to go on with its tickets",
    };
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .joinBlocks */ .x9)([
        `Run ${runId} ${stateTexts[state]}. It has cost ${(0,_contract_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costUsd)}.`,
        tableText(["Ticket", "Status", "Step", "Time", "Cost", "Title"], rows),
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .joinLines */ .cT)([note, `Report: ${reportDir}`]),
    ]);
}
/** Formats a table, or returns "" if it has no rows. */
function tableText(header, rows) {
    if (rows.length === 0)
        return "";
    return (0,_columns_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .Y)([header, ...rows]);
}


/***/ }),

/***/ 63963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Om: () => (/* binding */ untrustedStackIn),
/* harmony export */   aw: () => (/* binding */ bodyMarkers),
/* harmony export */   es: () => (/* binding */ peoplesText),
/* harmony export */   hN: () => (/* binding */ untrustedTicketIdIn)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10282);
// Offshoot's part of a pull request's body lies between two hidden lines. People may write above and below it.

/** Returns the hidden lines that start and end Offshoot's part of a pull request's body. */
function bodyMarkers(notes) {
    return { start: (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerText */ .U7)({ ...notes, kind: "pull" }), end: _markers_js__WEBPACK_IMPORTED_MODULE_0__/* .END_MARKER */ .$7 };
}
function peoplesText(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .aroundMarkers */ .bA)(body);
}
/** Returns the ticket id in a pull request's marker. Anybody can write a marker, so the id must not be trusted. */
function untrustedTicketIdIn(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.ticket;
}
/** Returns which pull request this one says it is stacked on. Anybody can edit a body, so this is not trusted. */
function untrustedStackIn(body) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(body, "pull")?.stack;
}


/***/ }),

/***/ 62989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reviewTriggerOf),
/* harmony export */   U: () => (/* binding */ hasTriggerPhrase)
/* harmony export */ });
/* harmony import */ var _github_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81973);

/** Says whether any line of a comment starts with the trigger phrase as a whole word, outside quotations and code. */
function hasTriggerPhrase(body, phrase) {
    const wanted = phrase.toLowerCase();
    return (0,_github_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseLines */ .DS)(body.toLowerCase()).some((line) => {
        const continuesWord = /^[\w/-]/.test(line.slice(wanted.length));
        return line.startsWith(wanted) && !continuesWord;
    });
}
/** Identifies the review, or the review's inline comment, that triggered the run. Any other trigger gives undefined. */
function reviewTriggerOf({ said }) {
    if (!said?.reviewId)
        return undefined;
    return { review: said.reviewId, comment: said.kind === "thread" ? said.id : null };
}


/***/ })

};
