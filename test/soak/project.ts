// The project that the agents work on, and what makes a tree of it green.

/** The prompt quotes this command, so it must not spell out the words that fake-claude.sh looks for in its output. */
export const VERIFY = [
  "! ls broken-* 2>/dev/null",
  "! grep '^[<=>]\\{7\\}' shared.txt",
  "if [ -e pair-a ] && [ -e pair-b ] && [ ! -e pair-fixed ]; then echo the pair 'clashes'; false; fi",
].join(" && ");

export const LABELS = ["agent", "needs-review"];
export const REVIEWERS = ["maintainer", "owner"];

export const branchOf = (ticket) => `offshoot/${ticket.toLowerCase()}`;

/** Why a commit would fail `VERIFY`, or null. It is read from git, so it owes nothing to Offshoot's own checks. */
export function whyRed(repo, commit) {
  // The names at the top of the tree, then the lines of the file.
  const lines = repo.lines("show", `${commit}:`, `${commit}:shared.txt`);
  const broken = lines.find((line) => line.startsWith("broken-"));
  if (broken) return `it has ${broken}`;
  if (lines.some((line) => /^[<=>]{7}/.test(line))) return "it has conflict markers";
  if (lines.includes("pair-a") && lines.includes("pair-b") && !lines.includes("pair-fixed")) return "the pair clashes";
  return null;
}

/** The names that a text mentions of the agents' edits, and of the files that people pushed to pull requests. */
export function editsIn(text) {
  return new Set(text.match(/\b(edit|pushed)-T-\d+-\d+/g));
}

export const ticketOfEdit = (edit) => /T-\d+/.exec(edit)[0];

/** The edits in a commit's tree. */
export function workIn(repo, commit) {
  return [...editsIn(repo.git("ls-tree", "--name-only", commit))];
}

/** The edits in the history of any ref, but for GitHub's own, which would hide that Offshoot had dropped the work. */
export function committedEdits(repo) {
  return editsIn(repo.git("log", "--exclude=refs/pull/*", "--all", "-m", "--format=", "--name-only"));
}

export function projectFiles({ tickets, isLarge }) {
  const files = { "shared.txt": "Several tickets add a line here.\n" };
  for (const ticket of tickets) files[`tickets/${ticket.id}.md`] = ticketText(ticket);
  // Enough files for Offshoot to reuse its checkouts.
  if (isLarge) for (let index = 0; index < 130; index++) files[`lib/${index}.txt`] = `${index}\n`;
  return files;
}

function ticketText({ id, dependsOn, behaviour, pauseSeconds, apiStatus }) {
  return `---
id: ${id}
title: Work on ${id}
depends_on: [${dependsOn}]
---

SOAK(${id} ${behaviour} ${pauseSeconds} ${apiStatus})
`;
}
