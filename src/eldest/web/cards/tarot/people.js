// Pictures of the lowest trumps and the fools: people of every station.
import { around, flip, mirrored } from "../svg.js";
import {
  arm,
  brimmedHat,
  cloak,
  coronet,
  cross,
  crown,
  ermine,
  gown,
  hand,
  head,
  leg,
  legs,
  seated,
  throne,
  tunic,
  turban,
} from "./figures.js";
import { ground, heart, horse, hound, sceptre, shield, sky, sprig, tiles } from "./scenery.js";
import { cut, disc, dot, hatch, put, repeat, rod, shape, star } from "./woodcut.js";

export const foolsCap =
  shape("gold", "M-9-16Q-8-36 5-43Q4-30 9-16Z") +
  shape("red", "M0-13L-16-7Q-20-22-32-13C-32-36-6-36 0-13Z") +
  shape("blue", "M0-13L16-7Q20-22 32-13C32-36 6-36 0-13Z") +
  mirrored(disc("gold", 32, -10, 3.8, 1.5)) +
  disc("red", 6, -44, 3.5, 1.5);

const motley =
  tunic("red", "blue") +
  shape("gold", "M-8-1L-26 14L-14 13L-13 26L-4 17L0 29L4 17L13 26L14 13L26 14L8-1Z", 1.7);

const stride =
  leg("blue", [-8, 70], [-14, 104], [-32, 128], 1, "red") +
  leg("red", [8, 70], [27, 98], [27, 133], 1, "blue");

export const wanderingFool = () => [
  sky(),
  ground(),
  put([72, 216], sprig),
  put(
    [8, 74, 1.05],
    rod("brown", "M14 42L-70-26", 3.5),
    shape("white", "M-62-20C-88-6-80 20-62 19C-42 20-40-6-62-20Z"),
    cut("M-62-18L-69 4M-62-18L-55 4"),
    shape("red", "M-62-20L-72-32L-61-28L-52-32Z", 1.6),
    stride,
    rod("gold", "M54 18L46 140", 3.5),
    arm("red", [32, 38], [52, 40]),
    motley,
    arm("blue", [-30, 42], [-8, 26]),
    head({ hat: foolsCap, look: 2 }),
  ),
  put([-54, 198, 1.05, -28], hound("white")),
];

export const drummingFool = () => [
  sky(),
  ground(),
  put([-70, 216], sprig),
  put([72, 216], sprig),
  put(
    [-2, 74, 1.05],
    stride,
    motley,
    head({ hat: foolsCap, look: 2 }),
    shape("gold", "M3-7L56 0L72-8L68 20L54 7L3-4Z", 1.9),
    arm("red", [40, 32], [38, 4]),
    cut("M14 6L-22 52", 3),
    put(
      [-28, 70, 1, 14],
      shape("white", "M-24-16V20Q0 32 24 20V-16Z"),
      cut("M-23-12L-15 22L-8-8L0 25L8-8L15 22L23-12", 2, "red"),
      rod("gold", "M-24 20Q0 31 24 20", 3.5),
      shape("gold", "M-25-16a25 9 0 1 0 50 0a25 9 0 1 0-50 0Z"),
      shape("white", "M-19-17a19 5 0 1 0 38 0a19 5 0 1 0-38 0Z", 1.2),
    ),
    rod("brown", "M-62 18L-30 46", 2.5),
    disc("red", -29, 47, 4.5, 1.6),
    arm("blue", [-38, 34], [-55, 24]),
  ),
];

export const juggler = () => [
  sky(),
  ground(),
  put(
    [0, 66, 1.12],
    legs("blue", "red"),
    rod("gold", "M-36 26L-74 2", 3),
    arm("blue", [-34, 42], [-50, 18]),
    arm("red", [38, 36], [54, 18]),
    disc("red", 57, 0, 5.5),
    tunic("red", "blue"),
    head({ hair: "gold", hat: brimmedHat("green"), look: -1.5 }),
  ),
  mirrored(shape("brown", "M50 168H59L66 226H58Z")),
  shape("white", "M-62 140H62L76 164H-76Z"),
  shape("green", `M-76 164H76V178${"q-9.5 10-19 0".repeat(8)}Z`),
  cut("M-74 171H74", 2, "gold"),
  put([-46, 156], shape("gold", "M-11 0L-7-25H7L11 0Z"), cut("M-9-7H9")),
  put([48, 156], shape("red", "M-11 0L-7-25H7L11 0Z"), cut("M-9-7H9")),
  put(
    [-12, 152, 1, -12],
    shape("white", "M-7-7H7V7H-7Z", 1.7),
    mirrored(dot("ink", 3, -3, 1.4), dot("ink", 3, 3, 1.4)),
  ),
  disc("blue", 10, 154, 4.5, 1.6),
  disc("gold", 24, 151, 4.5, 1.6),
];

const tiara =
  shape("white", "M-14-11C-19-30-8-42 0-44C8-42 19-30 14-11Z") +
  rod("gold", "M-14-13Q0-17 14-13M-14-24Q0-28 14-24M-9-35Q0-38 9-35", 3) +
  put([0, -45, 0.7], cross);

/** Someone enthroned indoors. @param {string[]} parts */
const inState = (...parts) => [sky(), tiles, put([0, 80, 1.06], ...parts)];

export const popess = () =>
  inState(
    mirrored(
      shape("steel", "M58-52H76V118H58Z"),
      cut("M64-48V114M70-48V114", 1),
      shape("gold", "M54-62H80V-50H54ZM54 114H80V124H54Z"),
    ),
    shape("green", "M-58-46Q0-18 58-46V112H-58Z"),
    mirrored(cut("M48-38V100M36-32V20")),
    cloak("blue"),
    seated("red", "red"),
    arm("blue", [-32, 40], [-29, 58]),
    arm("blue", [32, 40], [29, 58]),
    shape("brown", "M-31 40H31V74H-31Z"),
    mirrored(
      shape("white", "M0 41Q12 32 27 37V68Q12 64 0 72Z", 1.7),
      hatch([6, 46], [0, 6], 4, "q8 -4 16 -2"),
      hand([30, 60]),
    ),
    head({ hair: "white", long: true, hat: tiara }),
  );

export const empress = () =>
  inState(
    throne("green"),
    seated("red", "blue"),
    put([42, 36, 1, 16], sceptre),
    arm("red", [30, 44], [42, 36]),
    arm("red", [-36, 36], [-38, 56]),
    put([-38, 84, 1.1, -6], shield),
    hand([-40, 57]),
    head({ hair: "gold", long: true, hat: crown }),
  );

export const emperor = () =>
  inState(
    throne("blue"),
    cloak("red"),
    seated("steel", "red"),
    put([-44, 32, 1, -14], sceptre),
    arm("red", [-32, 44], [-44, 32]),
    arm("red", [34, 46], [46, 42]),
    put([47, 26], disc("gold", 0, 0, 12), cut("M-12 0H12M0 0V-12"), put([0, -13], cross)),
    ermine,
    head({
      hair: "white",
      beard: true,
      hat: shape("red", "M-16-22C-18-46 18-46 16-22Z") + crown + put([0, -41, 0.8], cross),
    }),
    put([44, 114, 1, 8], shield),
  );

export const pope = () =>
  inState(
    cloak("red", 132),
    seated("white", "white"),
    mirrored(
      shape("gold", "M6 2H16L17 104H5Z", 1.7),
      repeat(3, (i) => cut(`M11 ${54 + 17 * i}v9m-3 -6h6`, 1.6, "red")),
    ),
    rod("gold", "M56 138V-62M49-52H63M45-40H67M41-28H71", 3.5),
    arm("red", [36, 40], [56, 28]),
    rod("skin", "M-51 2V-12M-46 2V-13", 2),
    arm("red", [-40, 38], [-48, 4]),
    head({ hair: "white", beard: true, hat: tiara }),
  );

export const moor = () => [
  sky(),
  ground("gold"),
  put(
    [-66, 206],
    rod("brown", "M0 0Q-5-50 2-96", 4),
    put(
      [2, -98],
      repeat(5, (i) => put([0, 0, 1, 58 * i - 116], shape("green", "M0 0Q-8-14 0-25Q8-14 0 0Z", 1.5))),
    ),
  ),
  put(
    [4, 72, 1.08],
    cloak("green"),
    gown("red", "blue"),
    rod("brown", "M54 140V-32", 3),
    shape("steel", "M54-60Q66-40 54-28Q42-40 54-60Z"),
    arm("red", [36, 38], [54, 26], "umber"),
    arm("red", [-36, 32], [-17, 46], "umber"),
    head({ hair: "ink", beard: true, skin: "umber", hat: turban }),
  ),
];

export const lovers = () => [
  sky(),
  put([0, 44], star("gold", 42, 16, 0.72)),
  put(
    [0, 46],
    mirrored(
      shape("white", "M8-2C22-26 44-24 62-24Q58-12 48-11Q48-1 36-1Q32 9 12 8Z"),
      cut("M48-11L30-10M36-1L22-3"),
    ),
  ),

  put([0, 46, 1.9], heart),

  ground(),
  put(
    [-38, 118, 0.78],
    legs("red", "gold"),
    arm("blue", [-34, 32], [-17, 46]),
    arm("blue", [28, 40], [47, 46]),
    tunic("green", "blue"),
    put([0, 0, 1.12, 7], head({ hat: brimmedHat("blue"), look: 3 })),
  ),
  put(
    [38, 118, 0.78],
    gown("red", "red"),
    arm("white", [-28, 40], [-47, 46]),
    arm("white", [30, 38], [8, 28]),
    put(
      [0, 0, 1.12, -7],
      head({
        hair: "gold",
        long: true,
        look: -3,
        hat: repeat(5, (i) => disc("red", 7 * i - 14, -19 + (i - 2) ** 2 * 1.5, 3.5, 1.2)),
      }),
    ),
  ),
];

export const chariot = () => {
  const wheel =
    disc("gold", 0, 0, 24) +
    disc("white", 0, 0, 17, 1.6) +
    around(8, cut("M0 0V17", 2.6)) +
    disc("red", 0, 0, 5);
  return [
    sky(),
    ground(),
    mirrored(rod("gold", "M50 26V130", 4)),
    shape("blue", `M-60 24Q0-10 60 24V30${"q-10 12-20 0".repeat(6)}Z`),
    put(
      [0, 84, 0.9],
      cloak("red", 70),
      put([-38, 30, 0.85, -4], sceptre),
      arm("blue", [-30, 42], [-38, 30]),
      arm("blue", [36, 32], [18, 46]),
      tunic("steel"),
      head({ hair: "gold", hat: coronet }),
    ),
    mirrored(put([62, 172], wheel)),
    shape("red", "M-52 128H52L44 186H-44Z"),
    shape("gold", "M-56 122H56V132H-56Z"),
    put([0, 152], star("gold", 14)),
    put([42, 190, 0.56], horse("white", "gold")),
    flip(put([42, 190, 0.56], horse("brown", "ink"))),
  ];
};
