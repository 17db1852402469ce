import { expect } from "vitest";
import { landed } from "../support/backlog.js";
import { hang, say, write } from "../support/scripted-model.js";
import { FAKE_RESULT, test, until } from "../support/world.js";

const NEEDS_FIX = ["--verify", "cat fixed", "--deliver", "merge"];

test.for(["SIGTERM", "SIGKILL"])(
  "half-done work from a %s goes to the agent, though it follows a failed verify and would pass",
  async (signal, { world, repo, model }) => {
    const agent = world.fakeClaude(`echo x > new.txt; echo '${JSON.stringify(FAKE_RESULT)}'`);
    const failed = await world.run([...NEEDS_FIX, "--attempts", "1", ...agent]);
    expect(failed.ticket.reason.code).toBe("verify-failed");
    model.play(write("half.txt", "x"), hang);
    const { child, done } = world.startRun(NEEDS_FIX);
    await until(() => model.requests.length === 2);
    child.kill(signal);
    await done;
    repo.commit({ fixed: "" });
    model.play(say("I cannot.\nOutcome: incomplete"));

    const { ticket } = await world.run(NEEDS_FIX);

    expect([ticket.reason.code, landed(repo)]).toEqual(["incomplete", []]);
  },
);
