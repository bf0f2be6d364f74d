"""Where the server can be reached from, and by what names."""

import ipaddress
import socket
from urllib.parse import urlsplit

from eldest.server.settings import Settings
from eldest.service.platform import Reach


def _as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _listens_everywhere(settings: Settings) -> bool:
    address = _as_ip(settings.host)
    return address is not None and address.is_unspecified


def local_address(settings: Settings) -> str:
    """The address for a browser on this computer."""
    return _url("127.0.0.1" if _listens_everywhere(settings) else settings.host, settings.port)


def invitation_address(settings: Settings) -> tuple[str, Reach]:
    """The address to put in links, and how far away it works."""
    if settings.public_url:
        return settings.public_url, "public"
    host = network_host() if _listens_everywhere(settings) else settings.host
    address = _as_ip(host)
    local = host == "localhost" or (address is not None and address.is_loopback)
    return _url(host, settings.port), "computer" if local else "network"


def network_host() -> str:
    """This computer's address on its network, or loopback if it has none."""
    import psutil

    interfaces = psutil.net_if_stats()
    found = [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in interfaces and interfaces[name].isup
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(found, key=_unlikeliness)[1] if found else "127.0.0.1"


def _unlikeliness(interface: tuple[str, str]) -> tuple[bool, bool]:
    """Phones are on the home network, not on that of a container, a virtual machine or a VPN."""
    name, address = interface
    virtual = ("docker", "br-", "bridge", "virbr", "veth", "vmnet", "vmware", "vbox", "virtualbox")
    tunnels = ("tun", "utun", "tap", "wg", "tailscale", "zt")
    return name.lower().startswith(virtual + tunnels), not address.startswith("192.168.")


class OwnNames:
    """The names under which this server answers.

    Another site can point a name of its own at this computer, and so become the same origin as the server.
    It cannot do that with a bare IP address, so all of those are accepted.
    """

    def __init__(self, settings: Settings) -> None:
        computer = socket.gethostname().lower()
        self._names = {"localhost", settings.host.lower(), computer, f"{computer.partition('.')[0]}.local"}
        if settings.public_url:
            self._names.add(urlsplit(settings.public_url).hostname or "")

    def __contains__(self, host_header: str) -> bool:
        name, colon, port = host_header.rpartition(":")
        if not colon or not (port.isascii() and port.isdecimal()):
            name = host_header
        if name.startswith("[") and name.endswith("]"):
            return "%" not in name and _as_ip(name[1:-1]) is not None
        return name in self._names or (":" not in name and _as_ip(name) is not None)
