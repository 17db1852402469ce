// npm run soak: checks the command line and the bundle, then runs main.ts in namespaces of its own.
import { join } from "node:path";
import { requireFreshBundle } from "../../scripts/source-hash.js";
import { ROOT } from "../support/programs.js";
import { runIsolated } from "./namespace.js";
import { parseOptions, USAGE } from "./options.js";

function optionsOrExit() {
  try {
    requireFreshBundle(ROOT);
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}

const options = optionsOrExit();
if (options.help) console.log(USAGE);
else process.exitCode = await runIsolated(join(import.meta.dirname, "main.ts"), process.argv.slice(2));
