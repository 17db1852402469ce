import type { Ecosystem } from "./ecosystem.js";

/** The registries that a project installs from, and the commands that `setup` needs in order to use them. */
export type RegistrySetup = Pick<Ecosystem, "setup" | "registries">;

const HTTP_URL = /https?:\/\/[^\s"',|<]+/g;
const PLAIN_HOST = /^[\w.:[\]-]+$/;

/**
 * Returns the URLs in a text, without their logins and query strings. Those may hold credentials, and the URLs go into
 * .offshoot.yml, which is committed.
 */
export function urlsIn(text: string): URL[] {
  const addresses = text.match(HTTP_URL) ?? [];
  const urls = addresses.filter((address) => URL.canParse(address)).map(withoutCredentials);
  return urls.filter(({ host }) => PLAIN_HOST.test(host));
}

function withoutCredentials(address: string): URL {
  const url = new URL(address);
  url.username = "";
  url.password = "";
  url.search = "";
  return url;
}

export function urlsOf(hosts: readonly string[]): URL[] {
  return hosts.map((host) => new URL(`https://${host}`));
}

/**
 * Works out the registries that the sandbox must reach. The sandbox does not have the user's own settings, so if the
 * user has configured a mirror, `setup` also gets a command that switches to it. `selectCommand` writes that command.
 */
export function registrySetup(
  configured: readonly URL[],
  defaultHosts: readonly string[],
  selectCommand: (url: string) => string,
): RegistrySetup {
  const [main] = configured;
  if (!main || defaultHosts.includes(main.host)) {
    return { setup: [], registries: [...urlsOf(defaultHosts), ...configured] };
  }
  return { setup: [selectCommand(main.href)], registries: [...configured] };
}
