import { shellQuote } from "../../contract/wording.js";
import { hasAnyFile, type Project, pathFromRepoRoot, readOrEmpty } from "../project.js";
import { findVersion, type ManifestVersions } from "../versions/find.js";
import { type Ecosystem, type Installation, versionInput } from "./ecosystem.js";
import { registrySetup, urlsIn } from "./registries.js";

const DEFAULT_HOSTS = ["proxy.golang.org", "sum.golang.org"];
const C_HEADER = /\.h(h|pp|xx)?$/;
const TOOLCHAIN_LINE = /^toolchain\s+go(\d[\w.]*)/m;
const GO_LINE = /^go\s+(\d[\w.]*)/m;

export async function detectGo(project: Project): Promise<Ecosystem | null> {
  if (!(await hasAnyFile(project, "go.mod"))) return null;

  const proxies = urlsIn(await project.commandOutput("go env GOPROXY", { GOTOOLCHAIN: "local" }));
  const { setup, registries } = registrySetup(proxies, DEFAULT_HOSTS, (url) => `go env -w GOPROXY=${shellQuote(url)}`);

  // Go's build cache is not reused in a project with C headers. Go does not notice a change to a header outside the
  // package, and would test an old build.
  const files = await project.files();
  const hasHeaders = files.some((path) => C_HEADER.test(path));

  return {
    name: "Go",
    setup: [...setup, "go mod download"],
    // -count=1 turns off cached test results, which miss changes to files that a test's child process reads.
    verify: ["go vet ./...", "go test -count=1 ./..."],
    cache: hasHeaders ? [] : ["~/.cache/go-build"],
    registries,
    tools: [await goInstallation(project)],
  };
}

export async function goInstallation(project: Project): Promise<Installation> {
  const version = await findVersion(project, "Go", versionInGoMod);
  if (!version) return { tool: "Go", version, steps: [] };

  const inputs = { ...versionInput("go-version", version), cache: false };
  return { tool: "Go", version, steps: [{ uses: "actions/setup-go@v6", with: inputs }] };
}

async function versionInGoMod(folder: Project): Promise<ManifestVersions> {
  const text = await readOrEmpty(folder, "go.mod");
  const version = TOOLCHAIN_LINE.exec(text)?.[1] ?? GO_LINE.exec(text)?.[1];
  if (!version) return {};

  // `isWholeFile` makes the workflow give go.mod to the action setup-go, which reads the version from it.
  return { supported: { version, source: pathFromRepoRoot(folder, "go.mod"), isWholeFile: true } };
}
