"""A rate limit that the workers of one server share."""

import math
import time
from collections.abc import Mapping
from ctypes import c_double
from multiprocessing.sharedctypes import RawValue

from demeanor.config import Config
from demeanor.errors import ApiError


class RateLimit:
    """A token bucket that holds one minute's requests, stored as the time when it is full again.

    It has no lock, because a killed worker could hold one for ever. A race lets one extra request
    in.
    """

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._full_at = RawValue(c_double)

    def take(self) -> None:
        """Count one request, or raise a 429 error if it is over the limit."""
        now, cost = time.monotonic(), 60 / self._per_minute
        owed = max(self._full_at.value - now, 0.0) + cost
        if owed > 60:
            wait = math.ceil(owed - 60)
            raise ApiError(
                f"This tenant may send {self._per_minute} requests a minute. "
                f"Try again in {wait} s.",
                status=429,
                code="rate_limit_exceeded",
                headers={"Retry-After": str(wait)},
            )
        self._full_at.value = now + owed


RateLimits = Mapping[str, RateLimit]


def rate_limits(config: Config) -> RateLimits:
    limits = ((name, tenant.requests_per_minute) for name, tenant in config.tenants.items())
    return {name: RateLimit(per_minute) for name, per_minute in limits if per_minute}
