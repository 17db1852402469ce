// What `init` tells the user to do next.

import * as z from "zod";
import { SETTINGS_FILE } from "../../contract/options/settings-file.js";
import { listed, shellWord } from "../../contract/wording.js";
import { projectsBelow } from "../../project/ecosystems/detect.js";
import type { Ecosystem } from "../../project/ecosystems/ecosystem.js";
import { readData } from "../../project/formats.js";
import { fromTop, type Project } from "../../project/project.js";
import { hostsOf, PLACEHOLDER, type RepairTriggers } from "./templates.js";

interface Outcome {
  project: Project;
  ecosystems: readonly Ecosystem[];
  hasTests: boolean;
  uses: string | undefined;
  written: readonly string[];
  tickets: string;
  repair: RepairTriggers;
}

const REPAIR_FILE = ".github/workflows/offshoot-repair.yml";

export async function leftToDo(outcome: Outcome): Promise<string[]> {
  const { project, ecosystems, hasTests, uses, written, tickets, repair } = outcome;
  const { local } = hostsOf(ecosystems);
  const settings = fromTop(project, SETTINGS_FILE);
  const lacksTests = written.includes(settings) && !hasTests;
  const hasVerify = ecosystems.some(({ verify }) => verify.length > 0);
  const below = lacksTests ? await projectsBelow(project) : [];
  const steps = [
    lacksTests &&
      (hasVerify
        ? `Add tests to \`verify\` in ${settings}: the commands that were found run no tests.`
        : `Set \`verify\` in ${settings}: no test command was found.`),
    below.length > 0 && `Or set up one of the projects in ${listed(below)}: offshoot init --repo FOLDER`,
    local.length > 0 &&
      `Give \`allow-hosts\` ${listed(local)} as a flag or an input: a repository's file may not allow such hosts.`,
    `Try setup and verify in the sandbox: offshoot doctor --checks${project.folder && ` --repo ${shellWord(project.folder)}`}`,
    !uses && written.length > 0 && `Replace ${PLACEHOLDER} in the new files with the repository that hosts the Action.`,
    "Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY",
    'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.',
    ...(written.includes(REPAIR_FILE) ? forRepairs(repair) : []),
    `Commit the files. Then label an issue offshoot, or put tickets in ${tickets}/. The audit runs every Monday, and costs money.`,
  ];
  return steps.flatMap((step) => step || []);
}

function forRepairs({ workflows, branch }: RepairTriggers): (string | false)[] {
  return [
    "To have red CI and conflicts repaired, install a GitHub App that may write contents, issues and pull requests, and read checks, commit statuses and actions. " +
      "Until then those jobs are skipped. Name it with: gh variable set OFFSHOOT_APP_ID && gh secret set OFFSHOOT_APP_PRIVATE_KEY < KEY.pem",
    workflows.length === 0 &&
      `Name your CI under \`workflows\` in ${REPAIR_FILE}: no workflow was found that runs on pull_request or push. For CI outside Actions, add the event check_suite or status.`,
    branch.isGuess &&
      `Check that ${branch.name} is the default branch, as ${REPAIR_FILE} has it: this clone does not know its remote's.`,
  ];
}

const stepSchema = z.object({ with: z.object({ repo: z.string().optional() }).optional() });
const workflowSchema = z.object({ jobs: z.record(z.string(), z.object({ steps: z.array(stepSchema).default([]) })) });

/** A second set of workflows would answer the same issues and comments, so those of another folder are only reported. */
export async function workflowsForOthers(project: Project, kept: readonly string[]): Promise<string[]> {
  const others: string[] = [];
  for (const path of kept.filter((each) => each.startsWith(".github/workflows/"))) {
    const { jobs = {} } = (await readData(project.at(""), path, workflowSchema)) ?? {};
    const named = Object.values(jobs).flatMap(({ steps }) => steps.flatMap((step) => step.with?.repo ?? []));
    const folders = named.length > 0 ? named.map((each) => each.replace(/^\.(\/|$)|\/$/g, "")) : [""];
    if (!folders.includes(project.folder)) others.push(path);
  }
  if (others.length === 0) return [];
  return [
    `These workflows work on another folder, and will not use ${fromTop(project, SETTINGS_FILE)}: ${listed(others)}. To change that, remove them and run this again.`,
  ];
}
