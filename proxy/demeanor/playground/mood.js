// The persona's mood after each turn, as a plot.

import { legend, plot } from "./plot.js";

const AXES = [
  ["valence", "pleased", "gentle"],
  ["arousal", "stirred", "hostile dashed"],
  ["dominance", "assertive", "heavy dotted"],
];

export const signed = (value, digits = 2) => {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
};

export const MOOD_SCALE = { levels: [-1, 0, 1], format: signed, tick: (level) => signed(level, 0) };

/** `moods` has one for each turn, or nothing where a turn did not count. */
export function moodPlot(moods, selected) {
  const now = moods[selected];
  const series = AXES.map(([axis, name, style]) =>
    ({ name, style, values: moods.map((mood) => mood?.[axis]), note: now && signed(now[axis]) }));
  const spoken = moods.map((mood, n) => mood && `turn ${n + 1}: pleased ${signed(mood.valence)}`).filter(Boolean);
  const x = { labels: moods.map((_, n) => `${n + 1}`), title: "Turn", slots: 4 };
  const summary = ["Mood", ...spoken].join("; ");
  return [plot({ summary, x, y: MOOD_SCALE, series, height: 84, now: now && selected }), legend(series)];
}
