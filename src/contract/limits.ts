const KiB = 1024;
const MiB = 1024 * KiB;

/** Fixed limits on the size of Offshoot's inputs. `name` is the limit as an error message shows it. */
export const LIMITS = {
  ticket: { bytes: MiB, name: "1 MiB" },
  frontMatter: { bytes: 64 * KiB, name: "64 KiB" },
  /** The size of a file that holds many tickets, such as Taskmaster's. */
  sharedFile: { bytes: 64 * MiB, name: "64 MiB" },
  diff: { bytes: 100 * MiB, name: "100 MiB" },
  skills: { bytes: 50 * MiB, name: "50 MiB" },
  tickets: { count: 20_000, name: "20,000 tickets" },
  concurrency: 64,
  /** GitHub allows at most this many jobs in a matrix. */
  shards: 256,
} as const;

/**
 * To find out whether the agent weakened a test file, Offshoot runs the tests once or twice for that file alone. That
 * is slow, so it examines at most this many files.
 */
export const MAX_JUDGED_TEST_FILES = 10;
