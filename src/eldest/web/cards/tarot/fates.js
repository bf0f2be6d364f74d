// Pictures of the middle trumps: the virtues, and what befalls people in spite of them.
import { around, group, mirrored } from "../svg.js";
import { arm, brimmedHat, cloak, coronet, crown, gown, head, leg, seated, tunic, wings } from "./figures.js";
import { cloud, flame, ground, jug, night, sky, sprig, tiles } from "./scenery.js";
import { cut, disc, dot, hatch, put, repeat, rod, shape, star, taper, wash } from "./woodcut.js";

export const justice = () => [
  sky(),
  tiles,
  put(
    [-4, 78, 1.06],
    cloak("green"),
    seated("red", "blue"),
    put(
      [-54, 40],
      shape("white", "M-5.5-10V-88L0-102L5.5-88V-10Z"),
      cut("M0-14V-86", 1),
      rod("gold", "M-13-9H13M0-8V12", 4),
    ),
    arm("red", [-34, 44], [-54, 41]),
    arm("red", [40, 24], [52, -8]),
    put(
      [52, 10],
      rod("gold", "M0-12V2M-21 2H21", 2.6),
      mirrored(cut("M21 3L10 42M21 3L32 42"), shape("gold", "M8 42H34Q32 54 21 54Q10 54 8 42Z")),
    ),
    head({ hair: "gold", long: true, hat: coronet }),
  ),
];

export const temperance = () => [
  sky(),
  ground(),
  mirrored(put([68, 218], sprig)),
  put(
    [0, 66, 1.12],
    wings("white", "gold"),
    gown("red", "green"),
    rod("sky", "M-30 16C-8 22 14 40 31 66", 6),
    cut("M-24 18C-6 25 10 39 26 59", 1.5, "blue"),
    arm("blue", [-42, 42], [-52, 24]),
    arm("blue", [40, 42], [54, 72]),
    put([-46, 10, 1, 105], jug),
    put([40, 82, 1, -24], jug),
    head({ hair: "gold", long: true, look: 1.5, hat: put([0, -19], star("red", 7, 6, 0.6)) }),
  ),
];

export const lionTamer = () => [
  sky(),
  ground(),
  put(
    [-28, 66, 1.1],
    cloak("red"),
    gown("blue", "blue"),
    head({ hair: "gold", long: true, look: 2.5, hat: brimmedHat("green") }),
  ),
  rod("gold", "M66 214C88 208 72 184 80 170", 3),
  put([80, 164, 0.9], flame),
  shape("gold", "M14 150L52 144C72 174 76 206 68 226H14Z"),
  cut("M66 200Q48 196 50 222"),
  taper("gold", [14, 180, 18], [12, 222, 12], [5, 224, 10]),
  taper("gold", [38, 184, 18], [36, 222, 12], [29, 224, 10]),
  put(
    [32, 132],
    around(12, shape("brown", "M-12-20Q-12-36 3-42Q2-34 12-22Z", 1.8)),
    mirrored(disc("gold", 18, -19, 6.5)),
    shape("gold", "M0-25C30-25 27 4 17 14Q14 31 0 31Q-14 31-17 14C-27 4-30-25 0-25Z"),
    shape("red", "M-11 10H11Q10 26 0 26Q-10 26-11 10Z", 1.6),
    mirrored(
      shape("white", "M4 12L7 20L10 11Z", 1),
      shape("white", "M0 2Q14-2 14 8Q8 16 0 9Z", 1.5),
      cut("M4-2Q3-12 17-14", 1.7),
      dot("ink", 11, -8, 2.4),
    ),
    shape("ink", "M-5-1H5L0 5Z"),
  ),
  put([-28, 66, 1.1], arm("white", [42, 18], [56, 36]), arm("white", [-8, 50], [34, 74])),
];

export const pillarBearer = () => [
  sky(),
  tiles,
  put([-28, 68, 1.1], cloak("green"), gown("red", "blue")),
  put(
    [44, 226],
    shape("white", "M-15-12V-104L-6-112L2-102L9-110L15-104V-12Z"),
    cut("M-8-14V-102M0-14V-98M8-14V-102", 1.2),
    shape("gold", "M-20-18H20V-9H25V0H-25V-9H-20Z"),
  ),
  put(
    [42, 112, 1, 14],
    shape("white", "M-15-66V-4L-6-12L2-2L9-10L15-4V-66Z"),
    cut("M-8-64V-14M0-64V-10M8-64V-14", 1.2),
    shape("gold", "M-22-82H22V-66H-22Z"),
    mirrored(disc("gold", 21, -71, 8), disc("red", 21, -71, 2.6, 1.2)),
  ),
  put(
    [-28, 68, 1.1],
    arm("red", [38, 24], [58, 10]),
    arm("red", [-14, 48], [54, 66]),
    head({ hair: "gold", long: true, look: 2.5, hat: coronet }),
  ),
];

/** @param {string} ink */
const habit = (ink) =>
  mirrored(shape("skin", "M6 134Q12 146 26 141L18 130Z", 1.7)) +
  shape(ink, "M-18 0C-34 30-32 90-38 134Q0 143 36 134C30 90 32 30 18 0Z") +
  cut("M-16 62Q-22 100-21 130M-2 64V134M14 62Q20 100 20 130") +
  hatch([-29, 70], [-0.35, 6], 10, "l6 -2") +
  rod("gold", "M-27 52Q0 60 26 52M6 57V92", 2.2);

export const hermit = () => [
  night,
  ground(),
  put([54, 74], star("gold", 34, 12, 0.62, 0)),
  put(
    [-16, 68, 1.1],
    habit("brown"),
    rod("gold", "M-44 142L-38-12q2 -12 -10 -12", 3.5),
    arm("brown", [-30, 42], [-40, 38]),
    arm("brown", [42, 18], [62, -26]),
    put(
      [64, 6],
      cut("M0-28V-18", 2.5),
      shape("white", "M-11-11H11L9 15H-9Z"),
      put([0, 4, 0.8], flame),
      shape("red", "M-14-11L0-22L14-11ZM-12 15H12V20H-12Z"),
    ),
    shape("red", "M-27 14C-30-20-22-40-8-50C18-42 28-18 25 14Q0 26-27 14Z"),
    head({ hair: "white", beard: true, look: 2 }),
  ),
];

export const oldMan = () => [
  sky(),
  ground(),
  put(
    [0, 70, 1.08],
    wings("gold", "red"),
    habit("blue"),
    mirrored(rod("brown", "M30 26L52 142M20 26Q30 30 39 22", 3.5), arm("blue", [42, 36], [38, 62])),
    put([2, 4, 1.1, 8], head({ hair: "white", beard: true, look: 2 })),
    put(
      [0, 96],
      shape("white", "M-12-20C-12-6-2-4-2 0C-2 4-12 6-12 20H12C12 6 2 4 2 0C2-4 12-6 12-20Z", 1.8),
      wash("red", "M-8-11H8L0-1ZM-10 19L0 9L10 19Z"),
      rod("gold", "M-15-21H15M-15 21H15", 3),
    ),
  ),
];

export const wheel = () => {
  /** @param {string} coat @param {string} hose @param {string} [hat] */
  const clinging = (coat, hose, hat) =>
    leg(hose, [0, 70], [26, 92], [18, 124]) +
    tunic(coat) +
    arm(coat, [30, 18], [46, 0]) +
    put([0, 0, 1.3], head({ look: 3, hat }));
  return [
    sky(),
    ground(),
    put([-69, 112, 0.5, 4], clinging("green", "red")),
    put([69, 172, 0.5, 184], clinging("blue", "gold")),
    put(
      [0, 146],
      shape("brown", "M-6 0L-38 76H-48V84H48V76H38L6 0ZM0 24L22 76H-22Z"),
      around(8, shape("red", "M-2.5-8L-5-28L-2.5-46H2.5L5-28L2.5-8Z", 1.7)),
      rod("gold", "M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0Z", 11),
      around(16, dot("ink", 0, 50, 1.7)),
      disc("blue", 0, 0, 12),
      disc("gold", 0, 0, 4.5, 1.5),
    ),
    put(
      [0, 44, 0.5],
      group("scale(1 .78)", cloak("red"), seated("blue", "red")),
      rod("gold", "M52 40L60-36", 5),
      disc("gold", 60, -40, 8),
      arm("blue", [36, 32], [54, 20]),
      arm("blue", [-36, 30], [-54, 12]),
      put([0, 0, 1.35], head({ hair: "gold", hat: crown })),
    ),
  ];
};

/** @param {string} held what he has in each hand */
const hanging = (held) => [
  sky(),
  ground(),
  mirrored(
    shape("brown", "M64 16H76L79 222H62Z"),
    hatch([70, 40], [0.05, 7], 25, "h6"),
    shape("green", "M64 82Q48 76 48 60Q64 64 64 82ZM63 128Q50 122 51 108Q64 112 63 128Z", 1.5),
  ),
  shape("brown", "M-84 12H84V24H-84Z"),
  rod("gold", "M3 10V44", 3),
  put(
    [0, 178, 1, 180],
    leg("blue", [10, 70], [42, 100], [-22, 104], -1, "gold"),
    leg("red", [-8, 70], [-5, 102], [-3, 136], -1, "gold"),
    rod("gold", "M-9 130H3", 3),
    mirrored(held ? arm("gold", [36, 8], [43, -14]) : arm("gold", [35, 32], [12, 48])),
    group("scale(1 .88)", tunic("blue", "red")),
    head({
      hair: "gold",
      hat: shape("gold", "M-16-10L-18-32L-10-26L-7-40L0-29L7-40L10-26L18-32L16-10Q0-20-16-10Z", 1.7),
    }),
  ),
  mirrored(put([43, 196], held)),
];

export const hangedMan = () => hanging("");

export const traitor = () =>
  hanging(shape("white", "M-5 0H5L3 5C18 14 14 28 0 28C-14 28-18 14-3 5Z") + disc("gold", 0, 17, 5, 1.4));

export const death = () => {
  const skull =
    shape("white", "M-10 10C-26 0-20-24 0-24C20-24 26 0 10 10V20Q0 25-10 20Z") +
    mirrored(dot("ink", 7.5, -4, 5.2), cut("M3 12V19M7.5 12V18", 1.1)) +
    wash("ink", "M0 2L3.5 9H-3.5Z") +
    cut("M-10 15H10", 1.1);
  /** @param {[number, number][]} joints */
  const bones = (...joints) =>
    rod("white", `M${joints.join("L")}`, 4.5) +
    joints.map(([x, y]) => disc("white", x, y, 4.4, 1.7)).join("");
  return [
    night,
    ground(),
    put(
      [-10, 72, 1.05],
      cloak("red", 110),
      rod("brown", "M30 142L62-52", 4),
      shape("steel", "M64-54C30-72-22-66-50-42C-14-54 26-52 61-38Z"),
      bones([-10, 70], [-22, 102], [-26, 134]) + rod("white", "M-26 139H-42", 4),
      bones([10, 70], [22, 100], [12, 134]) + rod("white", "M12 139H26", 4),
      rod("white", "M0-4V62", 4.5),
      repeat(4, (i) =>
        rod("white", `M${2 * i - 18} ${20 + 8 * i}Q0 ${7 + 8 * i} ${18 - 2 * i} ${20 + 8 * i}`, 3),
      ),
      shape("white", "M0 58C-10 46-26 54-14 70L0 74L14 70C26 54 10 46 0 58Z"),
      mirrored(dot("ink", 8, 63, 2.8)),
      rod("white", "M-20 7H20", 4),
      bones([22, 8], [38, 30], [52, 10]),
      bones([-22, 8], [-40, 34], [-28, 58]),
      put([0, -20, 0.95], skull),
    ),
    put([62, 242, 0.8, 14], put([0, -6], crown)),
  ];
};

export const devil = () => [
  night,
  ground("ink"),
  repeat(6, (i) => put([29 * i - 72.5, 220, 1.9], flame)),
  put(
    [0, 68, 1.05],
    mirrored(
      shape("green", "M14 14L44-34L80 22Q66 12 60 34Q48 22 40 46Q30 34 16 44Z"),
      cut("M44-34L60 34M44-34L40 46"),
    ),
    rod("red", "M10 72C52 100 66 84 58 64", 3),
    shape("red", "M54 52L66 64L51 69Z", 1.7),
    mirrored(
      taper("brown", [10, 68, 22], [26, 94, 14], [16, 114, 8], [21, 132, 7]),
      shape("gold", "M16 131H26L30 142H23L21 137L20 142H14Z", 1.7),
    ),
    rod("gold", "M-56 134V-50M-68-48V-36Q-56-22-44-36V-48", 3),
    repeat(3, (i) => shape("gold", `M${12 * i - 73} -46l5 -12l5 12Z`, 1.6)),
    arm("red", [-36, 38], [-56, 26], "red"),
    arm("red", [38, 34], [18, 52], "red"),
    shape("red", "M-21 5Q0-3 21 5L14 44L18 64H-18L-14 44Z"),
    cut("M-13 22Q-6 28 0 22Q6 28 13 22M-6 36H6M-5 44H5"),
    shape("brown", "M-18 56Q0 62 18 56L24 76L14 72L9 82L0 75L-9 82L-14 72L-24 76Z"),
    put(
      [0, -18, 1.1],
      mirrored(shape("gold", "M5-14Q20-20 16-38Q32-20 14-7Z", 1.8), shape("red", "M12-6L27-10L13 6Z", 1.8)),
      shape("ink", "M-6 14L0 30L6 14Z"),
      shape("red", "M-14-6C-14-21 14-21 14-6C15 8 6 18 0 19C-6 18-15 8-14-6Z"),
      mirrored(shape("gold", "M2.5-1L11-6Q10 2 2.5-1Z", 1), dot("ink", 7, -2.4, 1.3), cut("M2-4L11-10", 1.8)),
      shape("white", "M-9 6Q0 11 9 6Q0 20-9 6Z", 1.3),
      cut("M-3 9V12M3 9V12M-2 4L0 5L2 4", 1),
    ),
  ),
];

export const tower = () => [
  night,
  ground(),
  put(
    [-6, 224],
    shape("white", "M-36 0L-30-134L-18-124L-8-138L4-122L16-134L30-126L36 0Z"),
    cut(
      repeat(
        7,
        (i) => `M${-34 + 0.7 * i} ${-16 - 16 * i}H${34 - 0.7 * i}m${i % 2 ? -14 : -24} 0v16m-32 0v-16`,
      ),
      1.1,
    ),
    hatch([25, -6], [-0.22, -5.3], 22, "h8"),
    shape("red", "M-12 0V-26Q0-44 12-26V0Z"),
    mirrored(shape("ink", "M8-80V-96Q13-105 18-96V-80Z")),
  ),
  repeat(3, (i) => put([21 * i - 27, i === 1 ? 80 : 85, 1.7], flame)),
  put(
    [-40, 54, 1, -32],
    shape("red", "M-32 8V-20H-21V-10H-14V-20H-4V-10H4V-20H14V-10H21V-20H32V8L16 2L4 12L-10 2L-20 12Z"),
  ),
  shape("gold", "M50 20L24 56L38 58L6 104L64 50L47 48L74 22Z"),
  put([50, 20, 0.95], cloud),
  put(
    [62, 172, 0.42, 165],
    leg("gold", [-8, 70], [-24, 98], [-14, 130], -1),
    leg("gold", [8, 70], [20, 100], [40, 118]),
    mirrored(arm("red", [36, 2], [42, -26])),
    tunic("red"),
    put([0, 0, 1.3], head()),
  ),
  [
    [-64, 112, 20],
    [-72, 150, 50],
    [-56, 178, 10],
    [72, 90, 35],
  ]
    .map(([x, y, turn]) => put([x, y, 1, turn], shape("white", "M-7-4H7V4H-7Z", 1.6)))
    .join(""),
];
