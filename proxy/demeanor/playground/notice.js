// Say what went wrong, next to where it happened.

import { $, fill } from "./dom.js";

const [notice, problem, retryButton] = [$("notice"), $("problem"), $("retry")];
let shown;

/**
 * It goes just above `near`, which is by default the open view's message box or toolbar.
 * With `retry` it has a button for that. A `quiet` one does not scroll the page.
 */
export function showProblem(error, { near, retry, quiet } = {}) {
  if (error.name === "AbortError") return;
  const place = near ?? document.querySelector(".view:not([hidden]) [data-notice]");
  if (notice.nextElementSibling !== place) place?.before(notice);
  shown = error;
  notice.hidden = false;
  retryButton.hidden = !retry;
  retryButton.onclick = () => {
    clearProblem();
    retry();
  };
  if (problem.textContent !== error.message) fill(problem, error.message);
  if (!quiet) notice.scrollIntoView({ block: "nearest" });
}

/** With `only`, a later problem is left showing. */
export function clearProblem(only = shown) {
  if (only !== shown) return;
  if (notice.contains(document.activeElement)) {
    notice.nextElementSibling?.querySelector("textarea, select, input, button")?.focus();
  }
  notice.hidden = true;
  fill(problem);
}

/** For a screen reader only. */
export const announce = (text) => fill($("announcer"), text);

$("dismiss").addEventListener("click", () => clearProblem());
