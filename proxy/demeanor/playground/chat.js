// The chat view. Each persona keeps its own conversation and sliders, so switching loses nothing.

import { call } from "./api.js";
import { Composer } from "./composer.js";
import { onConnected, setup } from "./connection.js";
import { Controls } from "./controls.js";
import { Conversation, counterpart, newReply, userOf } from "./conversation.js";
import { $, action, fill, hint, offer } from "./dom.js";
import { context, why } from "./inspector.js";
import { showMemoryOf } from "./memory.js";
import { chosenModel } from "./models.js";
import { moodPlot } from "./mood.js";
import { announce } from "./notice.js";
import { keepFields, save, saved, setField } from "./saved.js";
import { learnSpellings, noteTyped } from "./spellings.js";
import { replyCard, turnItem } from "./transcript.js";

let conversation = new Conversation({});
let composer, controls, selected;
// For each reply whose explanation has been asked for: the error, or null.
const explainFaults = new WeakMap();

const card = (index, reply) => replyCard(reply, index - conversation.seenBy(index, reply).length);

async function explain(index, reply) {
  explainFaults.set(reply, null);
  try {
    await conversation.explain(index, reply);
    await learnSpellings(Object.keys(reply.why.memories ?? {}), reply.persona, reply.why.language);
  } catch (error) {
    explainFaults.set(reply, error);
  }
  select(selected);
}

function select(index) {
  selected = index;
  const replies = conversation.turns.map((turn) => turn.replies[0]);
  const reply = replies[index];
  [...$("turns").children].forEach((item, n) => item.setAttribute("aria-current", n === index));
  fill($("mood"), moodPlot(replies.map(({ told }) => told?.mood), index));
  if (reply?.told && !reply.why && setup && !explainFaults.has(reply)) explain(index, reply);
  const fault = reply && explainFaults.get(reply);
  const retry = () => action("Fetch them again", () => explain(index, reply), { class: null });
  const missing = () => reply && !reply.why
    && (fault ? [hint(`This turn's steps could not be fetched. ${fault.message}`), retry()] : hint("Working it out…"));
  fill($("why"), missing() || why(reply?.why));
  fill($("context"), missing() || context(reply?.why));
}

function actionsFor(index) {
  const whyThis = () => {
    select(index);
    if ($("why").hidden && $("context").hidden) $("why-tab").click();
    $("mood").scrollIntoView({ block: "nearest" });
  };
  return index === conversation.turns.length - 1
    ? { "Why this reply": whyThis, "Answer again": () => composer.run(again) }
    : { "Why this reply": whyThis, "Rewind to here": () => composer.run(() => conversation.rewind(index + 1)) };
}

function draw() {
  const { turns } = conversation;
  $("welcome").hidden = turns.length > 0;
  $("persona").disabled = $("forget").disabled = composer.busy;
  fill($("turns"), turns.map((turn, n) => turnItem(turn, turn.replies.map((reply) => card(n, reply)), actionsFor(n))));
  $("turns").className = composer.busy ? "busy" : "";
  select(turns.length - 1);
  $("turns").parentNode.scrollTop = $("turns").parentNode.scrollHeight;
  if (!composer.busy) showMemoryOf(controls?.persona.name);
}

/** Redraw the last turn's replies, and follow them unless the user has scrolled away. */
function drawGrowing() {
  const [scroll, index] = [$("turns").parentNode, conversation.turns.length - 1];
  const following = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 40;
  const { replies } = conversation.turns[index];
  fill($("turns").lastChild.querySelector(".replies"), replies.map((reply) => card(index, reply)));
  if (following) scroll.scrollTop = scroll.scrollHeight;
  if (replies[0].told && !explainFaults.has(replies[0]) && !replies[0].why) select(index);
  save();
}

async function repliesWanted() {
  const asked = { model: await chosenModel(), system: $("system").value, headers: {} };
  const own = newReply(0, controls.persona.name, { ...asked, headers: controls.headers });
  return $("other").value ? [own, newReply(1, $("other").value, asked)] : [own];
}

function finished([own]) {
  if (own.state === "done") announce(`${own.persona}: ${own.text}`);
}

async function say(said, signal) {
  const replies = await repliesWanted();
  composer.take(said);
  noteTyped(said);
  conversation.turns.push({ said, replies: [...replies] });
  draw();
  const [refusal] = await Promise.all(replies.map((reply) => conversation.answer(reply, signal, drawGrowing)));
  const unsent = conversation.withdrawUnanswered();
  if (unsent) composer.giveBack(unsent);
  if (refusal) throw refusal;
  finished(replies);
}

async function again(signal) {
  const replies = await repliesWanted();
  const turn = conversation.turns.at(-1);
  $("turns").classList.add("again");
  const refusals = await Promise.all(replies.map((reply) => conversation.answerAgain(reply, signal, drawGrowing)));
  const refused = replies.findIndex((_, n) => refusals[n]);
  if (refused < 0) return finished(replies);
  if (counterpart(turn, replies[refused])?.told) refusals[refused].message += " The earlier reply was kept.";
  throw refusals[refused];
}

/** The saved record of the chosen persona's conversation. */
function record() {
  const persona = saved.fields.persona;
  if (!saved.chats.some((chat) => chat.persona === persona)) saved.chats.push({ persona, sliders: {} });
  return saved.chats.find((chat) => chat.persona === persona);
}

function openPersona() {
  conversation = new Conversation(saved.fields.persona ? record() : {});
  // A reload may have cut a reply short.
  const unsent = conversation.withdrawUnanswered();
  if (unsent) composer.giveBack(unsent);
  for (const reply of conversation.turns.at(-1)?.replies ?? []) if (reply.state === "waiting") reply.state = "stopped";
  drawControls();
  draw();
}

function drawControls() {
  const persona = setup?.personas.find(({ name }) => name === saved.fields.persona);
  if (!persona) return;
  controls = new Controls($("sliders"), persona, setup, conversation.record.sliders);
  $("description").textContent = persona.description || persona.voice;
}

function offerPersonas() {
  const names = setup.personas.map(({ name }) => [name]);
  offer($("persona"), names, saved.fields.persona, setup.personas.find((persona) => persona.default)?.name);
  offer($("other"), [["off", "no persona"], ...names, ["", "nothing"]], saved.fields.other);
  setField("persona", $("persona").value);
  if (conversation.record.persona !== saved.fields.persona) return openPersona();
  drawControls();
  if (!composer.busy) draw();
}

function clearConversations(chats) {
  for (const chat of chats) Object.assign(chat, { id: null, turns: [], rewindsOwed: [] });
  conversation = new Conversation(conversation.record);
}

async function forgetMe() {
  await Promise.all([0, 1].map((lane) => call("DELETE", `api/users/${userOf(lane)}`)));
  Object.assign(saved, { typed: [], spellings: [] });
  clearConversations(saved.chats);
}

export function startChat() {
  composer = new Composer("message", "stop", say, draw);
  keepFields("persona", "other", "system");
  onConnected(offerPersonas);
  for (const starter of $("starters").children) {
    starter.addEventListener("click", () => composer.run((signal) => say(starter.textContent, signal)));
  }
  $("persona").addEventListener("change", openPersona);
  $("restart").addEventListener("click", () => composer.run(() => clearConversations([conversation.record])));
  $("forget").addEventListener("click", () => composer.run(forgetMe));
  $("reset").addEventListener("click", () => controls?.reset());
  $("download").addEventListener("click", () => controls?.download());
  openPersona();
}
