"""An OpenAI Agents SDK agent, with each of the ways in which it can keep a history."""

from agents import Agent, RunConfig, Runner, SQLiteSession, function_tool
from agents.models.openai_provider import OpenAIProvider
from driven import INSTRUCTIONS, serve, weather
from openai import AsyncOpenAI


class Chat:
    def __init__(self, mode, base_url, headers):
        client = AsyncOpenAI(base_url=base_url, default_headers=headers)
        provider = OpenAIProvider(openai_client=client, use_responses=mode != "chat")
        self.config = RunConfig(model="m", model_provider=provider, tracing_disabled=True)
        self.agent = Agent(name="Desk", instructions=INSTRUCTIONS)
        self.mode, self.session, self.reply_ids = mode, SQLiteSession("chat"), [None]

    async def offer_tool(self):
        self.agent.tools = [function_tool(weather)]

    async def offer_handoff(self):
        self.agent.handoffs = [Agent(name="Weather", instructions="You forecast the weather.")]

    async def say(self, text):
        options = {"run_config": self.config}
        if self.mode == "chain":
            options |= {"previous_response_id": self.reply_ids[-1]}
            options |= {"auto_previous_response_id": True}
        else:
            options |= {"session": self.session}
        if self.mode == "streamed":
            result = Runner.run_streamed(self.agent, text, **options)
            async for _ in result.stream_events():
                pass
        else:
            result = await Runner.run(self.agent, text, **options)
        self.reply_ids.append(result.last_response_id)
        return result.final_output

    async def take_back(self):
        self.reply_ids.pop()
        while (item := await self.session.pop_item()) and item.get("role") != "user":
            pass


serve(Chat)
