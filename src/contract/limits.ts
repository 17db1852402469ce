const KiB = 1024;
const MiB = 1024 * KiB;

export const LIMITS = {
  ticket: { bytes: MiB, name: "1 MiB" },
  frontMatter: { bytes: 64 * KiB, name: "64 KiB" },
  /** A file of many tickets. */
  sharedFile: { bytes: 64 * MiB, name: "64 MiB" },
  diff: { bytes: 100 * MiB, name: "100 MiB" },
  skills: { bytes: 50 * MiB, name: "50 MiB" },
  tickets: { count: 20_000, name: "20,000 tickets" },
  concurrency: 64,
  /** The most jobs that a matrix of GitHub's may have. */
  shards: 256,
} as const;

/** The changed test files that the test proof judges one by one. Each takes a run of the tests, or two. */
export const MOST_JUDGED_FILES = 10;
