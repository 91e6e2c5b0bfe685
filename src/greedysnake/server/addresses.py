"""Where a request came from, where it came to, and where others can reach this machine."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr
from starlette.requests import HTTPConnection

_HOST = re.compile(r"(?P<name>[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?P<port>:[0-9]{1,5})?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}

# Unix names begin with the kind of adapter. Windows describes it, as "Hyper-V Virtual Ethernet".
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]br|podman|tap|u?tun|v(box|eth|irbr|mnet|nic)|wg|zt)"
    r"|hyper-v|tailscale|tunnel|virtual|vmware|vpn|zerotier",
    re.IGNORECASE,
)


def address_group(host: str) -> str:
    """What counts as one address. One IPv6 subscriber has a whole /64."""
    address = _parse(host)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address or "unknown")


def requested_host(request: HTTPConnection) -> str | None:
    """The Host header, if it is safe to repeat in a link or a policy."""
    host = request.headers.get("host", "").lower()
    return host if _HOST.fullmatch(host) else None


def is_own_origin(request: HTTPConnection) -> bool:
    """Browsers always name the page's origin. Other programs could claim any, so they need not."""
    if "origin" not in request.headers:
        return True
    scheme, _, origin = request.headers["origin"].lower().partition("://")
    host = requested_host(request)
    # Behind a proxy that is not trusted, a secure request looks like a plain one.
    schemes = ("https",) if _is_secure(request) else ("http", "https")
    if host is None or scheme not in schemes:
        return False
    return origin.removesuffix(_USUAL_PORTS[scheme]) == host.removesuffix(_USUAL_PORTS[scheme])


def site_address(request: HTTPConnection, *, listens_everywhere: bool) -> str | None:
    """The address to give to others."""
    host = _HOST.fullmatch(requested_host(request) or "")
    if host is None:
        return None
    name = host["name"]
    if listens_everywhere and is_only_local(name):
        name = lan_address() or name
    return f"{'https' if _is_secure(request) else 'http'}://{name}{host['port'] or ''}/"


def is_only_local(name: str) -> bool:
    if address := _parse(name.strip("[]")):
        return address.is_loopback or address.is_unspecified
    return name.rpartition(".")[2] == "localhost"


def lan_address() -> str | None:
    """The likeliest of this machine's addresses: on a real adapter, and of a home network."""
    found = [
        (_is_virtual(adapter, ip), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = [
        (is_virtual, not address.is_private, address.packed[0] != 192, str(address))
        for is_virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


def _is_virtual(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    """On Windows the address has the connection's own name, as "vEthernet (WSL)"."""
    return any(map(_VIRTUAL_ADAPTER.search, (adapter.nice_name, ip.nice_name)))


def _is_secure(request: HTTPConnection) -> bool:
    return request.scope["scheme"] in ("https", "wss")


def _parse(host: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(host)
        return getattr(address, "ipv4_mapped", None) or address
    return None
