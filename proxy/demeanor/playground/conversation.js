// One conversation with a persona. Lane 0 is that persona, and lane 1 whatever it is compared with.
// Each persona in each lane has its own history, session and memory.

import { call, chat, unlessMissing } from "./api.js";
import { newId, save, saved } from "./saved.js";

// The proxy gives the same answer for these in a preview, unlike for a failure that has passed.
const SKIPS_TO_EXPLAIN = ["background", "no-prose"];
const CONTROLS = "X-Persona-Controls";

export const userOf = (lane) => `${saved.user}-${lane}`;

/** The reply in this turn that comes from the same lane and persona as `reply`. */
export const counterpart = (turn, { lane, persona }) =>
  turn.replies.find((other) => other.lane === lane && other.persona === persona);

/**
 * `asked` is {model, system, headers}. Once the model accepts, a reply gains `told` from the
 * response's headers, and `depth`, its number in the session, if the proxy counted it.
 * `state` goes from "waiting" to "done", "stopped" or "failed".
 */
export const newReply = (lane, persona, asked) => ({ lane, persona, asked, id: newId(), text: "", state: "waiting" });

export class Conversation {
  /** `record` is what is saved: {id, turns: [{said, replies}], rewindsOwed}. */
  constructor(record) {
    this.record = record;
    record.id ??= `playground-${newId()}`;
    record.rewindsOwed ??= [];
    this.turns = record.turns ??= [];
  }

  sessionOf = ({ lane }) => `${this.record.id}-${lane}`;

  /** The turns before `index` that this reply's persona answered, each as [said, its reply]. */
  seenBy(index, reply) {
    const earlier = this.turns.slice(0, index).map((turn) => [turn.said, counterpart(turn, reply)]);
    return earlier.filter(([, own]) => own?.told);
  }

  #depthBefore = (index, reply) => this.seenBy(index, reply).findLast(([, own]) => own.depth)?.[1].depth ?? 0;

  #request(index, reply) {
    const { model, system, headers } = reply.asked;
    const messages = [
      ...(system.trim() ? [{ role: "system", content: system }] : []),
      ...this.seenBy(index, reply).flatMap(([said, own]) => [
        { role: "user", content: said },
        // Two user messages in a row would be one turn.
        { role: "assistant", content: own.text || "…" },
      ]),
      { role: "user", content: this.turns[index].said },
    ];
    const ids = { "X-Session-Id": this.sessionOf(reply), "X-User-Id": userOf(reply.lane), "X-Turn-Id": reply.id };
    return { body: { model, stream: true, messages }, headers: { ...headers, ...ids, "X-Persona": reply.persona } };
  }

  /** Fetch a reply's `why`. Under the same turn id, a preview shows the turn that was sent. */
  async explain(index, reply) {
    const request = this.#request(index, reply);
    const { field, skipped } = reply.told;
    reply.why = field || SKIPS_TO_EXPLAIN.includes(skipped)
      ? await call("POST", "api/preview", request)
      : { skipped, messages: request.body.messages, hidden: [] };
    if (reply.depth && reply.why.replay) reply.depth = reply.why.turn;
    save();
  }

  /**
   * Get a reply to the last turn, calling `grown` as it comes. It takes its counterpart's place
   * only when the model has accepted. Gives the error if it was refused, and never throws.
   */
  async answer(reply, signal, grown) {
    const index = this.turns.length - 1;
    const turn = this.turns[index];
    try {
      await this.#settleRewinds(reply.lane);
      const answer = await chat({ ...this.#request(index, reply), signal });
      reply.told = answer.told;
      if (answer.told.field) reply.depth = this.#depthBefore(index, reply) + 1;
      const at = turn.replies.indexOf(counterpart(turn, reply));
      turn.replies[at < 0 ? turn.replies.length : at] = reply;
      grown();
      for await (const words of answer.words) {
        reply.text += words;
        grown();
      }
      reply.state = "done";
    } catch (error) {
      Object.assign(reply, signal.aborted ? { state: "stopped" } : { state: "failed", error: error.message });
      if (!reply.told && !signal.aborted) return error;
    } finally {
      grown();
    }
  }

  /** Like `answer`, but the proxy still counts the turn once, and keeps it if the model refuses. */
  async answerAgain(reply, signal, grown) {
    const old = counterpart(this.turns.at(-1), reply);
    // The same turn id makes it a retry. With new controls it is an edit, which replaces the turn.
    if (old?.depth && old.asked.headers[CONTROLS] === reply.asked.headers[CONTROLS]) reply.id = old.id;
    const replacesOpening = old?.depth === 1 && reply.id !== old.id;
    const refusal = await (replacesOpening ? this.#answerOpeningAgain(old, reply, signal, grown) : this.answer(reply, signal, grown));
    if (!reply.told || reply.text || reply.state === "done" || !old?.text) return refusal;
    // It was accepted, and then ended before its first word.
    const { error } = reply;
    Object.assign(reply, { text: old.text, state: old.state, error: old.error });
    return error && new Error(error);
  }

  /** An opening message has no history to show that it is an edit, so its turn is taken back first. */
  async #answerOpeningAgain(old, reply, signal, grown) {
    const snapshot = `api/users/${userOf(reply.lane)}/snapshot`;
    let refusal;
    try {
      const body = await call("GET", snapshot).catch(unlessMissing);
      await this.#rewindSession({ ...old, depth: 0 });
      old.depth = 0;
      refusal = await this.answer(reply, signal, grown);
      if (body && !reply.told) await call("PUT", snapshot, { body }).then(() => (old.depth = 1));
    } catch (error) {
      refusal ??= error;
    }
    return refusal;
  }

  async #rewindSession({ lane, persona, depth }) {
    const request = { query: { persona }, body: { turn: depth } };
    await call("POST", `api/sessions/${this.sessionOf({ lane })}/rewind`, request).catch((error) => {
      // A session that has expired since may be shorter than the page thinks.
      if (error.param !== "turn") unlessMissing(error);
    });
  }

  async #settleRewinds(lane) {
    for (const owed of this.record.rewindsOwed.filter((owed) => owed.lane === lane)) {
      await this.#rewindSession(owed);
      this.record.rewindsOwed = this.record.rewindsOwed.filter((other) => other !== owed);
    }
  }

  /** Where each session must go back to if only this many turns are kept. */
  #rewindsFor(kept) {
    // A reply that was stopped early may have been counted without the page hearing of it.
    const mayCount = (reply) => reply.depth || (!reply.told && reply.persona !== "off" && reply.state !== "failed");
    const dropped = this.turns.slice(kept).flatMap((turn) => turn.replies).filter(mayCount);
    const once = new Map(dropped.map((reply) => [`${reply.lane} ${reply.persona}`, reply]));
    return [...once.values()].map((reply) => ({ lane: reply.lane, persona: reply.persona, depth: this.#depthBefore(kept, reply) }));
  }

  /** Keep this many turns, here and in the proxy. If lane 0 cannot be rewound, nothing changes. */
  async rewind(kept) {
    const rewinds = this.#rewindsFor(kept);
    for (const rewind of rewinds.filter(({ lane }) => lane === 0)) await this.#rewindSession(rewind);
    this.record.rewindsOwed.push(...rewinds.filter(({ lane }) => lane !== 0));
    this.turns.length = kept;
    // What is still owed is tried again before that lane's next message.
    await this.#settleRewinds(1).catch(() => {});
  }

  /** Drop the last turn if lane 0 never accepted it, and give its words. */
  withdrawUnanswered() {
    if (!this.turns.length || this.turns.at(-1).replies[0].told) return "";
    this.record.rewindsOwed.push(...this.#rewindsFor(this.turns.length - 1));
    return this.turns.pop().said;
  }
}
