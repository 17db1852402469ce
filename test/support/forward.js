// forward.js PORT SOCKET COMMAND...: runs the command, while PORT on loopback leads to the socket file.
import { spawn } from "node:child_process";
import { connect, createServer } from "node:net";
import { networkInterfaces } from "node:os";

const [port, socket, file, ...args] = process.argv.slice(2);
if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("This must run with loopback as its only network.");

createServer((client) => {
  const far = connect(socket).on("error", () => client.destroy());
  client
    .on("error", () => far.destroy())
    .pipe(far)
    .pipe(client);
}).listen(Number(port), "127.0.0.1", () => {
  spawn(file, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
});
