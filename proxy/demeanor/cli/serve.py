"""`demeanor serve` and `demeanor demo`."""

from typing import Annotated

import typer

from demeanor.cli.options import ConfigFile, needs_extra
from demeanor.tools.demo.models import MODELS, local_model


def serve(
    config: ConfigFile = None,
    host: Annotated[
        str | None, typer.Option(envvar="DEMEANOR_HOST", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, typer.Option(envvar="DEMEANOR_PORT", show_default="8000")] = None,
    upstream: Annotated[
        str | None,
        typer.Option(envvar="DEMEANOR_UPSTREAM", help="The base URL of the `default` upstream."),
    ] = None,
    store: Annotated[
        str | None,
        typer.Option(
            envvar="DEMEANOR_STORE",
            show_default="demeanor.db",
            help="A SQLite file, or a postgresql:// address.",
        ),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(envvar="DEMEANOR_WORKERS", show_default="1")
    ] = None,
) -> None:
    """Run the proxy. It needs no config file."""
    from demeanor.config import load_config
    from demeanor.signals.logs import server_log

    settings = load_config(
        config, host=host, port=port, upstream=upstream, store=store, workers=workers
    )
    with server_log(settings.logs):
        if settings.server.workers > 1:
            from demeanor.http.workers import supervise

            supervise(settings)
        else:
            from demeanor.http import server

            server.serve(settings)


def demo(
    once: Annotated[bool, typer.Option("--once", help="Exit after the conversation.")] = False,
    model: Annotated[str, typer.Option(help=f"One of: {', '.join(MODELS)}.")] = "3B",
) -> None:
    """Play a conversation with a small local LLM, with and without a persona, then keep serving."""
    chosen = local_model(model)
    with needs_extra("demo"):
        from demeanor.tools.demo.show import run
    run(chosen, once)
