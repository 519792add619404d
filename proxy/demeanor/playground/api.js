// Calls to the proxy. Paths are relative, so the page also works below a prefix.

import { readableError } from "./errors.js";
import { key as currentKey } from "./saved.js";

async function send(method, path, { body, query, headers, signal, key = currentKey } = {}) {
  const all = { "Content-Type": "application/json", ...headers };
  if (key) all.Authorization = `Bearer ${key}`;
  const given = Object.entries(query ?? {}).filter(([, value]) => value || value === 0);
  const address = given.length ? `${path}?${new URLSearchParams(given)}` : path;
  const options = { method, headers: all, signal, body: JSON.stringify(body), cache: "no-store" };
  const response = await fetch(address, options).catch((error) => {
    throw signal?.aborted ? error : new Error("Demeanor cannot be reached. Is it still running?");
  });
  if (response.ok) return response;
  throw readableError((await response.json().catch(() => null))?.error, response);
}

export const call = async (...request) => (await send(...request)).json();

/** For `catch`: what is not there needs no undoing. */
export function unlessMissing(error) {
  if (error.status !== 404) throw error;
}

/** The reply's text, piece by piece. Its expression comes with the end, and is added to `told`. */
async function* words(response, signal, told) {
  if (!response.headers.get("content-type")?.includes("event-stream")) {
    const whole = await response.json();
    Object.assign(told, whole.demeanor);
    yield whole.choices?.[0]?.message?.content ?? "";
    return;
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const next = () => reader.read().catch((error) => {
    throw signal?.aborted ? error : new Error("The reply broke off.");
  });
  let held = "";
  for (let piece; !(piece = await next()).done; ) {
    const lines = (held + piece.value).split(/\r\n?|\n/);
    held = lines.pop();
    for (const line of lines.filter((line) => /^data: ?\{/.test(line))) {
      const event = JSON.parse(line.slice(5));
      if (event.error) throw readableError(event.error);
      Object.assign(told, event.demeanor);
      yield event.choices?.[0]?.delta?.content ?? "";
    }
  }
}

/** What the response's headers say of the turn. */
function toldBy(headers) {
  const list = (name) => headers.get(name)?.split(",").map((item) => item.trim()) ?? [];
  const mood = list("x-persona-mood").map((item) => item.split("=")).map(([axis, value]) => [axis, Number(value)]);
  return {
    field: headers.get("x-persona-emotion"),
    skipped: headers.get("x-persona-skipped"),
    flags: list("x-persona-flags"),
    alerts: list("x-persona-alerts"),
    mood: mood.length ? Object.fromEntries(mood) : null,
    act: headers.get("x-persona-act"),
    addressee: decodeURIComponent(headers.get("x-persona-addressee") ?? ""),
  };
}

/** Resolves once the model has accepted the request. */
export async function chat(request) {
  const headers = { ...request.headers, "X-Persona-Include": "expression" };
  const response = await send("POST", "v1/chat/completions", { ...request, headers });
  const told = toldBy(response.headers);
  return { told, words: words(response, request.signal, told) };
}
