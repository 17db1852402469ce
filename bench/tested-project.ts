// A project in which each ticket changes a source file and its test, so that the test proof runs.
const PARTS = 8;

const testOf = (n: number, wanted: string): string => `test "$(cat src/${n}.txt)" = ${wanted}`;

export const TESTED_PROJECT = Object.fromEntries(
  Array.from({ length: PARTS }, (_, n) => [
    [`src/${n}.txt`, "old\n"],
    [`test/${n}.test.sh`, `${testOf(n, "old")}\n`],
  ]).flat(),
);

export const TESTED_VERIFY = "sleep 1 && ls test/*.sh | xargs -n 1 sh";

export function changeCodeAndTest(n: number): string {
  return `echo new > src/${n}.txt && echo '${testOf(n, "new")}' > test/${n}.test.sh`;
}
