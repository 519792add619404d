"""What the assistant said, as opposed to what it thought."""


def spoken(reply: str) -> str:
    return reply.rpartition("</think>")[2].strip()
