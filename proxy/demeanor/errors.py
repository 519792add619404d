"""The errors: a setup fault stops the start, and a request's fault is sent to the client."""

from collections.abc import Mapping


class SetupError(Exception):
    """A file, flag or installation is wrong. The message names the cause and the fix."""


class ApiError(Exception):
    """An error that is sent to the client as OpenAI's error object."""

    def __init__(
        self,
        message: str,
        *,
        status: int = 400,
        code: str = "invalid_request",
        param: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.param = param
        self.headers = headers or {}

    def body(self) -> dict[str, dict[str, str | None]]:
        kinds = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
        kind = "api_error" if self.status >= 500 else "invalid_request_error"
        return {
            "error": {
                "message": str(self),
                "type": kinds.get(self.status, kind),
                "param": self.param,
                "code": self.code,
            }
        }


class Unavailable(Exception):
    """The classifier or the store cannot serve now. `reason` goes into a header and a metric."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


def quoted(value: object) -> str:
    """Shorten and quote untrusted text, so that it is safe in a message or a log line."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:60] + "…")
