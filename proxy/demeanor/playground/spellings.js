// Memory files things under stems such as "fli". Show the words that were typed in this tab instead.

import { call } from "./api.js";
import { save, saved } from "./saved.js";

// The limits of POST playground/api/spellings.
const [MAX_TEXTS, MAX_CHARACTERS, MAX_LANGUAGES] = [50, 2000, 3];
const GAP_IN_UNSPACED_SCRIPT = /(?<=[\u3040-\u30ff\u3400-\u9fff]) (?=[\u3040-\u30ff\u3400-\u9fff])/g;

// Words from a trace are somebody else's, so they are not saved.
const fromTraces = [];

const known = (stem) => [...saved.spellings, ...fromTraces].find((pair) => pair[0] === stem)?.[1];
const clipped = (text) => [...text].slice(0, MAX_CHARACTERS).join("").toWellFormed();

export const spelling = (stem) => known(stem) ?? stem.replace(GAP_IN_UNSPACED_SCRIPT, "");

export function noteTyped(text) {
  saved.typed = [...saved.typed, clipped(text)].slice(-MAX_TEXTS);
}

/** Never throws: a stem is better than nothing. */
async function find(stems, persona, texts, languages) {
  const unknown = stems.filter((stem) => stem !== "@speaker" && !known(stem));
  if (!unknown.length) return [];
  const request = { query: { persona }, body: { stems: unknown, texts, languages } };
  return Object.entries(await call("POST", "playground/api/spellings", request).catch(() => ({})));
}

export async function learnTraceSpellings({ memories = {}, persona, read = "", language }) {
  const found = await find(Object.keys(memories), persona, [clipped(read)], [language]);
  fromTraces.push(...found);
  return found.length > 0;
}

/** `language` is the latest message's, if it is known. */
export async function learnSpellings(stems, persona, language) {
  saved.languages = [...new Set([language, ...(saved.languages ?? [])].filter(Boolean))].slice(0, MAX_LANGUAGES);
  const found = await find(stems, persona, saved.typed, saved.languages);
  saved.spellings.push(...found);
  save();
}
