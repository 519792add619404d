"""A Pipecat pipeline with no audio. It is fed the frames that speech recognition would send."""

import asyncio

from driven import INSTRUCTIONS, serve, weather
from pipecat.adapters.schemas.tools_schema import ToolsSchema
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.turns.user_turn_strategies import ExternalUserTurnStrategies
from pipecat.workers.runner import WorkerRunner


async def get_weather(params, city: str):
    """Tell the weather in a city."""
    await params.result_callback(weather(city))


class Chat:
    def __init__(self, mode, base_url, headers):
        settings = OpenAILLMService.Settings(model="m", system_instruction=INSTRUCTIONS)
        self.llm = OpenAILLMService(base_url=base_url, default_headers=headers, settings=settings)
        self.context, self.results = LLMContext(), asyncio.Queue()
        params = LLMUserAggregatorParams(user_turn_strategies=ExternalUserTurnStrategies())
        user, assistant = LLMContextAggregatorPair(self.context, user_params=params)
        self.worker = PipelineWorker(Pipeline([user, self.llm, assistant]), enable_rtvi=False)

        @assistant.event_handler("on_assistant_turn_stopped")
        async def replied(_, message):
            if message.content:
                self.results.put_nowait(message.content)

        @assistant.event_handler("on_summary_applied")
        async def summarised(*_):
            self.results.put_nowait(None)

        self.running = asyncio.create_task(self.run())

    async def run(self):
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(self.worker)
        await runner.run()

    async def result_of(self, *queued):
        await self.worker.queue_frames(queued)
        return await self.results.get()

    async def offer_tool(self):
        self.context.set_tools(ToolsSchema([get_weather]))

    async def say(self, text):
        return await self.result_of(
            frames.UserStartedSpeakingFrame(),
            frames.InterimTranscriptionFrame(text[: len(text) // 2], "caller", ""),
            frames.TranscriptionFrame(text, "caller", ""),
            frames.UserStoppedSpeakingFrame(),
        )

    async def prompt(self, role, text):
        """Make the bot speak with no word from the caller, as a greeting or after a silence."""
        message = {"role": role, "content": text}
        return await self.result_of(frames.LLMMessagesAppendFrame([message], run_llm=True))

    async def take_back(self):
        self.context.set_messages(self.context.get_messages()[:-2])

    async def summarise(self):
        await self.result_of(frames.LLMSummarizeContextFrame())


serve(Chat)
