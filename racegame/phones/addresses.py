"""This computer's addresses, on one of which phones may reach it."""

from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"
HOME_NETWORKS = ip_network("192.168.0.0/16")  # as most routers hand out
# Parts of the names of adapters that lead to virtual machines or tunnels, and not to the room.
VIRTUAL = ("docker", "veth", "br-", "virbr", "vmnet", "vmware", "vbox", "virtual", "tun", "vpn", "tailscale")


class Address(NamedTuple):
    """One address of this computer, and the system's name for the adapter that has it."""

    ip: str
    adapter: str = ""

    @property
    def is_loopback(self) -> bool:
        """Whether only this computer can reach it."""
        return ip_address(self.ip).is_loopback


def own_addresses() -> list[Address]:
    """Return the IPv4 addresses, with the likeliest first. Loopback is given only if there is no other."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    reachable = [address for address in found if not address.is_loopback]
    return sorted(reachable, key=_unlikeliness) if reachable else [Address(LOOPBACK)]


def with_port(ip: str, port: int) -> str:
    """Return an address and a port as a browser writes them."""
    return f"[{ip}]:{port}" if ":" in ip else f"{ip}:{port}"


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    is_virtual = any(word in address.adapter.lower() for word in VIRTUAL)
    return ip.is_link_local, is_virtual, not ip.is_private, ip not in HOME_NETWORKS
