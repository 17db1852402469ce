import { parseKnownFiles } from "@smithy/shared-ini-file-loader";
import type { Env } from "../../contract/host.js";

/** Reads the region of the current AWS profile from the user's AWS configuration files. */
export async function profileRegion(env: Env): Promise<string | undefined> {
  const profiles = await parseKnownFiles({});
  return profiles[env.AWS_PROFILE || "default"]?.region;
}
