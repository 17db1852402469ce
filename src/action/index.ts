import { exitWhenWritten } from "../system/processes/exit.js";
import { runStep } from "./step.js";

void runStep().then((exitCode) => {
  process.exitCode = exitCode;
  exitWhenWritten([process.stdout, process.stderr], () => process.exit());
});
