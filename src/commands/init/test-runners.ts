// The commands that are known to run tests, and those that are known not to.

interface Runner {
  command: RegExp;
  /** Flags that leave the tests out. */
  skips?: RegExp;
  /** The files that can hold its tests. */
  files: RegExp;
  /** What such a file has if it holds one. Without this, its name decides. */
  inside?: RegExp;
}

const JVM = /\.(java|kt|scala|groovy)$/;

export const RUNNERS: readonly Runner[] = [
  {
    command: /^(jest|vitest|mocha|ava|tap|jasmine|(bun|playwright|react-scripts) test|(node|tsx) .*--test)( |$)/,
    skips: / --listTests\b/,
    files: /\.([cm]?[jt]sx?|coffee)$/,
  },
  {
    // With --doctest-modules the tests may be anywhere, so that counts as an unknown command.
    command: /^(pytest|python[\d.]* (-m (pytest|unittest)|manage\.py test))( |$)(?!.*--doctest)/,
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

const ANY_USE = [
  "echo printf true false : exit set export source \\. fi done mkdir rm rimraf cp mv touch sleep cc cxx gcc g\\+\\+ clang",
  "eslint prettier biome oxlint stylelint standard xo tsc vue-tsc tsup rollup webpack esbuild commitlint",
  "ruff flake8 pylint mypy pyright black isort gofmt golangci-lint shellcheck",
].flatMap((names) => names.split(" "));

const SOME_USES = [
  "git (log|show)",
  "go (vet|build|fmt|mod|generate)",
  "cargo (build|check|clippy|fmt|fetch|doc)",
  "(vite|next) (build|lint)",
  "(npm|pnpm|yarn|bun|pip) (ci|install)",
  "mvnw? (.* )?(compile|test-compile|validate)$",
  "gradlew? (.* )?(assemble|classes|testClasses|dependencies)$",
];

export const NOT_TESTS = new RegExp(`^(${[...ANY_USE, ...SOME_USES].join("|")})( |$)`);
