export const NO_MODEL = { env: { ANTHROPIC_API_KEY: "", OFFSHOOT_CLAUDE_PATH: "/nowhere" } };
export const json = (world, ...args) => world.offshoot([...args, "--json"], NO_MODEL);
export const states = async (world) =>
  (await json(world, "list")).json.tickets.map(({ id, state }) => `${id} ${state}`);
