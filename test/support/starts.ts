/** Code for Offshoot's process to preload. It logs each program that Offshoot starts, on the host or in a sandbox. */
export const logStarts = (log) => `
  const processes = require("node:child_process");
  const { spawn } = processes;
  const note = (line) => require("node:fs").appendFileSync(${JSON.stringify(log)}, "start " + line + "\\n");
  processes.spawn = (file, args, options) => {
    note(file === "git" ? "git " + args.join(" ") : file.split("/").at(-1));
    if (args.some((word) => /(^|\\/bin\\/)git$/.test(word))) note("git in a sandbox");
    const child = spawn(file, args, options);
    // A shell that several commands share gets each on its standard input.
    const write = child.stdin.write.bind(child.stdin);
    child.stdin.write = (text, ...rest) => {
      if (String(text).includes(" exec git ")) note("git in a sandbox");
      return write(text, ...rest);
    };
    return child;
  };
  require("node:module").syncBuiltinESMExports();`;
