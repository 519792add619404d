// List, search, add, correct, pin and delete the facts that a persona holds.

import { unlessMissing } from "./api.js";
import { chip } from "./bars.js";
import { report, requireTenant } from "./connection.js";
import { $, action, deleteButton, fill, h, hint, submitOnEnter } from "./dom.js";
import { announce, clearProblem } from "./notice.js";
import { keepFields, setField } from "./saved.js";

const SEARCH_AFTER_MS = 250;

// Calls a route below this user and persona.
let ask;
let facts = [];
// The fact that is being corrected: {id, text}.
let correction = null;
let latestListing, searchTimer, changing;

/** Make one change, and show the list as it then is. An error shows above `near`. */
async function change(done, request, near = $("fact-list")) {
  if (changing) return;
  changing = true;
  clearProblem();
  try {
    await requireTenant();
    await request();
    announce(done);
    await showFacts();
  } catch (error) {
    report(error, { near });
  }
  changing = false;
}

function correctionForm(fact, key) {
  const cancel = () => {
    correction = null;
    draw();
  };
  const submit = (event) => {
    event.preventDefault();
    change("Corrected.", async () => {
      await ask("PATCH", `facts/${fact.id}`, { body: { text: correction.text } });
      correction = null;
    });
  };
  const input = ({ target }) => (correction.text = target.value);
  // The box has the key of the Correct button, so that focus goes from the one to the other and back.
  const box = h("textarea", { "aria-label": "Corrected fact", "data-key": key, rows: 3, required: "", input }, correction.text);
  submitOnEnter(box, cancel);
  const actions = h("div", { class: "actions" }, action("Save", () => box.form.requestSubmit()), action("Cancel", cancel));
  actions.addEventListener("click", () => box.focus(), true);
  return h("form", { submit }, box, actions);
}

function item(fact) {
  const { id, pinned, text } = fact;
  const key = `correct ${id}`;
  const pin = () => change(pinned ? "Unpinned." : "Pinned.", () => ask("PATCH", `facts/${id}`, { body: { pinned: !pinned } }));
  const correct = () => {
    correction = { id, text };
    draw();
  };
  const remove = () => change("Deleted.", () => ask("DELETE", `facts/${id}`).catch(unlessMissing));
  const current = !fact.superseded_by;
  return h("li", { class: "line fact" },
    h("div", { class: "byline" },
      new Date(fact.time).toLocaleDateString(undefined, { dateStyle: "medium" }),
      fact.source === "conversation" && " · from a conversation",
      current ? pinned && chip("caring", "pinned") : chip("", "superseded")),
    correction?.id === id ? correctionForm(fact, key) : [
      h("div", { class: "text" }, text),
      h("div", { class: "actions" },
        current && action(pinned ? "Unpin" : "Pin", pin, { "data-key": `pin ${id}` }),
        current && action("Correct", correct, { "data-key": key }),
        deleteButton(`fact ${id}`, remove)),
    ]);
}

function draw() {
  const none = $("fact-search").value.trim() ? "No fact matches." : "No facts yet. A pinned one is given to the model on every turn.";
  fill($("fact-list"), facts.length ? h("ol", {}, facts.map(item)) : hint(none));
}

export async function showFacts() {
  const query = { q: $("fact-search").value.trim(), history: $("fact-history").checked };
  const listing = (latestListing = ask("GET", "facts", { query }));
  const { data } = await listing;
  if (listing !== latestListing) return;
  // A search has the best match first. A list has the pinned ones, and then the newest.
  facts = query.q ? data : data.reverse().sort((a, b) => b.pinned - a.pinned);
  draw();
}

export function startFacts(askAboutUser) {
  ask = askAboutUser;
  keepFields("fact-text");
  const search = () => showFacts().catch((error) => report(error, { near: $("fact-list") }));
  $("fact-search").addEventListener("input", () => {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(search, SEARCH_AFTER_MS);
  });
  $("fact-history").addEventListener("change", search);
  $("fact-form").addEventListener("submit", (event) => {
    event.preventDefault();
    change("Added.", async () => {
      await ask("POST", "facts", { body: { text: $("fact-text").value, pinned: $("fact-pinned").checked } });
      setField("fact-text", "");
      $("fact-pinned").checked = false;
      $("fact-search").value = "";
    }, $("fact-form"));
  });
}
