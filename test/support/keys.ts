import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A new SSH key, and the settings with which git signs with it. */
export function signingKey(world, name = "key") {
  const path = world.path(name);
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", path], { env: { PATH: world.env.PATH } });
  const signers = world.file(`${name}.signers`, `* ${readFileSync(`${path}.pub`, "utf8")}`);
  const settings = { "gpg.format": "ssh", "user.signingKey": path, "gpg.ssh.allowedSignersFile": signers };
  const flags = Object.entries(settings).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
  return {
    path,
    flags,
    configure: (repo) => Object.entries(settings).map(([key, value]) => repo.git("config", key, value)),
    /** Git's verdict on each commit's signature, oldest first: G is good, and N is none. */
    verdicts: (repo, range) => repo.lines(...flags, "log", "--reverse", "--format=%G?", range).join(""),
  };
}
