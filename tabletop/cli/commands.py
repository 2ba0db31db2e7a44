"""The commands. Each imports what it needs, so that none waits for the others' libraries."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path

from tabletop import COMMAND, PRODUCT, __version__
from tabletop.base.address import DEFAULT_PORT, Address
from tabletop.base.errors import UserError, printable
from tabletop.play.registry import GAMES, flag
from tabletop.play.seats import HUMAN, LEVELS, REMOTE, Seat

SPEEDS = ("slow", "normal", "fast", "instant")
PAPERS = ("a4", "letter")
# Each with the role of its files.
LISTS = {"boards": "board", "decks": "deck", "missions": "mission", "puzzles": "puzzle"}
MOST_SEED_DIGITS = 4000  # Python and msgspec refuse to read or write many more.


def run_command(arguments: Sequence[str]) -> None:
    parser, names = _parser()
    first, *rest = arguments
    # As a system starts the program when a file is dropped on it, or opened with it.
    if not (rest or first in names or first.startswith("-")) and os.path.exists(first):  # noqa: PTH110
        _drop(Path(first))
    else:
        options = parser.parse_args(arguments)
        options.run(options)


def _parser() -> tuple[argparse.ArgumentParser, Collection[str]]:
    """With the names of its commands."""
    parser = argparse.ArgumentParser(
        prog=COMMAND,
        description=f"{PRODUCT}. With no command, opens the main menu.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{COMMAND} {__version__}")
    parser.set_defaults(run=lambda options: _menu())
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], None], about: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=run, refuse=sub.error)
        return sub

    play = command("play", _play, "start a game at once")
    resume = command("open", _open, "continue a saved game, watch a finished one, or add a pack")
    host = command("host", _host, "open a table for friends on other computers")
    join = command("join", _join, "sit at a friend's table")
    simulate = command("simulate", _simulate, "play many games and report on them")
    replay = command("replay", _replay, "print a saved game, move by move")
    check = command("check", _check, "check a board, a deck, a mission, a puzzle, a pack or a save")
    pack = command("pack", _pack, "write a board, a deck or a mission as one file, to send")
    add = command("add", _add, "add a file or a folder, as dropping it on the window does")
    printing = command("print", _print, "write a print-and-play set")
    listing = command("list", _list, "list the shipped files of one kind, and your own")
    listing.add_argument("kind", choices=list(LISTS))
    for sub in (play, host, simulate, printing):
        sub.add_argument("game", choices=list(GAMES))
        sub.add_argument("--map", type=Path, metavar="F", help="a board (.tmx)")
        sub.add_argument("--deck", type=Path, metavar="F", help="a deck (.toml)")
    printing.add_argument("out", type=Path, metavar="OUT.pdf")
    printing.add_argument(
        "--paper", choices=PAPERS, type=str.lower, help="by default, your country's"
    )
    printing.add_argument("--only", choices=("board", "deck"), help="leave out the other")
    printing.add_argument("--low-ink", action="store_true", help="outlines, to colour in")
    printing.add_argument(
        "--one-sided",
        action="store_true",
        help="no backs and no blank pages. Otherwise print on both sides, flipped on the long edge",
    )
    house_rules = {
        name: f"a {game.title} house rule: {about}"
        for game in GAMES.values()
        for name, about in game.house_rules.items()
    }
    order = "; ".join(
        f"{', '.join(game.figures.values())} in {game.title}" for game in GAMES.values()
    )
    for sub, kinds in (
        (play, (HUMAN, *LEVELS)),
        (host, (HUMAN, REMOTE, *LEVELS)),
        (simulate, LEVELS),
    ):
        seats = f"a comma-separated list of {', '.join(kinds)}. The order is {order}"
        sub.add_argument("--seats", metavar="S", help=seats)
        sub.add_argument("--seed", type=_seed, metavar="N", help="repeats the same dice and deals")
        sub.set_defaults(house_rules=[])
        for name, about in house_rules.items():
            sub.add_argument(
                flag(name), action="append_const", const=name, dest="house_rules", help=about
            )
    host.set_defaults(mission=None)
    for sub in (play, simulate):
        about = "a mission or a puzzle (.toml); --seats is then only the player's"
        sub.add_argument("--mission", type=Path, metavar="F", help=about)
    for sub in (play, host):
        sub.add_argument("--save", type=Path, metavar="F", help="where to save after every move")
    host.add_argument("--bind", metavar="ADDRESS", help="listen only there; by default, everywhere")
    host.add_argument("--port", type=_port, metavar="N", help=f"by default, {DEFAULT_PORT}")
    host.add_argument(
        "--internet", action="store_true", help="also print a code, for friends anywhere"
    )
    join.add_argument("where", nargs="+", metavar="CODE|ADDRESS[:PORT]")
    for sub in (host, join):
        about = "for a code, use this relay and no other"
        sub.add_argument("--relay", type=_relay, metavar="HOST:PORT", help=about)
    join.add_argument(
        "--seat", choices=(HUMAN, *LEVELS), default=HUMAN, type=str.lower, help="who plays here"
    )
    simulate.add_argument(
        "--games", type=_positive, required=True, metavar="N", help="how many to play"
    )
    simulate.add_argument(
        "--jobs",
        type=_positive,
        metavar="N",
        help="processes to use; by default, one for each core",
    )
    for sub in (resume, replay, check, pack, add):
        sub.add_argument("file", type=Path, metavar="FILE")
    pack.add_argument("out", type=Path, metavar="OUT.kbpack")
    for sub in (play, resume, host, join):
        sub.add_argument("--speed", choices=SPEEDS, help="of the animations")
    for sub in (simulate, replay, listing):
        sub.add_argument("--json", action="store_true", help="print one JSON object")
    return parser, commands.choices


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 6 and int(text) < 1 << 16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _relay(text: str) -> Address:
    from tabletop.storage.relays import relay_at

    try:
        return relay_at(text)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _seed(text: str) -> int:
    if len(text) > MOST_SEED_DIGITS and re.fullmatch("[+-]?[0-9]+", text):
        import hashlib

        return int.from_bytes(hashlib.sha256(text.encode()).digest())
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None


def _say(lines: Iterable[str]) -> None:
    text = "\n".join(map(printable, lines))
    try:
        print(text, flush=True)
    except OSError as error:
        # Python would try to write the rest at exit, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise UserError(f"the output can't be written: {error.strerror}") from error


def _use_english() -> None:
    from tabletop.i18n.translate import use_locale
    from tabletop.storage.catalogues import english_locale
    from tabletop.storage.settings import stored_settings

    use_locale(english_locale(stored_settings()))


def _as_json(facts: dict[str, object]) -> str:
    import json

    return json.dumps(facts)


def _menu() -> None:
    from tabletop.cli.launch import launch

    launch()


def _play(options: argparse.Namespace) -> None:
    from tabletop.cli.table import table_for
    from tabletop.session.session import AnySession, new_session
    from tabletop.session.unsaved import unsaved_session

    game, kit, seats = table_for(options, (HUMAN, *LEVELS))
    from tabletop.cli.launch import launch

    def begin(seats: list[Seat]) -> AnySession:
        facts = game.mission(kit)
        if facts and facts.is_puzzle and seats[facts.seat].kind == HUMAN and not options.save:
            return unsaved_session(game, kit, seats, options.seed or 0)
        return new_session(game, kit, seats, options.seed, options.save)

    launch(
        lambda app: app.navigate.to_session(begin(app.players.with_lone_person(seats))),
        options.speed,
    )


def _host(options: argparse.Namespace) -> None:
    from tabletop.cli.table import table_for
    from tabletop.session.session import new_session

    game, kit, seats = table_for(options, (HUMAN, REMOTE, *LEVELS))
    if all(seat.kind != REMOTE for seat in seats):
        options.refuse("--seats: at least one must be remote")
    if options.relay and not options.internet:
        options.refuse("--relay needs --internet")
    from tabletop.net.codes import Code

    code = Code.new() if options.internet else None
    if code:
        _say([f"Code: {code}"])
    from tabletop.cli.launch import launch
    from tabletop.screens.network.hosting import host_anew

    begin = partial(new_session, game, kit, seed=options.seed, save=options.save)
    listening = {"bind": options.bind, "port": options.port, "inviting": options.seats is not None}
    listening |= {"code": code, "relay": options.relay}
    launch(
        lambda app: host_anew(app, game, app.players.with_lone_person(seats), begin, **listening),
        options.speed,
    )


def _join(options: argparse.Namespace) -> None:
    from tabletop.net.codes import code_or_address

    try:
        where = code_or_address(" ".join(options.where))
    except UserError as error:
        options.refuse(str(error))
    if options.relay and isinstance(where, Address):
        options.refuse("--relay needs a code, and not an address")
    from tabletop.cli.launch import launch
    from tabletop.screens.network.joining import join, join_from_command

    if isinstance(where, Address):
        launch(lambda app: join(app, where, options.seat), options.speed)
    else:
        launch(
            lambda app: join_from_command(app, where, options.seat, options.relay), options.speed
        )


def _drop(file: Path) -> None:
    from tabletop.cli.packs import launch_and_drop

    launch_and_drop(file)


def _open(options: argparse.Namespace) -> None:
    from tabletop.session.session import resume_session

    if options.file.suffix.lower() in (".kbpack", ".zip"):
        from tabletop.cli.packs import open_pack

        open_pack(options.file, options.speed)
        return
    session = resume_session(options.file)
    from tabletop.cli.launch import launch

    if session.needs_hosting:
        from tabletop.screens.network.hosting import host_again

        launch(lambda app: host_again(app, session), options.speed)
    else:
        launch(lambda app: app.navigate.to_session(session), options.speed)


def _simulate(options: argparse.Namespace) -> None:
    from tabletop.cli.simulate import simulate
    from tabletop.cli.table import table_for
    from tabletop.play.chance import fresh_seed

    _use_english()
    game, kit, seats = table_for(options, LEVELS)
    kinds = [seat.kind for seat in seats]
    seed = fresh_seed() if options.seed is None else options.seed
    jobs = options.jobs or os.cpu_count() or 1
    result = simulate(game, kit, kinds, options.games, seed, jobs, _show_progress)
    _say([_as_json(result.as_json())] if options.json else result.as_lines())


def _show_progress(done: int, games: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (30 * done // games):30}] {done} of {games}"
        print(f"\r{bar if done < games else ' ' * len(bar)}\r", end="", file=sys.stderr, flush=True)


def _replay(options: argparse.Namespace) -> None:
    from tabletop.cli.inspect import replay_as_json, replay_as_lines
    from tabletop.session.session import resume_session

    session = resume_session(options.file)
    _use_english()
    _say([_as_json(replay_as_json(session))] if options.json else replay_as_lines(session))


def _check(options: argparse.Namespace) -> None:
    from tabletop.cli.inspect import check
    from tabletop.i18n.translate import use_locale
    from tabletop.storage.catalogues import locale_for
    from tabletop.storage.settings import stored_settings

    if sys.stdout and sys.stdout.isatty():  # A program that reads it was promised English.
        use_locale(locale_for(stored_settings(), lambda complaint: None))
    _say([f"{options.file}: {line}" for line in check(options.file)])


def _pack(options: argparse.Namespace) -> None:
    from tabletop.cli.packs import pack

    _say([pack(options.file, options.out)])


def _add(options: argparse.Namespace) -> None:
    from tabletop.cli.packs import add

    _use_english()
    _say(add(options.file))


def _list(options: argparse.Namespace) -> None:
    from tabletop.cli.listing import items_with_role, list_as_json, list_as_lines

    items = items_with_role(LISTS[options.kind])
    _use_english()
    _say([_as_json(list_as_json(items))] if options.json else list_as_lines(items))


def _print(options: argparse.Namespace) -> None:
    from tabletop.cli.print_set import print_set
    from tabletop.cli.table import kit_for
    from tabletop.play.game import game_named

    game = game_named(options.game)
    if options.only and not game.file_kind(options.only):
        options.refuse(f"--only: {game.title} has no {options.only}")
    pages = print_set(
        game.name,
        kit_for(game, options),
        options.out,
        options.paper,
        one_sided=options.one_sided,
        low_ink=options.low_ink,
        only=options.only,
    )
    _say([f"{options.out}: {pages} pages."])
