// Find out whose key this is and what it may use, and ask for one if the proxy wants it.

import { call } from "./api.js";
import { $ } from "./dom.js";
import { clearProblem, showProblem } from "./notice.js";
import { key, save, saved, setKey, startOver } from "./saved.js";

// No tenant can have this name.
const OPERATOR = "(operator)";

/** What GET playground/api/setup gave, and the tenant's `personas`. Null until a tenant's key is accepted. */
export let setup = null;

export const onConnected = (listener) => document.addEventListener("connected", listener);

function askForKey(reason) {
  $("key-reason").textContent = reason;
  $("key-warning").hidden = !saved.tenant;
  $("key-forget").hidden = !key;
  if (!$("key-dialog").open) $("key-dialog").showModal();
  $("key").focus();
}

/** Gives null for the operator's key, which opens the traces and nothing else here. */
async function setupFor(candidate) {
  const ask = (path) => call("GET", path, { key: candidate });
  try {
    const [found, { data }] = await Promise.all([ask("playground/api/setup"), ask("api/personas")]);
    return { ...found, personas: data };
  } catch (error) {
    if (error.status !== 401) throw error;
    if (await ask("api/traces").then(() => true, ({ code }) => code === "traces_off")) return null;
    throw error;
  }
}

/** A key that is refused changes nothing. One that is another tenant's drops all of this one's work. */
async function connect(candidate) {
  const found = await setupFor(candidate);
  const tenant = found ? found.tenant : OPERATOR;
  if ((saved.tenant ?? tenant) !== tenant) {
    startOver(candidate);
    return new Promise(() => {});
  }
  setKey(candidate);
  [saved.tenant, setup] = [tenant, found];
  save();
  clearProblem();
  $("key-dialog").close();
  $("ask-key").textContent = tenant ? `API key: ${tenant}` : "API key";
  if (setup) document.dispatchEvent(new Event("connected"));
}

let connecting;
const reconnect = () => (connecting ??= connect(key).finally(() => (connecting = null)));

/** Call this before anything that needs a tenant. It tries again, or throws the reason why not. */
export async function requireTenant() {
  if (!setup) await reconnect();
  if (!setup) throw new Error("The operator's key opens only Traces. Enter a tenant's key under “API key”.");
}

/** Show an error, with what to do about it if a key is the cause. */
export function report(error, options = {}) {
  if (error.refusedBy === "proxy") {
    const reason = key ? "The proxy does not accept this key." : "This proxy needs a tenant's key.";
    error.message = `${reason} Enter one under “API key”.`;
    showProblem(error, options);
    if (!options.quiet) askForKey(reason);
    return;
  }
  if (error.refusedBy === "provider") {
    error.message = setup?.takes_provider_key
      ? "The model's provider wants a valid key. Enter your provider's key under “API key”."
      : "The model's provider refused the proxy's own credentials. Tell whoever runs this proxy.";
  }
  showProblem(error, options);
}

async function submitKey(event) {
  event.preventDefault();
  const candidate = $("key").value.trim();
  $("key").value = "";
  if (!candidate && saved.tenant) return startOver("");
  try {
    await connect(candidate);
    if (!setup) $("traces-tab").click();
  } catch (error) {
    askForKey(error.status === 401 ? "That key was not accepted." : error.message);
  }
}

export function startConnection() {
  $("ask-key").addEventListener("click", () => askForKey(
    setup?.tenant !== "" ? "Enter a tenant's key, or the operator's to see all traces."
      : setup.takes_provider_key ? "Enter your provider's key, if it needs one."
      : "This proxy has its own key for the provider, and needs none from you."));
  $("key-cancel").addEventListener("click", () => $("key-dialog").close());
  $("key-forget").addEventListener("click", () => startOver(""));
  $("key-dialog").addEventListener("close", () => ($("key").value = ""));
  $("key-form").addEventListener("submit", submitKey);
  const first = () => reconnect().then(
    () => setup || $("traces-tab").click(),
    (error) => report(error, { retry: error.status !== 401 && first }));
  first();
}
