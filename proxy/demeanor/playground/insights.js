// The insights view: trends, the sessions that need attention, and one session's course.
// It refreshes itself while it is in sight, and keeps what it has if a refresh fails.

import { call } from "./api.js";
import { onConnected, report, requireTenant, setup } from "./connection.js";
import { $, fill, h, hint, offer } from "./dom.js";
import { experiments } from "./experiments.js";
import { clearProblem } from "./notice.js";
import { keepFields, save, saved } from "./saved.js";
import { course, sessionItem, sessionKey } from "./sessions.js";
import { headlines, mainPlots, traffic } from "./trends.js";

const [REFRESH_MS, TIMEOUT_MS] = [30_000, 25_000];
const PAGE_SIZE = 7;
const STEP_SECONDS = { hour: 3600, day: 86_400 };
const FILTERS = [["attention", "Needing attention"], ["all", "All sessions"]];

// The cursor of each page after the first, up to the one that is open.
let cursors = [];
let page = { data: [] };
let queue = Promise.resolve();
let lastFault, drawnTrends, drawnCourse;

function timeRange() {
  const [steps, step] = $("insights-range").value.split(" ");
  const length = STEP_SECONDS[step];
  return { step, since: (Math.floor(Date.now() / 1000 / length) - steps + 1) * length };
}

function drawTrends(trends) {
  // Left alone if nothing has changed, so that a text selection or a tooltip stays.
  if (drawnTrends === (drawnTrends = JSON.stringify(trends))) return;
  const { total } = trends;
  const choices = (kind, names, counts) =>
    names.map((name) => [`${kind} ${name}`, `${kind}: ${name} (${Object.hasOwn(counts, name) ? counts[name] : 0})`]);
  const rules = [...new Set([...trends.rules, ...Object.keys(total.alerts)])];
  const filters = [...FILTERS, ...choices("flag", Object.keys(total.flags), total.flags), ...choices("alert", rules, total.alerts)];
  offer($("insights-filter"), filters, saved.fields["insights-filter"]);
  $("insights-empty").hidden = total.turns > 0;
  $("insights-body").hidden = !total.turns;
  fill($("headlines"), headlines(trends));
  fill($("plots"), mainPlots(trends));
  fill($("more-plots"), experiments(trends.experiments), traffic(trends));
}

function drawSessions() {
  const chosen = saved.session && sessionKey(saved.session);
  const none = $("insights-filter").value === "attention" ? "Nothing needs attention: no flag, no alert, and nobody left upset." : "No session matches.";
  fill($("sessions"), page.data.length ? h("ol", {}, page.data.map((session) => sessionItem(session, chosen, open))) : hint(none));
  $("paging").hidden = !cursors.length && !page.next_cursor;
  $("page-number").textContent = `Page ${cursors.length + 1}`;
  $("newer").setAttribute("aria-disabled", !cursors.length);
  $("older").setAttribute("aria-disabled", !page.next_cursor);
}

async function loadSessions(signal) {
  const [kind, name = "true"] = $("insights-filter").value.split(" ");
  const query = { since: timeRange().since, persona: $("insights-persona").value, limit: PAGE_SIZE, cursor: cursors.at(-1) };
  page = await call("GET", "api/sessions", { query: kind === "all" ? query : { ...query, [kind]: name }, signal });
  if (!page.data.length && cursors.pop()) return loadSessions(signal);
  drawSessions();
}

async function loadCourse(signal) {
  if (!saved.session && page.data.length) {
    choose(page.data[0]);
    drawSessions();
  }
  if (!saved.session) {
    drawnCourse = null;
    return fill($("course"), hint("Choose a session to see how it went."));
  }
  const { id, persona, room } = saved.session;
  const query = { persona, room, order: "desc" };
  const turns = await call("GET", `api/sessions/${encodeURIComponent(id)}/turns`, { query, signal }).catch((error) => {
    if (![400, 404].includes(error.status)) throw error;
    return { id };
  });
  if (drawnCourse === (drawnCourse = JSON.stringify(turns))) return;
  const gone = [h("h2", {}, id), hint("There is no such session. It may have expired, or been erased.")];
  fill($("course"), turns.data?.length ? course(turns) : gone);
}

async function loadTrends(signal) {
  const query = { ...timeRange(), persona: $("insights-persona").value };
  drawTrends(await call("GET", "api/trends", { query, signal }));
}

/** Run these after any that are under way, so that a late answer never covers a newer one. */
function load(parts, quiet) {
  return (queue = queue.then(async () => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      await requireTenant();
      for (const part of parts) await part(signal);
      if (lastFault) clearProblem(lastFault);
      if (parts.includes(loadTrends)) $("updated").textContent = `Updated at ${new Date().toLocaleTimeString()}`;
    } catch (error) {
      lastFault = signal.aborted ? new Error("Demeanor took too long to answer.") : error;
      if (!$("insights-view").hidden) report(lastFault, { quiet });
    }
  }));
}

const refresh = (quiet = false) => load([loadTrends, loadSessions, loadCourse], quiet);

function choose({ id, persona, room }) {
  saved.session = { id, persona, room };
  save();
}

async function open(session) {
  choose(session);
  drawSessions();
  await load([loadCourse]);
  $("course").scrollIntoView({ block: "nearest" });
}

function turnPage(step) {
  if (step > 0 ? !page.next_cursor : !cursors.length) return;
  cursors = step > 0 ? [...new Set([...cursors, page.next_cursor])] : cursors.slice(0, -1);
  load([loadSessions]);
}

export function startInsights() {
  const inSight = () => setup && !document.hidden && !$("insights-view").hidden;
  const refreshQuietly = () => inSight() && $("insights-live").checked && refresh(true);
  keepFields("insights-range", "insights-persona", "insights-filter");
  onConnected(() => {
    const personas = [["", "All personas"], ...setup.personas.map(({ name }) => [name])];
    offer($("insights-persona"), personas, saved.fields["insights-persona"]);
    if (inSight()) refresh();
  });
  for (const id of ["insights-range", "insights-persona", "insights-filter"]) {
    $(id).addEventListener("change", () => {
      cursors = [];
      queue = queue.then(() => (saved.session = null));
      refresh();
    });
  }
  $("insights-view").addEventListener("shown", () => refresh());
  $("insights-refresh").addEventListener("click", () => refresh());
  $("newer").addEventListener("click", () => turnPage(-1));
  $("older").addEventListener("click", () => turnPage(1));
  $("session-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const id = $("session-id").value.trim();
    if (id) open({ id });
  });
  document.addEventListener("visibilitychange", refreshQuietly);
  setInterval(refreshQuietly, REFRESH_MS);
}
