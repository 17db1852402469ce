import { forceExitSoon } from "../system/processes/exit.js";
import { runStep } from "./step.js";

void runStep().then((exitCode) => {
  process.exitCode = exitCode;
  forceExitSoon([process.stdout, process.stderr], () => process.exit());
});
