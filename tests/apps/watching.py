"""What became of each request that a client sent, from the proxy's traces and the upstream."""

from dataclasses import dataclass

from provider import messages_in, text_in

from harness.upstream import Received

GREETING = "Thank you so much! When does the museum open?"
WEATHER = "Thank you so much! What is the weather in Oslo?"


@dataclass
class Call:
    trace: dict
    received: Received

    def __getattr__(self, name):
        return self.trace.get(name)

    def _messages(self, hidden):
        places = {number + self.omitted for number in self.trace["hidden"]}
        sent = messages_in(self.received.json)
        return [message for number, message in enumerate(sent) if (number in places) == hidden]

    @property
    def block(self):
        return self._messages(hidden=True)

    @property
    def own_messages(self):
        return self._messages(hidden=False)

    @property
    def thread(self):
        """What the user and the assistant said, as the model got it, less the block."""
        said = (m for m in self.own_messages if m.get("role") in ("user", "assistant"))
        return list(filter(None, map(text_in, said)))

    def assert_block_leads_from(self, reply):
        """The block is just before the user's message, which still follows the reply it answers."""
        sent = messages_in(self.received.json)
        newest = max(n for n, message in enumerate(sent) if message.get("role") == "user")
        assert self.block, self.skipped
        assert sent[newest - len(self.block) : newest] == self.block
        assert reply in text_in(self.block[-1])


class Watch:
    def __init__(self, proxy, provider):
        self.proxy, self.provider = proxy, provider
        self._earlier = {trace["id"] for trace in self._traces()}

    def _traces(self):
        return self.proxy.get("/api/traces").json()["data"][::-1]

    @property
    def calls(self):
        """In the order in which they reached the upstream."""
        asked, calls = list(self.provider.asked), []
        traces = [trace for trace in self._traces() if trace["id"] not in self._earlier]
        for received in asked:
            # A chat and its title may overtake each other, so the order alone does not pair them.
            opening = text_in(messages_in(received.json)[-1])[:100]
            trace = next(t for t in traces if t["messages"][-1]["content"].startswith(opening))
            traces.remove(trace)
            calls.append(Call(trace, received))
        return calls

    @property
    def last(self):
        return self.calls[-1]


def assert_only_pleased(talk):
    """The user was thankful. Whatever else was in the requests was grim."""
    state = talk.stored["state"]
    assert state["joy"] > 0.1 > max(state[k] for k in ("anger", "annoyance", "fear", "grief"))
