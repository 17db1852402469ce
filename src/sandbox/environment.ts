import { type Env, type Host, pickEnv, safePath } from "../contract/host.js";
import type { SandboxSpec } from "./sandbox.js";

const ORDINARY = /^(LANG|LANGUAGE|LC_[A-Z]+|TZ|CI|NO_COLOR)$/;

const WINDOWS = /^(PATHEXT|SystemRoot|SystemDrive|ComSpec|windir|ProgramFiles.*|CLAUDE_CODE_GIT_BASH_PATH)$/i;

/** Which version of a toolchain to use. */
const VERSIONS = /^((PYENV|RBENV|NODENV|GOENV|(ASDF|MISE)_\w+)_VERSION|MISE_ENV|RUSTUP_TOOLCHAIN|GOTOOLCHAIN)$/;

/** Variables whose values are paths that the sandbox must be able to read: toolchains and certificates. */
export const READABLE_PATHS =
  /^(JAVA_HOME|GOROOT|DOTNET_ROOT|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL|AWS)_CA_BUNDLE|GIT_SSL_CAINFO|PIP_CERT|CARGO_HTTP_CAINFO)$/;

const PROXIES = /^(https?|all|no)_proxy$/i;

/** The allowlist: all of the host's environment that an agent gets without being named. */
export function inheritedEnv(host: Host, isForAgent: boolean): Env {
  const env = isForAgent ? host.userEnv : host.env;
  const allowed = [ORDINARY, VERSIONS, READABLE_PATHS, ...(process.platform === "win32" ? [WINDOWS] : [])];
  // npm would look for a newer npm on every run, and be listed as a refused host for it.
  const fixed = { TERM: "dumb", PATH: safePath(env), npm_config_update_notifier: "false" };
  return Object.assign(fixed, ...allowed.map((names) => pickEnv(env, names)));
}

function proxyVariables(name: string, value: string): Env {
  return { [name]: value, [name.toUpperCase()]: value };
}

/** Loopback holds the relay and the agent's own servers, which no proxy can reach. */
function directToLoopback(others?: string): Env {
  return proxyVariables("no_proxy", ["localhost", "127.0.0.1", "::1", others].filter(Boolean).join(","));
}

/** For a process on the host's network, which needs the host's proxy if there is one. */
export function hostProxyEnv(env: Env): Env {
  return { ...pickEnv(env, PROXIES), ...directToLoopback(env.no_proxy || env.NO_PROXY) };
}

export function egressProxyEnv(url: string): Env {
  const proxies = { ...proxyVariables("http_proxy", url), ...proxyVariables("https_proxy", url) };
  // Node's own fetch ignores the proxy variables without NODE_USE_ENV_PROXY, and Yarn has its own.
  return { ...proxies, ...directToLoopback(), NODE_USE_ENV_PROXY: "1", YARN_HTTP_PROXY: url, YARN_HTTPS_PROXY: url };
}

/** Java ignores the proxy variables. It prints this one as it starts, so it is set only where there is a host to reach. */
export function javaProxyEnv(proxies: Env, { hosts, env }: Pick<SandboxSpec, "hosts" | "env">): Env {
  const address = proxies.https_proxy ?? proxies.HTTPS_PROXY ?? proxies.http_proxy ?? proxies.HTTP_PROXY ?? "";
  if (!URL.canParse(address) || !hosts?.some(({ kind }) => kind !== "service")) return {};
  const { hostname, port } = new URL(address);
  const direct = (proxies.no_proxy ?? "").split(",").map((name) => name.trim().replace(/^\./, "*."));
  const properties = [
    ...["http", "https"].flatMap((scheme) => [`${scheme}.proxyHost=${hostname}`, `${scheme}.proxyPort=${port || 80}`]),
    `http.nonProxyHosts=${direct.filter((name) => /^[\w.*-]+$/.test(name)).join("|")}`,
    // Maven 3.9 and 4 have to be told to read those.
    "aether.connector.http.useSystemProperties=true",
    "aether.transport.apache.useSystemProperties=true",
  ];
  return {
    JAVA_TOOL_OPTIONS: [...properties.map((each) => `-D${each}`), env.JAVA_TOOL_OPTIONS ?? ""].join(" ").trim(),
  };
}
