"""Every constant of a room. Warm-ups and cool-downs count messages, and P is the participants."""

from typing import Annotated

from pydantic import Field

from demeanor.schema import Section, Share

Count = Annotated[int, Field(ge=1, le=1000)]
Amount = Annotated[float, Field(ge=0)]


class RoomSettings(Section):
    spacing: Count = 6
    short_window: Count = 8
    long_window: Annotated[int, Field(ge=20, le=1000)] = 100
    analyse_every: Count = 6

    summary_after_p: Amount = 8
    summary_people: Share = 0.6
    summary_words: Amount = 30

    encourage_warm_up_p: Amount = 3
    encourage_below: Share = 0.4
    encourage_cool_down_p: Amount = 2
    encourage_cool_down_growth: Amount = 2

    transition_warm_up_p: Amount = 5
    transition_cool_down_p: Amount = 7
    transition_below: Share = 0.5

    heated_from: Share = 0.5
    heated_messages: Count = 3

    chime_in_above: Share = 0.45
    silence_half: Annotated[float, Field(gt=0)] = 1.5
