// What the persona makes of a room: who talks, and where the topics stand.

import { bar, chip } from "./bars.js";
import { counted, h, hint } from "./dom.js";

export function roomState(room, analyses) {
  if (!room) return hint("Each person's share of the talk and the state of the agenda show here.");
  const all = room.participants.reduce((sum, person) => sum + person.long.messages, 0) || 1;
  const findings = [
    !room.analysed && (analyses ? "Not analysed yet." : "Not analysed: this needs a background model in the proxy's config."),
    room.stuck && "The talk is stuck.",
    room.stalled_disagreement && "A disagreement has stalled.",
    room.unanswered && `${room.unanswered} is waiting for an answer.`,
  ];
  const view = (title) => ({ name, views }) => Object.hasOwn(views, title) && hint(`${name}: ${views[title]}`);
  return [
    h("h3", {}, `Share of ${counted(room.messages, "message")}`),
    room.participants.map((person) => bar(person.name, person.long.messages / all, "gentle")),
    h("h3", {}, "Sub-topics"),
    room.sub_topics.map(({ title, status, live }) => h("div", { class: "line" },
      h("div", { class: "byline" }, title, chip(live ? "caring" : "", status.replace("_", " "))),
      room.participants.map(view(title)))),
    findings.filter(Boolean).map((finding) => hint(finding)),
  ];
}
