import { once } from "node:events";
import { createServer } from "node:net";
import { hasErrorCode } from "../contract/errors.js";

// Each running ticket has its own number, which commands get as OFFSHOOT_SLOT. A process reserves the number N by
// listening on this port plus N.
const BASE_PORT = 18_500;

interface Slot extends Disposable {
  number: number;
}

/**
 * Reserves the lowest number that no other running ticket on this machine has. Commands get it as OFFSHOOT_SLOT, and
 * can use it to give each ticket its own database. The reservation is a listening port on localhost, because all users
 * of the machine share those ports, and a port is freed when its process dies.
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
