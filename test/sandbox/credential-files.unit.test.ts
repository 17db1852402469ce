import { chmodSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { credentialFilesIn } from "../../src/sandbox/credential-files.js";
import { test } from "../support/world.js";

const RANDOM = "Zk3Qw9Lm2Xp7Rt5Vb8Nc1Hs4Jd6Fg0Ya3Ue7";
const KEY = `-----BEGIN EC PRIVATE KEY-----\n${RANDOM}\n-----END EC PRIVATE KEY-----\n`;
const ACCOUNT = JSON.stringify({ type: "service_account", private_key: KEY });
const LOGIN = JSON.stringify({ type: "authorized_user", refresh_token: RANDOM });

function isCovered(world, [path, content, mode, folderMode = 0o755]) {
  const top = world.folder("tool", { [path]: content });
  chmodSync(join(top, path), mode);
  chmodSync(dirname(join(top, path)), folderMode);
  return credentialFilesIn(top, [join(top, "bin")]).some((cover) => cover.path === join(top, path));
}

test.for(
  Object.entries({
    "a private key": ["etc/deep/deploy", KEY, 0o644],
    "a service account": ["share/project-1234.json", ACCOUNT, 0o644],
    "a user's login to a cloud": ["share/default.json", LOGIN, 0o644],
    "a script with a token in it": ["bin/release.sh", `#!/bin/sh\nT=ghp${"_"}${RANDOM} publish`, 0o755],
    "settings with a token, beside the programs": ["bin/tool.yml", `api_token: ${RANDOM}`, 0o644],
    "settings that are marked as a program": ["bin/config.json", `{"password":"${RANDOM}"}`, 0o755],
    "an installation's settings with a token": ["etc/azure.json", `{"clientSecret":"${RANDOM}"}`, 0o644],
    "a cluster's login": ["share/cluster", `user:\n  client-key-data: ${btoa(KEY)}\n`, 0o644],
    "a key with a year for its ending": ["etc/key.2024", KEY, 0o644],
    "any private file beside the programs": ["bin/notes", "ann, plum", 0o600],
    "a private file with a password": ["etc/tool.conf", "password plum", 0o600],
    "a private key store": ["etc/release.jks", "\0\x01", 0o600],
    "a private key file in a package": ["lib/node_modules/tool/own.pem", KEY, 0o600],
    "a key under a strict umask": ["etc/deploy", KEY, 0o600, 0o700],
  }),
)("%s is covered", ([, file], { world }) => {
  expect(isCovered(world, file)).toBe(true);
});

test.for(
  Object.entries({
    "a private program": ["bin/tool", "#!/bin/sh\nlogin --token $TOKEN", 0o700],
    "a program that reads keys": ["bin/tool", `grep -e '-----BEGIN PRIVATE KEY-----' "$1" | sed '/-----END /q'`, 0o755],
    "the key of a package's own tests": ["lib/python3/test/key.pem", KEY, 0o644],
    "settings with a default password": ["conf/users.properties", "password=s3cret-default", 0o644],
    "a private certificate": ["etc/ca.pem", `-----BEGIN CERTIFICATE-----\n${RANDOM}\n-----END CERTIFICATE-----`, 0o600],
    "a private file with no sign of a credential": ["etc/state.json", '{"version":"1.2.3"}', 0o600],
    "settings under a strict umask": ["conf/java.security", "keystore.type=pkcs12", 0o600, 0o700],
    "a script's data under a strict umask": ["bin/words", "plum", 0o600, 0o700],
  }),
)("%s is shown", ([, file], { world }) => {
  expect(isCovered(world, file)).toBe(false);
});
