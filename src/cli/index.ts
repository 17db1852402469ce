import { forceExitSoon } from "../system/processes/exit.js";
import { runCommandLine } from "./main.js";

void runCommandLine().then((exitCode) => {
  process.exitCode = exitCode;
  forceExitSoon([process.stdout, process.stderr], () => process.exit());
});
