"""A group chat in the terminal, with a persona that knows when to keep quiet.

    pip install openai
    python examples/group_chat.py --model gpt-4o-mini

Type lines such as `Ann: shall we meet on Friday?` or `Bob: @support what do you think?`.
"""

import argparse
import os
import sys
import uuid

from openai import OpenAI, OpenAIError
from openai.types.chat import ChatCompletionMessageParam


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--url", default="http://127.0.0.1:8000", help="Demeanor's address")
    parser.add_argument("--model", required=True)
    parser.add_argument("--persona", default="support")
    parser.add_argument("--topic", default="Planning a weekend away")
    options = parser.parse_args()

    room = uuid.uuid4().hex
    client = OpenAI(
        base_url=f"{options.url}/v1",
        api_key=os.environ.get("OPENAI_API_KEY", "none"),
        default_headers={"X-Room-Id": room, "X-Persona": options.persona},
    )
    client.put(f"{options.url}/api/rooms/{room}", body={"topic": options.topic}, cast_to=object)
    system = f"You are {options.persona}, in a group chat about: {options.topic}"
    history: list[ChatCompletionMessageParam] = [{"role": "system", "content": system}]

    print(f"Type `Name: message`. Mention @{options.persona} to ask it. Ctrl-D ends.")
    for line in filter(None, map(str.strip, sys.stdin)):
        history.append({"role": "user", "content": line})
        raw = client.chat.completions.with_raw_response.create(
            model=options.model, messages=history
        )
        if (act := raw.headers.get("X-Persona-Act", "reply")) != "silent":
            reply = raw.parse().choices[0].message.content or ""
            history.append({"role": "assistant", "content": reply})
            print(f"{options.persona} ({act}): {reply}")


if __name__ == "__main__":
    try:
        main()
    except OpenAIError as error:
        sys.exit(f"{error} (is `demeanor serve` running, with an upstream that has this model?)")
