"""Greetings, thanks and other openers, which are too short for the language detector.

Only languages in the Latin script are here, since any other script points to its own language.
"""

import re

from anyascii import anyascii

# Without accents, which people often leave out. A phrase that two languages share is in neither.
_OPENERS = {
    "es": "hola|holi|buenas|buenos dias|buen dia|saludos|gracias|que tal|como estas|como esta"
    "|adios|hasta luego|ayuda|disculpa|disculpe|perdon|perdona|oye",
    "fr": "bonjour|bonsoir|salut|coucou|bjr|merci|ca va|bonne journee|bonne soiree|bonne nuit"
    "|au revoir|a bientot|aidez moi|excusez moi|s il vous plait|s il te plait|svp|oui|d accord",
    "de": "hallo|hallochen|guten tag|guten morgen|guten abend|gute nacht|moin|servus|gruss gott"
    "|gruss dich|gruezi|danke|dankeschon|vielen dank|besten dank|wie geht|wie gehts|tschuss"
    "|auf wiedersehen|hilfe|bitte|entschuldigung",
    "pt": "ola|oi|oie|oii|bom dia|boa tarde|boa noite|obrigado|obrigada|obg|valeu|tudo bem"
    "|tudo bom|e ai|tchau|ate logo|ajuda|desculpa|desculpe|com licenca",
    "it": "ciao|salve|buongiorno|buon giorno|buonasera|buona sera|buonanotte|buon pomeriggio"
    "|buona giornata|grazie|ti ringrazio|la ringrazio|come stai|come va|arrivederci|aiuto|scusa"
    "|scusi|per favore",
}
_PATTERNS = {language: re.compile(rf"\b(?:{words})\b") for language, words in _OPENERS.items()}
# Beside one of these, a borrowed "ciao" or a person called Ola is still English.
_ENGLISH = re.compile(
    r"\b(?:hi|hello|hey|thanks|thank|bye|i|im|it|its|is|my|you|the|this|and|for|there|here|mate)\b"
)


def language_of_greeting(text: str) -> str | None:
    """The one language whose openers the text holds, if there is just one."""
    plain = " ".join(re.findall(r"[a-z]+", anyascii(text).lower()))
    if _ENGLISH.search(plain):
        return None
    found = [language for language, pattern in _PATTERNS.items() if pattern.search(plain)]
    return found[0] if len(found) == 1 else None
