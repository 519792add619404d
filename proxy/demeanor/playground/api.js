// Calls to the proxy. Paths are relative, so the page also works below a prefix.

const KEY = "demeanor.key";

export const setKey = (key) => sessionStorage.setItem(KEY, key);

// crypto.randomUUID is missing on plain HTTP.
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

async function send(method, path, { body, headers, signal } = {}) {
  const key = sessionStorage.getItem(KEY);
  const all = { "Content-Type": "application/json", ...headers };
  if (key) all.Authorization = `Bearer ${key}`;
  const response = await fetch(path, { method, headers: all, signal, body: JSON.stringify(body) })
    .catch((error) => {
      throw signal?.aborted ? error : new Error("Demeanor cannot be reached. Is it still running?");
    });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const message = error?.message ?? error ?? `The answer was ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

export const call = async (...request) => (await send(...request)).json();

/** For `catch`: what is not there needs no undoing. */
export function unlessMissing(error) {
  if (error.status !== 404) throw error;
}

async function* words(response) {
  if (!response.headers.get("content-type")?.includes("event-stream")) {
    yield (await response.json()).choices?.[0]?.message?.content ?? "";
    return;
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let held = "";
  for (let piece; !(piece = await reader.read()).done; ) {
    const lines = (held + piece.value).split(/\r\n?|\n/);
    held = lines.pop();
    for (const line of lines.filter((line) => /^data: ?\{/.test(line))) {
      const event = JSON.parse(line.slice(5));
      if (event.error) throw new Error(event.error.message ?? "The stream broke off.");
      yield event.choices?.[0]?.delta?.content ?? "";
    }
  }
}

export async function chat(request) {
  const response = await send("POST", "v1/chat/completions", request);
  return { headers: response.headers, words: words(response) };
}
