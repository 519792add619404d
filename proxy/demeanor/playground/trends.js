// Totals over time, from GET api/trends: the headline figures and the plots.

import { counted, h, hint } from "./dom.js";
import { legend, plot, roundedUp, table } from "./plot.js";

export const MEASURES = {
  upset: "Upset at some point",
  ended_upset: "Ended upset",
  calmed: "Calmed down",
};

export const percent = (share) => (share === null ? "–" : `${Math.round(100 * share)}%`);
export const outOf = ({ count, of }) => `${count.toLocaleString()} of ${of.toLocaleString()}`;

const whole = (number) => number.toLocaleString();
const brief = (number) => number.toLocaleString(undefined, { notation: "compact" });
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

export function headlines({ total }) {
  const tile = (name, figure, note) =>
    h("div", { class: "card tile" }, h("dt", {}, name), h("dd", { class: "figure" }, figure), h("dd", { class: "hint" }, note));
  const unread = total.unread_turns ? `, ${whole(total.unread_turns)} unread` : "";
  return [
    tile("Sessions", whole(total.sessions), counted(total.turns, "message") + unread),
    tile(MEASURES.upset, percent(total.upset.share), `${outOf(total.upset)} sessions`),
    tile(MEASURES.ended_upset, percent(total.ended_upset.share), `${outOf(total.ended_upset)} sessions`),
    tile(MEASURES.calmed, percent(total.calmed.share), `${outOf(total.calmed)} that began upset`),
    tile("Alerts", whole(sum(total.alerts)), counted(sum(total.flags), "flag")),
    total.shown.of > 0 && tile("Replies in tone", percent(total.shown.share), `${outOf(total.shown)} replies read`),
  ];
}

/** Days are the proxy's, in UTC. Hours are shown in the viewer's own time. */
function timeAxis({ step, data }) {
  const style = step === "hour"
    ? { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }
    : { day: "numeric", month: "short", timeZone: "UTC" };
  const labels = data.map(({ time }) => new Date(time * 1000).toLocaleString(undefined, style));
  return { labels, title: step === "hour" ? "Hour (your time)" : "Day (UTC)" };
}

/** A card with a plot, and the same numbers as a table. `cells` gives them for one step. */
function figure(title, trends, drawing, headings, cells) {
  const x = timeAxis(trends);
  const rows = trends.data.map((step, n) => [x.labels[n], ...cells(step)]).reverse();
  return h("section", { class: "card" },
    h("h2", {}, title),
    drawing,
    h("details", { "data-key": `details ${title}` },
      h("summary", { "data-key": `summary ${title}` }, "Show as a table"),
      table(title, [x.title, ...headings], rows)));
}

function shares(title, trends, axisTitle, styles) {
  const measures = Object.keys(styles);
  const series = measures.map((measure) =>
    ({ name: MEASURES[measure], values: trends.data.map((step) => step[measure].share), ...styles[measure] }));
  const top = roundedUp(Math.max(0.2, ...series.flatMap(({ values }) => values)));
  const y = { levels: [0, top / 2, top], format: percent, title: axisTitle };
  const summary = measures.map((measure) => `${MEASURES[measure]}: ${outOf(trends.total[measure])} in all`).join(". ");
  const cell = (ratio) => (ratio.of ? `${percent(ratio.share)} (${outOf(ratio)})` : "–");
  const drawing = [plot({ summary, x: timeAxis(trends), y, series }), legend(series)];
  return figure(title, trends, drawing, series.map(({ name }) => name), (step) => measures.map((m) => cell(step[m])));
}

/** One small plot for each kind, so that no colour is needed to tell them apart. */
function flags(trends) {
  const kinds = Object.keys(trends.total.flags);
  const x = timeAxis(trends);
  const strips = kinds.map((kind) => {
    const values = trends.data.map((step) => step.flags[kind]);
    const summary = `${kind}: ${counted(trends.total.flags[kind], "message")}`;
    const tick = (level) => (level && trends.total.flags[kind] ? brief(level) : "");
    const y = { levels: [0, roundedUp(Math.max(1, ...values))], format: whole, tick, title: summary };
    const series = [{ name: kind, values, kind: "columns", style: "hostile" }];
    return plot({ summary, x: kind === kinds.at(-1) ? x : { labels: x.labels }, y, series, height: 20 });
  });
  const drawing = h("div", { class: "strips" }, strips);
  return figure("Flags", trends, drawing, kinds, (step) => kinds.map((kind) => whole(step.flags[kind])));
}

export const mainPlots = (trends) => [
  shares("How many are upset", trends, "Share of sessions", {
    upset: { style: "warm dashed", shape: "square" },
    ended_upset: { style: "hostile", shape: "diamond" },
  }),
  shares("How many calm down", trends, "Of the sessions that began upset, those that ended calm", { calmed: { style: "gentle" } }),
  flags(trends),
];

export function traffic(trends) {
  const values = trends.data.map((step) => step.sessions);
  const top = roundedUp(Math.max(2, ...values));
  const drawing = plot({
    summary: `${counted(trends.total.sessions, "session")} in all`,
    x: timeAxis(trends),
    y: { levels: [0, top / 2, top], format: whole, tick: brief, title: "Sessions begun" },
    series: [{ name: "Sessions", values, kind: "columns", style: "heavy" }],
  });
  const cells = (step) => [step.sessions, step.turns, sum(step.alerts)].map(whole);
  const caution = hint("A share of a few sessions swings widely by chance.");
  return figure("Traffic", trends, [drawing, caution], ["Sessions", "Messages", "Alerts"], cells);
}
