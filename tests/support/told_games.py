"""What a host says of a game, as plain JSON that a test can change, and a guest to hear it."""

import asyncio
import json
from collections import deque
from copy import deepcopy
from types import SimpleNamespace
from unittest.mock import Mock, patch

from tabletop.net import messages
from tabletop.net.album import Upload
from tabletop.net.feed import Feed
from tabletop.net.game_reader import GameReader
from tabletop.net.guest import Guest
from tabletop.net.messages import RefusalError, Refused, Roster


class Recording(list):
    """Of a session, for one seat, from now on. A piece of a picture stays bytes."""

    def __init__(self, session, seat):
        setup = session.setup
        self.post(Roster(setup.game.name, setup.seats, [], [], seat))
        peer = SimpleNamespace(outbox=self, album=None)
        self._feed = Feed(peer, seat, session, Upload(setup.kit.pictures))

    def post(self, message):
        data = messages.encode(message)
        self.append(data if data.startswith(b"\0") else json.loads(data))

    def post_each(self, each):
        for message in each:
            self.post(message)

    def so_far(self):
        while self._feed.behind:
            self._feed.tell()
        return deepcopy(self[:])


def said(told, say):
    return [message for message in told if isinstance(message, dict) and message["say"] == say]


def under_other_rules(told):
    """As a save's moves are told, if today's rules would play them otherwise."""
    moves = said(told, "moved")
    said(told, "story")[0]["moves"] = len(moves)
    for moved in moves:
        moved["step"]["unfolds"] = False
    return told


class Hearer(Guest):
    """A real guest, but for its connection."""

    def __init__(self):
        with patch("tabletop.net.guest.GuestConnection", self._connect):
            super().__init__(None, "Ola", "human")
        self.connected = True

    def _connect(self, *arguments):
        self.reader = next(each for each in arguments if isinstance(each, GameReader))
        self._news = deque()
        return Mock(news=self._news)

    def hear(self, told):
        """Up to the first message that it refuses. Returns how many it took."""
        return asyncio.run(self._hear(told))

    async def _hear(self, told):
        for number, message in enumerate(told):
            data = message if isinstance(message, bytes) else json.dumps(message).encode()
            try:
                if news := await self.reader.read(messages.from_host(data)):
                    self._news.append(news)
            except RefusalError as refusal:
                self._news.append(Refused(refusal.reason))
                return number
        return len(told)


def heard(told):
    guest = Hearer()
    guest.hear(told)
    guest.poll()
    return guest
