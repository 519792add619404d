// Emotions as chips and bars.

import { h, hint } from "./dom.js";
import { spelling } from "./spellings.js";

const TONES = {
  hostile: "anger annoyance disapproval disgust",
  heavy: "disappointment embarrassment fear grief nervousness remorse sadness",
  warm: "admiration amusement approval excitement gratitude joy love optimism pride relief",
  gentle: "caring",
};
const SHOWN = 4;
const NOTICEABLE = 0.03;

const tone = (label) =>
  Object.keys(TONES).find((name) => TONES[name].split(" ").includes(label)) ?? "plain";

export const chip = (label, text = label) => h("span", { class: `chip ${tone(label)}` }, text);

/** Flags, and the alert rules that fired. */
export const signals = ({ flags = [], alerts = [] }) => [
  flags.map((flag) => h("span", { class: "chip flag" }, `flag: ${flag}`)),
  alerts.map((name) => h("span", { class: "chip alert" }, `alert: ${name}`)),
];

/** What a reply showed, if its persona has `read_replies`. */
export const expressionChip = ({ expression, expression_strength: strength }) =>
  expression && h("span", { class: `chip expression ${tone(expression)}` }, `shows ${expression} ${strength.toFixed(2)}`);

export function bar(label, score, classes = tone(label)) {
  const level = h("i");
  level.style.setProperty("--share", Math.min(score, 1));
  return h("div", { class: `bar ${classes}` },
    h("span", {}, label),
    h("span", { class: "track", "aria-hidden": true }, level),
    h("span", {}, score.toFixed(2)));
}

export function bars(scores, whenEmpty, chosen) {
  const top = Object.entries(scores)
    .filter(([, score]) => score >= NOTICEABLE)
    .sort((a, b) => b[1] - a[1])
    .slice(0, SHOWN);
  const row = ([label, score]) => bar(label, score, tone(label) + (label === chosen ? " chosen" : ""));
  return top.length ? top.map(row) : hint(whenEmpty);
}

export function subjects(feelings, whenEmpty) {
  const each = Object.entries(feelings).map(([subject, scores]) => [
    h("p", { class: "subject" }, subject === "@speaker" ? "The speaker" : spelling(subject)),
    bars(scores, "Almost faded."),
  ]);
  return each.length ? each : hint(whenEmpty);
}
