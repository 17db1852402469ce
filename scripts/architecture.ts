// The rules of docs/architecture.md that a linter cannot know.
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";

/** Imports point down this list. Folders on one line do not import each other. */
const LAYERS = [
  ["index.ts"],
  ["action", "cli"],
  ["commands"],
  ["backlog"],
  ["pipeline"],
  ["deliver"],
  ["checks"],
  ["branch"],
  ["workspace"],
  ["claude"],
  ["brief"],
  ["tickets"],
  ["project"],
  ["setup"],
  ["worktree"],
  ["report"],
  ["sandbox"],
  ["state"],
  ["github"],
  ["git"],
  ["system"],
  ["contract"],
];
const ENTRY_POINTS = LAYERS[1] ?? [];
const ENTRY_POINTS_ONLY = /^(process\.(env|stdout|stderr)|console\.\w+)$/;
const CHECKED_TYPES = /\b(CheckedCommit|Checkpoint)\b/;
/** The first two push only what the gate gave them, the first also through the last. The others delete a ref, or push a lease, a stop record or the files of `show`, none of which has the work in it. */
const MAY_PUSH = [
  "deliver/push.ts",
  "deliver/queue/base-branch.ts",
  "git/remote/leases.ts",
  "git/remote/remote.ts",
  "git/remote/uploads.ts",
  "state/store/kept-work.ts",
  "state/store/shown-refs.ts",
  "state/store/stop-refs.ts",
  "state/store/wip.ts",
];

/** Who may import these, by the start of their path. The layers would allow more. */
const RESTRICTED = [
  {
    modules: /^state\/(store\/trailers|github\/markers|store\/stored-spec)\b/,
    importers: /^state\//,
    rule: "only state/ knows the stored formats",
  },
  {
    modules: /^(contract\/ticket-spec|state\/(ticket-state|history|decide\/))/,
    importers: /^(?!workspace\/|worktree\/)/,
    rule: "a workspace knows no ticket",
  },
  {
    modules: /^(branch\/|workspace\/workspace\b)/,
    importers: /^(?!checks\/)|^checks\/(gate|measure)\.ts/,
    rule: "a check takes a Change, and never a branch or a workspace",
  },
  {
    modules: /^(git|github|system|state\/read)\/|^state\/store\//,
    importers: /^(?!state\/decide\/)/,
    rule: "state/decide/ reads and writes nothing",
    allowsTypes: true,
  },
];

const depthOf = (folder: string): number => LAYERS.findIndex((layer) => layer.includes(folder));

function importProblem(from: string, to: string): string | null {
  if (from === to) return null;
  if (from === "claude" && to === "git") return "claude/ must know nothing of git/";
  return depthOf(to) > depthOf(from) ? null : `${from}/ must not import ${to}/`;
}

function restrictionProblem(importer: string, module: string, isTypeOnly: boolean): string | null {
  const broken = RESTRICTED.find(
    ({ modules, importers, allowsTypes }) =>
      modules.test(module) && !importers.test(importer) && !(allowsTypes && isTypeOnly),
  );
  return broken?.rule ?? null;
}

function usesResources(body: ts.Node): boolean {
  const isUsing = ts.isVariableDeclarationList(body) && (body.flags & ts.NodeFlags.Using) !== 0;
  return isUsing || Boolean(ts.forEachChild(body, (child) => !ts.isFunctionLike(child) && usesResources(child)));
}

export function brokenRules(src: string): string[] {
  const options = {
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: ["node"],
  };
  const files = ts.sys.readDirectory(src, [".ts"]);
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const folderOf = (path: string): string => relative(src, path).split("/")[0] ?? "";

  function problemWith(node: ts.Node, file: string): string | null {
    const folder = folderOf(file);
    const isImported =
      ts.isStringLiteral(node) &&
      (ts.isImportDeclaration(node.parent) ||
        ts.isExportDeclaration(node.parent) ||
        (ts.isCallExpression(node.parent) && node.parent.expression.kind === ts.SyntaxKind.ImportKeyword));
    if (isImported) {
      if (node.text.startsWith(".")) {
        const module = resolve(dirname(file), node.text);
        const isTypeOnly = node.parent.getText().startsWith("import type");
        return (
          importProblem(folder, folderOf(module)) ??
          restrictionProblem(relative(src, file), relative(src, module), isTypeOnly)
        );
      }
      return node.text === "@actions/core" && folder !== "action" ? "only action/ may import @actions/core" : null;
    }
    if (
      ts.isPropertyAccessExpression(node) &&
      ENTRY_POINTS_ONLY.test(node.getText()) &&
      !ENTRY_POINTS.includes(folder)
    ) {
      return `only action/ and cli/ may use ${node.getText()}`;
    }
    if (ts.isPropertyAccessExpression(node) && /\btarget\.(kind|delivery)$/.test(node.getText())) {
      const mayAsk = folder === "deliver" || relative(src, file) === "state/store/stored-spec.ts";
      if (!mayAsk) return "only deliver/ asks how work is delivered; go by the target's rules";
    }
    if (ts.isAsExpression(node) && CHECKED_TYPES.test(node.type.getText()) && relative(src, file) !== "checks/gate.ts")
      return "only checks/gate.ts may make a checked commit";
    if (
      ts.isCallExpression(node) &&
      ["pushRefs", "replaceWip", "replaceWips"].includes(node.expression.getText()) &&
      !MAY_PUSH.includes(relative(src, file))
    )
      return "push through deliver/push.ts, which takes only a checked commit";
    if (ts.isPropertyAssignment(node) && node.getText() === 'file: "git"' && folder !== "git")
      return "only git/ may run git";
    if (
      ts.isReturnStatement(node) &&
      node.expression &&
      checker.getTypeAtLocation(node.expression).getProperty("then")
    ) {
      const owner = ts.findAncestor(node, ts.isFunctionLike);
      if (owner && usesResources(owner)) return "return await, or `using` lets go before the promise has settled";
    }
    return null;
  }

  return files.flatMap((file) => {
    const source = program.getSourceFile(file);
    const problems = depthOf(folderOf(file)) < 0 ? [`${relative(src, file)}: this folder is in no layer`] : [];
    const visit = (node: ts.Node): void => {
      const problem = problemWith(node, file);
      const line = problem && source?.getLineAndCharacterOfPosition(node.getStart()).line;
      if (problem) problems.push(`${relative(src, file)}:${Number(line) + 1}: ${problem}`);
      ts.forEachChild(node, visit);
    };
    if (source) visit(source);
    return problems;
  });
}

if (process.argv[1] === import.meta.filename) {
  const problems = brokenRules(join(import.meta.dirname, "../src"));
  for (const problem of problems) console.error(`src/${problem}`);
  process.exitCode = problems.length > 0 ? 1 : 0;
}
