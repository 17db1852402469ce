import { statSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, MERGE, outcomes } from "../support/backlog.js";
import { olderBubblewrap, withoutOverlays } from "../support/bubblewrap.js";
import { findTool, isAvailable } from "../support/programs.js";
import { bash, say } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const MANY = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`many/${n % 10}/${n}.txt`, `${n}\n`]));
const LISTING =
  "find . -path ./.git -prune -o -printf '%p %y %m %s\\n' | grep -v ' d ' | sort | md5sum; find . -type d -printf '%p %m\\n' | sort | md5sum";
const ONE_BY_ONE = ["--concurrency", "1"];

test("a finished worktree serves the next ticket, with nothing in it that the last one wrote", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...MANY, ".gitignore": "ignored*\n" });
  addTickets(repo, { A: "", B: "depends_on: A" });
  const litter = [
    "echo a > A.txt; echo x > ignored.txt; echo x > many/1/ignored; mkdir -p empty/deeper; mkfifo many/2/pipe",
    "chmod 600 many/3/3.txt; chmod 700 many/4 .; ln many/5/5.txt ignored-link; mv many/6 ignored-moved; git checkout -q many/6",
  ];
  const inodes = [];
  const look = (id) => () => {
    inodes.push(statSync(world.path(`repo-worktrees/offshoot/${id}/many/0/0.txt`)).birthtimeMs);
    return say("Done.");
  };
  model
    .playTicket("A", bash(litter.join("; ")), look("a"))
    .playTicket("B", bash(LISTING), bash("echo b > B.txt"), look("b"));

  const { json } = await world.backlog([...MERGE, ...ONE_BY_ONE]);

  expect([outcomes(json), inodes[1], repo.worktrees(), world.scratch()]).toEqual([
    { A: "succeeded", B: "succeeded" },
    inodes[0],
    [],
    [],
  ]);
  repo.git("worktree", "add", "--detach", world.path("fresh"), "main~1");
  expect(model.toolResults[0]).toBe(repo.at(world.path("fresh")).sh(LISTING).stdout.trim());
});

test("what one verify leaves does not reach the next, and an edit with the old size and time is seen", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...MANY, ".gitignore": "stamp\n" });
  addTickets(repo, {
    A: "",
    B: "",
    C: "verify: cp -p README.md /tmp/was; echo 'B project.' > README.md; touch -r /tmp/was README.md",
  });
  model.play(bash("echo x > $(basename $(git branch --show-current)).txt"));
  const verify = "test ! -e stamp -a ! -e loose -a ! -e many/1/.git; touch stamp loose; git init -q many/1";

  const { json } = await world.backlog(["--deliver", "merge", "--verify", verify, "--attempts", "1", ...ONE_BY_ONE]);

  expect(outcomes(json)).toEqual({ A: "succeeded", B: "succeeded", C: "failed: verify-failed" });
});

test("a change to .gitattributes reaches the files of the next ticket", async ({ world, repo, model }) => {
  repo.commit(MANY);
  addTickets(repo, { A: "", B: "depends_on: A" });
  model
    .playTicket("A", bash("echo 'README.md text eol=crlf' > .gitattributes"))
    .playTicket("B", bash("wc -c < README.md | tee B.txt"));

  await world.backlog([...MERGE, ...ONE_BY_ONE]);

  expect(repo.read("B.txt")).toBe(`${"A project.\r\n".length}\n`);
});

test("a file that a person adds while the ticket lands keeps its worktree", async ({ world, repo, model }) => {
  repo.commit(MANY);
  model.play(bash("echo x > new.txt"));
  const service = await world.serve((_, response) => {
    world.ticketWorktree.write({ "many/1/mine.txt": "precious" });
    response.end();
  });

  const { ticket } = await world.run([
    "--deliver",
    "merge",
    "--verify",
    `curl -s ${service.url}`,
    "--allow-hosts",
    `localhost:${service.port}`,
  ]);

  expect([ticket.landedOn, ticket.cleanup.code, world.ticketWorktree.read("many/1/mine.txt")]).toEqual([
    "main",
    "dirty",
    "precious",
  ]);
});

test.for(["an overlay", "an overlay on bubblewrap before 0.11", "a copy"])(
  "each ticket and each verify has its own view of a large setup, as %s",
  async (kind, { world, repo, model }) => {
    repo.commit({ ...MANY, ".gitignore": "deps\n" });
    addTickets(repo, { A: "", B: "depends_on: A" });
    const setup =
      "mkdir deps ~/cache; for n in $(seq 250); do echo ok > deps/$n; echo ok > ~/cache/$n; done; ln -s $PWD/src deps/own";
    const look = "cat deps/1 ~/cache/1 deps/own/a.txt; ls deps ~/cache | grep -c '^[0-9e]'";
    model.playTicket("A", bash("echo two > src/a.txt; echo bad | tee deps/1 ~/cache/1 deps/extra; rm deps/2"));
    model.playTicket("B", bash(`${look}; grep -c ' overlay ' /proc/mounts; touch B.txt`));
    const verify = `test "$( (${look}) | xargs)" = "ok ok two 500"`;

    const { json } = await world.backlog(
      ["--deliver", "merge", "--setup", setup, "--verify", verify],
      kind === "an overlay" ? {} : (kind === "a copy" ? withoutOverlays : olderBubblewrap)(world),
    );

    expect([outcomes(json), repo.worktrees(), world.scratch()]).toEqual([{ A: "succeeded", B: "succeeded" }, [], []]);
    const [seen, overlays] = model.toolResults[0].split(/\n(?=\d+$)/);
    expect([seen, Number(overlays) >= 2]).toEqual(["ok\nok\ntwo\n500", kind !== "a copy"]);
  },
);

test("a file that the agent adds by force under an overlay is delivered", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "deps\n" });
  model.play(bash("echo kept > deps/patch; git add -f deps/patch"));

  const { ticket } = await world.run(["--setup", "mkdir deps; touch deps/{1..250}"]);

  expect([
    ticket.files,
    repo.show(ticket.branch, "deps/patch"),
    world.ticketWorktree.git("status", "--porcelain"),
  ]).toEqual([["deps/patch"], "kept", ""]);
});

test.runIf(isAvailable("python3", findTool("python3")))(
  "a virtualenv that setup made tests each ticket's own code",
  async ({ world, repo, model }) => {
    repo.commit({ "src/answer.py": "VALUE = 0\n", ".gitignore": ".venv\n__pycache__\n" });
    addTickets(
      repo,
      Object.fromEntries(
        ["1", "2"].map((n) => [`T${n}`, `verify: .venv/bin/python -I -c 'import answer; assert answer.VALUE == ${n}'`]),
      ),
    );
    for (const n of ["1", "2"]) model.playTicket(`T${n}`, bash(`echo 'VALUE = ${n}' > src/answer.py`));
    const setup =
      "python3 -m venv --without-pip .venv; cd .venv/lib/*/site-packages; touch {1..250}; echo $OLDPWD/src > own.pth";

    const { json } = await world.backlog(["--setup", setup, "--attempts", "1"]);

    expect(outcomes(json)).toEqual({ T1: "succeeded", T2: "succeeded" });
  },
);
