"""The key pair by which friends know this computer. Two friends' keys give them a password."""

import os
from contextlib import ExitStack, suppress
from typing import Annotated

import msgspec
from nacl.exceptions import CryptoError
from nacl.public import Box
from nacl.signing import SigningKey, VerifyKey

from tabletop.base.files import lock, set_aside
from tabletop.net import private_files
from tabletop.net.messages import RefusalError, Signature
from tabletop.net.passwords import Password, derive
from tabletop.net.transport import Role

VERSION = 1
_UNSAVED = os.urandom(32)  # For as long as the program runs, if the disk refuses.


class _Stored(msgspec.Struct):
    seed: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]
    version: int = VERSION


class Identity:
    def __init__(self, seed: bytes) -> None:
        self._key = SigningKey(seed)
        self.public = bytes(self._key.verify_key).hex()

    def sign(self, binding: bytes, role: Role) -> Signature:
        """It is good for that one connection, so nobody can pass it on."""
        return Signature(self.public, self._key.sign(derive(binding, role)).signature.hex())

    def password_with(self, friend: str, role: Role) -> Password | None:
        """None if a damaged file gave that key. Who hosts is part of it, so no end meets itself."""
        try:
            theirs = VerifyKey(bytes.fromhex(friend)).to_curve25519_public_key()
            shared = Box(self._key.to_curve25519_private_key(), theirs).shared_key()
        except (CryptoError, ValueError):
            return None
        secret = derive(shared, f"hosted by {self.public if role == 'host' else friend}")
        return Password("friend", secret, derive(secret, "token").hex())


def signer(signature: Signature, binding: bytes, role: Role) -> str:
    try:
        key = VerifyKey(bytes.fromhex(signature.key))
        key.verify(derive(binding, role), bytes.fromhex(signature.signed))
    except (CryptoError, ValueError) as error:
        raise RefusalError("rubbish") from error
    return signature.key


def own_identity() -> Identity:
    """It is made at the first need, under a lock, as two windows may need it at once."""
    path = private_files.folder() / "identity.key"
    if not (stored := private_files.read(path, _Stored)):
        with suppress(OSError), ExitStack() as held:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            lock(held.enter_context(path.with_suffix(".lock").open("ab")), wait=True)
            if not private_files.read(path, _Stored):
                if path.exists():
                    set_aside(path)
                private_files.write(path, _Stored(os.urandom(32).hex()))
        stored = private_files.read(path, _Stored)
    return Identity(bytes.fromhex(stored.seed) if stored else _UNSAVED)
