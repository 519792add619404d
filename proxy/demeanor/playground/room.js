// The room view: speak as several people, and see when the persona joins in.

import { call, chat, unlessMissing } from "./api.js";
import { chip, expressionChip, signals } from "./bars.js";
import { Composer } from "./composer.js";
import { onConnected, setup } from "./connection.js";
import { $, fill, h, hint, offer } from "./dom.js";
import { why } from "./inspector.js";
import { chosenModel } from "./models.js";
import { announce } from "./notice.js";
import { roomState } from "./room-state.js";
import { keepFields, newId, save, saved } from "./saved.js";

// The analysis ends in its own time, so the room is read again for a while after each message.
const [REFRESH_MS, ANALYSIS_MS] = [3000, 120_000];

let composer;
let lastPostAt = 0;

/** Each post is {id, name, text}, and gains `told` once the room has answered, and maybe `reply`. */
const newRoom = () => ({ id: `playground-${newId()}`, posts: [] });
const path = () => `api/rooms/${saved.room.id}`;
const names = () => [...new Set($("room-people").value.split(",").map((name) => name.trim()).filter(Boolean))];
const offerSpeakers = () => offer($("speaker"), names().map((name) => [name]), saved.fields.speaker);

function postItems(post) {
  const { told, reply } = post;
  const underWay = composer.busy && post === saved.room.posts.at(-1);
  const outcome = told ? told.act === "silent" && "it stays silent" : underWay ? "waiting" : "not answered";
  return [
    h("li", { class: "post" },
      h("div", { class: "byline" }, post.name, signals(told ?? {}), outcome && h("span", { class: "hint" }, `· ${outcome}`)),
      h("p", { class: "text" }, post.text)),
    reply && h("li", { class: "post reply", "aria-busy": underWay && !reply.done },
      h("div", { class: "byline" }, reply.persona, chip("caring", told.act), told.addressee && `to ${told.addressee}`,
        expressionChip(told)),
      h("p", { class: "text" }, reply.text),
      !reply.done && !underWay && hint("Stopped before the end.")),
  ];
}

function drawPosts() {
  $("room-welcome").hidden = saved.room.posts.length > 0;
  fill($("room-lines"), saved.room.posts.map(postItems));
  $("room-lines").parentNode.scrollTop = $("room-lines").parentNode.scrollHeight;
}

function draw() {
  drawPosts();
  fill($("room-state"), roomState(saved.room.state, setup?.analyses));
  fill($("room-why"), saved.room.why && why(saved.room.why));
}

async function refresh() {
  const { room } = saved;
  if (!setup || !room.posts.length || $("room-view").hidden) return;
  room.state = await call("GET", path()).catch(() => room.state);
  fill($("room-state"), roomState(saved.room.state, setup.analyses));
}

function messagesOf({ name, text, reply }) {
  // Providers restrict `name`, so it gets only a plain one; the prefix serves for the rest.
  const message = { role: "user", content: `${name}: ${text}`, ...(/^[\w-]+$/.test(name) && { name }) };
  return reply ? [message, { role: "assistant", content: reply.text || "…" }] : [message];
}

/** A room counts a message even if the model then fails, so sending it again must reuse its id. */
function postFor(name, text) {
  const { posts } = saved.room;
  const last = posts.at(-1);
  if (!last || last.told || last.name !== name || last.text !== text) posts.push({ id: newId(), name, text });
  return posts.at(-1);
}

async function say(text, signal) {
  const { room } = saved;
  const [name, persona, model] = [$("speaker").value || "Someone", $("room-persona").value, await chosenModel()];
  const body = { topic: $("room-topic").value, agenda: $("room-agenda").value, participants: names() };
  await call("PUT", path(), { body, signal });
  const countBefore = room.posts.length;
  const post = postFor(name, text);
  const system = { role: "system", content: `You are ${persona}, in a group chat about: ${body.topic}` };
  const request = {
    body: { model, stream: true, messages: [system, ...room.posts.flatMap(messagesOf)] },
    headers: { "X-Persona": persona, "X-Room-Id": room.id, "X-Turn-Id": post.id },
    signal,
  };
  composer.take(text);
  drawPosts();
  lastPostAt = Date.now();
  const answer = await chat(request).catch((error) => {
    const neverHeard = error.status < 500 && !error.headers.has("x-persona-act");
    if (neverHeard) room.posts.length = countBefore;
    composer.giveBack(text);
    refresh();
    throw error;
  });
  post.told = answer.told;
  refresh();
  if (post.told.act === "silent") return announce(`${persona} stays silent.`);

  const reply = (post.reply = { persona, text: "" });
  const explaining = call("POST", "api/preview", request).catch(() => null).then((steps) => (room.why = steps));
  for await (const piece of answer.words) {
    reply.text += piece;
    drawPosts();
    save();
  }
  reply.done = true;
  announce(`${persona}: ${reply.text}`);
  await explaining;
}

export function startRoom() {
  saved.room ??= newRoom();
  composer = new Composer("room-message", "room-stop", say, draw);
  keepFields("room-persona", "room-topic", "room-agenda", "room-people", "speaker");
  onConnected(() => {
    const { personas } = setup;
    const usual = personas.find((persona) => persona.default)?.name;
    offer($("room-persona"), personas.map(({ name }) => [name]), saved.fields["room-persona"], usual);
    refresh();
  });
  $("room-people").addEventListener("input", offerSpeakers);
  $("room-view").addEventListener("shown", () => {
    drawPosts();
    refresh();
  });
  $("room-restart").addEventListener("click", () => composer.run(async (signal) => {
    await call("DELETE", path(), { signal }).catch(unlessMissing);
    saved.room = newRoom();
  }));
  setInterval(() => setup?.analyses && !document.hidden && Date.now() < lastPostAt + ANALYSIS_MS && refresh(), REFRESH_MS);
  offerSpeakers();
  draw();
}
