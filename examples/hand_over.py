"""A support chat that hands over to a person as soon as an alert rule fires.

Put rules in the proxy's config. They need no webhook:

    alerts:
      angry: {when: {emotion: anger, above: 0.6, turns: 2}}
      at-risk: {when: {flag: self-harm}}

    pip install openai
    python examples/hand_over.py --model gpt-4o-mini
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
    options = parser.parse_args()

    client = OpenAI(
        base_url=f"{options.url}/v1",
        api_key=os.environ.get("OPENAI_API_KEY", "none"),
        default_headers={"X-Session-Id": uuid.uuid4().hex, "X-Persona": "support"},
    )
    history: list[ChatCompletionMessageParam] = []

    print("Type as a customer. Ctrl-D ends.")
    for line in filter(None, map(str.strip, sys.stdin)):
        history.append({"role": "user", "content": line})
        raw = client.chat.completions.with_raw_response.create(
            model=options.model, messages=history
        )
        reply = raw.parse().choices[0].message.content or ""
        history.append({"role": "assistant", "content": reply})
        print(f"support: {reply}")
        if rules := raw.headers.get("X-Persona-Alerts"):
            feelings = raw.headers.get("X-Persona-User-Emotions", "unread")
            print(f"Handing over to a person ({rules}; {feelings}).")
            return


if __name__ == "__main__":
    try:
        main()
    except OpenAIError as error:
        sys.exit(f"{error} (is `demeanor serve` running, with an upstream that has this model?)")
