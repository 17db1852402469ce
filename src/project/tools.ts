// The one list of the programs that Offshoot knows: test runners, linters, and others that run no tests.
// A command is its words with one space between them, without a launcher such as npx.

export interface TestRunner {
  command: RegExp;
  /** Flags that leave the tests out. */
  skips?: RegExp;
  /** Flags with which its tests may be in any file. */
  looksEverywhere?: RegExp;
  /** The files that can hold its tests. */
  files: RegExp;
  /** What such a file has if it holds one. Without this, its name decides. */
  inside?: RegExp;
}

const JVM = /\.(java|kt|scala|groovy)$/;

const TEST_RUNNERS: readonly TestRunner[] = [
  {
    command: /^(jest|vitest|mocha|ava|tap|jasmine|(bun|playwright|react-scripts) test|(node|tsx) .*--test)( |$)/,
    skips: / --listTests\b/,
    files: /\.([cm]?[jt]sx?|coffee)$/,
  },
  {
    command: /^(pytest|python[\d.]* (-m (pytest|unittest)|manage\.py test))( |$)/,
    looksEverywhere: / --doctest/,
    skips: / --(collect-only|co)\b/,
    files: /\.py$/,
  },
  { command: /^go test( |$)/, skips: / -c( |$)/, files: /_test\.go$/ },
  {
    command: /^cargo (\+\S+ )?(test|nextest)( |$)/,
    skips: / --no-run\b/,
    files: /\.rs$/,
    inside: /#\[[\w:]*test|^\s*\/\/[/!]\s*```|doc\s*=\s*include_str/m,
  },
  {
    command: /^mvnw? (.* )?(test|integration-test|package|verify|install)( |$)/,
    skips: / -D(skipTests|maven\.test\.skip)(=true)?( |$)/,
    files: JVM,
  },
  {
    command: /^gradlew? (.* )?(\S*:)?(\w*[tT]est|check|build)( |$)/,
    skips: / (-x|--exclude-task) test( |$)/,
    files: JVM,
  },
];

/** These only lint, format or check types. */
const LINT_PROGRAMS = [
  "eslint prettier biome oxlint stylelint standard semistandard ts-standard xo jshint tslint dprint knip publint",
  "commitlint markdownlint markdownlint-cli2 cspell codespell editorconfig-checker shellcheck shfmt yamllint",
  "ruff flake8 pylint pycodestyle mypy pyright black isort pre-commit",
  "gofmt goimports golangci-lint staticcheck rustfmt rubocop standardrb clang-format clang-tidy phpcs phpstan",
].flatMap((names) => names.split(" "));

const LINT_USES = [
  "(vue-)?tsc .*--noEmit",
  "(next|vite|ng|deno) lint",
  "deno (fmt|check)",
  "go (vet|fmt)",
  "cargo (\\+\\S+ )?(fmt|clippy|check)",
  "dotnet format",
  "test -z \\$\\(gofmt",
];

const OTHER_PROGRAMS = [
  "echo printf true false : exit set export source \\. fi done mkdir rm rimraf cp mv touch sleep cc cxx gcc g\\+\\+ clang",
  "tsc vue-tsc tsup rollup webpack esbuild",
].flatMap((names) => names.split(" "));

const OTHER_USES = [
  "git (log|show)",
  "go (build|mod|generate)",
  "cargo (build|fetch|doc)",
  "(vite|next) build",
  "(npm|pnpm|yarn|bun|pip) (ci|install)",
  "mvnw? (.* )?(compile|test-compile|validate)$",
  "gradlew? (.* )?(assemble|classes|testClasses|dependencies)$",
];

const LINT_COMMAND = new RegExp(`^(${[...LINT_PROGRAMS, ...LINT_USES].join("|")})( |$)`);
const OTHER_COMMAND = new RegExp(`^(${[...OTHER_PROGRAMS, ...OTHER_USES].join("|")})( |$)`);

export function testRunnerOf(command: string): TestRunner | undefined {
  return TEST_RUNNERS.find((runner) => runner.command.test(command));
}

/** Whether a test runner starts at any word of a script, whatever comes before it. */
export function mentionsTestRunner(script: string): boolean {
  const words = script.split(/\s+/);
  return words.some((_, index) => testRunnerOf(words.slice(index).join(" ")) !== undefined);
}

export function isLinter(command: string): boolean {
  return LINT_COMMAND.test(command);
}

export function isKnownToRunNoTests(command: string): boolean {
  return isLinter(command) || OTHER_COMMAND.test(command);
}
