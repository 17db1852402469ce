import { expect } from "vitest";
import { parse, stringify } from "yaml";
import { markerText } from "../../src/state/github/markers.js";
import { act, example } from "../support/act.js";
import { answer, FAULTY, finding } from "../support/audit.js";
import { findTool, isAvailable } from "../support/programs.js";
import { bash } from "../support/scripted-model.js";
import { openIn, push, test, unchecked } from "./audit-issues.shared.js";

test.runIf(isAvailable("act", findTool("act")))(
  "under act, beside 250 issues: the first run files, the second files nothing, and the third closes what was fixed",
  { timeout: 200_000 },
  async ({ world, repo, model, hub }) => {
    const others = {
      kind: "finding",
      audit: "other",
      severity: "low",
      commit: "abc",
      path: "gone.js",
      nth: 0,
      quote: "gone",
    };
    for (let n = 0; n < 250; n++)
      hub.addIssue({
        user: hub.self,
        labels: ["offshoot-audit"],
        body: markerText({ ...others, fingerprint: `f${n}` }),
      });
    push(repo, { "src/db.js": FAULTY });
    const workflow = parse(example(world, "audit", hub));
    const weekly = async () => {
      const { code, stdout } = await act(world, repo, "schedule", stringify(workflow), hub);
      expect(code, stdout).toBe(0);
      return openIn(hub)
        .slice(250)
        .map(({ title }) => title);
    };
    model
      .playTicket("issue-251", bash("echo fix > fix.txt"))
      .playTicket("audit-docs-1", answer([unchecked, finding()]));
    expect(await weekly()).toEqual(["SQL injection", "Unchecked"]);
    expect(model.briefOf("issue-251")).toMatch(
      /src\/db\.js:2[\s\S]*const query[\s\S]*Input reaches the query[\s\S]*What to do/,
    );
    expect(hub.pull(253).body).toContain("Closes #251");

    push(repo, { "src/db.js": null, "src/store.js": `// Moved.\n${FAULTY}` });
    model.playTicket(
      "audit-docs-1",
      answer([finding({ title: "Other words", path: "src/store.js", quote: "function load(input) {\nconst query" })]),
    );
    expect([await weekly(), hub.issues.size]).toEqual([["SQL injection", "Unchecked"], 253]);

    // Closing is the work of the first job alone.
    delete workflow.jobs.fix;
    push(repo, { "src/store.js": FAULTY.replace("'SELECT ' + input", "prepare(input)") });
    model.playTicket("audit-docs-1", answer([]));
    expect([await weekly(), openIn(hub).length, hub.issues.size]).toEqual([["Unchecked"], 251, 253]);
  },
);
