import type { Field, Side } from "./field.js";

export const ROUNDS = Number(process.env.ROUNDS ?? 3);

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** The median of each side, taken in turns. */
export async function alternate(rounds: number, sides: (() => Promise<number> | number)[]): Promise<number[]> {
  const times = sides.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, side] of sides.entries()) times[index]?.push(await side());
  return times.map(median);
}

export function secondsOf(field: Field, sides: Side[], rounds = ROUNDS): Promise<number[]> {
  return alternate(
    rounds,
    sides.map((side) => async () => (await field.run(side)).seconds),
  );
}

export function compared([ours = 0, theirs = 0]: number[], target?: number): string {
  const goal = target ? ` (target: at most ${target})` : "";
  return `${ours.toFixed(2)} s against ${theirs.toFixed(2)} s: ${(ours / theirs).toFixed(2)}${goal}`;
}
