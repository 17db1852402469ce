// The scripted agent's tools. One shell stays in the sandbox for a whole run, as claude does, so that
// background jobs, temporary files and the working folder last from one call to the next.

/** Reads a tool's name and two arguments, and answers with the output and the exit code. Each ends in a NUL. */
const LOOP = String.raw`
own=$TMPDIR/.scripted-agent
while IFS= read -rd '' tool && IFS= read -rd '' first && IFS= read -rd '' second; do
  calls=$((calls + 1))
  case $tool in
    Bash) (trap 'pwd > "$own.cwd"' EXIT; eval "$first") ;;
    Write) { [[ $first != */* ]] || mkdir -p -- "$(dirname -- "$first")"; } && printf %s "$second" > "$first" ;;
    Read) cat -n -- "$first" ;;
  esac < /dev/null > "$own.$calls" 2>&1
  code=$?
  [[ -s $own.$calls ]] && tr -d '\0' < "$own.$calls"
  printf '\0%s\0' $code
  [[ -s $own.cwd ]] && IFS= read -r cwd < "$own.cwd" && cd "$cwd" 2> /dev/null
done
`;

export class Shell {
  #running;
  #chunks;
  #unread = "";

  static async start(launch, env) {
    const shell = new Shell();
    shell.#running = await launch({ file: "/bin/bash", args: ["--norc", "-c", LOOP], env });
    shell.#running.stderr.resume();
    shell.#chunks = shell.#running.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
    return shell;
  }

  async call(tool, first, second = "") {
    this.#running.stdin.write(`${tool}\0${first}\0${second}\0`);
    const output = await this.#nextField();
    return { output: output.trimEnd(), code: Number(await this.#nextField()) };
  }

  /** Ends the shell, and all that it started. */
  close() {
    this.#running.stop();
    return this.#running.exited;
  }

  async #nextField() {
    while (!this.#unread.includes("\0")) {
      const { value, done } = await this.#chunks.next();
      if (done) throw new Error("The scripted agent's shell has ended.");
      this.#unread += value;
    }
    const end = this.#unread.indexOf("\0");
    const field = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return field;
  }
}
