"""A Pydantic AI agent that is handed its own message history."""

from driven import INSTRUCTIONS, serve, weather
from openai import AsyncOpenAI
from pydantic import BaseModel
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider


class Weather(BaseModel):
    city: str


class Chat:
    def __init__(self, mode, base_url, headers):
        client = AsyncOpenAI(base_url=base_url, default_headers=headers)
        model_class = OpenAIChatModel if mode == "chat" else OpenAIResponsesModel
        model = model_class("m", provider=OpenAIProvider(openai_client=client))
        self.agent, self.histories = Agent(model, instructions=INSTRUCTIONS), [[]]

    async def offer_tool(self):
        self.agent.tool_plain(weather)

    async def say(self, text):
        result = await self.agent.run(text, message_history=self.histories[-1])
        self.histories.append(result.all_messages())
        return result.output

    async def take_back(self):
        self.histories.pop()

    async def extract(self, text):
        return (await self.agent.run(text, output_type=Weather)).output.city


serve(Chat)
