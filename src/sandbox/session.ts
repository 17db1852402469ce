import { createReadStream, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { shellWord } from "../contract/wording.js";
import { allOf, type Launch } from "../system/process.js";

// A complaint comes back on the answer's own line, since it may be that the disk is full.
const SERVE =
  'set -f; while read -r call; do { said=$(exec 2>&1 >"$1/$call.out"; . "$1/$call"); set -- "$call" $? $said; printf "%s\\n" "$*"; } & done; wait';

export interface Session extends AsyncDisposable {
  launch: Launch;
}

/**
 * Runs several trusted commands in one sandbox, which takes ten times as long to start as they do. Their input and
 * output pass through files in a folder that nothing of an agent's can write to. To stop one is to stop all.
 */
export async function openSession(launch: Launch, folder: string, seenAt: string): Promise<Session> {
  const shell = await launch({ file: "/bin/sh", args: ["-c", SERVE, "sh", seenAt] });
  const complaint = allOf(shell.stderr);
  const ended = shell.exited.then(async () => Promise.reject(new Error(`the sandbox ended early: ${await complaint}`)));
  ended.catch(() => {});
  const waiting: ((answer: string[]) => void)[] = [];
  createInterface({ input: shell.stdout }).on("line", (line) => {
    const [call, ...answer] = line.split(" ");
    waiting[Number(call)]?.(answer);
  });

  return {
    launch: async ({ file, args, env = {} }) => {
      const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
      const call = waiting.length;
      const answered = new Promise<string[]>((resolve) => waiting.push(resolve));
      const exports = Object.entries(env).map(([name, value]) => `export ${name}=${shellWord(value ?? "")}\n`);
      const exited = allOf(stdin).then(async (input) => {
        if (input.length > 0) writeFileSync(`${folder}/${call}.in`, input);
        const source = input.length > 0 ? shellWord(`${seenAt}/${call}.in`) : "/dev/null";
        writeFileSync(
          `${folder}/${call}`,
          `${exports.join("")}exec ${[file, ...args].map(shellWord).join(" ")} <${source}\n`,
        );
        shell.stdin.write(`${call}\n`);
        const [code, ...said] = await Promise.race([answered, ended]);
        stderr.end(said.join(" "));
        createReadStream(`${folder}/${call}.out`)
          .on("error", (error) => stdout.destroy(error))
          .pipe(stdout);
        return Number(code);
      });
      return { stdin, stdout, stderr, exited, stop: shell.stop };
    },
    [Symbol.asyncDispose]: async () => {
      shell.stdin.end();
      await shell.exited;
    },
  };
}
