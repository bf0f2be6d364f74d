import assert from "node:assert/strict";
import test from "node:test";
import { EMPTY, LONGEST_QUEUE, reduce, stepBetween, turnToOffer } from "../../src/eldest/web/table/store.js";

const state = (version, more = {}) =>
  Object.freeze({
    version,
    revision: version,
    deal_number: 1,
    taken_back: 0,
    over: false,
    legal_moves: [],
    view: {},
    ...more,
  });
const arrived = (version, more) => ({ type: "arrived", state: state(version, more) });
const chose = (version, ...moves) => ({ type: "chose", version, moves });
const SHOW = [{ type: "showing" }, { type: "shown" }];
const versions = (store) => store.queue.map(({ version }) => version);

/** Each store is frozen, so a reducer that changed one would throw. */
const after = (...actions) =>
  actions.flat().reduce((store, action) => {
    for (const part of [store, store.queue, store.pending, store.pending?.moves]) Object.freeze(part);
    return reduce(store, action);
  }, EMPTY);

const DISCARDS = ["discard 2C", "discard 3C", "done"];
const discarding = [arrived(4, { legal_moves: DISCARDS }), ...SHOW, chose(4, ...DISCARDS)];

test("states are shown one at a time, in order", () => {
  const store = after(arrived(1), arrived(2), arrived(3), SHOW, SHOW[0], SHOW[0]);
  assert.deepEqual([store.shown.version, store.showing.version, versions(store)], [1, 2, [3]]);
  assert.equal(store.latest.version, 3);
});

test("an answer that a push has overtaken changes nothing", () => {
  const store = after(arrived(2));
  assert.equal(reduce(store, arrived(1)), store);
});

test("news of the seats replaces the waiting state of the same version", () => {
  const { queue } = after(arrived(1), arrived(2), arrived(2, { revision: 3 }));
  assert.deepEqual(queue.map(({ revision }) => revision), [1, 3]);
});

test("moves that were taken back are never shown", () => {
  assert.deepEqual(versions(after(arrived(1), arrived(2), arrived(3, { taken_back: 1 }))), [3]);
});

test("a page that is far behind goes to the newest state", () => {
  const many = Array.from({ length: LONGEST_QUEUE + 1 }, (_, version) => arrived(version));
  assert.deepEqual(versions(after(many)), [LONGEST_QUEUE]);
});

test("the turn is offered only when the table has caught up and nothing is being sent", () => {
  const mine = arrived(2, { legal_moves: ["AS", "KS"] });
  assert.equal(turnToOffer(after(arrived(1), mine, SHOW)), null);
  assert.equal(turnToOffer(after(mine, SHOW[0])), null);
  assert.equal(turnToOffer(after(mine, SHOW)), mine.state);
  assert.equal(turnToOffer(after(mine, SHOW, chose(2, "AS"))), null);
});

test("a second choice is ignored while the first is being sent", () => {
  assert.deepEqual(after(discarding, chose(4, "done")).pending, { version: 4, moves: DISCARDS });
});

test("a choice made in an earlier position is ignored", () => {
  assert.equal(after(arrived(4), SHOW, arrived(5), chose(4, "AS")).pending, null);
});

test("a pending move outlasts a lost connection, and the state that mends it", () => {
  const store = after(discarding, { type: "connection", connected: false });
  const mended = [{ type: "connection", connected: true }, arrived(4, { revision: 9 })].reduce(reduce, store);
  assert.deepEqual([store.connected, mended.connected], [false, true]);
  assert.equal(mended.pending, store.pending);
});

test("each move of several is settled once, though both a push and the answer tell of it", () => {
  const next = arrived(5, { legal_moves: DISCARDS.slice(1) });
  assert.deepEqual(after(discarding, next, next).pending, { version: 5, moves: DISCARDS.slice(1) });
  assert.equal(after(discarding, next, arrived(6, { legal_moves: ["done"] }), arrived(7)).pending, null);
});

test("the rest of several moves are dropped when the turn has ended without them", () => {
  for (const overtaking of [
    arrived(5),
    arrived(9, { legal_moves: DISCARDS }),
    arrived(5, { legal_moves: DISCARDS, deal_number: 2 }),
    arrived(5, { legal_moves: DISCARDS, taken_back: 1 }),
  ])
    assert.equal(after(discarding, overtaking).pending, null);
});

test("a refusal gives the turn back, and is remembered so that a forced move is not tried for ever", () => {
  const store = after(discarding, { type: "refused", version: 4 });
  assert.deepEqual([turnToOffer(store).version, store.tried], [4, 4]);
});

test("a late refusal does not cancel a later move", () => {
  const store = after(discarding, arrived(5, { legal_moves: DISCARDS }), { type: "refused", version: 4 });
  assert.equal(store.pending.version, 5);
});

test("skipping passes over the rest of this deal, and none of the next", () => {
  const skipped = [arrived(1), ...SHOW, arrived(2), arrived(3), { type: "skip" }];
  assert.deepEqual(versions(after(skipped)), [3]);
  const second = { deal_number: 2 };
  assert.deepEqual(versions(after(skipped, arrived(4), arrived(5, second), arrived(6, second))), [5, 6]);
  assert.equal(after(skipped, arrived(4, { taken_back: 1 })).skipping, null);
});

test("each kind of step is told from the two states", () => {
  const steps = [
    [null, state(0, { view: null }), "lobby"],
    [state(0, { view: null }), state(0), "sit"],
    [state(1), state(1), "seats"],
    [state(1), state(2), "move"],
    [state(1), state(2, { taken_back: 1 }), "undo"],
    [state(1), state(2, { deal_number: 2 }), "deal"],
    [state(1), state(2, { over: true }), "deal"],
  ];
  for (const [before, next, step] of steps) assert.equal(stepBetween(before, next), step);
});
