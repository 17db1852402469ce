import { expect } from "vitest";
import { bash, say, tool, write } from "../scripted-model.js";
import { test } from "../world.js";

/** What the scripted agent copies from claude. Both tiers run this, so the two cannot drift apart unseen. */
export function testWhatIsCopiedFromClaude() {
  test("the shell keeps its folder, and a schema's output is asked for once and ends the run", async ({
    world,
    model,
  }) => {
    model.play(
      write("sub/a.txt", "text"),
      bash("cd sub"),
      bash("cat a.txt; exit 3"),
      say("No output yet."),
      tool("StructuredOutput", { risk: 1 }),
    );

    const { ticket } = await world.run(["--output-schema", '{"type":"object"}']);

    expect(model.toolResults.slice(1)).toEqual(["(Bash completed with no output)", "Exit code 3\ntext"]);
    expect(model.lastPrompt).toContain("You MUST call the StructuredOutput tool");
    expect(model.requests).toHaveLength(5);
    expect(ticket).toMatchObject({ status: "succeeded", files: ["sub/a.txt"], output: { risk: 1 } });
  });
}
