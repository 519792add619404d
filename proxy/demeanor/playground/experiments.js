// Hold-out against treated: each group's share with its 95% interval, and the difference.

import { counted, h, hint, svg } from "./dom.js";
import { signed } from "./mood.js";
import { marker } from "./plot.js";
import { MEASURES, outOf, percent } from "./trends.js";

const GROUPS = [["holdout", "Hold-out", "plain", "square"], ["treated", "Treated", "accent", "diamond"]];
const KEY = "Held-out sessions are answered without the persona. A mark is a share of sessions, and its line a 95% interval.";
const TICKS = [0, 0.25, 0.5, 0.75, 1];

const across = (share) => `${100 * share}%`;

function verdict(measure, difference) {
  if (!difference) return hint("Not enough sessions to compare.");
  const { estimate, low, high } = difference;
  const points = (share) => signed(100 * share, 0);
  const clear = low > 0 || high < 0;
  const better = measure === "calmed" ? estimate > 0 : estimate < 0;
  const words = !clear ? "No clear difference" : better ? "Better with the persona" : "Worse with the persona";
  return h("p", { class: "hint" },
    h("strong", { class: clear ? (better ? "gentle" : "hostile") : "" }, words),
    `: ${points(estimate)} points (${points(low)} to ${points(high)})`);
}

function interval(ratio, name, style, shape) {
  const range = ratio.of ? `${percent(ratio.low)} to ${percent(ratio.high)}` : "no sessions";
  return h("div", { class: "interval" },
    h("span", {}, name),
    svg("svg", { width: "100%", height: 18, role: "img", "aria-label": `${outOf(ratio)}; 95% interval: ${range}` },
      svg("title", {}, `${outOf(ratio)}; ${range}`),
      TICKS.map((tick) => svg("line", { x1: across(tick), x2: across(tick), y1: 0, y2: 18 })),
      ratio.of > 0 && [
        svg("line", { class: `series ${style}`, x1: across(ratio.low), x2: across(ratio.high), y1: 9, y2: 9 }),
        marker(shape, across(ratio.share), 9, style),
      ]),
    h("span", {}, percent(ratio.share)));
}

function comparison(experiment, measure) {
  const axis = svg("svg", { width: "100%", height: 16 },
    [0, 0.5, 1].map((tick) => svg("text", { x: across(tick), y: 12, "text-anchor": "middle" }, percent(tick))));
  return h("div", { class: "comparison" },
    h("div", {}, h("h3", {}, MEASURES[measure]), verdict(measure, experiment.difference[measure])),
    h("div", {},
      GROUPS.map(([group, ...look]) => interval(experiment[group][measure], ...look)),
      h("div", { class: "interval", "aria-hidden": true }, h("span"), axis)));
}

export function experiments(found) {
  const one = (experiment) => [
    h("p", { class: "subject" },
      `${experiment.persona}: ${counted(experiment.treated.sessions, "session")} treated, `,
      `${experiment.holdout.sessions.toLocaleString()} held out`),
    Object.keys(MEASURES).map((measure) => comparison(experiment, measure)),
  ];
  return h("section", { class: "card wide", id: "experiments" },
    h("h2", {}, "Does the persona help?"),
    found.length
      ? [hint(KEY), found.map(one)]
      : hint("No A/B test ran in this time. Give a persona ", h("code", {}, "holdout: 0.1"),
        " to answer a tenth of its sessions without it, and the two groups are compared here."));
}
