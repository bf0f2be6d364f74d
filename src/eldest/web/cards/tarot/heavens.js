// Pictures of the highest trumps: the lights of the sky, the world and the last trumpet.
import { around, mirrored } from "../svg.js";
import { arm, cap, cloak, crown, gown, hand, head, legs, seated, tunic, wings } from "./figures.js";
import {
  cloud,
  flame,
  ground,
  hound,
  jug,
  moonFace,
  night,
  sceptre,
  sky,
  sprig,
  stars,
  sunFace,
  turret,
  water,
} from "./scenery.js";
import { cut, disc, put, repeat, rod, shape, star, wash } from "./woodcut.js";

const greatStar =
  put([0, 0, 1, 22.5], star("red", 42)) +
  star("gold", 54, 8, 0.4, 2.2) +
  around(8, cut("M0 0V-50", 1)) +
  disc("white", 0, 0, 8, 1.8);

export const starsAndPool = () => [
  night,
  put([0, 56, 0.92], greatStar),
  mirrored(
    put([66, 22], star("gold", 15)),
    put([70, 68], star("white", 13)),
    put([60, 112], star("gold", 15)),
  ),
  water,
  shape("lime", "M-90 180Q-30 168 6 196Q22 220 4 240H-90Z"),
  put([-72, 206], sprig),
  put(
    [-22, 146, 0.72],
    shape("red", "M-14 44C-26 70-24 84-50 96Q-54 108-30 108H36L40 70Q34 54 14 44Z"),
    cut("M-4 60Q-4 86-22 100M14 64Q22 80 18 102"),
    shape("white", "M-19 5Q0-2 19 5L14 48H-14Z"),
    rod("gold", "M-13 46H13", 4),
    rod("sky", "M82 46Q96 62 94 96", 6),
    arm("skin", [36, 28], [56, 22]),
    arm("skin", [-20, 42], [50, 46]),
    put([66, 34, 1, 125], jug),
    put([0, 0, 1.1], head({ hair: "gold", long: true, look: 3 })),
  ),
];

export const guidingStar = () => {
  /** @param {string} coat @param {string} robe @param {Parameters<typeof head>[0]} looks */
  const magus = (coat, robe, looks) =>
    cloak(coat) +
    gown(robe, robe) +
    mirrored(arm(coat, [28, 38], [12, 44], looks?.skin)) +
    shape("gold", "M-11 42V28Q0 16 11 28V42Z") +
    put([0, 0, 1.3], head({ ...looks, hat: crown }));
  return [
    night,
    stars([-70, 20, 7], [72, 26, 8], [-74, 92, 6], [70, 98, 6]),
    put([0, 62, 1.05], greatStar),
    ground(),
    put([-56, 156, 0.52], magus("red", "blue", { hair: "white", beard: true, look: 2 })),
    put([56, 156, 0.52], magus("green", "red", { hair: "ink", skin: "umber", look: -2 })),
    put([0, 162, 0.52], magus("gold", "green", { beard: true })),
  ];
};

export const moon = () => [
  night,
  stars([44, 40, 11], [68, 76, 7], [-72, 22, 7], [70, 16, 6], [32, 78, 6], [-70, 96, 5]),
  put([2, 64, 1.05, -12], moonFace),
  mirrored(put([70, 184, 0.9], turret("steel"))),
  shape("lime", "M-90 176Q0 158 90 176V240H-90Z"),
  mirrored(put([-36, 170, 0.95, -14], hound("white"))),
  shape("blue", "M-90 212Q0 186 90 212V240H-90Z"),
  mirrored(cut("M36 218q6 5 12 0q6 5 12 0q6 5 12 0M30 230q6 5 12 0q6 5 12 0q6 5 12 0", 1.3, "white")),
  put(
    [0, 218],
    mirrored(
      cut("M4 0L15 1M4 4L14 8M4 8L12 14", 1.8),
      rod("red", "M3-4L14-9", 1.5),
      shape("red", "M13-8Q6-15 11-22L14-15L19-21Q22-12 13-8Z", 1.5),
    ),
    shape("red", "M0-13C9-8 7 6 3 12L8 19H-8L-3 12C-7 6-9-8 0-13Z", 1.7),
    cut("M-5 2H5M-4 7H4", 1),
  ),
];

export const stargazers = () => [
  night,
  stars([52, 38, 11], [74, 84, 7], [74, 14, 6], [-42, 76, 6], [-72, 100, 6]),
  put([20, 54, 0.9, -12], moonFace),
  ground(),
  put(
    [-44, 152, 0.56],
    cloak("red"),
    gown("gold", "gold"),
    put([14, -24, 1, -30], shape("white", "M0-4L40-6V6L0 4Z"), shape("gold", "M36-8L68-10V10L36 8Z")),
    arm("red", [44, 6], [42, -34]),
    arm("red", [-30, 36], [-10, 48]),
    put([0, 0, 1.3], head({ hair: "white", beard: true, look: 3, hat: cap("red", "white") })),
  ),
  put([2, 200], rod("brown", "M0 0V26M-10 28H10", 3), put([0, -8, 0.34], disc("gold", 0, 0, 60), globe)),
  put(
    [50, 152, 0.56],
    cloak("green"),
    gown("white", "white"),
    rod("gold", "M-74 40L-56 2L-44 44", 4),
    arm("green", [-36, 30], [-56, 2]),
    arm("green", [30, 36], [10, 48]),
    put([0, 0, 1.3], head({ look: -3, hat: cap("blue", "gold") })),
  ),
];

export const spinnerInSun = () => [
  sky(),
  put([12, 68, 0.92], sunFace),
  ground(),
  put([46, 222, 1.2], sprig),
  put([72, 214], sprig),
  put(
    [-36, 152, 0.58],
    rod("brown", "M-52 132V-52", 4),
    shape("white", "M-52-50C-74-36-68-8-52 0C-36-8-30-36-52-50Z"),
    seated("red", "blue"),
    cut("M-52-4Q0 56 62 16V72", 2),
    shape("brown", "M62 66Q74 90 62 108Q50 90 62 66Z"),
    arm("white", [-36, 40], [-52, 26]),
    arm("white", [38, 34], [62, 16]),
    put([0, 0, 1.3], head({ hair: "brown", long: true, look: 2 })),
  ),
];

export const sun = () => [
  sky(),
  put([0, 76, 1.04], sunFace),
  mirrored(put([72, 128, 0.7], flame), put([74, 22, 0.7], flame)),
  shape("red", "M-90 176H90V212H-90Z"),
  cut(`M-90 188H90M-90 200H90${repeat(8, (i) => `M${22 * i - 80} 176v12m11 0v12`)}`, 1.1),
  ground(),
  ...[-1, 1].map((side) =>
    put(
      [25 * side, 170, 0.43],
      legs("skin", "skin"),
      arm("skin", [-36 * side, 34], [-58 * side, 36]),
      arm("skin", [42 * side, 10], [54 * side, -20]),
      tunic(side > 0 ? "blue" : "white"),
      put([0, 0, 1.55], head({ hair: side > 0 ? "brown" : "gold", look: -2 * side })),
    ),
  ),
];

/** The earth, 50 in radius. */
export const globe =
  disc("blue", 0, 0, 50) +
  shape(
    "lime",
    "M-36-34Q-18-44-8-34L-16-22L-6-14L-20-4L-10 8L-14 26L-24 38L-30 16L-38 4L-48-8Q-46-24-36-34Z",
    1.5,
  ) +
  shape("lime", "M8-40L26-42Q44-28 49-8L38-2L34 18L22 34L14 12L2 4L4-10L20-16L4-24Z", 1.5);

export const worldInWreath = () => {
  const leaves = repeat(22, (i) => {
    const angle = (2 * Math.PI * i) / 22;
    const [across, down] = [Math.sin(angle), Math.cos(angle)];
    const heading = (Math.atan2(102 * across, 64 * down) * 180) / Math.PI;
    return put(
      [64 * across, 120 - 102 * down, 1, heading + 90],
      mirrored(shape("green", "M0 12Q-2-6 11-14Q15 4 0 12Z", 1.6)),
      disc("red", 0, -5, 2.8, 1.1),
    );
  });
  return [
    sky("gold"),
    wash("sky", "M-64 120a64 102 0 1 0 128 0a64 102 0 1 0-128 0Z"),
    leaves,
    mirrored(put([72, 20], star("red", 13)), put([72, 220], star("blue", 13))),
    put([0, 170, 0.78], globe),
    put(
      [0, 62, 0.56],
      rod("red", "M-56 34C-80 70-40 80-62 112M56 34C80 70 40 80 62 112", 7),
      gown("red", "white"),
      mirrored(rod("gold", "M58 36L64-14", 3), arm("skin", [38, 32], [59, 24])),
      put([0, 0, 1.3], head({ hair: "gold", long: true })),
    ),
  ];
};

export const mercuryOnWorld = () => [
  sky(),
  mirrored(put([56, 222, 0.8], cloud), put([70, 104], star("gold", 11))),
  put([0, 172], around(24, shape("gold", "M-8-56L0-70L8-56Z", 1.4))),
  put([0, 172, 1.14], globe),
  put(
    [0, 42, 0.56],
    cloak("red", 90),
    legs("skin", "skin", "gold"),
    put([58, 22, 1.1], sceptre),
    arm("skin", [38, 32], [58, 22]),
    arm("skin", [-38, 30], [-58, 14]),
    disc("gold", -60, -2, 12),
    tunic("steel", "blue"),
    put(
      [0, 0, 1.3],
      head({
        hat:
          mirrored(shape("white", "M14-12Q20-32 42-32Q38-12 14-12Z")) +
          shape("gold", "M-20-7Q-16-28 0-27Q16-28 20-7Q0-16-20-7Z"),
      }),
    ),
  ),
];

export const angel = () => [
  sky(),
  put(
    [0, 110],
    repeat(7, (i) => put([0, 0, 1, 15 * i - 45], wash("gold", "M0-30L-7 92H7Z"))),
  ),
  put(
    [0, 60, 1.12],
    put([0, 8], wings("red", "gold")),
    disc("gold", 0, -20, 27),
    shape("white", "M-20 5Q0-3 20 5L26 62H-26Z"),
    cut("M-8 24L-12 56M6 26L8 56"),
    arm("blue", [-30, 40], [-4, 36]),
    arm("blue", [34, 46], [29, 31]),
    head({ hair: "brown", look: 2 }),
  ),
  put([-44, 126, 0.95], cloud),
  put([44, 126, 0.95], cloud),
  put([0, 130], cloud),
  put(
    [3, 54, 1, -36],
    shape("gold", "M-2 0H2L4 76Q6 96 19 104H-19Q-6 96-4 76Z"),
    shape("red", "M-19 104a19 5 0 1 0 38 0a19 5 0 1 0-38 0Z"),
  ),
  put([0, 60, 1.12], hand([29, 31])),
  ground(),
  ...[-52, 0, 52].map((x) =>
    put(
      [x, x ? 194 : 190, 0.5],
      mirrored(arm("skin", [34, 4], [38, -28])),
      shape("white", "M-20 5Q0-3 20 5L18 56H-18Z"),
      put([0, 0, 1.3], head({ hair: x ? "brown" : "gold", long: x === 0 })),
      shape("steel", "M-42 40H42V50H37V76H-37V50H-42Z", 3.5),
    ),
  ),
];
