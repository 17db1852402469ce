// forward.js '{"PORT": "SOCKET"}' COMMAND...: runs the command, while each port on loopback leads to its socket file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { networkInterfaces } from "node:os";

const [sockets, file, ...args] = process.argv.slice(2);
if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("This must run with loopback as its only network.");

for (const [port, socket] of Object.entries(JSON.parse(sockets))) {
  const server = createServer((client) => {
    const far = connect(socket).on("error", () => client.destroy());
    client
      .on("error", () => far.destroy())
      .pipe(far)
      .pipe(client);
  });
  await once(server.listen(Number(port), "127.0.0.1"), "listening");
}
spawn(file, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
