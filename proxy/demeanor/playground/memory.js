// What a persona holds about the person trying it: feelings, facts and the journal.

import { call, unlessMissing } from "./api.js";
import { bar, bars, subjects } from "./bars.js";
import { report, setup } from "./connection.js";
import { userOf } from "./conversation.js";
import { $, deleteButton, fill, h, hint } from "./dom.js";
import { showFacts, startFacts } from "./facts.js";
import { learnSpellings } from "./spellings.js";

let persona;

const ask = (method, path, { query, body } = {}) =>
  call(method, `api/users/${userOf(0)}/${path}`, { query: { persona, ...query }, body });

const fault = (error) => report(error, { near: $("memory"), retry: refresh });

function entry(written) {
  const remove = () => ask("DELETE", `journal/${written.id}`).catch(unlessMissing).then(refresh, fault);
  return h("li", { class: "line" },
    h("div", { class: "byline" }, new Date(written.time).toLocaleString()),
    h("div", { class: "text" }, [written.who, written.discussed, written.relationship].join("\n")),
    h("div", { class: "actions" }, deleteButton(`entry ${written.id}`, remove)));
}

async function drawFeelingsAndJournal() {
  const asked = persona;
  const [memory, journal] = await Promise.all([ask("GET", "memory"), ask("GET", "journal")]);
  await learnSpellings(Object.keys(memory.things), asked);
  if (asked !== persona) return;
  fill($("feelings"),
    h("h3", {}, "About you"),
    bar("trust", memory.trust, "gentle"),
    bars(memory.speaker, "It has no feelings about you yet."),
    h("h3", {}, "About people and things"),
    subjects(memory.things, "Nothing yet. Tell it what you love or dread."));
  const none = setup.journals ? "No entries yet. One is written after a conversation pauses." : "The journal is off.";
  fill($("journal"), journal.data.length ? h("ol", {}, journal.data.reverse().map(entry)) : hint(none));
}

async function refresh() {
  if (!persona || $("remembered").hidden) return;
  $("memory").hidden = !setup.memory;
  $("memory-off").hidden = setup.memory;
  if (setup.memory) await Promise.all([drawFeelingsAndJournal(), showFacts()]).catch(fault);
}

export function showMemoryOf(name) {
  // Buttons must not act on the last persona's facts while the next one's are on their way.
  if (name !== persona) for (const part of ["feelings", "fact-list", "journal"]) fill($(part));
  persona = name;
  refresh();
}

export function startMemory() {
  startFacts(ask);
  $("remembered").addEventListener("shown", refresh);
}
