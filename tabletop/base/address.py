"""Where a host is, as a player types it."""

from typing import NamedTuple
from urllib.parse import urlsplit

DEFAULT_PORT = 47615


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    @classmethod
    def of(cls, text: str, usual_port: int = DEFAULT_PORT) -> "Address":
        """Raises ValueError for anything but a name or number, with or without a port."""
        text = text.strip()
        parts = urlsplit(f"//[{text}]" if text.count(":") > 1 and "[" not in text else f"//{text}")
        host = parts.hostname or ""
        if not host or parts.port == 0 or not all(c.isalnum() or c in ".-_:[]" for c in text):
            raise ValueError(text)
        host.encode("idna")
        return cls(host, parts.port or usual_port)

    @property
    def with_port(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return self.with_port.removesuffix(f":{DEFAULT_PORT}")
