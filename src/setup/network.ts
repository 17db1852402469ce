import { basename } from "node:path/posix";
import type { HostRule } from "../contract/host-rule.js";
import { mayBeInSettingsFile } from "../contract/options/settings-file.js";
import { formatList, shellQuote } from "../contract/wording.js";
import { wordsOf } from "./footprint/scripts.js";

/**
 * The hosts that `setup` may reach. If they are limited, `why` gives the user the reason, as a clause after "since".
 */
export type SetupNetwork = { kind: "open" } | { kind: "limited"; hosts: HostRule[]; why: string };

const MAVEN_CENTRAL = ["repo.maven.apache.org", "repo1.maven.org"];

/** Maps the names of a package manager's files and programs to the hosts of its public registry. */
const REGISTRIES: { names: RegExp; hosts: string[] }[] = [
  { names: /^(package\.json|npm|npx|pnpm|yarn|bun|corepack|deno(\.jsonc?)?)$/, hosts: ["registry.npmjs.org"] },
  { names: /^yarn(\.lock)?$/, hosts: ["registry.yarnpkg.com", "repo.yarnpkg.com"] },
  { names: /^deno(\.jsonc?)?$/, hosts: ["jsr.io", "npm.jsr.io"] },
  {
    names: /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt|pip3?|pipx|pipenv|uvx?|poetry)$/,
    hosts: ["pypi.org", "files.pythonhosted.org"],
  },
  { names: /^(Cargo\.toml|cargo)$/, hosts: ["index.crates.io", "static.crates.io"] },
  { names: /^go(\.mod)?$/, hosts: ["proxy.golang.org", "sum.golang.org"] },
  { names: /^(Gemfile|.+\.gemspec|bundle|gem)$/, hosts: ["rubygems.org", "index.rubygems.org"] },
  { names: /^composer(\.json)?$/, hosts: ["repo.packagist.org", "packagist.org"] },
  { names: /^mix(\.exs)?$/, hosts: ["repo.hex.pm", "builds.hex.pm"] },
  { names: /^(pom\.xml|mvnw?)$/, hosts: MAVEN_CENTRAL },
  {
    names: /^(.+\.gradle(\.kts)?|gradlew?)$/,
    hosts: [...MAVEN_CENTRAL, "plugins.gradle.org", "plugins-artifacts.gradle.org"],
  },
  { names: /^(.+\.[cf]sproj|dotnet)$/, hosts: ["api.nuget.org"] },
  { names: /^pubspec\.yaml$/, hosts: ["pub.dev"] },
];

// Matches common network errors in a command's output. If a program bypasses the sandbox's proxy or connects to
// localhost, Offshoot sees no blocked host, and such an error is the only sign that the sandbox was the cause.
const CONNECTION_ERROR =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|connection refused|(could ?n.t|failed to) (resolve|connect)|name resolution|network is unreachable/i;

// `curl -s` fails silently, so a local address in the command may be the only sign of a blocked connection.
const LOCAL_ADDRESS = /\b(localhost|127\.0\.0\.1):\d/;

export function hostsOf(network: SetupNetwork): HostRule[] {
  return network.kind === "open" ? [{ kind: "everything" }] : network.hosts;
}

/** Lists the public registries of the package managers that the command or the project's file names point to. */
export function usualRegistries(command: string, paths: readonly string[]): HostRule[] {
  const names = [...new Set([...wordsOf(command), ...paths.map((path) => basename(path))])];
  const used = REGISTRIES.filter((registry) => names.some((name) => registry.names.test(name)));
  const hosts = new Set(used.flatMap((registry) => registry.hosts));
  return [...hosts].map((host) => ({ kind: "name", host, subdomains: false, port: null }));
}

export function isPublicRegistry(rule: HostRule): boolean {
  return rule.kind === "name" && REGISTRIES.some(({ hosts }) => hosts.includes(rule.host));
}

/** Returns advice for the user if the limited network may have hindered `setup`, and null otherwise. */
export function networkAdvice(network: SetupNetwork, refused: readonly string[], errors: string): string | null {
  if (network.kind === "open") return null;

  const limit = `\`setup\` can reach only the hosts in \`allow-hosts\` and the usual public registries, since ${network.why}.`;
  if (refused.length > 0) return `The sandbox refused ${formatList(refused)}. ${limit} ${howToAllow(refused)}`;

  if (!CONNECTION_ERROR.test(errors) && !LOCAL_ADDRESS.test(errors)) return null;
  return `${limit} If \`setup\` failed to reach another host, add that host to \`allow-hosts\`. For a service on this machine, add \`localhost:PORT\`.`;
}

function howToAllow(hosts: readonly string[]): string {
  if (hosts.every(mayBeInSettingsFile)) {
    return `To let \`setup\` connect, add to .offshoot.yml: \`allow-hosts: [${hosts.join(", ")}]\``;
  }
  return `To let \`setup\` connect, add to the command line: \`--allow-hosts ${shellQuote(hosts.join(","))}\``;
}
