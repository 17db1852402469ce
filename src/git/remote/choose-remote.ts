import { shortName } from "../refs/refs.js";

/**
 * The remote that the user pushes a base to, or else that it tracks or is on. Failing that it is `origin`, or the only one that there is.
 * `base` is a branch or a ref.
 */
export function chooseRemote(config: ReadonlyMap<string, string>, base: string | null): string | null {
  const names = [...config.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
  const branch = shortName(base ?? "");
  const candidates = [
    config.get(`branch.${branch}.pushremote`),
    config.get("remote.pushdefault"),
    config.get(`branch.${branch}.remote`),
    names.find((name) => branch.startsWith(`${name}/`)),
    "origin",
  ];
  return candidates.find((name) => name && names.includes(name)) ?? (names.length === 1 ? (names[0] ?? null) : null);
}
