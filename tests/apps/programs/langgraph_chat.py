"""A LangGraph agent with a checkpointer. An edit forks the thread at an earlier checkpoint."""

from driven import INSTRUCTIONS, serve, weather
from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

THREAD = {"configurable": {"thread_id": "chat"}}


class Chat:
    def __init__(self, mode, base_url, headers):
        self.model = ChatOpenAI(
            model="m",
            base_url=base_url,
            default_headers=headers,
            use_responses_api=mode == "responses",
        )
        self.options = {"system_prompt": INSTRUCTIONS, "checkpointer": InMemorySaver()}
        self.checkpoints = [THREAD]

    async def offer_tool(self):
        self.options["tools"] = [weather]

    async def say(self, text):
        agent = create_agent(self.model, **self.options)
        state = await agent.ainvoke({"messages": [("user", text)]}, self.checkpoints[-1])
        self.checkpoints.append((await agent.aget_state(THREAD)).config)
        self.options.pop("middleware", None)
        return state["messages"][-1].text

    async def take_back(self):
        self.checkpoints.pop()

    async def summarise(self):
        """The summary is made when the next message comes."""
        limits = {"trigger": ("messages", 2), "keep": ("messages", 2)}
        self.options["middleware"] = [SummarizationMiddleware(self.model, **limits)]


serve(Chat)
