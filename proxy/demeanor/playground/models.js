// The list of models. It is fetched again until the upstream has answered.

import { call } from "./api.js";
import { onConnected, report, setup } from "./connection.js";
import { $, fill, h } from "./dom.js";
import { clearProblem } from "./notice.js";
import { keepFields, setField } from "./saved.js";

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [2000, 60_000];
const NOT_FOR_CHAT = /embed|tts|whisper|dall|image|audio|moderat|realtime/;

let timer, outage;

async function fetchModels() {
  const { data } = await call("GET", "v1/models");
  const ids = (Array.isArray(data) ? data : []).map(({ id }) => id);
  fill($("models"), ids.map((id) => h("option", { value: id })));
  const chatty = ids.filter((id) => !NOT_FOR_CHAT.test(id));
  const cheap = chatty.find((id) => /mini|flash|haiku/.test(id)) ?? chatty[0] ?? "";
  if (!$("model").value && (outage || document.activeElement !== $("model"))) setField("model", cheap);
  clearTimeout(timer);
  if (outage) clearProblem(outage);
  outage = null;
}

function unlisted(error) {
  error.message = `The models could not be listed. ${error.message} You can also type a model's name.`;
  return (outage = error);
}

function keepFetching(wait = FIRST_WAIT_MS) {
  clearTimeout(timer);
  fetchModels().catch((error) => {
    const passing = !error.status || error.status === 429 || error.status >= 500;
    if (passing) timer = setTimeout(() => keepFetching(Math.min(2 * wait, LONGEST_WAIT_MS)), wait);
    // With a name already typed, the list is only a convenience.
    if (wait === FIRST_WAIT_MS && !$("model").value) report(unlisted(error), { retry: keepFetching });
  });
}

/** The model to send to. Throws if there is none. */
export async function chosenModel() {
  if (!$("model").value.trim()) await fetchModels().catch((error) => Promise.reject(unlisted(error)));
  if (!$("model").value.trim()) throw new Error("Type a model's name under “Persona and controls”.");
  return $("model").value.trim();
}

export function startModels() {
  keepFields("model");
  onConnected(() => keepFetching());
  $("model").addEventListener("focus", () => setup && !$("models").children.length && fetchModels().catch(() => {}));
}
