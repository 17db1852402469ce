import * as z from "zod";
import type { ApiCall, GitHub } from "./client.js";

const FIRST_ANSWER_MS = 4000;
const CALL_LIMIT_MS = 20_000;

/**
 * Returns a client for a command that a person is waiting for. It throws within seconds if GitHub does not answer, and
 * its reads give up soon, where those of a run would wait for minutes until a rate limit is reset.
 */
export async function withTimeLimits(github: GitHub, stop: AbortSignal): Promise<GitHub> {
  const within = (limitMs: number, call: ApiCall): ApiCall => {
    return { ...call, signal: AbortSignal.any([stop, AbortSignal.timeout(limitMs)]) };
  };
  await github.send(within(FIRST_ANSWER_MS, { route: "GET ~", needs: "contents: read" }), z.unknown());

  const limited: GitHub = Object.create(github);
  limited.send = (call, schema) => github.send(within(CALL_LIMIT_MS, call), schema);
  limited.list = (call, schema, key) => github.list(within(CALL_LIMIT_MS, call), schema, key);
  return limited;
}
