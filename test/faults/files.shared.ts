import { expect } from "vitest";
import { MERGE } from "../support/backlog.js";
import { bash, httpError, say } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const UNREADABLE = {
  "closed/ (Permission denied)": "mkdir closed; echo precious > closed/f; chmod 000 closed",
  "secret (Permission denied)": "echo precious > secret; chmod 000 secret",
  "listed/f (Permission denied)": "mkdir listed; echo precious > listed/f; chmod 444 listed",
  "src/a.txt (Permission denied)": "echo precious > src/a.txt; chmod 000 src",
  "README.md (not a plain file)": "rm README.md; mkfifo README.md",
  "GIT~1 (git refuses the name)": "echo precious > GIT~1",
  ".GIT/f (git refuses the name)": "mkdir .GIT; echo precious > .GIT/f",
  "fixture/.git (git refuses the name)": "mkdir -p fixture/.git; echo precious | tee fixture/f > fixture/.git/f",
  "alone/in/.git (git refuses the name)": "mkdir -p alone/in; echo 'gitdir: nowhere' > alone/in/.git",
  "(the path is too long)":
    "(mkdir deep; cd deep; for i in {1..25}; do mkdir $(printf %0200d 0); cd 0*; done; touch f)",
};

/** Permissions bind root less than others, so these run as two users. With no `uid`, they run as the test's own. */
export function testClosedFiles(uid) {
  test("files that git cannot commit go back to the agent, and the worktree stays with them", async ({
    world,
    repo,
    model,
  }) => {
    world.uid = uid;
    model.play(bash(`echo x > fine.txt; ${Object.values(UNREADABLE).join("; ")}; chmod 000 .`));

    const { code, ticket } = await world.run([...MERGE, "--attempts", "2"]);

    expect([code, ticket.reason.code, ticket.cleanup.removed]).toEqual([1, "unreadable-file", false]);
    for (const line of Object.keys(UNREADABLE)) expect(model.lastPrompt).toContain(line);
    expect([repo.show("offshoot/t-1", "fine.txt"), world.ticketWorktree.read("GIT~1")]).toEqual(["x", "precious\n"]);

    model.play(bash("rm README.md; git checkout README.md; mv GIT~1 renamed; rm -r .GIT fixture/.git alone deep"));
    expect((await world.run(MERGE)).ticket).toMatchObject({ landedOn: "main", cleanup: { removed: true } });
    for (const name of ["closed/f", "secret", "listed/f", "src/a.txt", "renamed"])
      expect(repo.read(name)).toBe("precious\n");
  });

  test("closed files are saved when the agent is stopped, and setup may close its own", async ({
    world,
    repo,
    model,
  }) => {
    world.uid = uid;
    model.play(bash("echo precious | tee closed > GIT~1; chmod 000 closed"), httpError(400));

    const { ticket } = await world.run(["--setup", "mkdir -p made/deep ~/made; chmod 000 made ~/made"]);

    expect([ticket.files, ticket.warnings]).toEqual([["closed"], [expect.stringContaining("GIT~1")]]);
    expect([repo.show("offshoot/t-1", "closed"), world.scratch()]).toEqual(["precious", []]);
  });

  test("read-only and closed folders hinder neither a merge of the base nor the cleanup", async ({
    world,
    repo,
    model,
  }) => {
    repo.commit({ ".gitignore": "cache\n", "src/gone.txt": "" });
    world.uid = uid;
    const closing = "mkdir -p cache/x; chmod 000 cache /offshoot/git/objects; chmod 555 src";
    const moveBase = () => {
      repo.commit({ "src/a.txt": "theirs\n", "src/gone.txt": null });
      repo.sh(`chown -R ${world.uid ?? process.getuid()} .`);
      return say("Done.");
    };
    model.play(bash(`echo ours > src/a.txt; ${closing}`), moveBase, bash("echo both > src/a.txt"));

    const { ticket } = await world.run(MERGE);

    expect(ticket).toMatchObject({ landedOn: "main", files: ["src/a.txt"], cleanup: { removed: true } });
  });
}
