import { once } from "node:events";
import { createServer } from "node:net";
import { hasCode } from "../contract/errors.js";

const PORT_OF_SLOT_ZERO = 18_500;

export interface Slot extends Disposable {
  number: number;
}

/**
 * Takes the lowest number that no other ticket on this machine holds. A loopback port is the lock, because it has
 * the same reach as a database on localhost, across users and state folders, and is freed when its holder dies.
 */
export async function takeSlot(): Promise<Slot> {
  for (let number = 1; ; number++) {
    const server = createServer((socket) => socket.destroy());
    try {
      await once(server.listen(PORT_OF_SLOT_ZERO + number, "127.0.0.1").unref(), "listening");
      return { number, [Symbol.dispose]: () => void server.close() };
    } catch (error) {
      if (!hasCode(error, "EADDRINUSE")) throw error;
    }
  }
}
