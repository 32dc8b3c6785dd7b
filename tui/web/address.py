"""Where the server listens, and the addresses at which others can reach it."""

import errno
import io
import os
import socket
from ipaddress import ip_address

import psutil
import segno

from make24.core.errors import InputError, quoted


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    except (socket.gaierror, ValueError):
        advice = ". A port goes in --port, and a proxy's link in --url" * (host.count(":") == 1)
        problem = f"--host {quoted(host)} is not an address or a known name"
        raise InputError(problem + advice) from None
    except OSError as error:
        cause = {
            errno.EADDRINUSE: "another program has that port; --port picks another",
            errno.EADDRNOTAVAIL: "that is not one of this machine's addresses",
        }.get(error.errno or 0, os.strerror(error.errno or 0))
        raise InputError(f"can't listen on {host}, port {port}: {cause}") from None


def origins(host: str, port: int) -> list[str]:
    """What a link may start with, the likeliest first."""
    hosts = _own_addresses() if host in ("0.0.0.0", "::") else [host]
    bracketed = (f"[{each}]" if ":" in each else each for each in hosts)
    return [f"http://{each}" if port == 80 else f"http://{each}:{port}" for each in bracketed]


def qr_code(link: str, coloured: bool) -> str:
    """Its blocks are the light parts. Colours keep it from being a negative in a light terminal."""
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    lines = drawn.getvalue().splitlines()
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if coloured else line for line in lines)


def _own_addresses() -> list[str]:
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
    ]
    reachable = [each for each in found if not ip_address(each).is_loopback]
    return sorted(reachable, key=_unlikeliness) or ["127.0.0.1"]


def _unlikeliness(address: str) -> tuple[bool, bool]:
    """Homes and schools mostly use 192.168 and 10, while containers and tunnels use the rest."""
    return ip_address(address).is_link_local, not address.startswith(("192.168.", "10."))
