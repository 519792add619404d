// Memory files things under stems such as "fli". Show the words that were typed in this tab instead.

import { call } from "./api.js";
import { save, saved } from "./saved.js";

// The limits of POST api/playground/spellings.
const [MAX_TEXTS, MAX_CHARACTERS] = [50, 2000];
const GAP_IN_UNSPACED_SCRIPT = /(?<=[\u3040-\u30ff\u3400-\u9fff]) (?=[\u3040-\u30ff\u3400-\u9fff])/g;

const known = (stem) => saved.spellings.find((pair) => pair[0] === stem)?.[1];

export const spelling = (stem) => known(stem) ?? stem.replace(GAP_IN_UNSPACED_SCRIPT, "");

export function noteTyped(text) {
  saved.typed = [...saved.typed, [...text].slice(0, MAX_CHARACTERS).join("").toWellFormed()].slice(-MAX_TEXTS);
}

/** Never throws: a stem is better than nothing. */
export async function learnSpellings(stems, persona, language) {
  saved.languages = [...new Set([language, ...(saved.languages ?? [])].filter(Boolean))].slice(0, 3);
  const unknown = stems.filter((stem) => stem !== "@speaker" && !known(stem));
  if (!unknown.length) return;
  const body = { stems: unknown, texts: saved.typed, languages: saved.languages };
  const found = await call("POST", "api/playground/spellings", { query: { persona }, body }).catch(() => ({}));
  saved.spellings.push(...Object.entries(found));
  save();
}
