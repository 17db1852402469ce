import { committedEdits, editsIn } from "./project.js";

/** What has happened in a seed so far. */
export class History {
  /** How each run ended. */
  runs = [];
  /** A fault's name, for each time that it took effect. */
  injected = [];
  editCount = 0;
  #started = 0;
  #editsOnThisMachine = new Set();
  #editsOfVanishedMachines = new Set();

  /** The edits that must not be lost. */
  get edits() {
    return [...new Set([...this.#editsOfVanishedMachines, ...this.#editsOnThisMachine])];
  }

  nextName() {
    return `run ${++this.#started}`;
  }

  /** Waits for a run to end, and notes what its agents said that they did. */
  async record(run) {
    const ending = await run.ended;
    this.runs.push(ending);
    for (const { text } of run.events().filter((event) => event.type === "text")) {
      if (text === "MODEL FAULT") this.injected.push("model");
      for (const edit of editsIn(text)) {
        this.#editsOnThisMachine.add(edit);
        this.editCount++;
      }
    }
    return ending;
  }

  /** Only what had reached the remote can outlive the machine. */
  forgetUnpushedEdits(remote) {
    this.#editsOnThisMachine.clear();
    for (const edit of committedEdits(remote)) this.#editsOfVanishedMachines.add(edit);
  }
}
