// The chat view: the conversation, its controls, and the panels beside it.

import { chip } from "./bars.js";
import { Controls } from "./controls.js";
import { Conversation, forgetUser, userOf } from "./conversation.js";
import { $, fill, h, showProblem, submitOnEnter } from "./dom.js";
import { context, why } from "./inspector.js";
import { memoryOf } from "./memory.js";
import { moodPlot } from "./mood.js";

let personas = [];
let conversation = new Conversation();
let controls, selected, running;

function replyCard(reply) {
  const { field, skipped } = reply.why ?? {};
  return h("div", { class: "reply", "aria-busy": !reply.done },
    h("div", { class: "byline" },
      reply.persona === "off" ? "no persona" : reply.persona,
      skipped && skipped !== "off" ? chip("", `skipped: ${skipped}`) : field && chip(field)),
    h("p", { class: "text" }, reply.text.trim()),
    reply.error && h("p", { class: "failure" }, reply.error.message));
}

function turnItem(turn, index) {
  const action = (label, click) => h("button", { class: "quiet", click }, label);
  const last = index === conversation.turns.length - 1;
  return h("li", { class: "turn" },
    h("p", { class: "said text" }, turn.said),
    h("div", { class: "replies" }, turn.replies.map(replyCard)),
    h("div", { class: "actions", hidden: "" },
      action("Why this reply", () => {
        select(index);
        $("mood").scrollIntoView({ block: "nearest" });
      }),
      last
        ? action("Answer again", () => exclusively((signal) => again(turn.said, signal)))
        : action("Rewind to here", () => exclusively(() => conversation.rewind(index + 1)))));
}

function select(index) {
  selected = index;
  const explained = conversation.turns.map((turn) => turn.replies[0].why);
  [...$("turns").children].forEach((item, n) => item.setAttribute("aria-current", n === index));
  fill($("mood"), moodPlot(explained.map((turn) => turn?.mood), index));
  fill($("why"), why(explained[index]));
  fill($("context"), context(explained[index]));
}

function draw() {
  $("welcome").hidden = conversation.turns.length > 0;
  $("send").hidden = $("persona").disabled = $("restart").disabled = $("forget").disabled = Boolean(running);
  $("stop").hidden = !running;
  fill($("turns"), conversation.turns.map(turnItem));
  for (const actions of $("turns").querySelectorAll(".actions")) actions.hidden = Boolean(running);
  select(conversation.turns.length - 1);
  $("turns").parentNode.scrollTop = $("turns").parentNode.scrollHeight;
}

async function drawMemory() {
  if (controls && !$("remembered").hidden) {
    await memoryOf(userOf(0), controls.persona.name).then((held) => fill($("memory"), held), showProblem);
  }
}

/** One change to the conversation at a time. */
async function exclusively(change) {
  if (running || !controls) return;
  running = new AbortController();
  showProblem(null);
  await change(running.signal).catch(showProblem);
  running = null;
  draw();
  // The button that was pressed may be gone.
  if (document.activeElement === document.body || document.activeElement.hidden) $("message").focus();
  await drawMemory();
}

async function say(said, signal) {
  const names = [controls.persona.name, $("other").value].filter(Boolean);
  const turn = { said, replies: names.map((persona) => ({ persona, text: "" })) };
  conversation.turns.push(turn);
  draw();
  const scroll = $("turns").parentNode;
  await Promise.all(turn.replies.map(async (reply, lane) => {
    const grown = () => {
      const following = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 40;
      $("turns").lastChild.querySelectorAll(".reply")[lane].replaceWith(replyCard(reply));
      if (following) scroll.scrollTop = scroll.scrollHeight;
      if (lane === 0 && !reply.text) select(selected);
    };
    const headers = lane === 0 ? controls.headers : {};
    await conversation.answer(lane, { model: $("model").value, system: $("system").value, headers, signal }, grown);
    reply.done = true;
    grown();
  }));
  if (!turn.replies[0].accepted) {
    // It never became a turn, so the words go back to be sent again.
    $("message").value = [said, $("message").value].filter(Boolean).join("\n");
    await conversation.rewind(conversation.turns.length - 1);
    if (turn.replies[0].error) throw turn.replies[0].error;
  }
}

async function again(said, signal) {
  await conversation.rewind(conversation.turns.length - 1);
  await say(said, signal);
}

function restart() {
  conversation = new Conversation();
  draw();
  drawMemory();
}

function resetControls() {
  const persona = personas.find(({ name }) => name === $("persona").value);
  controls = new Controls($("sliders"), persona);
  $("description").textContent = persona.description || persona.voice;
}

export function offerPersonas(listed) {
  const same = listed.some(({ name }) => name === controls?.persona.name);
  if (same && listed.length === personas.length) return;
  personas = listed;
  const option = (value, label = value) => h("option", { value }, label);
  fill($("persona"), personas.map(({ name }) => option(name)));
  fill($("other"), option("off", "no persona"), personas.map(({ name }) => option(name)), option("", "nothing"));
  $("persona").value = (personas.find((persona) => persona.default) ?? personas[0]).name;
  resetControls();
  restart();
}

export function startChat() {
  submitOnEnter($("message"));
  $("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    const said = $("message").value.trim();
    if (!said) return;
    exclusively((signal) => {
      $("message").value = "";
      return say(said, signal);
    });
  });
  for (const starter of $("starters").children) {
    starter.addEventListener("click", () => exclusively((signal) => say(starter.textContent, signal)));
  }
  $("stop").addEventListener("click", () => running?.abort());
  $("restart").addEventListener("click", restart);
  $("persona").addEventListener("change", () => {
    resetControls();
    restart();
  });
  $("reset").addEventListener("click", () => controls && resetControls());
  $("download").addEventListener("click", () => controls?.download());
  $("remembered").addEventListener("shown", drawMemory);
  $("forget").addEventListener("click", () => exclusively(async () => {
    await forgetUser();
    conversation = new Conversation();
  }));
  draw();
}
