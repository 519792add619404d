// A message box with Send and Stop. It runs one change to its conversation at a time.

import { report, requireTenant } from "./connection.js";
import { $, submitOnEnter } from "./dom.js";
import { clearProblem, showProblem } from "./notice.js";
import { keepFields, save, setField } from "./saved.js";

export class Composer {
  #running = null;

  /** `send(text, signal)` sends a message. `draw()` is called when a change begins and when it ends. */
  constructor(box, stop, send, draw) {
    Object.assign(this, { box: $(box), stop: $(stop), draw });
    keepFields(box);
    submitOnEnter(this.box, () => this.#running?.abort());
    this.box.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.box.value.trim();
      if (!text) this.box.focus();
      else if (!this.busy) this.run((signal) => send(text, signal));
      else if (this.taken) showProblem(new Error("Wait for this reply to end, or press Stop."));
    });
    this.stop.addEventListener("click", () => this.#running?.abort());
  }

  get busy() {
    return Boolean(this.#running);
  }

  /** Take a message out of the box, and leave whatever has been typed after it. */
  take(text) {
    const held = this.box.value.trimStart();
    this.taken = true;
    if (held.startsWith(text)) setField(this.box.id, held.slice(text.length).trimStart());
  }

  /** Put back a message that was not sent after all. */
  giveBack(text) {
    setField(this.box.id, [text, this.box.value].filter(Boolean).join("\n"));
  }

  #showState() {
    this.stop.hidden = !this.busy;
    for (const button of this.box.form.querySelectorAll("button:not(.stop)")) {
      button.setAttribute("aria-disabled", this.busy);
    }
    this.draw();
  }

  async run(change) {
    if (this.busy) return;
    [this.#running, this.taken] = [new AbortController(), false];
    clearProblem();
    this.#showState();
    const failure = await requireTenant().then(() => change(this.#running.signal)).then(() => null, (error) => error);
    const stopHadFocus = document.activeElement === this.stop;
    this.#running = null;
    save();
    this.#showState();
    // The button that was pressed may be gone.
    if (stopHadFocus || document.activeElement === document.body) this.box.focus({ preventScroll: true });
    if (failure) report(failure);
  }
}
