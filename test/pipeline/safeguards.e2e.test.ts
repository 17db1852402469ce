import { expect } from "vitest";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("without a sandbox, the agent may edit files, and needs approval for the rest", async ({ world, model }) => {
  model.play(write("new.txt", "x"), bash("python3 -c 1"));

  const { ticket } = await world.run(["--isolation", "none"]);

  expect(ticket).toMatchObject({ files: ["new.txt"], deniedTools: ["Bash"] });
});
