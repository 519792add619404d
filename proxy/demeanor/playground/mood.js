// The persona's mood after each turn, as a plot.

import { h, svg } from "./dom.js";

const AXES = [
  ["valence", "gentle", "━ pleased"],
  ["arousal", "hostile", "╍ stirred"],
  ["dominance", "heavy", "┅ assertive"],
];
const [WIDTH, HEIGHT, LEFT, EDGE, FOOT] = [320, 120, 24, 8, 20];

/** `moods` has one for each turn, or nothing where a turn did not count. */
export function moodPlot(moods, selected) {
  const x = (n) => LEFT + EDGE + (n * (WIDTH - LEFT - 2 * EDGE)) / Math.max(moods.length - 1, 3);
  const y = (value) => EDGE + ((1 - value) * (HEIGHT - EDGE - FOOT)) / 2;
  const known = moods.map((mood, n) => ({ ...mood, n })).filter((mood) => "valence" in mood);
  const every = Math.ceil(moods.length / 12);
  const now = moods[selected];
  const spoken = known.map((mood) => `turn ${mood.n + 1}: valence ${mood.valence.toFixed(2)}`);
  return [
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": ["Mood", ...spoken].join("; ") },
      [1, 0, -1].map((level) => [
        svg("line", { x1: LEFT, x2: WIDTH, y1: y(level), y2: y(level) }),
        svg("text", { x: LEFT - 6, y: y(level) + 3, "text-anchor": "end" }, ["−1", "0", "+1"][level + 1]),
      ]),
      moods.map((_, n) => n % every === 0 && svg("text", { x: x(n), y: HEIGHT - 5, "text-anchor": "middle" }, n + 1)),
      now && svg("line", { class: "now", x1: x(selected), x2: x(selected), y1: y(1), y2: y(-1) }),
      AXES.map(([axis, tone]) => [
        svg("polyline", { class: tone, points: known.map((mood) => `${x(mood.n)},${y(mood[axis])}`).join(" ") }),
        known.map((mood) => svg("circle", { class: tone, cx: x(mood.n), cy: y(mood[axis]), r: 2.5 })),
      ])),
    h("div", { class: "legend" },
      AXES.map(([axis, tone, word]) => h("span", { class: tone, title: axis }, word, now && ` ${now[axis].toFixed(2)}`))),
  ];
}
