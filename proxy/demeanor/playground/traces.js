// The traces view: recent real replies, and why each came out as it did.

import { call } from "./api.js";
import { chip, signals } from "./bars.js";
import { onConnected } from "./connection.js";
import { $, fill, h, hint } from "./dom.js";
import { context, why } from "./inspector.js";
import { learnTraceSpellings } from "./spellings.js";

let traces = [];
let opened;

function open(trace) {
  opened = trace;
  const facts = { request: trace.id, tenant: trace.tenant, session: trace.session, room: trace.room, user: trace.user };
  const known = Object.entries(facts).filter(([, value]) => value);
  fill($("trace-why"), h("h2", {}, trace.persona), known.map((fact) => hint(fact.join(": "))), why(trace));
  fill($("trace-context"),
    h("h3", {}, "Context sent"),
    context(trace),
    h("h3", {}, trace.status ? `Reply · ${trace.status}` : "Reply · under way"),
    h("div", { class: "line text" }, trace.reply || "No text."));
}

function item(trace) {
  const said = trace.messages.findLast((message) => message.role === "user")?.content;
  const click = ({ currentTarget }) => {
    for (const button of $("traces").querySelectorAll("button")) {
      button.setAttribute("aria-current", button === currentTarget);
    }
    open(trace);
    learnTraceSpellings(trace).then((found) => found && opened === trace && open(trace));
  };
  return h("li", {}, h("button", { click },
    h("span", { class: "byline" },
      `${new Date(trace.time * 1000).toLocaleTimeString()} · ${trace.persona}`,
      trace.act || trace.skipped ? chip("", trace.act ?? trace.skipped) : chip(trace.field),
      signals(trace)),
    h("span", { class: "excerpt" }, said)));
}

function draw(whenEmpty = "No reply matches.") {
  const wanted = $("trace-filter").value.trim();
  const found = traces.filter((trace) => [trace.id, trace.session, trace.room, trace.user].some((id) => id?.includes(wanted)));
  fill($("traces"), found.map(item));
  opened = null;
  fill($("trace-why"));
  fill($("trace-context"), h("h3", {}, "Traces"), hint(whenEmpty));
  $("traces").querySelector("button")?.click();
}

async function refreshTraces() {
  try {
    traces = (await call("GET", "api/traces")).data;
    draw("No replies yet. Send some traffic through the proxy, then refresh.");
  } catch (error) {
    traces = [];
    draw(error.message);
  }
}

export function startTraces() {
  $("traces-view").addEventListener("shown", refreshTraces);
  onConnected(() => $("traces-view").hidden || refreshTraces());
  $("refresh").addEventListener("click", refreshTraces);
  $("trace-filter").addEventListener("input", () => draw());
}
