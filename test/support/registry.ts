import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { FAKE_RESULT } from "./world.js";

/** An npm registry on loopback, with claude's two packages in their real layout and a script for the binary. */
export async function fakeRegistry(world, version) {
  const wrapper = "@anthropic-ai/claude-code";
  const native = `${wrapper}-${process.platform}-${process.arch}`;
  const claude = `#!/bin/sh\ncat >/dev/null\necho '${JSON.stringify({ ...FAKE_RESULT, result: "from the registry" })}'`;
  const manifests = {
    [wrapper]: { name: wrapper, version, optionalDependencies: { [native]: version } },
    [native]: { name: native, version },
  };
  const tarballs = {};
  for (const [name, manifest] of Object.entries(manifests)) {
    const cwd = world.folder(name, {
      "package/package.json": JSON.stringify(manifest),
      ...(name === native && { "package/claude": claude }),
    });
    tarballs[name] = execFileSync("tar", ["-cz", "package"], { cwd });
    manifest.dist = { integrity: `sha512-${createHash("sha512").update(tarballs[name]).digest("base64")}` };
  }
  const registry = await world.serve((request, response) => {
    const name = decodeURIComponent(request.url)
      .slice(1)
      .replace(/\/-\/.*/, "");
    const manifest = manifests[name];
    if (!manifest) return void response.writeHead(404).end();
    if (!request.url.endsWith(".tgz")) {
      const versions = {
        [version]: { ...manifest, dist: { ...manifest.dist, tarball: `${registry.url}/${name}/-/package.tgz` } },
      };
      return void response.end(JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
    }
    response.end(tarballs[name]);
  });
  return {
    ...registry,
    tamper: () => Object.assign(tarballs, { [native]: tarballs[wrapper] }),
    env: { OFFSHOOT_CLAUDE_PATH: "", npm_config_registry: registry.url, npm_config_update_notifier: "false" },
  };
}
