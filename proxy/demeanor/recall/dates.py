"""Turn "tomorrow" and its like into dates, where the model that drew a fact has left them in."""

import re
from datetime import date, timedelta

# By days from today, in the shipped languages. "Mañana" and "Morgen" also mean "morning", and
# the French "hier" is left out alone because it is the German for "here".
_DAYS = {
    -2: "the day before yesterday|vorgestern|anteayer|avant-hier|l'altro ieri|anteontem|позавчера"
    "|一昨日|그저께",
    -1: "yesterday|last night|gestern|ayer|hier soir|hier matin|ieri|ontem|вчера|昨日|昨天|어제",
    0: "today|tonight|heute|hoy|aujourd'hui|oggi|hoje|сегодня|今日|今天|오늘",
    1: "tomorrow|(?<!am )(?<!jeden )(?<!heute )morgen|(?<!la )(?<!cada )(?<!esta )mañana|demain"
    "|domani|amanhã|завтра|明日|明天|내일",
    2: "the day after tomorrow|übermorgen|pasado mañana|après-demain|dopodomani|depois de amanhã"
    "|послезавтра|明後日|后天|모레",
}
_LETTER = "[a-zà-ÿа-яё]"
_RELATIVE = re.compile(
    f"(?<!{_LETTER})(?:{'|'.join(f'({words})' for words in _DAYS.values())})(?!{_LETTER})",
    re.IGNORECASE,
)


def with_dates(text: str, today: date) -> str:
    """A word is left only where the text already gives its date."""

    def dated(found: re.Match[str]) -> str:
        day = today + timedelta(list(_DAYS)[(found.lastindex or 1) - 1])
        return found[0] if day.isoformat() in text else day.isoformat()

    return _RELATIVE.sub(dated, text)
