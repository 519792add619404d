// A Vercel AI SDK chat. A test drives it with one line of JSON for each call, as in driven.py.
import { createInterface } from "node:readline";
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const weather = tool({
  description: "Tell the weather in a city.",
  inputSchema: z.object({ city: z.string() }),
  execute: () => "A horrible, disgusting storm. People died, and everybody is terrified and furious.",
});

class Chat {
  histories = [[]];

  constructor(mode, baseURL, headers) {
    const openai = createOpenAI({ baseURL, headers });
    this.generate = mode === "references" ? generateText : streamText;
    this.options = {
      model: mode === "chat" ? openai.chat("m") : openai("m"),
      system: "You work at the museum's front desk.",
      stopWhen: stepCountIs(3),
      providerOptions: mode === "unstored" ? { openai: { store: false } } : {},
    };
  }

  offer_tool() {
    this.options.tools = { weather };
  }

  async say(text) {
    const messages = [...this.histories.at(-1), { role: "user", content: text }];
    const result = await this.generate({ ...this.options, messages });
    this.histories.push([...messages, ...(await result.response).messages]);
    return result.text;
  }

  take_back() {
    this.histories.pop();
  }
}

let chat;
for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...args] = JSON.parse(line);
  if (method === "open") chat = new Chat(...args);
  const result = method === "open" ? null : await chat[method](...args);
  console.log(JSON.stringify(result ?? null));
}
