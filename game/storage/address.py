"""The one rule for what the game may listen on, whether a flag, a file or an adapter names it."""

from ipaddress import IPv4Address, IPv4Network

from ..words.language import Phrase

ONE_ADDRESS = Phrase("one address of this laptop, like 192.168.1.5")
_THIS_NETWORK = IPv4Network("0.0.0.0/8")


def listening_address(text: str) -> str:
    """In figures, since a socket reads "", "0" and some names as every address. Raises ValueError."""
    address = IPv4Address("127.0.0.1" if text == "localhost" else text)
    if address in _THIS_NETWORK or address.is_multicast or address.is_reserved:
        raise ValueError(text)
    return str(address)
