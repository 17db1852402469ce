import { matcherOf } from "../contract/globs.js";
import { digest } from "../contract/ticket.js";
import type { Git } from "../git/git.js";

const USUAL_INPUTS = `
  package.json package-lock.json npm-shrinkwrap.json .npmrc yarn.lock .yarnrc.yml
  pnpm-lock.yaml pnpm-workspace.yaml bun.lock bun.lockb deno.json deno.lock
  pyproject.toml uv.lock poetry.lock Pipfile Pipfile.lock setup.py setup.cfg
  *requirements*.txt requirements/*.txt Cargo.toml Cargo.lock go.mod go.sum go.work
  Gemfile Gemfile.lock *.gemspec composer.json composer.lock mix.exs mix.lock
  pom.xml *.gradle *.gradle.kts libs.versions.toml *.csproj packages.lock.json
  rust-toolchain rust-toolchain.toml .tool-versions mise.toml .mise.toml .python-version
  .yarnrc bunfig.toml gradle-wrapper.properties maven-wrapper.properties`
  .trim()
  .split(/\s+/)
  .map((name) => `**/${name}`);

/** The same for two commits exactly when their `setup-inputs` are. */
export async function inputsKey(git: Git, commit: string, patterns: readonly string[]): Promise<string> {
  const isInput = matcherOf(patterns.length > 0 ? patterns : USUAL_INPUTS);

  const entries = await git.fields(["ls-tree", "-r", "-z", commit]);
  return digest(entries.filter((entry) => isInput(entry.slice(entry.indexOf("\t") + 1))).join("\0"), 32);
}
