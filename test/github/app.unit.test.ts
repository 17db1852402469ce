import { expect, test } from "vitest";
import { parseAppKey } from "../../src/github/tokens/app-key.js";
import { PRIVATE_KEY } from "../support/github/app.js";

test("an App's key works however it was pasted, and anything else is refused without being quoted", () => {
  const { key, lines } = parseAppKey(PRIVATE_KEY);
  const pasted = ["\\n", "\\r\\n", "\r\n", "\n    ", " ", ""].map((lineEnd) => PRIVATE_KEY.replaceAll("\n", lineEnd));

  for (const text of [...pasted, `"${PRIVATE_KEY}"`, key.export({ type: "pkcs8", format: "pem" })])
    expect(parseAppKey(text).key.equals(key)).toBe(true);
  for (const text of pasted) expect(lines.filter((line) => !text.includes(line))).toEqual([]);
  for (const text of ["a-client-secret", PRIVATE_KEY.slice(0, 300), PRIVATE_KEY.replace(lines[0], "")])
    expect(() => parseAppKey(text)).toThrow(/^`github-app-private-key` is not an RSA private key\.[^+/]+$/);
});
