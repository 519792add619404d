"""The config's `reading` section, with which an app says where the user's words are."""

from demeanor.schema import Section


class ReadingRules(Section):
    pass
