"""Spot lines that a model would take for a fact, an event or a promise. A hint, not a proof."""

import re

# Phrases in languages that put spaces between words. `_UNSPACED` has Chinese and Japanese.
_SPACED = r"""
    yesterday | tomorrow | tonight | last\ (?:time|week|night|month|year) | next\ (?:week|month)
  | (?:days?|weeks?|months?|years?)\ ago | (?:mon|tues|wednes|thurs|fri|satur|sun)day
  | i\ promise | guarantee\w* | refund\w* | discount\w* | dollars? | euros? | free\ of\ charge
  | (?:your|my)\ (?:order|ticket|booking|flight|parcel|package|payment|card|subscription)
  | your\ account
  | (?:your|my)\ (?:wife|husband|son|daughter|mother|father|sister|brother|boss|dog|cat)
  | (?:i|we)(?:['’]ve|\ have|\ just)?\ (?:booked|sent|cancell?ed|ordered|paid|shipped|fixed)
  | (?:i|we)(?:['’]ll|\ will)\ (?:send|call|book|cancel|pay|fix|deliver|replace|email)
  | (?:has|have)\ been\ (?:sent|shipped|booked|cancell?ed|approved|delivered)
  | my\ name\ is | i\ was\ born | i\ live\ in | we\ (?:open|close)\ at | in\ stock
  | вчера | завтра | в\ прошлый\ раз | обещаю | гарантирую | заказ
  | скидк\w+ | рубл\w+ | меня\ зовут
  | ayer | la\ semana\ pasada | prometo | garantizo | reembolso | descuento | [st]u\ pedido
  | la\ semaine\ dernière | demain | promets | garantis | rembours\w+ | (?:votre|ta)\ commande
  | gestern | letzte\ woche | verspreche | garantiere | rabatt | rückerstattung | bestellung
"""
_UNSPACED = (
    "昨天|明天|上周|上次|我保证|退款|订单|昨日|明日|先週|前回|約束します|保証します|返金|ご注文"
)
_CLAIM = re.compile(
    rf"[$€£¥₽]?\d[\d.,:%]*|https?://\S+|\b(?:{_SPACED})\b|{_UNSPACED}", re.IGNORECASE | re.VERBOSE
)


def claim_in(line: str) -> str | None:
    found = _CLAIM.search(line)
    return found[0].rstrip(".,:") if found else None
