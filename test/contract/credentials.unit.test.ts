import { expect, test } from "vitest";
import { credentialsInFile } from "../../src/contract/credentials/files.js";
import { credentialsInValue } from "../../src/contract/credentials/values.js";

// All values here are made up. Those in a service's format are put together, so that no scanner takes them for real.
const RANDOM = "9f27c41be0d35a68";
const LONG = "Zk3Qw9Lm2Xp7Rt5Vb8Nc1Hs4Jd6Fg0Ya3Ue7";
const GITHUB = `ghp${"_"}${LONG}`;
const KEY_BODY = `${LONG}${LONG}\n${LONG}`;
const KEY = `-----BEGIN PRIVATE KEY-----\n${KEY_BODY}\n-----END PRIVATE KEY-----\n`;

test.for([
  ["NPM_TOKEN", RANDOM],
  ["PAYMENTS_KEY", `live-${RANDOM}`],
  ["PGPASSWORD", "hunter2"],
  ["DB_PASSWORD_PROD", "plum-orchard"],
  ["HEROKU_KEY", "31228119-9d4a-4e7b-a1c5-668800224466"],
  ["DB_PASS", "Tr0ub4dor&3"],
  ["MYSQL_PWD", "correct horse battery staple"],
  ["SECRET_KEY_BASE", RANDOM],
  ["clientSecret", "plum-orchard-gate"],
  ["AWS_SECRET_ACCESS_KEY", `/a${LONG}/x`],
  ["SECRET_KEY_BASE", "plum-orchard-gate"],
  ["DB_PASSWORD_STG", "plum-orchard"],
  ["PASSWORD_REPORTING", "Tr0ub4dor&3"],
  ["MNEMONIC", "plum orchard gate river stone lamp"],
  ["BOT", `123456789:AA${LONG}`],
  ["DSN", "app:Tr0ub4dor3@tcp(db.example.com:3306)/app", "Tr0ub4dor3"],
  ["PROXY", `http://localhost:3000/?token=${GITHUB}`, GITHUB],
  ["MAILER", LONG],
  ["DEPLOY_ID", GITHUB],
  ["AUTHORIZATION", `Bearer ${RANDOM}`, RANDOM],
  ["DATABASE_URL", "postgres://app:p%40ss-w0rd9@db.example.com/app", "p@ss-w0rd9"],
  ["REDIS_URL", `redis://:${RANDOM}@cache:6379`, RANDOM],
  ["SENTRY_DSN", `https://${RANDOM}@o1.ingest.example.com/2`, RANDOM],
  ["FEED", `https://example.com/feed?page=2&api_key=${RANDOM}`, RANDOM],
  ["SLACK_URL", `https://hooks.example.com/services/T01/B02/${LONG}`, LONG],
  ["CONNECTION", "Server=db;Uid=app;Pwd=Tr0ub4dor3;", "Tr0ub4dor3"],
  ["MAVEN_OPTS", `-Xmx1g -Drepo.password=${RANDOM}`, RANDOM],
  ["COMPOSER", `{"github": {"token": "${RANDOM}"}}`, RANDOM],
  ["SIGNER", KEY, KEY_BODY],
  ["SIGNER", KEY.replaceAll("\n", "\\n"), KEY_BODY],
])("%s=%s is a secret", ([name, value, part = value]) => {
  expect([...new Set(credentialsInValue(name, value))]).toEqual([part]);
});

test.for([
  ["NODE_ENV", "development"],
  ["PASSWORD", "postgres"],
  ["DB_PASSWORD", "wordpress"],
  ["ADMIN_PASSWORD", "Password123"],
  ["DB_PASSWORD", "shop_dev"],
  ["DATABASE_URL", "postgres://shop:shop_test@db/shop_test"],
  ["DSN", `app:${RANDOM}@tcp(localhost:3306)/app`],
  ["FORGOT_PASSWORD", "/forgot-password"],
  ["FETCH_CREDENTIALS", "same-origin"],
  ["CSRF_TOKEN", "X-CSRF-Token"],
  ["SESSION_MODEL", "claude-sonnet-4-20250514"],
  ["AUTH_HANDLER", "OAuth2ClientV2Handler"],
  ["JWT_SECRET", "test-secret"],
  ["API_KEY", "your-api-key-here"],
  ["API_KEY", "<paste it>"],
  ["API_KEY", "sk-xxxxxxxxxxxx"],
  ["TOKEN", "$OTHER_NAME"],
  ["API_URL", "http://localhost:3000/api"],
  ["DATABASE_URL", `postgres://app:${RANDOM}@127.0.0.1:5432/app`],
  ["DATABASE_URL", "postgres://postgres:postgres@db:5432/app"],
  ["TOKEN_URL", "https://login.example.com/oauth2/token"],
  ["REGISTRY", "ssh://git@example.com/acme/packages"],
  ["TOKEN_TTL", "31536000000000"],
  ["ACCESS_TOKEN_EXPIRES_IN", "86400s"],
  ["PASSWORD_HASHER", "argon2id"],
  ["SECRET_BACKEND", "aws-secrets-manager"],
  ["OLDPWD", "/workspace"],
  ["MAX_TOKENS", "100000"],
  ["TOKENIZER", "bert-base-uncased"],
  ["AUTH_PROVIDER", "google-oauth2"],
  ["CACHE_KEY", `deps-${RANDOM}`],
  ["STORAGE_KEY", "userProfileSettingsV2"],
  ["NEXT_PUBLIC_MAPS_KEY", LONG],
  ["GOOGLE_APPLICATION_CREDENTIALS", "/home/ann/keys/project-1234.json"],
  ["PWD", "/home/ann/project"],
  ["BASE", `${RANDOM}${RANDOM}9f27c41b`],
  ["TENANT", "3f2b8c1e-9d4a-4e7b-a1c5-6d8e0f2a4b6c"],
  ["CLIENT_ID", LONG],
  ["MODEL", "claude-sonnet-4-5-20250929-extended-context"],
  ["JAVA_TOOL_OPTIONS", "-Xmx2g -Dfile.encoding=UTF-8"],
])("%s=%s is none", ([name, value]) => {
  expect(credentialsInValue(name, value)).toEqual([]);
});

const valuesIn = (name, text) => credentialsInFile(name, text).map(({ value }) => value);

test.for([
  [".env", `PORT=3000\nAPI_KEY=${RANDOM}\nNODE_ENV=development`],
  [".env", `export API_KEY="${RANDOM}" # The live one.\r\nPORT=1\r\n`],
  [".env", `API_KEY = ${RANDOM} # The live one.\r\n`],
  [".env", `# API_KEY='${RANDOM}'\n`],
  [".env", `DATABASE_URL=mysql://app:${RANDOM}@db.example.com/app?ssl=true\n`],
  [".env", `API_KEY=\`${RANDOM}\`\n`],
  [".npmrc", `//registry.example.com/:_authToken=${RANDOM}\n`],
  [".netrc", `machine example.com login ann password ${RANDOM}\n`],
  [".pgpass", `db.example.com:5432:*:ann:${RANDOM}\n`],
  [".git-credentials", `https://ann:${RANDOM}@example.com\nhttps://example.org\n`],
  ["local.json", `{"db":{"host":"db.example.com","password":"${RANDOM}"},"debug":true}`],
  ["database.yml", `production:\n  user: app\n  password: ${RANDOM}\n`],
  ["secrets.toml", `[db]\npassword = "${RANDOM}"\n`],
  ["settings.xml", `<server><id>releases</id><password>${RANDOM}</password></server>`],
  ["App.config", `<add key="ApiKey" value="${RANDOM}" />`],
  ["wp-config.php", `define('DB_PASSWORD', '${RANDOM}');`],
  ["local.py", `TOKEN = os.environ["TOKEN"]\nconfig["SECRET_KEY"] = "${RANDOM}"\nPASSWORD = read_password()\n`],
  ["master.key", `${RANDOM}\n`],
])("in %s, the value is found in %j", ([name, text]) => {
  expect(valuesIn(name, text)).toEqual([RANDOM]);
});

test.for([
  ["id", KEY],
  ["account.json", JSON.stringify({ type: "service_account", project_id: "demo", private_key: KEY }, null, 2)],
  [".env", `PRIVATE_KEY="${KEY}"\n`],
  ["secrets.yml", `private_key: ${KEY}`],
])("in %s, a private key is found, and not the line that all keys begin with", ([name, text]) => {
  expect(valuesIn(name, text)).toEqual([KEY_BODY]);
});

test("a quoted value of several lines is found whole", () => {
  expect(valuesIn(".env", `PORT="1"\nSIGNING_SECRET="plum orchard\ngate river"\nHOST="a"\n`)).toEqual([
    "plum orchard\ngate river",
  ]);
});

test("the names and the empty values of a file are no secrets", () => {
  const text =
    "# Get a token: see the team's handbook\nSTRIPE_SECRET_KEY=\nSESSION_SECRET=''\nPASSWORD= # Ask for it.\n";

  expect(valuesIn(".env", text)).toEqual([]);
});
