// Why one reply came out as it did, from a preview or a trace.

import { bars, chip, signals, subjects } from "./bars.js";
import { h, hint } from "./dom.js";

const SKIPPED = {
  background: "This looked like an app's own request, not a person talking.",
  "no-prose": "The message had no words of the user's own.",
  "no-pairs-in-language": "This persona has no style table in the user's language.",
  "structured-reply": "A program reads these replies, and there is no short one to show as the format.",
  "tool-call": "The model was first asked without the persona, and called a tool.",
  "signed-thinking": "The model's thinking in this tool loop was signed without the persona.",
  "intensity-0": "It is set too subtle to show anything.",
  holdout: "This session is in the held-out group of an A/B test.",
  "over-budget": "No exchange fitted the token budget.",
};

const FLAGS = {
  "self-harm": "The user may be at risk.",
  hate: "It neither agrees nor comforts, and grows no fonder.",
  loss: "The user speaks of a loss, so it answers with care.",
  "wants-human": "The user asks for a person. An app can hand over on this flag.",
};
const CARE = "The character has stepped aside for steady, plain care, and stays aside for the next turns.";
const UNREAD = "Not read: the classifier does not know this language. That is not the same as calm.";

const line = (message, unseen, note) =>
  h("div", { class: unseen ? "line unseen" : "line" },
    h("div", { class: "byline" }, message.role, unseen && " · hidden", note && ` · ${note}`),
    h("div", { class: "text" }, message.content));

function pairs(turn) {
  // A trace keeps only the last messages, which may leave out the start of the block.
  const ids = turn.pairs.flatMap((id) => [id, id]).slice(-turn.hidden.length);
  return turn.hidden.map((at, n) => line(turn.messages[at], true, ids[n]));
}

/** The user's own words, and what was taken for an app's wrapping. */
function reading({ read, set_aside: setAside = [] }) {
  if (!read && !setAside.length) return null;
  return [
    h("h3", {}, "Read as the user's words"),
    read ? h("div", { class: "line read text" }, read) : hint("Nothing."),
    setAside.length > 0 && h("h3", {}, "Set aside"),
    setAside.map(({ kind, text }) =>
      h("div", { class: "line aside" }, h("div", { class: "byline" }, kind), h("div", { class: "text" }, text))),
  ];
}

function care(turn) {
  const flagged = (turn.flags ?? []).map((flag) => h("p", {}, signals({ flags: [flag] }), " ", FLAGS[flag]));
  return (turn.care || flagged.length > 0) && h("div", { class: "line care" }, flagged, turn.care && h("p", {}, CARE));
}

export function why(turn) {
  if (!turn) return hint("Send a message, and each step of the persona's reaction shows here.");
  if (turn.act === "silent") return hint("The room had no need of it, so it kept silent.");
  const reason = SKIPPED[turn.skipped] ?? "The request went on without the persona.";
  const skipped = turn.skipped && h("p", { class: "verdict" }, `Nothing was inserted (${turn.skipped}). ${reason}`);
  if (!turn.field) return [skipped, reading(turn)];
  const manner = turn.field === "neutral" ? ": nothing moved it enough" : turn.faint && ", faintly";
  return [
    skipped || h("p", { class: "verdict" }, "It answered from ", chip(turn.field), manner),
    care(turn),
    reading(turn),
    h("h3", {}, "The user's emotions"),
    bars(turn.user_emotion, turn.unread ? UNREAD : "None."),
    h("h3", {}, "The persona's state before"),
    bars(turn.state_before, "At rest."),
    h("h3", {}, "Memories that fired"),
    subjects(turn.memories, "None."),
    h("h3", {}, "Weighted reactions"),
    bars(turn.reaction, "None.", turn.field),
    h("h3", {}, "The persona's state after"),
    bars(turn.state, "At rest."),
    turn.decides_first && hint("The model is first asked without these lines, to see if it calls a tool."),
    turn.hidden.length > 0 && [h("h3", {}, `Hidden exchanges · ${turn.tokens} tokens`), pairs(turn)],
  ];
}

export function context(turn) {
  if (!turn?.messages) return hint("The messages that went to the model show here.");
  return [
    turn.omitted > 0 && hint(`${turn.omitted} earlier messages were not kept.`),
    turn.messages.map((message, at) => line(message, turn.hidden.includes(at))),
  ];
}
