// One conversation, answered in one or two lanes. Each lane has its own session and its own memory.

import { call, chat, newId, unlessMissing } from "./api.js";

const USER = "demeanor.user";
if (!sessionStorage.getItem(USER)) sessionStorage.setItem(USER, `playground-${newId()}`);

export const userOf = (lane) => `${sessionStorage.getItem(USER)}-${lane}`;

export const forgetUser = () =>
  Promise.all([0, 1].map((lane) => call("DELETE", `api/users/${userOf(lane)}`)));

export class Conversation {
  id = `playground-${newId()}`;
  /** Each is {said, replies}, and each reply {persona, text, error, why}. */
  turns = [];

  #messages(lane, system) {
    const messages = system.trim() ? [{ role: "system", content: system }] : [];
    for (const turn of this.turns) {
      messages.push({ role: "user", content: turn.said });
      const content = turn.replies[lane]?.text || turn.replies[0].text;
      if (turn !== this.turns.at(-1) && content) messages.push({ role: "assistant", content });
    }
    return messages;
  }

  /** Fill in one reply of the last turn, calling `grown` as it comes. Never throws. */
  async answer(lane, { model, system, headers, signal }, grown) {
    const reply = this.turns.at(-1).replies[lane];
    const request = {
      body: { model, stream: true, messages: this.#messages(lane, system) },
      signal,
      headers: {
        ...headers,
        "X-Persona": reply.persona,
        "X-Session-Id": `${this.id}-${lane}`,
        "X-User-Id": userOf(lane),
        "X-Turn-Id": newId(),
      },
    };
    try {
      const answer = await chat(request);
      reply.accepted = true;
      // Under the same turn id, a preview shows the turn that was just sent.
      const skipped = answer.headers.get("x-persona-skipped");
      const counted = answer.headers.has("x-persona-emotion");
      reply.why = counted
        ? await call("POST", "api/preview", { ...request, signal: null }).catch(() => null)
        : { skipped, messages: request.body.messages, hidden: [] };
      grown();
      for await (const words of answer.words) {
        reply.text += words;
        grown();
      }
    } catch (error) {
      if (!signal.aborted) reply.error = error;
    }
  }

  /** Keep this many turns, here and in the proxy, with what they taught it. */
  async rewind(kept) {
    for (const lane of [0, 1]) {
      const counted = (turns) => turns.map((turn) => turn.replies[lane]).filter((reply) => reply?.why?.turn);
      for (const persona of new Set(counted(this.turns.slice(kept)).map((reply) => reply.persona))) {
        const last = counted(this.turns.slice(0, kept)).findLast((reply) => reply.persona === persona);
        const body = { turn: last?.why.turn ?? 0 };
        await call("POST", `api/sessions/${this.id}-${lane}/rewind?persona=${persona}`, { body }).catch(unlessMissing);
      }
    }
    this.turns.length = kept;
  }
}
