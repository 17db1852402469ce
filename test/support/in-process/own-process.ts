// Gives a command that runs in the test's process its own arguments, variables, folder and streams.
// They follow the command through its promises and callbacks, so several commands can run side by side.
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { NEEDS_END_TO_END } from "./limits.js";

const current = new AsyncLocalStorage();

/** Makes `object[name]` whatever `ofCommand` gives while a command runs, and leaves it as it was for the test. */
export function replaceInCommands(object, name, ofCommand) {
  const original = Object.getOwnPropertyDescriptor(object, name) ?? { value: object[name] };
  const ofTest = () => (original.get ? original.get.call(object) : original.value);
  Object.defineProperty(object, name, {
    configurable: true,
    enumerable: true,
    get: () => {
      const command = current.getStore();
      return command ? ofCommand(command, ofTest) : ofTest();
    },
    set: (value) => {
      original.value = value;
    },
  });
}

for (const name of ["argv", "env", "stdin", "stdout", "stderr"])
  replaceInCommands(process, name, (command) => command[name]);
replaceInCommands(process, "cwd", (command) => () => command.cwd);

// No signal is ever meant for a command here, and the test runner has to be able to end its worker.
replaceInCommands(process, "on", (_, on) => (event, listener) => {
  return String(event).startsWith("SIG") ? process : on().call(process, event, listener);
});
replaceInCommands(process, "kill", (_, kill) => (pid, signal) => {
  if (pid === process.pid && signal !== 0) throw new Error(NEEDS_END_TO_END);
  return kill().call(process, pid, signal);
});

// These two read the real variables, not `process.env`.
const { homedir, tmpdir } = os;
os.homedir = () => (current.getStore() ? process.env.HOME : homedir());
os.tmpdir = () => (current.getStore() ? process.env.TMPDIR || "/tmp" : tmpdir());
syncBuiltinESMExports();

// The world ends these, should a test end before its command.
subscribe("child_process", ({ process: child }) => current.getStore()?.children.push(child));

/** Calls `main` as if in a process with this `argv`, `env`, `cwd`, `stdin`, `stdout` and `stderr`. */
export function withOwnProcess(command, main) {
  return current.run(command, main);
}
