const KiB = 1024;
const MiB = 1024 * KiB;

export const LIMITS = {
  ticket: { bytes: MiB, name: "1 MiB" },
  frontMatter: { bytes: 64 * KiB, name: "64 KiB" },
  diff: { bytes: 100 * MiB, name: "100 MiB" },
} as const;
