import { say, write } from "../support/scripted-model.js";

export const NO_MODEL = { env: { ANTHROPIC_API_KEY: "", OFFSHOOT_CLAUDE_PATH: "/nowhere" } };
export const json = (world, ...args) => world.offshoot([...args, "--json"], NO_MODEL);
export const states = async (world) =>
  (await json(world, "list")).json.tickets.map(({ id, state }) => `${id} ${state}`);

export async function failsVerify(world, ...flags) {
  world.model.play(write("x", "bad\n"), say("Subject: feat: add x\n\nAdded x, for billing."));
  await world.run(["--attempts", "1", "--verify", "grep -q good x", ...flags]);
  world.model.requests.length = 0;
}
