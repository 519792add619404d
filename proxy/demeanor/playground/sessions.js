// A page of sessions, and one session's emotional course. The API gives no message text.

import { chip, expressionChip, signals } from "./bars.js";
import { counted, h, hint } from "./dom.js";
import { MOOD_SCALE, signed } from "./mood.js";
import { legend, plot, table } from "./plot.js";

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60]];

/** What names a session in the API. */
export const sessionKey = ({ id, persona, room }) => JSON.stringify([id, persona, room ?? null]);

function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return unit ? `${counted(Math.floor(seconds / length), unit)} ago` : "just now";
}

export function sessionItem(session, chosen, open) {
  const { id, persona, room, began, ended } = session;
  const key = sessionKey(session);
  const course = began === ended ? ended : `${began} → ${ended}`;
  return h("li", {}, h("button", { click: () => open(session), "aria-current": key === chosen, "data-key": key },
    h("span", { class: "row" },
      h("strong", { class: "excerpt" }, id),
      h("time", { class: "hint", title: new Date(session.time * 1000).toLocaleString() }, ago(session.time))),
    h("span", { class: "byline" },
      chip(ended === "upset" ? "anger" : "", course),
      signals(session),
      h("span", { class: "hint" }, [persona, room && `room ${room}`, counted(session.turns, "turn")].filter(Boolean).join(" · ")))));
}

function turnRow(turn) {
  const felt = [turn.user_emotion, turn.user_emotions[turn.user_emotion]?.toFixed(2)].filter(Boolean).join(" ");
  return [
    turn.turn,
    new Date(turn.time * 1000).toLocaleTimeString(undefined, { timeStyle: "short" }),
    [chip(turn.user_emotion, felt), turn.upset && "upset ", signals(turn)],
    [chip(turn.field), turn.care && chip("caring", "stepped aside for care"), expressionChip(turn)],
  ];
}

/** `page` is from GET api/sessions/{id}/turns, newest first. */
export function course(page) {
  const turns = page.data.toReversed();
  const [first, last] = [turns[0], turns.at(-1)];
  const each = (value) => turns.map(value);
  const series = [
    { name: "User", values: each((turn) => turn.user_mood?.valence), style: "heavy" },
    { name: "Persona", values: each((turn) => turn.mood.valence), style: "plain dashed", shape: "square" },
    { name: "Flag", values: each((turn) => turn.flags.length > 0), kind: "marks", style: "hostile", shape: "diamond" },
    { name: "Alert", values: each((turn) => turn.alerts.length > 0), kind: "marks", style: "warm", shape: "triangle" },
  ];
  const moods = series[0].values.filter((value) => value !== undefined);
  const summary = moods.length ? `The user's mood went from ${signed(moods[0])} to ${signed(moods.at(-1))}.` : "No message was read.";
  const day = new Date(first.time * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const about = [page.persona, last.user && `user ${last.user}`, page.room && `room ${page.room}`, day];
  const x = { labels: each((turn) => `${turn.turn}`), title: "Turn", slots: 4 };
  return [
    h("h2", {}, page.id),
    hint(about.filter(Boolean).join(" · "), page.next_cursor && ` · the last ${turns.length} turns`),
    plot({ summary, x, y: { ...MOOD_SCALE, title: "Mood, from unhappy to happy" }, series, height: 110 }),
    legend(series),
    table(`The turns of ${page.id}, newest first`, ["Turn", "Time", "The user", "The persona's reply"], page.data.map(turnRow)),
  ];
}
