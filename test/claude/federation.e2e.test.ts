import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { addTickets, outcomes } from "../support/backlog.js";
import { searchFor } from "../support/clouds.js";
import { Runner } from "../support/runner.js";
import { bash, ticketIn, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const SUBJECT = "repo:owner/remote:environment:offshoot";
const jwtOf = (jti) =>
  `e30.${Buffer.from(JSON.stringify({ sub: SUBJECT, jti })).toString("base64url")}.CANARY-signature`;

/** Stands in for Anthropic's token exchange and for GitHub's OIDC provider, in front of the scripted model. */
async function federated(world, { seconds = 600, accepts = true } = {}) {
  const seen = { exchanged: [], tokens: new Map(), identities: 0 };
  world.model.guard = ({ headers }) =>
    seen.tokens.get(headers.authorization) > Date.now() && headers["anthropic-beta"].includes("oauth-2025-04-20")
      ? null
      : { status: 401, message: "Expired" };
  const api = await world.serve(async (request, response) => {
    if (
      request.url === "/oidc?audience=https%3A%2F%2Fapi.anthropic.com" &&
      request.headers.authorization === "Bearer CANARY-request"
    )
      return response.end(JSON.stringify({ value: jwtOf(++seen.identities) }));
    if (request.url !== "/v1/oauth/token") return world.model.server.emit("request", request, response);
    const { assertion, federation_rule_id: rule, organization_id: organization } = JSON.parse(await text(request));
    if (!accepts || rule !== "fdrl_1" || organization !== "org" || seen.exchanged.includes(assertion))
      return response.writeHead(401).end("{}");
    const access_token = `CANARY-access-${seen.exchanged.push(assertion)}`;
    seen.tokens.set(`Bearer ${access_token}`, Date.now() + seconds * 1000);
    await sleep(200);
    response.end(JSON.stringify({ access_token, token_type: "Bearer", expires_in: seconds }));
  });
  Object.assign(world.env, {
    ANTHROPIC_API_KEY: "",
    ANTHROPIC_BASE_URL: api.url,
    ANTHROPIC_FEDERATION_RULE_ID: "fdrl_1",
    ANTHROPIC_ORGANIZATION_ID: "org",
  });
  const inActions = {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${api.url}/oidc`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "CANARY-request",
  };
  return { seen, inActions };
}

test("the Action signs in with GitHub's identity, renews in mid-ticket, and shows nobody a token", async ({
  world,
  model,
}) => {
  const { seen, inActions } = await federated(world, { seconds: 4 });
  model.play(bash(`${searchFor(world)}; sleep 4`), write("new.txt", "x"));
  const runner = new Runner(world);
  Object.assign(runner.env, inActions);

  const { code, stdout } = await runner.main({ "anthropic-api-key": "" });

  expect([code, model.toolResults[0], stdout.match(/CANARY-/)]).toEqual([0, "offshoot-placeholder", null]);
  expect(seen.exchanged.length).toBeGreaterThan(1);
});

test("all the agents of a run share one exchange of the identity in a file", async ({ world, repo, model }) => {
  const { seen } = await federated(world);
  addTickets(repo, { A: "", B: "", C: "" });
  model.play((call) => write(`${ticketIn(call)}.txt`, "x"));

  const { json } = await world.backlog([], {
    env: { ANTHROPIC_IDENTITY_TOKEN_FILE: world.file("jwt", `${jwtOf(1)}\n`) },
  });

  expect([Object.values(outcomes(json)), seen.exchanged]).toEqual([Array(3).fill("succeeded"), [jwtOf(1)]]);
});

test.for([
  ["is renewed once the file has a new identity", 2, null],
  ["says that the file's identity is used up", 1, { code: "bad-key", message: expect.stringContaining("used before") }],
])("a token that the API revokes %s", async ([, jti, reason], { world, model }) => {
  const { seen } = await federated(world);
  const file = world.file("jwt", jwtOf(1));
  model.play(() => {
    seen.tokens.clear();
    world.file("jwt", jwtOf(jti));
    return write("new.txt", "x");
  });

  const { ticket } = await world.run([], { env: { ANTHROPIC_IDENTITY_TOKEN_FILE: file } });

  expect([ticket.reason, ticket.files]).toEqual([reason, ["new.txt"]]);
});

test("a refused identity stops the run, and shows the subject that the rule has to match", async ({ world, repo }) => {
  const { inActions } = await federated(world, { accepts: false });
  addTickets(repo, { A: "", B: "" });

  const { json, stdout, stderr } = await world.backlog(["--concurrency", "1"], { env: inActions });

  expect(outcomes(json)).toEqual({ A: "failed: bad-key", B: "cancelled: bad-key" });
  expect([json.tickets[0].reason.message.includes(SUBJECT), (stdout + stderr).includes("CANARY")]).toEqual([
    true,
    false,
  ]);
});
