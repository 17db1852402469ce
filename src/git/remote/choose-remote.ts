import { shortName } from "../refs/refs.js";

const REMOTE_URL_KEY = /^remote\.(.+)\.url$/;

/**
 * Chooses the remote for a base, which is given as a branch or a ref. The first choice is the remote that the user
 * pushes that branch to, then the one that the branch tracks or belongs to, then `origin`, and then the clone's only
 * remote.
 */
export function chooseRemote(config: ReadonlyMap<string, string>, base: string | null): string | null {
  const remotes = [...config.keys()].flatMap((key) => REMOTE_URL_KEY.exec(key)?.[1] ?? []);
  const branch = shortName(base ?? "");

  const candidates = [
    config.get(`branch.${branch}.pushremote`),
    config.get("remote.pushdefault"),
    config.get(`branch.${branch}.remote`),
    remotes.find((name) => branch.startsWith(`${name}/`)),
    "origin",
  ];
  const preferred = candidates.find((name) => name && remotes.includes(name));
  if (preferred) return preferred;

  if (remotes.length === 1) return remotes[0] ?? null;
  return null;
}
