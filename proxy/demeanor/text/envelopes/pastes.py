"""Recognise pasted code, logs and tracebacks, line by line."""

import re

from demeanor.text.clues.authorship import is_despairing, is_personal
from demeanor.text.clues.lines import CERTAIN, SUSPECT, Line
from demeanor.text.clues.vocabulary import pattern
from demeanor.text.envelopes.prefixes import leading_stamp_length

_CODE = pattern(r"""
      Traceback\ \( | File\ ".*",\ line\ \d | at\ \S+\ ?\(.*[\d.].*\)$ | at\ \S+:\d+:\d+$
    | (?:Caused\ by:\ |Uncaught\ )?[\w.]+(?:Error|Exception)(?::|$) | Exception\ in\ thread
    | (?:def|class|function|func|fn)\ \w+(?:\(|\ ?\{|:$|\ \(.*\{$)
    | (?:from\ [\w.]+\ )?import\ [\w.]+(?:(?:,|\ as)\ \w+)*;?$
    | (?:const|let|var)\ \w+\ ?= | \#include | (?:\$|>>>)\ [a-z./]
    | (?:SELECT\ .+\ FROM|INSERT\ INTO|CREATE\ TABLE)[ ]
    | []})]+[,;]?$ | [{[]$ | "[^"]*":\  | [{[]\s*["{[].*[]}]$ | <[?!]\w | </\w+>$
""")
# These are code or logs, unless a person is speaking in them.
_LIKELY_CODE = pattern(r"""(?a)
      (?:raise\ |throw\ new\ |return\ )?[a-zA-Z_][\w.]*+\(.*\);?$(?<=\W\))
    | (?:raise\ |throw\ new\ |return\ |print|\w+?[._])[\w.]*+\(.*\);?$
    | [\w.\[\]]++\ [-+]?=\ (?:.*[\d_(\["']|\w+\.\w|True|False|None|true|false|null)
    | .*(?:[)\]];|[^:]\{)$
""")
_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|ERR!|FATAL|CRITICAL|SEVERE)"
_LOG = pattern(rf"""
      (?:npm\ )?\[?{_LEVEL}(?:[]:]|\ .*[a-z])
    | (?:error|fatal|warning|panic)(?:\[\w+\])?:[ ]
    | [\w./\\-]+:\d+(?::\d+)?:\ (?:error|warning|note)
    | \W{{0,2}}\d\d:\d\d:\d\d\S*\ (?:\S+\ )?\W?{_LEVEL}\b
    | \[\ *\d+\.\d{{6}}\] | \d+\.\d+\.\d+\.\d+\ -\ \S+\ \[
""")
# "WARNING this shop is a fraud" has a level too, but none of this.
_TECHNICAL = pattern(r"""
      [\d`_/=\[] | \ ['"] | \w[.:]\w | ^npm
    | (?i:\b(?:unused|deprecat|runtime|variable|fail|found|invalid|undefined|denied|refused|unable
              |cannot|could\ not|expected|unexpected|repository|connection|timeout|timed|missing))
""")
# What follows the stamp in a log: a level, a process or a logger's name.
_AFTER_STAMP = pattern(rf"""
      (?:\S+\ ){{0,4}}\W?{_LEVEL}\b | \W?(?i:{_LEVEL})(?:\]|:|\t) | (?:\S+\ )?[\w./-]+\[\d+\]:
    | [a-z]\w*(?:\.\w+)+(?::|\ -) | (?:GET|POST|PUT|DELETE)\ / | \w+=\S+\ \w+= | \S+\ kernel:
""")
_INLINE = re.compile(r"`[^`\n]{1,200}`|https?://\S+")


def _short(line: str) -> str:
    return line if len(line) < 240 else line[:160] + line[-80:]


def paste_kind(line: str, *, among_levels: bool = False) -> str:
    """Whether a line is "code" or a "log". `among_levels` says that others begin with a level."""
    line = _short(line)
    if _CODE.match(line):
        return "code"
    if _LOG.match(line):
        kind = "log" if among_levels or _TECHNICAL.search(line) else ""
    else:
        kind = "code" if "(" in line or "=" in line or line.endswith((";", "{")) else ""
        kind = kind if kind and _LIKELY_CODE.match(line) else ""
    return kind if kind and not is_personal(line) else ""


def _suspect_logs(lines: list[Line]) -> None:
    """Part the lines of a log from a message that an app has stamped."""
    stamped = [(line, n) for line in lines if (n := leading_stamp_length(line.text))]
    rests = [_short(line.text[length:]) for line, length in stamped]
    logged = [bool(_AFTER_STAMP.match(rest) or _CODE.match(rest)) for rest in rests]
    is_log = any(logged)
    for (line, _), rest, is_logged in zip(stamped, rests, logged, strict=True):
        is_bare = line.text[0] not in "[(【（"
        if not rest:
            line.suspect("stamp", CERTAIN)
        elif is_logged and not is_despairing(rest):
            line.suspect("log", CERTAIN)
        elif len(stamped) > 1 and not is_personal(rest) and not rest.endswith("?"):
            if is_bare:
                line.suspect("log", CERTAIN)
            elif is_log or len(stamped) > 2:
                line.suspect("log", SUSPECT)


def suspect_pastes(lines: list[Line]) -> None:
    _suspect_logs(lines)
    among_levels = sum(bool(_LOG.match(_short(line.text))) for line in lines) > 1
    kind = ""
    for line in lines:
        if line.kind == "log":
            kind = "log"
        elif line.text:
            # Indented lines go with the pasted line above them.
            if not (kind and line.indented) or is_despairing(line.text):
                kind = paste_kind(line.text, among_levels=among_levels)
            if kind:
                line.suspect(kind, CERTAIN)


def without_inline_code(text: str) -> str:
    """Without addresses and `quoted code`."""
    return _INLINE.sub("", text).strip()
