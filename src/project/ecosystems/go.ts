import { shellWord } from "../../contract/wording.js";
import { fromTop, has, type Project } from "../project.js";
import { findVersion } from "../versions/find.js";
import { type Ecosystem, type Installation, versionInput } from "./ecosystem.js";
import { registry, urlsIn } from "./registries.js";

export async function go(project: Project): Promise<Ecosystem | null> {
  if (!(await has(project, "go.mod"))) return null;
  const asked = urlsIn(await project.ask("go env GOPROXY", { GOTOOLCHAIN: "local" }));
  const choose = (url: string): string => `go env -w GOPROXY=${shellWord(url)}`;
  const { setup, registries } = registry(asked, ["proxy.golang.org", "sum.golang.org"], choose);
  // With cgo, Go does not see a change to a header outside the package.
  const hasHeaders = (await project.files()).some((path) => /\.h(h|pp|xx)?$/.test(path));
  return {
    name: "Go",
    setup: [...setup, "go mod download"],
    // Go's cache has test results too, and does not see the files that a test's child process reads.
    verify: ["go vet ./...", "go test -count=1 ./..."],
    cache: hasHeaders ? [] : ["~/.cache/go-build"],
    registries,
    tools: [await installGo(project)],
  };
}

export async function installGo(project: Project): Promise<Installation> {
  const version = await findVersion(project, "Go", async (folder) => {
    const text = (await folder.read("go.mod")) ?? "";
    const named = (/^toolchain\s+go(\d[\w.]*)/m.exec(text) ?? /^go\s+(\d[\w.]*)/m.exec(text))?.[1];
    // setup-go reads go.mod as it reads a file with only the version.
    return { supported: named ? { version: named, source: fromTop(folder, "go.mod"), isWholeFile: true } : null };
  });
  const steps = version
    ? [{ uses: "actions/setup-go@v6", with: { ...versionInput("go-version", version), cache: false } }]
    : [];
  return { tool: "Go", version, steps };
}
