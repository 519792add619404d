// The API's errors are written for programmers. Reword them for someone who is using the page.

const BY_CODE = new Map(Object.entries({
  upstream_unreachable: "The model's server is down, or broke off. Try again when it is back.",
  upstream_timeout: "The model took too long to answer.",
  body_too_large: "That is more than this proxy accepts. Shorten the message, or start a new conversation.",
  traces_off: "Traces hold users' words, so they are off. Whoever runs this proxy can switch them on.",
}));
const FIELDS = [
  [/^agenda\.(\d+)/, (n) => `Line ${Number(n) + 1} of the agenda`],
  [/^participants\.(\d+)/, (n) => `The name of person ${Number(n) + 1}`],
  [/^participants/, () => "The list of people"],
  [/^(text|q)$/, (name) => (name === "q" ? "The search" : "The fact")],
  [/(.*)/, (path) => `The ${path.replace(/[._]/g, " ")}`],
];

/** "agenda.2: String should have…" becomes "Line 3 of the agenda should have…". */
function withFieldNamed(fault) {
  const [, path, complaint] = /^([a-z_]+(?:\.\w+)*): (.*)/s.exec(fault) ?? [];
  if (!path) return fault;
  const [pattern, name] = FIELDS.find(([pattern]) => pattern.test(path));
  const rest = complaint.replace(/^(String|List) /, "").replace(" after validation", "");
  return name(pattern.exec(path)[1]) + (/^(should|is|has|must)\b/.test(rest) ? " " : ": ") + rest;
}

/** `fault` is the error object of a response or of a stream's event. */
export function readableError(fault, response) {
  const status = response?.status;
  const given = typeof fault === "string" ? fault : fault?.message;
  let message = BY_CODE.get(fault?.code) ?? String(given || `The answer was ${status ?? "an error"}.`);
  if (status === 400 && fault?.code === "invalid_request") {
    message = message.split(/; (?=[a-z_][\w.]*: )/).map(withFieldNamed).join(". ").replace(/\.?$/, ".");
  }
  // A provider's 401 is relayed with the same status and code as the proxy's own.
  const refusedBy = status === 401 && (/^This needs .* key, sent as/.test(message) ? "proxy" : "provider");
  if (refusedBy === "proxy") message = "The proxy does not accept this key.";
  const error = new Error(message.replace(/`([^`\n]*)`/g, "“$1”"));
  return Object.assign(error, { status, refusedBy, code: fault?.code, param: fault?.param, headers: response?.headers });
}
