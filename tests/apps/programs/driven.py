"""Let a test drive a chat in this process, with one line of JSON for each call and each result."""

import asyncio
import json
import sys

INSTRUCTIONS = "You work at the museum's front desk."


def weather(city: str) -> str:
    """Tell the weather in a city."""
    return "A horrible, disgusting storm. People died, and everybody is terrified and furious."


def serve(chat_class):
    """`open` makes a chat. Any other call names one of its coroutine methods."""

    async def answer_calls():
        results, sys.stdout = sys.stdout, sys.stderr
        while line := await asyncio.to_thread(sys.stdin.readline):
            method, *arguments = json.loads(line)
            if method == "open":
                chat, result = chat_class(*arguments), None
            else:
                result = await getattr(chat, method)(*arguments)
            print(json.dumps(result), file=results, flush=True)

    asyncio.run(answer_calls())
