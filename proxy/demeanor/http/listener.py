"""Open the server's listening socket, and log its address."""

import logging
import socket

from demeanor.config import ServerConfig
from demeanor.errors import SetupError

log = logging.getLogger(__name__)


def listen(server: ServerConfig) -> socket.socket:
    family = socket.AF_INET6 if ":" in server.host else socket.AF_INET
    try:
        listener = socket.create_server((server.host, server.port), family=family, backlog=2048)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {server.host} port {server.port} ({error.strerror}); choose another "
            "--host or --port"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def announce(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    log.info("Listening. The base URL is %s/v1", url)
    return url
