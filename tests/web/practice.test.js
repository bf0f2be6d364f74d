import assert from "node:assert/strict";
import { test } from "node:test";
import { dailies, streakUntil } from "../../src/eldest/web/practice/kept.js";
import { luckOrPlay } from "../../src/eldest/web/review/luck.js";

test("a streak runs over a new year and across games, and an unfinished day ends it", () => {
  for (const [game, day, done] of [
    ["don", "2026-12-29", true],
    ["don", "2026-12-30", false],
    ["don", "2026-12-31", true],
    ["cinch", "2027-01-01", true],
    ["don", "2027-01-01", true],
  ])
    dailies.put({ id: `${game} ${day}`, game, day, done });
  assert.deepEqual(["2027-01-02", "2027-01-01", "2026-12-29"].map(streakUntil), [0, 2, 1]);
});

test("a poor result is put down to luck only as far as the mistakes do not explain it", () => {
  const verdict = (cost, change) => luckOrPlay([{ expected: 5 }, { mistake: cost > 0, cost }], change).id;
  assert.equal(verdict(0, 5), "review-luck-sound");
  assert.equal(verdict(0, -4), "review-luck-bad");
  assert.equal(verdict(3, 2), "review-luck-play");
  assert.equal(verdict(3, -4), "review-luck-both");
  assert.equal(verdict(3, 7), "review-luck-kind");
});
