// The tests' fake GitHub, behind a server that can fail any call, or do something at the moment of one.
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { tryOrNull } from "../../../src/system/identity.js";
import { DUMMY_TOKEN } from "../../support/git-server.js";
import { Hub } from "../../support/github/hub.js";

/** Takes the reply to a call that has its effect, but whose caller never hears so. */
const LOST_REPLY = { writeHead: () => LOST_REPLY, end: () => {} };

export class GitHub {
  /** Each call that asked for a change, whether or not it was made. */
  writes = [];
  #callCount = 0;
  #triggers = [];
  /** By route: how many more calls fail. */
  #outages = new Map();
  #server;

  /** Only the API is served. Git reaches the remote as it does in every other seed. */
  static async start(remote) {
    const github = new GitHub();
    const serve = (answer) => github.#listen(answer);
    github.hub = await Hub.start({ remote, serve });
    github.env = { ...github.hub.env, GH_TOKEN: DUMMY_TOKEN };
    return github;
  }

  /** Every pull request as it is now, oldest first. */
  pulls() {
    return [...this.hub.pulls.values()].map((pull) => {
      const { title, body, labels, state } = this.hub.issues.get(pull.number);
      return {
        number: pull.number,
        ticket: /\bT-\d+/.exec(body)?.[0],
        state: pull.mergedAs ? "merged" : state,
        isDraft: pull.draft,
        branch: pull.head,
        head: pull.closedAt ?? tryOrNull(() => this.hub.remote.tip(pull.head)),
        title,
        labels: [...labels],
        reviewers: [...pull.reviewers],
        comments: this.hub.commentsOn(pull.number).map((comment) => comment.body),
      };
    });
  }

  /**
   * Calls `act` just before the nth "call" or "write" from now. If that returns a failure, the call fails so:
   * `{ status, takesEffect, times }`, where the status 0 drops the connection.
   */
  at({ counts, nth }, act) {
    this.#triggers.push({ counts, count: this.#countOf(counts) + nth, act });
  }

  /** Forgets what `at` has still to do, and ends each outage. */
  recover() {
    this.#triggers = [];
    this.#outages.clear();
  }

  [Symbol.dispose]() {
    this.#server.close().closeAllConnections();
  }

  #countOf(counts) {
    return counts === "write" ? this.writes.length : this.#callCount;
  }

  async #listen(answer) {
    this.#server = createServer((request, response) => {
      this.#serve(answer, request, response).catch((error) => {
        this.hub.breaches.push(`The soak could not serve ${request.url}: ${error.message}`);
        response.destroy();
      });
    });
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return { url: `http://127.0.0.1:${this.#server.address().port}` };
  }

  async #serve(answer, request, response) {
    const body = await text(request).catch(() => null);
    // Its sender was killed halfway.
    if (body === null) return;

    const { method, url, headers } = request;
    const route = `${method} ${url.split("?")[0]}`;
    this.#callCount++;
    if (isWrite(route, body)) this.writes.push(route);

    const failure = this.#runTriggers(route) ?? this.#outageOf(route);
    const copy = Object.assign(Readable.from([body]), { method, url, headers });
    if (!failure) return answer(copy, response);

    if (failure.takesEffect) await answer(copy, LOST_REPLY);
    if (failure.status === 0) response.destroy();
    else response.writeHead(failure.status, { "content-type": "application/json" }).end('{"message":"Server Error"}');
  }

  #runTriggers(route) {
    const due = this.#triggers.filter(({ counts, count }) => count <= this.#countOf(counts));
    this.#triggers = this.#triggers.filter((trigger) => !due.includes(trigger));
    const failure = due.map(({ act }) => act()).find(Boolean);
    if (failure) this.#outages.set(route, { status: failure.status, left: failure.times - 1 });
    return failure;
  }

  #outageOf(route) {
    const outage = this.#outages.get(route);
    if (!outage?.left) return null;
    outage.left--;
    return { status: outage.status, takesEffect: false };
  }
}

function isWrite(route, body) {
  if (route.endsWith("/graphql")) return JSON.parse(body).query.trimStart().startsWith("mutation");
  return !route.startsWith("GET ");
}
