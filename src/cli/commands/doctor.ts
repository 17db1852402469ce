import { doctorCommand, exitCodeOfDoctor } from "../../commands/doctor.js";
import { resolveOptions } from "../../contract/options/resolve.js";
import { doctorText } from "../../report/diagnosis.js";
import type { Execute } from "../program.js";
import { openSession, settingsIn } from "../session.js";
import { printResult } from "../terminal.js";

export const execute: Execute = async (keys, flags) => {
  const { given, caller } = openSession(keys, flags);
  const runsChecks = flags.checks === true;
  const result = await doctorCommand({ given, caller, runsChecks, readSettings: ({ path }) => settingsIn(path) });
  printResult(resolveOptions(given), result, doctorText);
  return caller.signalCode() ?? exitCodeOfDoctor(result);
};
