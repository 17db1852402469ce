import { expect } from "vitest";
import { write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";
import { held } from "./options.shared.js";

test.for([[["check", "T-1"]], [["continue", "T-1", "More", "--background"]]])(
  "%j is exit 2 if a shell gets its ticket first",
  async ([args], { world, model }) => {
    model.play(write("new.txt", "x"));
    await world.run();
    const goOn = await held(world, args);
    const shell = world.start(["shell", "T-1", "--", "touch open; while [ -e open ]; do sleep .05; done"]);
    await until(() => world.ticketWorktree.has("open"));

    const { code, stdout, stderr } = await goOn();

    world.ticketWorktree.write({ open: null });
    await shell.done;
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining("T-1 has a shell open")]);
  },
);
