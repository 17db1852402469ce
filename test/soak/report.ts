const MAX_VIOLATIONS_SHOWN = 6;
const MAX_DETAIL_LENGTH = 400;

export const hasFailed = (result) => result.violations.length > 0;

export const totalRuns = (results) => sum(results, (result) => result.runs);

export function describeSeed(result) {
  const { scenario, runs, violations, keptAt } = result;
  const delivery = scenario.push && scenario.deliver !== "pr" ? `${scenario.deliver}+push` : scenario.deliver;
  const heading = `seed ${scenario.seed}: ${delivery}, ${scenario.faults.join("+")}, ${scenario.tickets.length} tickets, ${runs} runs`;
  const lines = violations
    .slice(0, MAX_VIOLATIONS_SHOWN)
    .map(({ invariant, detail }) => `${invariant}: ${detail.replace(/\s+/g, " ").slice(0, MAX_DETAIL_LENGTH)}`);
  if (violations.length > lines.length) lines.push(`and ${violations.length - lines.length} more`);
  if (keptAt) lines.push(`kept in ${keptAt}`);
  return [`${hasFailed(result) ? "FAIL" : "ok  "} ${heading}`, ...lines].join("\n       ");
}

export function describeProgress(results, seconds, nextSeed) {
  const runs = totalRuns(results);
  const pace = `${(seconds / runs).toFixed(2)} s a run`;
  return `---- ${runs} runs in ${Math.round(seconds)} s, ${pace}; ${results.filter(hasFailed).length} of ${results.length} seeds failed; to go on: --from ${nextSeed}`;
}

export function describeTotals(results, seconds) {
  const failed = results.filter(hasFailed);
  const broken = failed.flatMap(({ violations }) => [...new Set(violations.map(({ invariant }) => invariant))]);
  const failedSeeds = failed.map(({ scenario }) => scenario.seed).sort((a, b) => a - b);
  const figures = [
    `${results.length} seeds`,
    `${totalRuns(results)} runs`,
    `${sum(results, (result) => result.scenario.tickets.length)} tickets`,
    `${sum(results, (result) => result.pulls)} pull requests`,
    `${sum(results, (result) => result.edits)} edits`,
    `${sum(results, (result) => result.tips)} tips checked`,
  ];
  return [
    "",
    failed.length > 0 ? `Failed seeds: ${failedSeeds} (${tally(broken)})` : "No violations",
    `Faults injected: ${tally(results.flatMap((result) => result.injected)) || "0"}`,
    `${figures.join(", ")}, in ${Math.round(seconds)} s`,
  ].join("\n");
}

function sum(items, countOf) {
  return items.reduce((total, item) => total + countOf(item), 0);
}

function tally(names) {
  const kinds = [...new Set(names)].sort();
  return kinds.map((kind) => `${kind} ${names.filter((name) => name === kind).length}`).join(", ");
}
