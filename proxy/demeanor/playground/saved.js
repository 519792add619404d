// The key and the work in this tab. They are kept in sessionStorage, so that a reload loses nothing.

import { $ } from "./dom.js";

const [KEY, WORK] = ["demeanor.key", "demeanor.work"];
const VERSION = 1;
const SAVE_AFTER_MS = 300;
const MESSAGES_KEPT = 24;

/** A browser may refuse storage altogether, or have no room left. */
function attempt(use) {
  try {
    return use(sessionStorage) ?? null;
  } catch {
    return undefined;
  }
}

// crypto.randomUUID is missing on plain HTTP.
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

const stored = attempt((storage) => JSON.parse(storage.getItem(WORK)));

/** Plain data that each view changes in place, and then calls `save`. */
export const saved = stored?.version === VERSION
  ? stored
  : { version: VERSION, user: `playground-${newId()}`, fields: {}, chats: [], typed: [], spellings: [] };

export let key = attempt((storage) => storage.getItem(KEY)) ?? "";
let timer, leaving;

/** Every turn's explanation holds the whole history, which would grow with the square of it. */
function shortened(why) {
  const cut = Math.max((why?.messages?.length ?? 0) - MESSAGES_KEPT, 0);
  if (!cut) return why;
  const hidden = why.hidden.filter((at) => at >= cut).map((at) => at - cut);
  return { ...why, messages: why.messages.slice(cut), hidden, omitted: cut + (why.omitted ?? 0) };
}

function write() {
  clearTimeout(timer);
  if (leaving) return;
  const fits = (abridge) => {
    const text = JSON.stringify(saved, (name, value) => (name === "why" ? abridge(value) : value));
    return attempt((storage) => storage.setItem(WORK, text)) === null;
  };
  // Explanations go first, because the proxy can give them again.
  $("unsaved").hidden = fits(shortened) || fits(() => undefined);
}

export function save() {
  clearTimeout(timer);
  timer = setTimeout(write, SAVE_AFTER_MS);
}

export function setField(id, value) {
  saved.fields[id] = $(id).value = value;
  save();
}

/** Put back what these inputs held, and keep what is entered from now on. */
export function keepFields(...ids) {
  for (const id of ids) {
    if (id in saved.fields) $(id).value = saved.fields[id];
    // In the capture phase, so that the input's other listeners find it saved.
    $(id).addEventListener("input", () => {
      saved.fields[id] = $(id).value;
      save();
    }, true);
  }
}

export function setKey(chosen) {
  key = chosen;
  attempt((storage) => storage.setItem(KEY, chosen));
}

/** Drop all the work, and load the page afresh. Nothing in this page is sent under the next key. */
export function startOver(nextKey) {
  leaving = true;
  attempt((storage) => {
    for (const name of Object.keys(storage)) if (name.startsWith("demeanor.")) storage.removeItem(name);
    if (nextKey) storage.setItem(KEY, nextKey);
  });
  document.body.replaceChildren();
  location.replace(location.pathname);
}

addEventListener("pagehide", write);
// A page that comes back from the browser's history may be from before a change of key.
addEventListener("pageshow", ({ persisted }) => {
  leaving ||= persisted;
  if (persisted) location.reload();
});
