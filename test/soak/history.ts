import { committedEdits, editsIn, ticketOfEdit } from "./project.js";

/** What has happened in a seed so far. */
export class History {
  /** How each run ended. */
  runs = [];
  /** A fault's name, for each time that it took effect. */
  injected = [];
  /** What people did to pull requests, and each `discard`, in order. */
  deeds = [];
  /** The work of each ticket that was discarded, and of each pull request that was closed. */
  setAside = [];
  /** The edits that must not be lost, but need not be delivered. */
  excusedEdits = new Set();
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

  /** Excuses the edits that have been made for the ticket so far. A kill may have kept some from being announced. */
  excuseEditsOf(ticket, unannounced = []) {
    for (const edit of [...this.edits, ...unannounced]) if (ticketOfEdit(edit) === ticket) this.excusedEdits.add(edit);
  }

  /** Only what had reached the remote can outlive the machine. */
  forgetUnpushedEdits(remote) {
    this.#editsOnThisMachine.clear();
    // What a person pushed has an invariant of its own.
    const pushedEdits = [...committedEdits(remote)].filter((edit) => edit.startsWith("edit-"));
    for (const edit of pushedEdits) this.#editsOfVanishedMachines.add(edit);
    this.setAside = this.setAside.filter(({ kind }) => kind !== "discarded");
  }
}
