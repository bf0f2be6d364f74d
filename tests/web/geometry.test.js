import assert from "node:assert/strict";
import test from "node:test";
import { fan, indexOf } from "../../src/eldest/web/table/fan.js";
import { edgesOf, othersInOrder, ringOf } from "../../src/eldest/web/table/ring.js";
import { trickPlaces } from "../../src/eldest/web/table/tricks/places.js";

const ASPECTS = [200 / 280, 200 / 300, 200 / 350];
const ROOMS = [
  { width: 320, height: 568, shape: "upright" },
  { width: 375, height: 553, shape: "upright" },
  { width: 412, height: 840, shape: "upright" },
  { width: 512, height: 320, shape: "sideways" },
  { width: 950, height: 800, shape: "roomy" },
];

const meet = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01;
const cardAt = ({ x, y }, width, aspect) => ({ x: x - width / 2, y, width, height: width / aspect });
const cornerOf = (card, aspect) => ({
  ...card,
  width: card.width * indexOf(aspect).across,
  height: card.height * indexOf(aspect).down,
});

test("in a hand of any size every index shows, whichever card is raised", () => {
  for (const room of ROOMS)
    for (const aspect of ASPECTS)
      for (let dealt = 1; dealt <= 28; dealt++)
        for (let count = 1; count <= dealt; count++) {
          const { cardWidth, lift, height, places } = fan(count, dealt, aspect, room);
          const cards = places.map((place) => cardAt(place, cardWidth, aspect));
          const about = JSON.stringify({ room, aspect, dealt, count });
          cards.forEach((card, at) => {
            const index = cornerOf(card, aspect);
            assert.ok(card.x >= -room.width / 2 && index.y + index.height <= height, about);
            assert.ok(!cards.slice(at + 1).some((over) => meet(index, { ...over, y: over.y - lift })), about);
          });
        }
});

test("a trick for any number of players keeps to its box, and every index shows", () => {
  for (const aspect of ASPECTS)
    for (let players = 2; players <= 7; players++)
      for (const [width, height] of [[150, 250], [312, 76], [258, 150], [600, 400]]) {
        const { cardWidth, places } = trickPlaces(players, { width, height }, aspect, 96);
        const cards = places.map(({ x, y, z }) => ({ ...cardAt({ x, y: y - cardWidth / aspect / 2 }, cardWidth, aspect), z }));
        const about = JSON.stringify({ aspect, players, width, height });
        for (const card of cards) {
          assert.ok(Math.abs(card.x + card.width / 2) + card.width / 2 <= width / 2, about);
          assert.ok(Math.abs(card.y + card.height / 2) + card.height / 2 <= height / 2, about);
          assert.ok(!cards.some((over) => over !== card && over.z >= card.z && meet(cornerOf(card, aspect), over)), about);
        }
      }
});

test("seats go round in the direction of play", () => {
  assert.deepEqual(othersInOrder({ players: 4, bottom: 1, clockwise: true }), [2, 3, 0]);
  assert.deepEqual(othersInOrder({ players: 4, bottom: 1, clockwise: false }), [0, 3, 2]);
});

test("no seat meets another, the turn-up's corner or the middle", () => {
  const [width, height, size] = [312, 300, { width: 74, height: 42 }];
  for (let players = 2; players <= 7; players++)
    for (const flat of [false, true]) {
      const edges = edgesOf(othersInOrder({ players, bottom: 0, clockwise: true }), 4, flat);
      const ring = ringOf({ width, height, edges, flat, sizeOf: () => size, corner: { width: 60, height: 80 } });
      const corner = { x: 0, y: height - 80, width: 60, height: 80 };
      const boxes = [corner, ...[...ring.places.values()].map((place) => ({ ...place, ...size }))];
      assert.equal(boxes.length, players);
      boxes.forEach((box, at) => {
        assert.ok(![...boxes.slice(0, at), ...ring.middles].some((other) => meet(box, other)), `${players} ${flat}`);
      });
    }
});
