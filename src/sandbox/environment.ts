import { type Env, type Host, pickEnv, safePath } from "../contract/host.js";
import type { HostRule } from "../contract/host-rule.js";
import type { SandboxSpec } from "./sandbox.js";

const LOCALE_AND_CI_VARIABLES = /^(LANG|LANGUAGE|LC_[A-Z]+|TZ|CI|NO_COLOR)$/;

const WINDOWS_VARIABLES = /^(PATHEXT|SystemRoot|SystemDrive|ComSpec|windir|ProgramFiles.*|CLAUDE_CODE_GIT_BASH_PATH)$/i;

/** These variables choose which version of a toolchain to use. */
export const VERSION_VARIABLES =
  /^((PYENV|RBENV|NODENV|GOENV|(ASDF|MISE)_\w+)_VERSION|MISE_ENV|RUSTUP_TOOLCHAIN|GOTOOLCHAIN)$/;

/** These variables hold the paths of toolchains and certificates, which the sandbox must be able to read. */
export const READABLE_PATH_VARIABLES =
  /^(JAVA_HOME|GOROOT|DOTNET_ROOT|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL|AWS)_CA_BUNDLE|GIT_SSL_CAINFO|PIP_CERT|CARGO_HTTP_CAINFO)$/;

const PROXY_VARIABLES = /^(https?|all|no)_proxy$/i;
const LOOPBACK_RANGE = "127.0.0.0/8";
const IN_LOOPBACK_RANGE = /^127(\.\d+){3}$/;
const JAVA_HOST_PATTERN = /^[\w.*-]+$/;

/**
 * Returns the few environment variables of the host that a sandboxed process gets by default, such as LANG and PATH. It
 * gets any other only if the user names it in an option.
 */
export function inheritedEnv(host: Host, isForAgent: boolean): Env {
  const hostEnv = isForAgent ? host.userEnv : host.env;

  const allowlist = [LOCALE_AND_CI_VARIABLES, VERSION_VARIABLES, READABLE_PATH_VARIABLES];
  if (process.platform === "win32") allowlist.push(WINDOWS_VARIABLES);

  const env = {
    TERM: "dumb",
    PATH: safePath(hostEnv),
    // npm would otherwise check for a newer npm on every run, and its registry would be reported as a refused host.
    npm_config_update_notifier: "false",
  };
  for (const names of allowlist) Object.assign(env, pickEnv(hostEnv, names));
  return env;
}

/** Returns the proxy variables for a process that uses the host's network, and so needs the host's proxy, if any. */
export function hostProxyEnv(env: Env): Env {
  const usersHosts = env.no_proxy || env.NO_PROXY;
  return { ...pickEnv(env, PROXY_VARIABLES), ...noProxyForLoopback(LOOPBACK_RANGE, usersHosts) };
}

/** Returns the variables that send a sandboxed process's requests through Offshoot's own proxy, which is at `url`. */
export function egressProxyEnv(url: string, rules: readonly HostRule[]): Env {
  // If the user has allowed one of the host's own addresses, such as 127.0.0.2, only the proxy can reach it.
  const allowsHostLoopback = rules.some((rule) => rule.kind === "name" && IN_LOOPBACK_RANGE.test(rule.host));
  const range = allowsHostLoopback ? undefined : LOOPBACK_RANGE;

  // Node's built-in fetch ignores the proxy unless this is set. But then Node 22 prints a warning whenever it starts,
  // which fails any test that expects no errors. So it is set only if the proxy would let some request through.
  const allowsAnyHost = rules.some((rule) => rule.kind === "name");
  const forNode = allowsAnyHost ? { NODE_USE_ENV_PROXY: "1" } : {};

  return {
    ...inBothCases("http_proxy", url),
    ...inBothCases("https_proxy", url),
    ...noProxyForLoopback(range),
    ...forNode,
    YARN_HTTP_PROXY: url,
    YARN_HTTPS_PROXY: url,
  };
}

/**
 * Makes connections to localhost bypass the proxy. The agent's own servers, and Offshoot's server for model requests,
 * listen there, where a proxy could not reach them.
 */
function noProxyForLoopback(...otherHosts: (string | undefined)[]): Env {
  const hosts = ["localhost", "127.0.0.1", "::1", "0.0.0.0", "::", ...otherHosts];
  return inBothCases("no_proxy", hosts.filter(Boolean).join(","));
}

function inBothCases(name: string, value: string): Env {
  return { [name]: value, [name.toUpperCase()]: value };
}

/** Translates the proxy variables, which Java ignores, into system properties in JAVA_TOOL_OPTIONS. */
export function javaProxyEnv(proxies: Env, { hosts, env }: Pick<SandboxSpec, "hosts" | "env">): Env {
  // Java prints JAVA_TOOL_OPTIONS whenever it starts. So the variable is set only if the proxy lets some host through.
  const canReachAHost = hosts?.some(({ kind }) => kind !== "service");
  const address = proxies.https_proxy ?? proxies.HTTPS_PROXY ?? proxies.http_proxy ?? proxies.HTTP_PROXY ?? "";
  if (!URL.canParse(address) || !canReachAHost) return {};

  const proxy = new URL(address);
  const port = proxy.port || "80";
  const properties = [
    `http.proxyHost=${proxy.hostname}`,
    `http.proxyPort=${port}`,
    `https.proxyHost=${proxy.hostname}`,
    `https.proxyPort=${port}`,
    `http.nonProxyHosts=${javaNonProxyHosts(proxies.no_proxy ?? "")}`,
    // Maven 3.9 and Maven 4 use Java's proxy properties only if they are told to.
    "aether.connector.http.useSystemProperties=true",
    "aether.transport.apache.useSystemProperties=true",
  ];

  const flags = properties.map((property) => `-D${property}`).join(" ");
  return { JAVA_TOOL_OPTIONS: `${flags} ${env.JAVA_TOOL_OPTIONS ?? ""}`.trim() };
}

/** Converts a no_proxy list, such as "localhost,.example.com", to Java's form, "localhost|*.example.com". */
function javaNonProxyHosts(noProxy: string): string {
  const patterns = noProxy.split(",").map((name) => name.trim().replace(/^\./, "*."));
  return patterns.filter((pattern) => JAVA_HOST_PATTERN.test(pattern)).join("|");
}
