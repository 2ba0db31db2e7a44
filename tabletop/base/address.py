"""Where a host is, as a player types it."""

from typing import NamedTuple
from urllib.parse import urlsplit

DEFAULT_PORT = 47615


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    @classmethod
    def of(cls, text: str) -> "Address":
        """Raises ValueError for anything but a name or number, with or without a port."""
        text = text.strip()
        parts = urlsplit(f"//[{text}]" if text.count(":") > 1 and "[" not in text else f"//{text}")
        host = parts.hostname or ""
        if not host or parts.port == 0 or not all(c.isalnum() or c in ".-_:[]" for c in text):
            raise ValueError(text)
        host.encode("idna")
        return cls(host, parts.port or DEFAULT_PORT)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == DEFAULT_PORT else f"{host}:{self.port}"
