// The room view: speak as several people, and see when the persona joins in.

import { call, chat, newId, unlessMissing } from "./api.js";
import { bar, chip } from "./bars.js";
import { $, fill, h, hint, showProblem, submitOnEnter } from "./dom.js";
import { why } from "./inspector.js";

const STATUS = { not_discussed: "not discussed", being_discussed: "being discussed", well_discussed: "well discussed" };
const REFRESH_MS = 3000;

const path = `api/rooms/playground-${newId()}`;
let history = [];
let busy = false;

const names = () => [...new Set($("room-people").value.split(",").map((name) => name.trim()).filter(Boolean))];

function offerSpeakers() {
  const was = $("speaker").value;
  fill($("speaker"), names().map((name) => h("option", {}, name)));
  if (names().includes(was)) $("speaker").value = was;
}

function drawState(room) {
  const all = room.participants.reduce((sum, person) => sum + person.long.messages, 0) || 1;
  const flags = [
    room.stuck && "The talk is stuck.",
    room.stalled_disagreement && "A disagreement has stalled.",
    room.unanswered && `${room.unanswered} is waiting for an answer.`,
  ];
  const view = (title) => (person) => person.views[title] && hint(`${person.name}: ${person.views[title]}`);
  fill($("room-state"),
    h("h3", {}, `Share of ${room.messages} messages`),
    room.participants.map((person) => bar(person.name, person.long.messages / all, "gentle")),
    h("h3", {}, "Sub-topics"),
    room.sub_topics.map(({ title, status, live }) => h("div", { class: "line" },
      h("div", { class: "byline" }, title, chip(live ? "caring" : "", STATUS[status])),
      room.participants.map(view(title)))),
    !room.analysed && hint("Not analysed yet. That needs a `background` model in the config."),
    flags.filter(Boolean).map(hint));
}

async function refresh() {
  if (history.length && !$("room-view").hidden) await call("GET", path).then(drawState, () => {});
}

async function say(name, text) {
  const body = { topic: $("room-topic").value, agenda: $("room-agenda").value, participants: names() };
  await call("PUT", path, { body });
  const persona = $("room-persona").value;
  const system = { role: "system", content: `You are ${persona}, in a group chat about: ${body.topic}` };
  // Providers restrict `name`, so it gets only a plain one; the prefix serves for the rest.
  const message = { role: "user", content: `${name}: ${text}`, ...(/^[\w-]+$/.test(name) && { name }) };
  const request = {
    body: { model: $("model").value, stream: true, messages: [system, ...history, message] },
    headers: { "X-Persona": persona, "X-Room-Id": path.split("/").pop(), "X-Turn-Id": newId() },
  };
  const answer = await chat(request);
  const act = answer.headers.get("x-persona-act");
  const add = (item) => {
    $("room-lines").append(item);
    $("room-lines").parentNode.scrollTop = $("room-lines").parentNode.scrollHeight;
  };
  history.push(message);
  $("room-message").value = $("room-message").value.trim() === text ? "" : $("room-message").value;
  $("room-welcome").hidden = true;
  add(h("li", { class: "post" },
    h("div", { class: "byline" }, name, act === "silent" && h("span", { class: "hint" }, "· it stays silent")),
    h("p", { class: "text" }, text)));
  if (act === "silent") return;

  const addressee = decodeURIComponent(answer.headers.get("x-persona-addressee") ?? "");
  const words = h("p", { class: "text" });
  add(h("li", { class: "post reply" },
    h("div", { class: "byline" }, persona, chip("caring", act), addressee && `to ${addressee}`), words));
  fill($("room-why"), why(await call("POST", "api/preview", request)));
  for await (const piece of answer.words) words.append(piece);
  history.push({ role: "assistant", content: words.textContent || "…" });
}

export function offerRoomPersonas(personas) {
  const was = $("room-persona").value;
  fill($("room-persona"), personas.map(({ name }) => h("option", {}, name)));
  const chosen = personas.find(({ name }) => name === was) ?? personas.find((persona) => persona.default);
  $("room-persona").value = chosen?.name ?? personas[0]?.name;
}

export function startRoom() {
  const exclusively = async (change) => {
    if (busy) return;
    busy = true;
    showProblem(null);
    await change().catch(showProblem);
    await refresh();
    busy = false;
  };
  submitOnEnter($("room-message"));
  $("room-people").addEventListener("input", offerSpeakers);
  $("room-composer").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = $("room-message").value.trim();
    if (text) exclusively(() => say($("speaker").value || "Someone", text));
  });
  $("room-restart").addEventListener("click", () => exclusively(async () => {
    await call("DELETE", path).catch(unlessMissing);
    history = [];
    for (const part of ["room-lines", "room-state", "room-why"]) fill($(part));
    $("room-welcome").hidden = false;
  }));
  // The analysis ends in its own time.
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
  offerSpeakers();
}
