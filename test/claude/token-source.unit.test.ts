import { expect, test, vi } from "vitest";
import { TokenSource } from "../../src/claude/providers/token-source.js";

test("a token is renewed before it expires, and serves until then if renewal fails", async ({ onTestFinished }) => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const obtain = vi
    .fn()
    .mockResolvedValueOnce({ value: "first", lifetimeMs: 600_000 })
    .mockResolvedValueOnce({ value: "second", lifetimeMs: 600_000 })
    .mockRejectedValue(new Error("refused"));
  const tokens = new TokenSource(obtain);
  const atMinute = async (minute) => {
    vi.setSystemTime(minute * 60_000);
    return (await tokens.headersFor()).authorization;
  };

  expect([await atMinute(0), await atMinute(7), await atMinute(9), await atMinute(18)]).toEqual([
    "Bearer first",
    "Bearer first",
    "Bearer second",
    "Bearer second",
  ]);
  expect(obtain).toHaveBeenCalledTimes(3);
  await expect(atMinute(19)).rejects.toThrow("refused");
});
