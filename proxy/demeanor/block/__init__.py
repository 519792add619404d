"""The hidden block. `compose` turns one `Scene` into a block, or into the reason for none.

Nothing here does I/O, and the same scene always gives the same block. A retry or a step of a tool
loop relies on that.
"""

from demeanor.block.composer import compose
from demeanor.block.instructions import compose_instructions
from demeanor.block.values import Block, NoBlock, PastExchange, Scene

__all__ = ["Block", "NoBlock", "PastExchange", "Scene", "compose", "compose_instructions"]
