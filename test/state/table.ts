// Tables that specify `decide`. Each row is a situation, a request, and the plan in words.
import { describe, expect, test } from "vitest";
import { decide } from "../../src/state/decide/decide.js";
import { policy, state } from "./states.js";

export const BACKLOG = { kind: "run", isAsked: false, fresh: false };
export const FRESH_BACKLOG = { ...BACKLOG, fresh: true };
export const NAMED = { ...BACKLOG, isAsked: true };
export const FRESH = { kind: "run", isAsked: true, fresh: true };
export const FEEDBACK = { kind: "feedback", source: "github", fresh: false };
export const CHECK = { kind: "check" };
export const RED_CI = { kind: "repair", cause: "checks" };
export const UPDATE = { kind: "repair", cause: "base" };

/** For example "agent from B + C, base: merge, aside: A (fresh)". A branch that stays where it is has no "from". */
function inWords(plan) {
  if (plan.kind === "skip") return `skip: ${plan.reason.code}`;
  if (plan.kind === "report" || plan.kind === "repair") return plan.kind;

  const { resetTo, mergeIn, base, setAside } = plan.from;
  const step = [plan.kind, ...(resetTo ? ["from", resetTo] : []), ...mergeIn.map((commit) => `+ ${commit}`)].join(" ");
  const aside = setAside.map(({ commit, why }) => `aside: ${commit} (${why})`);
  return [
    step,
    ...(base === "leave" ? [] : [`base: ${base}`]),
    ...aside,
    ...(plan.withoutAgent ? ["no agent"] : []),
  ].join(", ");
}

export function table(name, rows) {
  describe(name, () => {
    test.for(rows)("%s", ([_situation, request, stored, expected, rules]) => {
      expect(inWords(decide(request, state(stored), policy(rules)))).toBe(expected);
    });
  });
}
