import { userOf } from "../../support/github/hub.js";
import { LABELS, REVIEWERS, whyRed, workIn } from "../project.js";

const LOGIN = "maintainer";

/** Somebody who works on the pull requests. Each act is one step, as it is on GitHub: no call is served halfway through it. */
export class Maintainer {
  #github;
  #hub;
  #remote;
  #history;
  #count = 0;

  constructor({ github, history }) {
    this.#github = github;
    this.#hub = github.hub;
    this.#remote = github.hub.remote;
    this.#history = history;
    // They resolve a conflict by keeping both sides.
    this.#remote.write({ "info/attributes": "* merge=union\n" });
  }

  /** Does the deed to one of the open pull requests, if there is one that it can be done to. */
  act({ kind, pick }) {
    const open = this.#github.pulls().filter(({ state }) => state === "open");
    if (open.length === 0) return;
    const pull = open[pick % open.length];

    const deeds = {
      push: () => this.#push(pull, []),
      "push-broken": () => this.#push(pull, [`broken-${pull.ticket}`]),
      comment: () => this.#comment(pull),
      retitle: () => this.#retitle(pull),
      unlabel: () => this.#removeLabel(pull),
      unrequest: () => this.#removeReviewer(pull),
      close: () => this.#close(pull),
      squash: () => this.#mergeEarly(pull, "squash"),
      "merge-commit": () => this.#mergeEarly(pull, "merge-commit"),
    };
    const details = deeds[kind]();
    if (!details) return;
    this.#history.injected.push(`pr-${kind}`);
    this.#history.deeds.push({ kind, number: pull.number, ticket: pull.ticket, ...details });
  }

  /** Merges the open pull requests of these tickets. */
  mergeAll(tickets, method) {
    for (const pull of this.#github.pulls()) {
      if (pull.state === "open" && tickets.some(({ id }) => id === pull.ticket)) this.#merge(pull, method);
    }
  }

  #push({ ticket, branch, head }, otherFiles) {
    const file = `pushed-${ticket}-${++this.#count}`;
    const { status } = this.#remote.sh(`set -e
      export GIT_INDEX_FILE=maintainer.index
      git read-tree ${head}
      for file in ${[file, ...otherFiles].join(" ")}; do
        git update-index --add --cacheinfo 100644,$(echo $file | git hash-object -w --stdin),$file
      done
      git update-ref refs/heads/${branch} $(git commit-tree -p ${head} -m "Add ${file}" $(git write-tree)) ${head}`);
    // Offshoot may have pushed first.
    return status === 0 ? { file } : null;
  }

  #comment({ number }) {
    const comment = `Remark ${++this.#count}.`;
    this.#hub.addComment(number, LOGIN, comment);
    return { comment };
  }

  #retitle({ number }) {
    const title = `A better title, ${++this.#count}`;
    this.#hub.editTitle(number, LOGIN, title);
    return { title };
  }

  #removeLabel({ number, labels }) {
    const label = LABELS.find((each) => labels.includes(each));
    if (!label) return null;
    const issue = this.#hub.issues.get(number);
    issue.labels = labels.filter((each) => each !== label);
    this.#addEvent(issue, { event: "unlabeled", label: { name: label } });
    return { label };
  }

  #removeReviewer({ number, reviewers }) {
    const reviewer = REVIEWERS.find((each) => reviewers.includes(each));
    if (!reviewer) return null;
    this.#hub.pulls.get(number).reviewers = reviewers.filter((each) => each !== reviewer);
    this.#addEvent(this.#hub.issues.get(number), {
      event: "review_request_removed",
      requested_reviewer: userOf(reviewer),
    });
    return { reviewer };
  }

  #addEvent(issue, fields) {
    issue.events.push({ actor: userOf(LOGIN), created_at: this.#hub.now(), ...fields });
  }

  #close({ number, ticket }) {
    this.#hub.closePull(number);
    const work = workIn(this.#remote, this.#hub.pulls.get(number).closedAt);
    this.#history.setAside.push({ kind: "closed", ticket, work });
    return {};
  }

  #mergeEarly(pull, method) {
    return !pull.isDraft && this.#merge(pull, method) ? {} : null;
  }

  /** As with a required check, a head that fails `verify` cannot be merged. Returns whether it was merged. */
  #merge({ number, title, head }, method) {
    if (whyRed(this.#remote, head)) return false;
    const base = this.#remote.tip("main");
    const [tree] = this.#remote.lines("merge-tree", "--write-tree", base, head);
    const { body } = this.#hub.issues.get(number);
    const parentsAndMessage =
      method === "squash"
        ? ["-p", base, "-m", `${title} (#${number})`, "-m", body]
        : ["-p", base, "-p", head, "-m", `Merge pull request #${number}`];
    const commit = this.#remote.git("commit-tree", ...parentsAndMessage, tree);
    // A colleague may have moved the base first.
    if (this.#remote.sh(`git update-ref refs/heads/main ${commit} ${base}`).status !== 0) return false;

    this.#hub.closePull(number);
    // A push that came meanwhile is on the branch, but is not part of what was merged.
    Object.assign(this.#hub.pulls.get(number), { mergedAs: commit, closedAt: head });
    return true;
  }
}
