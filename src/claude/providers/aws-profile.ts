import { parseKnownFiles } from "@smithy/shared-ini-file-loader";
import type { Env } from "../../contract/host.js";

export async function profileRegion(env: Env): Promise<string | undefined> {
  return (await parseKnownFiles({}))[env.AWS_PROFILE || "default"]?.region;
}
