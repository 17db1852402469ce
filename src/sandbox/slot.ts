import { once } from "node:events";
import { createServer } from "node:net";
import { hasErrorCode } from "../contract/errors.js";

// A process holds slot N by listening on this port plus N.
const BASE_PORT = 18_500;

interface Slot extends Disposable {
  number: number;
}

/**
 * Takes the lowest slot number that no other ticket on this machine holds. A project can use the number to give each
 * ticket its own database. The lock is a loopback port: like a database on localhost, a port is shared by all users and
 * state folders, and it is freed when its holder dies.
 */
export async function takeSlot(): Promise<Slot> {
  for (let number = 1; ; number++) {
    const slot = await tryTakeSlot(number);
    if (slot) return slot;
  }
}

async function tryTakeSlot(number: number): Promise<Slot | null> {
  const server = createServer((socket) => socket.destroy());

  try {
    server.listen(BASE_PORT + number, "127.0.0.1").unref();
    await once(server, "listening");
  } catch (error) {
    if (hasErrorCode(error, "EADDRINUSE")) return null;
    throw error;
  }

  return {
    number,
    [Symbol.dispose]: () => {
      server.close();
    },
  };
}
