// The turns of a chat: what was said, and each lane's reply.

import { chip, expressionChip, signals } from "./bars.js";
import { action, counted, h, hint } from "./dom.js";

export function replyCard(reply, unseen) {
  const { field, skipped } = reply.told ?? {};
  return h("div", { class: "reply", "aria-busy": reply.state === "waiting" },
    h("div", { class: "byline" },
      reply.persona === "off" ? "no persona" : reply.persona,
      skipped && skipped !== "off" ? chip("", `skipped: ${skipped}`) : field && chip(field),
      signals(reply.told ?? {}),
      expressionChip(reply.told ?? {})),
    h("p", { class: "text" }, reply.text.trim()),
    reply.state === "stopped" && hint(reply.text ? "Stopped before the end." : "Stopped before it began."),
    reply.error && h("p", { class: "failure" }, reply.error),
    unseen > 0 && hint(`It has not seen ${counted(unseen, "earlier message")}.`));
}

/** `actions` maps each button's label to what it does. */
export function turnItem(turn, cards, actions) {
  return h("li", { class: "turn" },
    h("p", { class: "said text" }, turn.said),
    h("div", { class: "replies" }, cards),
    h("div", { class: "actions" }, Object.entries(actions).map(([label, run]) =>
      action(label, run, { "data-key": `${turn.replies[0].id} ${label}` }))));
}
