"""The `alerts` section of the config."""

import base64
import binascii
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, model_validator

from demeanor.affect.flags import FLAGS
from demeanor.affect.labels import Label
from demeanor.errors import quoted
from demeanor.schema import Folded, Name, OneOrMany, Section, suggestion

MAX_TURNS = 20
SECRET_PREFIX, MIN_SECRET_BYTES = "whsec_", 16


def _known_flag(flag: str) -> str:
    if flag not in FLAGS:
        raise ValueError(f"{quoted(flag)} is not a flag; {suggestion(flag, FLAGS)}")
    return flag


Flag = Annotated[str, Folded, AfterValidator(_known_flag)]


def _endpoint(url: str) -> str:
    parts = urlsplit(url)
    is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    if not is_web or " " in url or not url.isprintable():
        raise ValueError("should be an http(s) address, such as http://localhost:9000/alerts")
    return url


def _signing_secret(secret: SecretStr) -> SecretStr:
    text = secret.get_secret_value().strip()
    encoded = text.removeprefix(SECRET_PREFIX).rstrip("=")
    try:
        key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except (binascii.Error, ValueError):
        key = b""
    if not text.startswith(SECRET_PREFIX) or len(key) < MIN_SECRET_BYTES:
        raise ValueError(
            f"should be {SECRET_PREFIX} and then at least {MIN_SECRET_BYTES} random bytes in "
            f"base64; make one with: echo {SECRET_PREFIX}$(openssl rand -base64 32)"
        )
    return SecretStr(text)


class Condition(Section):
    # Several emotions count by the sum of their scores.
    emotion: Annotated[tuple[Label, ...], OneOrMany] = ()
    above: Annotated[float, Field(ge=0, lt=1)] = 0.5
    mood_drop: Annotated[float, Field(gt=0, lt=2)] | None = None
    flag: Flag | None = None
    # With `mood_drop`, how many messages back the fall may have begun.
    turns: Annotated[int, Field(ge=1, le=MAX_TURNS)] | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(map(bool, (self.emotion, self.mood_drop, self.flag))) != 1:
            raise ValueError("give exactly one of `emotion`, `mood_drop` and `flag`")
        if "above" in self.model_fields_set and not self.emotion:
            raise ValueError("`above` goes with `emotion`; remove it")
        if self.flag and self.turns:
            raise ValueError("a flag fires on its first turn; remove `turns`")
        return self


class AlertRule(Section):
    when: Condition
    # An endpoint's path often holds a token, so it is never shown or logged.
    webhook: Annotated[str, AfterValidator(_endpoint)] | None = Field(default=None, repr=False)
    secret: Annotated[SecretStr, AfterValidator(_signing_secret)] | None = None
    # None for every tenant.
    tenants: Annotated[tuple[Name, ...], OneOrMany] | None = None

    @model_validator(mode="after")
    def _is_signed(self) -> Self:
        if self.webhook and not self.secret:
            raise ValueError("add the `secret` that signs this webhook")
        if self.secret and not self.webhook:
            raise ValueError("add the `webhook` that this secret is for, or remove the secret")
        return self


def conditions_for(rules: dict[str, AlertRule], tenant: str) -> dict[str, Condition]:
    return {
        name: rule.when
        for name, rule in rules.items()
        if rule.tenants is None or tenant in rule.tenants
    }


def check_tenants(rules: dict[str, AlertRule], known: list[str]) -> None:
    for name, rule in rules.items():
        for tenant in set(rule.tenants or ()) - set(known):
            advice = suggestion(tenant, known) if known else "add it under `tenants`"
            raise ValueError(f"alerts.{name}.tenants: there is no '{tenant}'; {advice}")
