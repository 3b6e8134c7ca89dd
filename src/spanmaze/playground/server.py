"""Start the playground."""

import errno
import socket
import threading
import webbrowser
from collections.abc import Callable

import uvicorn

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.playground.app import create_app

PORT = 8765


@checked
def serve(
    port: int = PORT, host: str = "127.0.0.1", browser: bool = True, ready: Callable[[str], None] = print
) -> None:
    """Serve the playground until interrupted. `ready` is given its address; port 0 takes any free one."""
    with _listen(host, whole_number("the port", port, 0, 65535)) as listener:
        everywhere = host in ("0.0.0.0", "::")
        own_name = socket.gethostname().lower()
        names = (own_name, f"{own_name}.local") if everywhere else (host.lower(),)
        shown = "localhost" if everywhere else f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{listener.getsockname()[1]}/"
        ready(address)
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(create_app(names), log_level="warning", lifespan="off", proxy_headers=False)
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    no_host = SpanmazeError(f"{host!r} is not a host. Give an address, such as 127.0.0.1, or 0.0.0.0 for all.")
    if not host:  # the system would take it to mean every address
        raise no_host
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ipv4_too = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=ipv4_too)
    except TypeError:  # a name that cannot be encoded
        raise no_host from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SpanmazeError(
                f"port {port} is busy. Pass another with --port, or --port 0 for any free one."
            ) from None
        raise SpanmazeError(f"cannot listen at {host}, port {port}: {error.strerror}.") from None
