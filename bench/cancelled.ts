// A cancelled job on a loaded machine: how much of the agents' work reaches the remote before the kill.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { killTree } from "../test/soak/processes.js";
import { DUMMY_TOKEN, gitServer } from "../test/support/git-server.js";
import type { Repo } from "../test/support/repo.js";
import { bash, hang, ticketIn } from "../test/support/scripted-model.js";
import { logStarts } from "../test/support/starts.js";
import { type Field, inField } from "./field.js";

const TICKETS = 8;
const KILL_AFTER_MS = 7500;
const LOOPS_PER_CORE = Number(process.env.LOOPS_PER_CORE ?? 2);

export function cancelled(): Promise<string> {
  return inField({ tickets: TICKETS, atOnce: TICKETS, files: 5000 }, async (field) => {
    const remote = field.repo.addRemote(join(field.root, "remote.git"));
    const log = join(field.root, "starts");
    const gitStarts = (): number => readFileSync(log, "utf8").match(/^start git /gm)?.length ?? 0;

    const pushes: { at: number; gitStarts: number; tickets: number }[] = [];
    await using _server = await serveRemote(field, remote, () => {
      pushes.push({ at: performance.now(), gitStarts: gitStarts(), tickets: ticketsWithRef(field, remote) });
    });

    using run = await startAgents(field, log);
    using _load = keepCoresBusy();
    await sleep(500);

    const signal = { at: performance.now(), gitStarts: gitStarts() };
    await run.cancel();

    const saved = `the work of ${ticketsSaved(field, remote)} of ${TICKETS} tickets is on the remote (target: all)`;
    const most = Math.max(...pushes.map(({ tickets }) => tickets));
    const index = pushes.findIndex(({ tickets }) => tickets === most);
    const push = pushes[index];
    if (!push) return `${saved}; no push after ${gitStarts() - signal.gitStarts} git starts`;

    const seconds = ((push.at - signal.at) / 1000).toFixed(2);
    return `${saved}, with push ${index + 1}, after ${seconds} s and ${push.gitStarts - signal.gitStarts} git starts`;
  });
}

/** Serves the remote over HTTP on loopback, and calls `onPush` as each push ends. */
async function serveRemote({ repo }: Field, remote: Repo, onPush: () => void): Promise<AsyncDisposable> {
  const server = createServer((request, response) => {
    if (request.url?.endsWith("/git-receive-pack")) response.on("finish", onPush);
  });
  const serve = async (handler: RequestListener): Promise<{ url: string }> => {
    await once(server.on("request", handler).listen(0, "127.0.0.1"), "listening");
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  };

  const { repositoryUrl } = await gitServer({ remote, serve });
  const login = Buffer.from(`x-access-token:${DUMMY_TOKEN}`).toString("base64");
  repo.git("remote", "set-url", "origin", repositoryUrl);
  repo.git("config", "http.extraHeader", `Authorization: basic ${login}`);
  return server;
}

/** Starts Offshoot, and waits until every agent has made its edits and is waiting for the model. */
async function startAgents(field: Field, log: string): Promise<Disposable & { cancel(): Promise<void> }> {
  const { root, repo, model, ids } = field;
  const edit = (id: string): object => bash(`echo x > ${id}.txt; sed -i s/File/${id}/ src/${ids.indexOf(id)}/*0.txt`);
  model.play((call: unknown) => edit(ticketIn(call)), hang);

  const home = join(root, "home");
  const preload = join(root, "preload.cjs");
  mkdirSync(home);
  writeFileSync(preload, logStarts(log));

  const { file, args, env } = field.offshoot("--push");
  const child = spawn(file, ["--require", preload, ...args], {
    cwd: repo.path,
    env: { ...field.envWith(home), ...env },
    stdio: "ignore",
  });
  const closed = once(child, "close");
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const kill = (): void => {
    if (isRunning()) killTree(child.pid);
  };

  while (model.requests.length < 2 * TICKETS) {
    if (!isRunning()) throw new Error(`Offshoot exited with ${child.exitCode} before its agents had made their edits.`);
    await sleep(100);
  }

  const cancel = async (): Promise<void> => {
    child.kill("SIGINT");
    const timer = setTimeout(kill, KILL_AFTER_MS);
    await closed;
    clearTimeout(timer);
  };
  return { cancel, [Symbol.dispose]: kill };
}

function keepCoresBusy(): Disposable {
  // Linux shares the processor between sessions first, so each loop gets its own, as each of Offshoot's commands does.
  // A loop also ends by itself if the benchmark dies.
  const script = "while kill -0 $PPID; do :; done";
  const start = () => spawn("sh", ["-c", script], { stdio: "ignore", detached: true });
  const loops = Array.from({ length: LOOPS_PER_CORE * availableParallelism() }, start);
  return {
    [Symbol.dispose]: () => {
      for (const loop of loops) loop.kill("SIGKILL");
    },
  };
}

/** Reads the names of the remote's refs from its folder, since starting git would slow the run that is measured. */
function ticketsWithRef({ ids }: Field, remote: Repo): number {
  const paths = readdirSync(join(remote.path, "refs"), { recursive: true, encoding: "utf8" });
  return ids.filter((id) => paths.some((path) => basename(path) === id)).length;
}

function ticketsSaved({ ids }: Field, remote: Repo): number {
  const files = new Set(remote.refs().flatMap((ref: string) => remote.files(ref)));
  return ids.filter((id) => files.has(`${id}.txt`)).length;
}
