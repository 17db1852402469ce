// Which of npm, pnpm, Yarn and Bun a project uses, and how each spells a command.

import { listed, shellWord } from "../../contract/wording.js";
import { anyContains, fromTop, has, type Project, present, route } from "../project.js";
import { type Manifest, type Package, packageAt } from "./packages.js";

const PROGRAMS = ["pnpm", "bun", "yarn", "npm"] as const;
type Program = (typeof PROGRAMS)[number];

const LOCK_FILES: Record<Program, string[]> = {
  pnpm: ["pnpm-lock.yaml"],
  bun: ["bun.lock", "bun.lockb"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

/** These tell the manager where there is no lock file. */
const SETTINGS_FILES: Record<Program, string[]> = {
  pnpm: ["pnpm-workspace.yaml"],
  bun: ["bunfig.toml"],
  yarn: [".yarnrc.yml", ".yarnrc"],
  npm: [],
};

export interface PackageManager {
  program: Program;
  /** Yarn 2 or later. */
  isBerry: boolean;
  hasLock: boolean;
  /** The folder that it installs in: the project's own, or its workspace's. */
  root: Project;
  /** The version in `packageManager`. */
  declared: string | undefined;
}

function declaredIn({ packageManager = "" }: Manifest): { name?: string; version?: string } {
  return /^\^?(?<name>\w+)(@(?<version>[^+]+))?/.exec(packageManager)?.groups ?? {};
}

async function programsWith(root: Project, files: Record<Program, string[]>): Promise<Program[]> {
  const found = await Promise.all(PROGRAMS.map((program) => has(root, ...files[program])));
  return PROGRAMS.filter((_, index) => found[index]);
}

export async function packageManagerOf(root: Project): Promise<PackageManager> {
  const { manifest } = await packageAt(root);
  const { name, version } = declaredIn(manifest);
  const chosen = PROGRAMS.find((each) => each === (name ?? manifest.devEngines.packageManager[0]?.name));
  const locked = await programsWith(root, LOCK_FILES);
  const program = chosen ?? locked[0] ?? (await programsWith(root, SETTINGS_FILES))[0] ?? "npm";
  if (!chosen && locked.length > 1) {
    const files = await present(root, ...locked.flatMap((each) => LOCK_FILES[each]));
    root.warnings.add(
      `There are lock files of several package managers: ${listed(files.map((file) => fromTop(root, file)))}. ` +
        `The commands use ${program}. To choose another, set "packageManager" in package.json.`,
    );
  }
  const looksBerry = async (): Promise<boolean> =>
    (await anyContains(root, ["yarn.lock"], /^__metadata:/m)) ||
    ((await has(root, ".yarnrc.yml")) && !(await anyContains(root, ["yarn.lock"], /yarn lockfile v1/)));
  const isBerry =
    program === "yarn" && (version && /^\d/.test(version) ? !/^[01]\./.test(version) : await looksBerry());
  return {
    program,
    isBerry,
    hasLock: locked.includes(program),
    root,
    declared: name === program ? version : undefined,
  };
}

/** It neither changes a lock file nor adds one, except for Berry, which cannot work without. */
export function installCommand({ program, isBerry, hasLock }: PackageManager): string {
  if (isBerry) return `yarn install ${hasLock ? "--immutable" : "--no-immutable"}`;
  if (program === "npm") return hasLock ? "npm ci" : "npm install --no-package-lock";
  if (hasLock) return `${program} install --frozen-lockfile`;
  return `${program} install ${program === "bun" ? "--no-save" : "--no-lockfile"}`;
}

/** Runs a script of the package in `target`, from the folder `from`. */
export function runCommand({ program }: PackageManager, script: string, from: Project, target = from): string {
  const path = route(from, target);
  // `bun test` is Bun's own runner, and not the script.
  if (path === ".") return script === "test" && program !== "bun" ? `${program} test` : `${program} run ${script}`;
  const folder = shellWord(path.startsWith("../") || path === ".." ? path : `./${path}`);
  const start = {
    npm: `npm --prefix ${folder} run`,
    pnpm: `pnpm --dir ${folder} run`,
    yarn: `yarn --cwd ${folder} run`,
    bun: `bun run --cwd ${folder}`,
  };
  return `${start[program]} ${script}`;
}

/** Runs the program of an installed package, even if a script has its name. */
export function execCommand({ program }: PackageManager, name: string): string {
  return `${{ npm: "npx --no-install", pnpm: "pnpm exec", yarn: "yarn exec", bun: "bunx" }[program]} ${name}`;
}

/** Runs a script in each of the workspace's members that has it. */
export function runInMembers(manager: PackageManager, script: string, members: readonly Package[]): string[] {
  const { program, declared, root } = manager;
  const having = members.filter(({ manifest }) => manifest.scripts[script]);
  if (having.length === 0) return [];
  if (program === "npm") return [`npm run ${script} --workspaces --if-present`];
  if (program === "pnpm") return [`pnpm --recursive run --if-present ${script}`];
  if (program === "bun") return [`bun run --filter '*' ${script}`];
  if (Number.parseInt(declared ?? "", 10) >= 4)
    return [`yarn workspaces foreach --all --topological-dev --exclude . run ${script}`];
  // Yarn 1 fails on a member without the script, and 2 and 3 need a plugin.
  return having.map(({ project }) => runCommand(manager, script, root, project));
}
