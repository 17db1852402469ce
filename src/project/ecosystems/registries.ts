import type { Ecosystem } from "./ecosystem.js";

/** Without any login, since these go into a file that is committed. */
export function urlsIn(text: string): URL[] {
  const addresses = (text.match(/https?:\/\/[^\s"',|<]+/g) ?? []).filter((address) => URL.canParse(address));
  return addresses
    .map((address) => Object.assign(new URL(address), { username: "", password: "", search: "" }))
    .filter(({ host }) => /^[\w.:[\]-]+$/.test(host));
}

export function urlsOf(hosts: readonly string[]): URL[] {
  return hosts.map((host) => new URL(`https://${host}`));
}

/** The sandbox has none of the user's own settings, so setup has to name a registry that is not the usual one. */
export function registry(
  asked: readonly URL[],
  usual: readonly string[],
  choose: (url: string) => string,
): Pick<Ecosystem, "setup" | "registries"> {
  const [own] = asked;
  if (!own || usual.includes(own.host)) return { setup: [], registries: [...urlsOf(usual), ...asked] };
  return { setup: [choose(own.href)], registries: [...asked] };
}
