// What a persona holds about the person trying it.

import { call } from "./api.js";
import { bar, bars, subjects } from "./bars.js";
import { h, hint } from "./dom.js";

const entry = (written) =>
  h("div", { class: "line" },
    h("div", { class: "byline" }, new Date(written.time).toLocaleString()),
    h("div", { class: "text" }, [written.who, written.discussed, written.relationship].join("\n")));

export async function memoryOf(user, persona) {
  const ask = (part) => call("GET", `api/users/${user}/${part}?persona=${persona}`);
  const [memory, journal] = await Promise.all([ask("memory"), ask("journal")]);
  return [
    h("h3", {}, "About you"),
    bar("trust", memory.trust, "gentle"),
    bars(memory.speaker, "It has no feelings about you yet."),
    h("h3", {}, "About people and things"),
    subjects(memory.things, "Nothing yet. Tell it what you love or dread."),
    h("h3", {}, "Journal"),
    journal.data.length
      ? journal.data.reverse().map(entry)
      : hint("No entries. If the journal is on, one is written after a conversation pauses."),
  ];
}
