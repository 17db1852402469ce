import { resolveOptions } from "../../contract/resolve-options.js";
import { doctorText } from "../../report/machine.js";
import { doctorCommand, exitCodeOfDoctor } from "../../run/doctor.js";
import type { Execute } from "../program.js";
import { openSession, settingsIn } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { given, door } = openSession(keys, flags);
  const runsChecks = flags.checks === true;
  const result = await doctorCommand({ given, door, runsChecks, readSettings: ({ path }) => settingsIn(path) });
  printResult(resolveOptions(given), result, doctorText);
  return door.signalCode() ?? exitCodeOfDoctor(result);
};
