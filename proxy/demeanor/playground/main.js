// Start the page, and ask for a key if the proxy wants one.

import { call, setKey } from "./api.js";
import { offerPersonas, startChat } from "./chat.js";
import { $, fill, h, showProblem, tabs } from "./dom.js";
import { offerRoomPersonas, startRoom } from "./room.js";
import { refreshTraces, startTraces } from "./traces.js";

const KEPT = "It is kept in this tab only.";

function askForKey(reason) {
  $("key-reason").textContent = `${reason} ${KEPT}`;
  if (!$("key-dialog").open) $("key-dialog").showModal();
}

async function offerModels() {
  const { data } = await call("GET", "v1/models");
  fill($("models"), data.map(({ id }) => h("option", { value: id })));
  const chatty = data.filter(({ id }) => !/embed|tts|whisper|dall|image|audio|moderat|realtime/.test(id));
  $("model").value ||= (chatty.find(({ id }) => /mini|flash|haiku/.test(id)) ?? chatty[0])?.id ?? "";
}

async function connect(refused) {
  showProblem(null);
  try {
    const { data } = await call("GET", "api/personas");
    offerPersonas(data);
    offerRoomPersonas(data);
  } catch (error) {
    if (error.status !== 401) return showProblem(error);
    // The operator's key opens the traces, and nothing else here.
    if (!(await call("GET", "api/traces").catch(() => null))) return askForKey(refused);
    $("key-dialog").close();
    return document.querySelector("[aria-controls=traces-view]").click();
  }
  $("key-dialog").close();
  if (!$("traces-view").hidden) refreshTraces();
  await offerModels().catch((error) => {
    const fix = error.status === 401 ? "Enter your provider's key under “API key”." : "Type a model's name instead.";
    showProblem(new Error(`The models could not be listed: ${error.message} ${fix}`));
  });
}

$("ask-key").addEventListener("click", () => askForKey("Your tenant's key, or with no tenants your provider's."));
$("key-cancel").addEventListener("click", () => $("key-dialog").close());
$("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  setKey($("key").value.trim());
  $("key").value = "";
  connect("That key was not accepted.");
});

for (const side of document.querySelectorAll("details")) side.open = matchMedia("(min-width: 1051px)").matches;
startChat();
startRoom();
startTraces();
document.querySelectorAll("[role=tablist]").forEach(tabs);
connect("This proxy needs a tenant's key.");
