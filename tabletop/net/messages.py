"""All that a host and a guest can say. Each message but a `Piece` is one JSON object."""

import hashlib
import hmac
from typing import Annotated, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from tabletop.base.errors import printable
from tabletop.base.files import MEGABYTE
from tabletop.base.graphemes import cut_to
from tabletop.net.company.sayings import Saying
from tabletop.play.codec import JsonObject
from tabletop.play.seats import Seat

# Raise it whenever a message, a view, an event or a rule changes: both ends must agree on them all.
VERSION = 7
LARGEST_FROM_GUEST = 16 * 1024
LARGEST_FROM_HOST = 24 * MEGABYTE  # The largest board, with the largest deck.
MOST_BRACKETS = 3_000_000  # That those open. Each costs far more to decode than to send.
LONGEST_NAME = 24

T = TypeVar("T")
Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{1,64}\Z")]
PublicKey = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Name = Annotated[str, Meta(max_length=100)]
Party = Count | None  # A guest, by its seat, or the host.
Parties = Annotated[list[Party], Meta(max_length=8)]
Rejection = Literal["stale", "not yours", "illegal"]
Reason = Literal[
    "version", "rubbish", "silent", "hasty", "full", "unwanted", "replaced", "wrong code"
]


class _Message(msgspec.Struct, tag_field="say", tag=str.lower, forbid_unknown_fields=True):
    pass


class AlbumPart(msgspec.Struct, forbid_unknown_fields=True):
    """So many bytes from the start of a game's pictures."""

    id: Id
    size: Count


class Signature(msgspec.Struct, forbid_unknown_fields=True):
    """That this connection's other end is the computer with that key."""

    key: PublicKey
    signed: Annotated[str, Meta(pattern=r"^[0-9a-f]{128}\Z")]


class Hello(_Message):
    version: int
    name: Name
    signature: Signature
    proof: Id | None = None  # That it holds a seat's secret.
    seat: Count | None = None  # Where it says that it sat in this game. That proves nothing.
    album: AlbumPart | None = None  # What it needn't be sent again.
    hat: Name = ""


class Play(_Message):
    game: Id
    number: Count  # How many moves came before it.
    seat: Count
    move: JsonObject


class Resign(_Message):
    """For the guest's own seat, however many moves have been made meanwhile."""

    game: Id


class Hinted(_Message):
    """The guest has been shown a hint. The host's save remembers it."""

    game: Id


class Kept(_Message):
    """The whole of that finished game has arrived."""

    game: Id


class Dressed(_Message):
    """The guest has put on another hat, for the next game."""

    hat: Name


class Say(_Message):
    what: Saying


class Wish(_Message):
    """Asks for a rematch of that game, or answers the question."""

    game: Id
    yes: bool
    swap: bool  # Whether with sides swapped.


class Greeting(_Message):
    version: int
    table: Id  # It lasts through rematches and restarts.
    game: Id | None  # The one being played. It outlasts even the loss of the host's keys.
    signature: Signature


class Refused(_Message):
    """The last thing said on a connection."""

    reason: Reason


class Admitted(_Message):
    secret: Id
    host: Name  # To remember it by.


class Roster(_Message):
    game: str
    seats: list[Seat]
    away: list[Count]  # The seats whose guests are not connected.
    stood_in: list[Count]  # Those of them that the computer plays meanwhile.
    own: Count  # The seat of whoever is told.


class SentStep(msgspec.Struct, forbid_unknown_fields=True):
    """One move as a seat may know it."""

    seat: Count
    move: JsonObject | None  # Only the seat's own.
    events: list[JsonObject]
    unfolds: bool  # Whether the guest can play it again, as the rules have not changed since.
    view: object  # After it.


class History(_Message, tag="story"):
    """A game's beginning, sent at the start and at each return. Its pieces and moves follow."""

    game: str
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}\Z")]
    started: str
    seats: list[Seat]
    seat: Count
    kit: JsonObject  # Without its pictures.
    pictures: dict[str, Count]  # The size of each, in the order of the pieces.
    album: AlbumPart  # What the guest has of them already.
    opening: object
    moves: Count  # How many have been made.
    hinted: bool  # Whether this seat has been shown a hint.
    resigned: Count | None


class Piece(NamedTuple):
    """The next part of the pictures. It crosses as it is, after a zero byte."""

    data: bytes


class Moved(_Message):
    number: Count
    step: SentStep


class Resigned(_Message):
    """It follows the last move, unless the History has told it."""

    seat: Count


class Dealt(_Message):
    """Once the game is over, nothing is hidden: this is how it began, and each move is Shown."""

    seed: int
    state: object
    hinted: list[Count]


class Shown(_Message):
    move: JsonObject
    events: list[JsonObject]
    state: object


class Rejected(_Message):
    number: Count
    reason: Rejection


class Said(_Message):
    seat: Count
    what: Saying


class Question(_Message):
    """How a rematch of that game stands. If nobody has agreed, nobody asks."""

    game: Id
    swap: bool
    agreed: Parties  # The first has asked.
    declined: Parties
    awaited: Parties


FromSeat = Play | Resign | Hinted | Kept | Dressed | Say | Wish
FromGuest = Hello | FromSeat
FromHost = (
    Greeting | Refused | Admitted | Roster | History | Moved | Resigned | Dealt | Shown | Rejected
) | (Said | Question)


class _Stamp(msgspec.Struct):
    version: int = VERSION


class RefusalError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


_FROM_GUEST: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)
_FROM_HOST: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)


def encode(message: object) -> bytes:
    return b"\0" + message.data if isinstance(message, Piece) else msgspec.json.encode(message)


def from_guest(data: str | bytes) -> FromGuest:
    return _decode(data, _FROM_GUEST)


def from_host(data: str | bytes) -> FromHost | Piece:
    if isinstance(data, bytes) and data.startswith(b"\0"):
        return Piece(data[1:])
    text = data.encode() if isinstance(data, str) else data
    if text.count(b"[") + text.count(b"{") > MOST_BRACKETS:
        raise RefusalError("rubbish")
    return _decode(data, _FROM_HOST)


def _decode(data: str | bytes, decoder: "msgspec.json.Decoder[T]") -> T:
    try:
        # The version comes first, as another's messages needn't fit this one's schema.
        if msgspec.json.decode(data, type=_Stamp).version != VERSION:
            raise RefusalError("version")
        return decoder.decode(data)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise RefusalError("rubbish") from error


def proof(secret: str, binding: bytes) -> str:
    """The secret itself crosses the network only once."""
    return hmac.new(secret.encode(), binding, hashlib.sha256).hexdigest()


def shown_name(name: str) -> str:
    return cut_to(printable(name).strip(), LONGEST_NAME)
