import { expect } from "vitest";

/** The command gives exit 2 and this one message, calls no model and creates nothing. */
export async function expectBadUsage(world, args, message) {
  // A fetch takes the repository's lock, whose empty folder stays.
  const everyPath = () => world.repo.sh("find .. | grep -Ev '/.git/offshoot(/locks)?$' | sort").stdout;
  const before = everyPath();

  const { code, stdout, stderr } = await world.offshoot(args);

  expect(stderr).toMatch(/^offshoot: [^\n]+\n$/);
  expect(stderr).toMatch(message);
  expect([code, stdout, world.model.requests]).toEqual([2, "", []]);
  expect(everyPath()).toBe(before);
}
