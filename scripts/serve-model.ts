// Starts a scripted model for a later step of a CI job, and prints its address. Its agent writes hello.txt.
import { bash, ScriptedModel, say } from "../test/support/scripted-model.js";

const model = await ScriptedModel.start();
model.play(bash("echo hello > hello.txt"), say("Wrote hello.txt."));
console.log(model.url);
