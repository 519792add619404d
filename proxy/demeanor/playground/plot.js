// Plots as inline SVG. Positions across are percentages, so text keeps its size at any width.
// Series differ in dashes and markers as well as in colour.

import { h, svg } from "./dom.js";

const MAX_TICKS = 5;
// Above this many points, only one with no neighbour gets a marker.
const MAX_MARKED = 32;
const SHAPES = {
  square: "M-3-3h6v6h-6z",
  diamond: "M0-4.5 4.5 0 0 4.5-4.5 0z",
  triangle: "M0-5 5 4h-10z",
};

const known = (value) => value !== null && value !== undefined;

/** `shape` is one of SHAPES, or else a dot. */
export function marker(shape, x, y, classes) {
  if (!shape) return svg("circle", { class: `marker ${classes}`, cx: x, cy: y, r: 2.75 });
  return svg("svg", { x, y, class: classes, "aria-hidden": true }, svg("path", { class: `marker ${shape}`, d: SHAPES[shape] }));
}

/** The least of 1, 2, 4, 6, 8 or 10 times a power of ten that is at least `value`. */
export function roundedUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 4, 6, 8, 10].find((factor) => factor * power >= value - 1e-9);
}

function line({ values, style, shape }, across, down, height) {
  const steps = values.map((value, n) => known(value) && `${known(values[n - 1]) ? "L" : "M"}${across(n)} ${down(value)}`);
  const marked = (n) => values.length <= MAX_MARKED || !(known(values[n - 1]) || known(values[n + 1]));
  return [
    svg("svg", { viewBox: `0 0 100 ${height}`, height, preserveAspectRatio: "none", "aria-hidden": true },
      svg("path", { class: `series ${style}`, d: steps.filter(Boolean).join("") })),
    values.map((value, n) => known(value) && marked(n) && marker(shape, `${across(n)}%`, down(value), style)),
  ];
}

function columns({ values, style }, across, down, height, slot) {
  const width = Math.min(0.7 * slot, 6);
  return values.map((value, n) => value > 0 && svg("rect", {
    class: `column ${style}`,
    x: `${across(n) - width / 2}%`,
    width: `${width}%`,
    y: Math.min(down(value), height - 1),
    height: Math.max(height - down(value), 1),
  }));
}

/**
 * `x` is {labels, title, slots}, and has no axis without a title. `y` is {levels, format, title}.
 * A series is {name, values, style, shape, kind}; its kind is "line", "columns" or "marks", which
 * sit along the top where a value is true. `now` is the index of a step to point out.
 */
export function plot({ summary, x, y, series, height = 130, now }) {
  const slot = 100 / Math.max(x.labels.length, x.slots ?? 1);
  const [low, high] = [y.levels[0], y.levels.at(-1)];
  const across = (n) => (n + 0.5) * slot;
  const down = (value) => (height * (high - value)) / (high - low);
  const longest = Math.max(...x.labels.map((label) => label.length));
  const every = Math.ceil(x.labels.length / (longest > 3 ? MAX_TICKS : 2 * MAX_TICKS));
  const marks = series.filter(({ kind }) => kind === "marks");
  const drawn = (one) => {
    if (one.kind !== "marks") return (one.kind === "columns" ? columns : line)(one, across, down, height, slot);
    return one.values.map((is, n) => is && marker(one.shape, `${across(n)}%`, 8 + 12 * marks.indexOf(one), one.style));
  };
  const readOut = (n) => series.filter(({ kind, values }) => (kind === "marks" ? values[n] : known(values[n])))
    .map(({ kind, name, values }) => (kind === "marks" ? name : `${name}: ${y.format(values[n])}`));
  return h("div", { class: "plot" },
    y.title && h("div", { class: "axis-title", "aria-hidden": true }, y.title),
    svg("svg", { role: "img", "aria-label": summary, width: "100%", height: height + (x.title ? 34 : 0) },
      y.levels.map((level) => [
        svg("line", { x1: 0, x2: "100%", y1: down(level), y2: down(level) }),
        svg("text", { x: -6, y: down(level) + 4, "text-anchor": "end" }, (y.tick ?? y.format)(level)),
      ]),
      x.title && [
        x.labels.map((label, n) => n % every === Math.floor((every - 1) / 2)
          && svg("text", { x: `${across(n)}%`, y: height + 16, "text-anchor": "middle" }, label)),
        svg("text", { x: "50%", y: height + 31, "text-anchor": "middle" }, x.title),
      ],
      known(now) && svg("line", { class: "now", x1: `${across(now)}%`, x2: `${across(now)}%`, y1: 0, y2: height }),
      series.map(drawn),
      x.labels.map((label, n) => svg("rect", { class: "step", x: `${n * slot}%`, width: `${slot}%`, height },
        svg("title", {}, [label, ...readOut(n)].join("\n"))))));
}

export const legend = (series) =>
  h("div", { class: "legend" }, series.map(({ name, note, style, shape, kind }) =>
    h("span", {},
      svg("svg", { width: kind === "marks" ? 12 : 18, height: 10, "aria-hidden": true },
        kind !== "marks" && svg("path", { class: `series ${style}`, d: "M0 5h18" }),
        shape && marker(shape, "50%", 5, style)),
      name, note && ` ${note}`)));

/** A table that scrolls by itself. The first cell of each row is its heading. */
export const table = (name, headings, rows) =>
  h("div", { class: "table", tabindex: 0, role: "region", "aria-label": name, "data-key": `table ${name}` },
    h("table", {},
      h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h("tbody", {}, rows.map(([first, ...rest]) =>
        h("tr", {}, h("th", { scope: "row" }, first), rest.map((cell) => h("td", {}, cell)))))));
