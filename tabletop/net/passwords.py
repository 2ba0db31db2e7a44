"""What two ends must both know before they are connected, and where at a relay they meet."""

import asyncio
import hashlib
import math
import time
from dataclasses import dataclass, field

from tabletop.net.codes import Code
from tabletop.net.transport import Entry

GUESSES = 3
CODE_SECONDS = 30 * 60


def derive(secret: bytes, purpose: str) -> bytes:
    """Keyed BLAKE2b: a key for one purpose tells nothing of the secret, or of another's key."""
    return hashlib.blake2b(
        f"kobold-bomba/1/{purpose}".encode(), key=secret, digest_size=32
    ).digest()


@dataclass(eq=False)
class Password:
    entry: Entry
    secret: bytes = field(default=b"", repr=False)
    token: str = ""  # The relay sees it.
    guesses: float = math.inf  # How many more may be wrong.
    expires: float = math.inf  # By the wall's clock, which goes on while the computer sleeps.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)  # Or one slip could be three guesses.

    @classmethod
    def of_code(cls, code: Code) -> "Password":
        token = derive(code.number.encode(), "token").hex()
        return cls("code", str(code).encode(), token, GUESSES)

    @property
    def usable(self) -> bool:
        return self.guesses > 0 and time.time() < self.expires


class Invitation:
    """A host's code. It is kept in no file, so it also ends with the program."""

    def __init__(self, code: Code) -> None:
        self.code, self.password = code, Password.of_code(code)
        self.password.expires = time.time() + CODE_SECONDS

    @property
    def wrong_guesses(self) -> int:
        return GUESSES - int(self.password.guesses)

    @property
    def minutes_left(self) -> int:
        return max(0, math.ceil((self.password.expires - time.time()) / 60))
