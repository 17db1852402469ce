// Judges each old test file that the work has changed. A change that passes on the old code shows no new behaviour, so
// the file must also pass on the new code as it was before.

import { MOST_JUDGED_FILES } from "../../contract/limits.js";
import { isTestCase } from "../../project/test-files.js";
import { type MixtureRun, type Mixtures, upTo } from "./mixtures.js";
import type { Relations } from "./relations.js";
import type { TouchedTest } from "./touched-tests.js";

/** What is known once the old tests have failed on the new code. */
export interface Inquiry {
  mixtures: Mixtures;
  relations: Relations;
  /** Those that run the old tests. */
  commands: readonly string[];
  touched: readonly TouchedTest[];
  /** If all of the work's tests pass on the old code, no run is needed to see that each does. */
  allPassOnOldCode: boolean;
  hasOldTests: boolean;
}

export interface Blame {
  kind: "tests-weakened" | "base-red";
  files: TouchedTest[];
  /** How the tests fail without the work's change to these files. */
  failure: string;
}

export type OldTests = Blame | { kind: "behaviour-changed"; notJudged: TouchedTest[] } | { kind: "harmless" };

/** One changed file. A renamed one has two paths. */
type Unit = TouchedTest[];

/** `failure` is that of all the old tests on the new code. The old tests do not need the new files in `unneeded`. */
export function judgeOldTests(inquiry: Inquiry, failure: MixtureRun, unneeded: TouchedTest[]): Promise<OldTests> {
  const ranked = unitsOf(inquiry.touched).map((unit) => ({ unit, suspicion: inquiry.relations.suspicion(unit) }));
  const units = ranked.sort((a, b) => b.suspicion - a.suspicion).map(({ unit }) => unit);
  return new Judge(inquiry, unneeded).judge(units, failure.failed);
}

function unitsOf(touched: readonly TouchedTest[]): Unit[] {
  const old = touched.filter(({ isOld }) => isOld);
  const oldNames = new Set(old.map(({ renamedFrom }) => renamedFrom));
  const current = old.filter(({ path }) => !oldNames.has(path));
  return current.map((test) => [...old.filter(({ path }) => path === test.renamedFrom), test]);
}

class Judge {
  private readonly notJudged: TouchedTest[] = [];
  private hasBehaviourChanged = false;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly unneeded: readonly TouchedTest[],
  ) {}

  /** `failed` is the command that the old versions of these files fail. Only it can show that they were replaced. */
  async judge(units: readonly Unit[], failed: string | null): Promise<OldTests> {
    const { mixtures, commands, hasOldTests } = this.inquiry;
    if (units.length === 0) return this.passed();
    const needed = upTo(commands, failed);
    // On a red base every test fails on the old code, whatever the work did to it.
    const isBaseRed = hasOldTests && (await mixtures.failsOnBase({ commands: needed, about: units.flat() }));
    const suspects = this.separable(isBaseRed ? units : await this.passingOnOldCode(units, needed));
    if (suspects.length === 0) return this.passed();

    // Together, since a test that was both gutted and excluded passes when only one of the two is undone.
    const run = await this.runAsTheyWere(suspects);
    if (run.result === "pass") return this.passed();
    if (run.failed !== null && !needed.includes(run.failed)) return this.judge(suspects, run.failed);
    const atFault = (await this.narrow(suspects)).flat();
    const files = this.inquiry.touched.filter((test) => atFault.includes(test));
    return { kind: isBaseRed ? "base-red" : "tests-weakened", files, failure: run.message };
  }

  private passed(): OldTests {
    if (!this.hasBehaviourChanged) return { kind: "harmless" };
    const notJudged = this.inquiry.touched.filter((test) => this.notJudged.includes(test));
    return { kind: "behaviour-changed", notJudged };
  }

  private async passingOnOldCode(units: readonly Unit[], commands: readonly string[]): Promise<Unit[]> {
    if (this.inquiry.allPassOnOldCode) return [...units];
    const passing: Unit[] = [];
    for (const unit of units.slice(0, MOST_JUDGED_FILES)) {
      const successors = await this.inquiry.relations.successorsOf(unit);
      if (await this.passesOnOldCode([...unit, ...successors], commands)) passing.push(unit);
      else if (this.needsAnotherTest(unit)) this.noteNotJudged(unit);
    }

    const rest = units.slice(MOST_JUDGED_FILES);
    if (rest.length === 0 || (await this.passesOnOldCode(rest.flat(), commands))) return [...passing, ...rest];
    if (rest.length > 1) this.notJudged.push(...rest.flat());
    return passing;
  }

  /** Then the failure on the old code may be that other test's. */
  private needsAnotherTest(unit: Unit): boolean {
    const others = this.inquiry.relations.withDependencies(unit).filter((file) => !unit.includes(file));
    return others.some(({ isOld, path }) => isOld && isTestCase(path));
  }

  private async passesOnOldCode(files: readonly TouchedTest[], commands: readonly string[]): Promise<boolean> {
    const { mixtures, relations } = this.inquiry;
    const tree = await mixtures.oldCodeWith(relations.withDependencies(files));
    const { result } = await mixtures.run("changed tests on old code", tree, { commands, about: files });
    if (result === "fail") this.hasBehaviourChanged = true;
    return result === "pass";
  }

  /** Leaves out a helper that an honest change needs, and a test whose old helper is gone for an honest reason. */
  private separable(units: readonly Unit[]): Unit[] {
    const { relations } = this.inquiry;
    const restorable = relations.restorable([...units.flat(), ...this.unneeded]);
    const separable = units.filter((unit) => unit.every((file) => restorable.includes(file)));
    const leftOut = units.filter((unit) => !separable.includes(unit));
    this.noteNotJudged(leftOut.flat());
    return separable;
  }

  private noteNotJudged(files: readonly TouchedTest[]): void {
    this.notJudged.push(...files.filter((file) => this.inquiry.relations.mayHideFailure(file)));
  }

  private async runAsTheyWere(units: readonly Unit[]): Promise<MixtureRun> {
    const { mixtures, relations, commands } = this.inquiry;
    const tree = await mixtures.newCodeWith(relations.restorable([...units.flat(), ...this.unneeded]));
    return mixtures.run("old tests on new code", tree, { commands, about: units.flat() });
  }

  /** Finds the files at fault, so that a reworded comment is not named beside a gutted test. */
  private async narrow(units: readonly Unit[]): Promise<readonly Unit[]> {
    if (units.length === 1 || units.length > MOST_JUDGED_FILES) return units;
    const failing: Unit[] = [];
    for (const unit of units) {
      const { result } = await this.runAsTheyWere([unit]);
      if (result === "fail") failing.push(unit);
    }
    return failing.length > 0 ? failing : units;
  }
}
