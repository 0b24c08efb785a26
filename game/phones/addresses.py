"""Which of this computer's addresses a phone on the same Wi-Fi is likeliest to reach."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

# Linux and macOS give a device's short name, and Windows its maker's description.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|feth|lxc|lxd|vbox|veth|virbr|vmnet)|hyper-v|virtual|vmware|wsl"
    r"|^(gpd|ham\d|ipsec|nebula|ppp|sdwan|tap|tun|utun|wg|wt\d|zt)|tun\d*$|tunnel|vpn|wintun|wireguard"
    r"|anyconnect|cloudflare|fortinet|hamachi|mullvad|netbird|nordlynx|private internet|proton|sonicwall"
    r"|surfshark|tailscale|twingate|windscribe|zerotier|zscaler",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUALBOX = IPv4Network("192.168.56.0/24")
_TRANSLATED = IPv4Network("192.0.0.0/29")  # what a computer calls itself on an IPv6-only network


class Adapter(NamedTuple):
    name: str
    address: str
    alone: bool = False  # its network has no room for a phone, as with most tunnels


def ranked(adapters: Iterable[Adapter]) -> list[str]:
    def rank(adapter: Adapter) -> tuple[bool, bool, bool, int]:
        address = IPv4Address(adapter.address)
        home = next((place for place, network in enumerate(_HOME) if address in network), len(_HOME))
        virtual = adapter.alone or bool(_VIRTUAL.search(adapter.name)) or address in _VIRTUALBOX
        return virtual, home == len(_HOME), not _WIRELESS.search(adapter.name), home

    usable = (each for each in adapters if not _is_unreachable(IPv4Address(each.address)))
    return list(dict.fromkeys(adapter.address for adapter in sorted(usable, key=rank)))


def _is_unreachable(address: IPv4Address) -> bool:
    return address.is_loopback or address.is_link_local or address.is_unspecified or address in _TRANSLATED


def own_addresses() -> list[str]:
    import ifaddr

    return ranked(
        Adapter(adapter.nice_name, each.ip, alone=each.network_prefix > 30)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    )


def is_own(address: str) -> bool:
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True
