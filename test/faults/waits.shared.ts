/** The remote runs this script before it answers a fetch. */
export function beforeFetch(world, script) {
  world.remote;
  const program = world.file("upload-pack", `#!/bin/sh\ncd '${world.root}'\n${script}\nexec git-upload-pack "$@"`);
  world.repo.git("config", "remote.origin.uploadpack", `'${program}'`);
}
