import type { Diagnosis } from "../../contract/command-results.js";
import { messageOf } from "../../contract/errors.js";
import type { Host } from "../../contract/host.js";
import { knownSecrets } from "../../workspace/variables.js";

/** The outcome of one check of `offshoot doctor`: ok, warning or fault, with a line of explanation. */
export type Verdict = Omit<Diagnosis, "name">;

export function ok(detail: string): Verdict {
  return { state: "ok", detail };
}

export function warning(detail: string): Verdict {
  return { state: "warning", detail };
}

export function fault(detail: string): Verdict {
  return { state: "fault", detail };
}

/** Collects the outcomes of the checks of `doctor`. A check that throws is recorded as a fault. */
export class Diagnoses {
  readonly all: Diagnosis[] = [];

  constructor(private readonly host: Host) {}

  async check(name: string, diagnose: () => Promise<Verdict>): Promise<void> {
    await this.findAndCheck(name, diagnose, (verdict) => verdict);
  }

  /** Finds something that later checks need, checks it, and returns it. Returns null if either step throws. */
  async findAndCheck<T>(
    name: string,
    find: () => Promise<T>,
    diagnose: (found: T) => Verdict | Promise<Verdict>,
  ): Promise<T | null> {
    try {
      const found = await find();
      const verdict = await diagnose(found);
      this.all.push({ name, ...verdict });
      return found;
    } catch (error) {
      const detail = knownSecrets(this.host).mask(messageOf(error));
      this.all.push({ name, ...fault(detail) });
      return null;
    }
  }
}
