// A stand-in for GitHub: what it holds, and what people do on it. Its git side is a real bare repository.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { DUMMY_TOKEN, gitServer } from "../git-server.js";
import { SYSTEM_PATH } from "../programs.js";
import { serveApi } from "./api.js";
import { App } from "./app.js";
import { looseRefs } from "./loose-refs.js";

export const SLUG = "owner/remote";
export const userOf = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

export class Hub {
  /** Whose token Offshoot has. */
  self = "github-actions[bot]";
  people = { maintainer: "write", owner: "admin", reporter: "read", stranger: "read" };
  /** The token's permissions that are not `write`. */
  permissions = {};
  app = new App();
  allowsPulls = true;
  hasDrafts = true;
  /** Whether a required check or review is outstanding, without which auto-merge cannot be turned on. */
  hasPendingRules = true;
  mergeMethods = { squash: true, merge: true, rebase: true };
  /** The trees that were made through the API. */
  apiTrees = new Set();
  /** See rule-routes.ts. */
  rules = [];
  repository = { full_name: SLUG, default_branch: "main", private: false };
  /** Pull requests are in both, as on GitHub. */
  issues = new Map();
  pulls = new Map();
  /** By their old numbers: the issues that are now in another repository, as the API shows them there. */
  transferred = new Map();
  isRenamed = false;
  comments = [];
  checkRuns = [];
  /** By check run: the messages. */
  annotations = {};
  workflowRuns = [];
  /** By commit: the latest of each context. */
  statuses = {};
  logs = {};
  /** By GUID: the bytes, or a function that answers the request. */
  uploads = new Map();
  /** Each request for one of those. */
  downloads = [];
  resolved = new Set();
  /** Each API request, as its route. */
  requests = [];
  /** Where a request or a reply broke GitHub's description. */
  breaches = [];
  faults = [];
  #ticks = 0;

  static async start(world) {
    const hub = new Hub();
    hub.world = world;
    hub.remote = world.remote;
    hub.git = await gitServer(world, (request, response) => serveApi(hub, request, response));
    hub.git.access.accepts = (token) => hub.accepts(token);
    hub.url = hub.git.url;
    // Laid out as GitHub Enterprise Server is.
    hub.env = { GITHUB_SERVER_URL: hub.url, GITHUB_API_URL: `${hub.url}/api/v3`, GITHUB_REPOSITORY: SLUG };
    return hub;
  }

  accepts(token) {
    return token === DUMMY_TOKEN || this.app.accepts(token);
  }

  /** A clock that moves a second each time it is read. */
  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.#ticks)).toISOString().replace(".000", "");
  }

  /** The next requests on a route get this refusal. With `afterDoing`, they take effect all the same. */
  fail(route, status, { times = 1, message = "scripted failure", ...more } = {}) {
    this.faults.push({ route, status, times, message, ...more });
  }

  /** A clone whose remote is this server, and which keeps no credentials. */
  clone(...flags) {
    const clone = this.world.clone(...flags);
    clone.write({ ".git/config": clone.read(".git/config").replace(/url = .*/, `url = ${this.git.repositoryUrl}`) });
    return clone;
  }

  hasBranch(name) {
    return looseRefs(this.remote)?.has(`refs/heads/${name}`) ?? this.remote.branches().includes(name);
  }

  /** A person pushes a commit to a branch, which starts at the default branch if it is new. Returns the commit. */
  push(branch, files, message = "Change") {
    return this.#commit(`refs/heads/${branch}`, this.hasBranch(branch) ? branch : "HEAD", files, message);
  }

  /** Commits straight into the remote, since a clone and a push would take a dozen processes. */
  #commit(ref, parent, files, message, tree) {
    const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const change = ([name, text]) =>
      text === null ? `D ${name}\n` : `M ${text.startsWith("#!") ? 755 : 644} inline ${name}\n${data(text)}`;
    const input = [
      `commit ${ref}\ncommitter Test <test@example.com> now\n${data(`${message}\n`)}`,
      `from ${this.remote.tip(parent)}\n`,
      tree ? `M 040000 ${tree} ""\n` : "",
      ...Object.entries(files).map(change),
    ].join("");
    const options = { cwd: this.remote.path, env: { PATH: SYSTEM_PATH }, input };
    execFileSync("git", ["-c", "safe.directory=*", "fast-import", "--quiet", "--date-format=now"], options);
    return this.remote.tip(ref);
  }

  /** The command line, in a new clone. */
  offshoot(args, options = {}) {
    const env = { ...this.env, GH_TOKEN: DUMMY_TOKEN, ...options.env };
    return this.world.offshoot([...args, "--json"], { cwd: options.cwd ?? this.clone().path, env });
  }

  /** Uploads a file, and gives the address that GitHub writes into the text. In a private repository, only a signed one serves it. */
  attach(content) {
    const guid = randomUUID();
    this.uploads.set(guid, content);
    return `${this.url}/user-attachments/assets/${guid}`;
  }

  addIssue({
    title = "Add a file",
    body = "Please add new.txt.",
    user = "reporter",
    labels = [],
    state = "open",
    ...links
  } = {}) {
    const time = this.now();
    const history = { created_at: time, updated_at: time, events: [], revisions: [] };
    const issue = { number: this.issues.size + 1, title, body, user, labels, state, links, ...history };
    this.issues.set(issue.number, issue);
    return issue;
  }

  addLabel(number, login, name) {
    const issue = this.issues.get(number);
    issue.labels = [...new Set([...issue.labels, name])];
    this.#addEvent(issue, login, { event: "labeled", label: { name } });
  }

  removeLabel(number, login, name) {
    const issue = this.issues.get(number);
    issue.labels = issue.labels.filter((each) => each !== name);
    this.#addEvent(issue, login, { event: "unlabeled", label: { name } });
  }

  requestReviews(number, login, people, teams) {
    const pull = this.pulls.get(number);
    const issue = this.issues.get(number);
    pull.reviewers = [...new Set([...pull.reviewers, ...people, ...teams.map((slug) => `team ${slug}`)])];
    const event = "review_requested";
    for (const person of people) this.#addEvent(issue, login, { event, requested_reviewer: userOf(person) });
    for (const slug of teams) this.#addEvent(issue, login, { event, requested_team: { slug } });
  }

  setDraft(number, login, draft) {
    const pull = this.pulls.get(number);
    pull.draft = draft;
    if (draft) pull.autoMerge = null;
    this.#addEvent(this.issues.get(number), login, { event: draft ? "convert_to_draft" : "ready_for_review" });
  }

  setAutoMerge(number, login, autoMerge) {
    this.pulls.get(number).autoMerge = autoMerge;
    this.#addEvent(this.issues.get(number), login, { event: autoMerge ? "auto_merge_enabled" : "auto_merge_disabled" });
  }

  editTitle(number, login, title) {
    const issue = this.issues.get(number);
    this.#addEvent(issue, login, { event: "renamed", rename: { from: issue.title, to: title } });
    issue.title = title;
  }

  /** The first edit also puts the text that the issue was opened with into its history. */
  editBody(number, login, body) {
    const issue = this.issues.get(number);
    const original = { editedAt: issue.created_at, editor: issue.user, body: issue.body };
    if (issue.revisions.length === 0) issue.revisions.push(original);
    Object.assign(issue, { body, updated_at: this.now() });
    issue.revisions.push({ editedAt: issue.updated_at, editor: login, body });
  }

  #addEvent(issue, login, fields) {
    issue.updated_at = this.now();
    issue.events.push({ actor: userOf(login), created_at: issue.updated_at, ...fields });
  }

  /** Renames the repository, or moves it to another owner. Clones keep the old address. */
  rename(slug) {
    this.isRenamed = true;
    this.repository.full_name = slug;
    this.env.GITHUB_REPOSITORY = slug;
  }

  transferIssue(number, slug, newNumber) {
    const moved = {
      ...this.issueView(this.issues.get(number)),
      number: newNumber,
      html_url: `${this.url}/${slug}/issues/${newNumber}`,
      repository_url: `${this.url}/api/v3/repos/${slug}`,
    };
    this.transferred.set(number, moved);
    return moved;
  }

  addComment(number, login, body) {
    const time = this.now();
    const comment = { id: 1000 + this.#ticks, user: userOf(login), body, created_at: time, updated_at: time };
    this.comments.push({ number, comment });
    return comment;
  }

  commentsOn(number) {
    return this.comments.filter((each) => each.number === number).map(({ comment }) => comment);
  }

  /** The bodies of the comments that Offshoot wrote there. */
  saidOn(number) {
    return this.commentsOn(number).flatMap(({ user, body }) => (user.login === this.self ? [body] : []));
  }

  addPull({ head, base = "main", draft = false, fork, ...issue }) {
    const { number } = this.addIssue(issue);
    const pull = { number, head, base, draft, fork, reviews: [], threads: [], reviewers: [] };
    this.pulls.set(number, pull);
    return pull;
  }

  /** A person's pull request, from a branch of this repository or of a fork. */
  openPull(files, { user = "maintainer", head = "feature", fork, ...more } = {}) {
    const pull = this.addPull({ title: "Their feature", body: "What it is for.", user, head, fork, ...more });
    this.#commit(fork ? `refs/pull/${pull.number}/head` : `refs/heads/${head}`, "HEAD", files, "Their work");
    return pull;
  }

  addReview(number, login, state, body = "", threads = []) {
    const review = { id: 2000 + this.#ticks, user: userOf(login), state, body, submitted_at: this.now() };
    this.pulls.get(number).reviews.push(review);
    for (const thread of threads)
      this.addThreadComment(number, login, { ...thread, pull_request_review_id: review.id });
    return review;
  }

  addThreadComment(number, login, fields) {
    const time = this.now();
    const comment = {
      id: 3000 + this.#ticks,
      user: userOf(login),
      created_at: time,
      updated_at: time,
      path: "new.txt",
      ...fields,
    };
    this.pulls.get(number).threads.push(comment);
    return comment;
  }

  /** A finished check on a branch's tip, or on a commit. */
  addCheck(revision, name, conclusion, summary = "") {
    const check = { name, conclusion, status: "completed", head_sha: this.remote.tip(revision), output: { summary } };
    this.checkRuns.push({ id: 5000 + this.checkRuns.length, ...check });
  }

  /** A job of GitHub Actions that was cancelled. Only its annotation says why. Returns its id. */
  addCancelledJob(revision, name, why) {
    this.addCheck(revision, name, "cancelled");
    const job = this.checkRuns.at(-1);
    Object.assign(job, { app: { slug: "github-actions" }, output: { annotations_count: 2 } });
    this.annotations[job.id] = [why, "The operation was canceled."];
    return job.id;
  }

  closeIssue(number, login = "maintainer", state_reason = "completed") {
    const issue = this.issues.get(number);
    this.#addEvent(issue, login, { event: "closed" });
    Object.assign(issue, { state: "closed", state_reason, closed_at: issue.updated_at });
  }

  /** An issue or a pull request. */
  reopen(number, login = "maintainer") {
    const issue = this.issues.get(number);
    const pull = this.pulls.get(number);
    if (pull) pull.closedAt = undefined;
    Object.assign(issue, { state: "open", state_reason: "reopened", closed_at: null });
    this.#addEvent(issue, login, { event: "reopened" });
  }

  closePull(number, login = "maintainer") {
    const pull = this.pulls.get(number);
    pull.closedAt = this.pullView(pull).head.sha;
    this.remote.git("update-ref", `refs/pull/${number}/head`, pull.closedAt);
    this.closeIssue(number, login, null);
  }

  /** As through the API or git, which closes the pull requests that go into the branch. */
  deleteBranch(branch, login = "maintainer") {
    for (const { number, head, base } of this.pulls.values()) {
      const issue = this.issues.get(number);
      if (issue.state !== "open" || ![head, base].includes(branch)) continue;
      this.#addEvent(issue, login, { event: base === branch ? "base_ref_deleted" : "head_ref_deleted" });
      this.closePull(number, login);
    }
    this.remote.git("update-ref", "-d", `refs/heads/${branch}`);
  }

  /** With the title and body as its message. `resolution` changes files on the way, as a conflict's editor does. */
  squashMerge(number, resolution = {}) {
    const [pull, { title, body }] = [this.pulls.get(number), this.issues.get(number)];
    const tree = this.remote.git("merge-tree", "--write-tree", pull.base, pull.head);
    const message = `${title} (#${number})\n\n${body}`.trimEnd();
    pull.mergedAs = this.#commit(`refs/heads/${pull.base}`, pull.base, resolution, message, tree);
    this.closePull(number);
    for (const [, closed] of body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi)) {
      this.closeIssue(Number(closed));
    }
  }

  issueView({ number, title, body, user, labels, state, state_reason, created_at, updated_at, closed_at = null }) {
    const slug = this.repository.full_name;
    return {
      ...{ number, title, body, state, state_reason, created_at, updated_at, closed_at, user: userOf(user), labels },
      html_url: `${this.url}/${slug}/${this.pulls.has(number) ? "pull" : "issues"}/${number}`,
      repository_url: `${this.url}/api/v3/repos/${slug}`,
      comments: this.commentsOn(number).length,
      pull_request: this.pulls.has(number) ? {} : undefined,
    };
  }

  /** GitHub closes a pull request whose branch a push has deleted. */
  #headOf(pull) {
    const { number, head, fork } = pull;
    if (pull.closedAt) return pull.closedAt;
    try {
      pull.lastHead = this.remote.tip(fork ? `refs/pull/${number}/head` : `refs/heads/${head}`);
    } catch {
      pull.closedAt = pull.lastHead;
      this.closeIssue(number, this.self, null);
    }
    return pull.lastHead;
  }

  pullView(pull) {
    const sha = this.#headOf(pull);
    const { number, head, base, draft, fork, closedAt, mergedAs, autoMerge } = pull;
    const { title, body, user, state, html_url, created_at, updated_at, closed_at } = this.issueView(
      this.issues.get(number),
    );
    const slug = this.repository.full_name;
    const owner = fork ?? slug.split("/")[0];
    const repo = (full_name) => ({ full_name, default_branch: "main" });
    return {
      ...{
        number,
        node_id: `PR_${number}`,
        title,
        body,
        user,
        state,
        html_url,
        draft,
        created_at,
        updated_at,
        closed_at,
      },
      ...{ merged_at: mergedAs ? closed_at : null, merge_commit_sha: mergedAs ?? null },
      auto_merge: autoMerge ? { merge_method: autoMerge.method.toLowerCase() } : null,
      head: { ref: head, sha, label: `${owner}:${head}`, repo: repo(fork ? `${fork}/remote` : slug) },
      base: { ref: base, sha: closedAt ?? this.remote.tip(base), repo: repo(slug) },
    };
  }

  /** The pull request with this number, as the API shows it. */
  pull(number) {
    return this.pullView(this.pulls.get(number));
  }
}
