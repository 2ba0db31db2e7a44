"""A review in words: the game's story, and what happened in each move."""

from typing import Any, NamedTuple

from tabletop.i18n.translate import tr, trn
from tabletop.session.review import Moment, Review

AnyReview = Review[Any, Any, Any, Any]

MISTAKE, BLUNDER = 0.08, 0.2  # The least chance that each gives away.
MOST_LETTERS = 130  # In the telling of one move.


class Account(NamedTuple):
    heading: str
    words: str


def story(review: AnyReview) -> str:
    match = review.match
    if (winner := match.winner) is None:
        return tr("Nobody could finish it.")
    if not match.length:
        return tr("It was given up before the first move.")
    name, points = match.setup.names[winner], list(zip(review.numbers, review.chances, strict=True))
    behind = [number for number, chances in points if chances[winner] < max(chances)]
    if match.resigned is not None and match.length not in behind:
        return tr("{name} was ahead when the game was given up.", name=name)
    if not behind or behind[-1] <= match.length // 10 < match.length:
        return tr("{name} led nearly all the way.", name=name)
    if behind[-1] == match.length:
        return tr("{name} was behind when the game was given up.", name=name)
    number, lowest = behind[-1] + 1, min(chances[winner] for chances in review.chances)
    if lowest < 0.5 / len(match.setup.seats):
        return tr(
            "{name} came back from a chance of {chance}, and led for good from move {number}.",
            name=name,
            chance=f"{max(0.01, lowest):.0%}",
            number=number,
        )
    return tr("{name} took the lead for good at move {number}.", name=name, number=number)


def praise(review: AnyReview) -> str:
    people = review.match.setup.people
    if not (review.coach and people):
        return ""
    erred = any(moment.better and moment.seat in people for moment in review.moments)
    return "" if erred else tr("No move of yours cost much. Bravo!")


def title(moment: Moment[Any]) -> str:
    match moment.cause:
        case "error" if -moment.gain >= BLUNDER:
            return tr("Blunder")
        case "error":
            return tr("Mistake") if -moment.gain >= MISTAKE else tr("Slip")
        case "missed win":
            return tr("Missed win")
        case "good move":
            return tr("Good move")
        case "luck":
            return tr("Lucky break") if moment.gain > 0 else tr("Bad luck")
        case "hidden":
            return tr("Hidden cards")
        case "swing":
            return tr("Step up") if moment.gain > 0 else tr("Setback")


def account(review: AnyReview, moves: int) -> Account:
    """Of the last of so many moves."""
    if not moves:
        return Account(tr("At the start"), tr("Point at the chart to see each move."))
    moment = next((each for each in review.moments if each.number == moves - 1), None)
    told = _told(review, moves - 1)
    if moment is None:
        return Account(tr("Move {number}", number=moves), told)
    heading = tr(
        "Move {number}, {name}: {verdict}",
        number=moves,
        name=review.match.setup.names[moment.seat],
        verdict=title(moment),
    )
    if moment.cause == "error":  # The chart sees both hands, so it is no measure of an error.
        heading = trn(
            "{heading}, giving away about {count} win in 100",
            "{heading}, giving away about {count} wins in 100",
            int(-100 * moment.gain),
            heading=heading,
        )
    elif not moment.is_error:
        before, after = (review.chances_after(n)[moment.seat] for n in (moves - 1, moves))
        heading = tr(
            "{heading}, from {before} to {after}",
            heading=heading,
            before=f"{before:.0%}",
            after=f"{after:.0%}",
        )
    also = tr("There was a better move, though.") if moment.better and not moment.is_error else ""
    return Account(heading, " ".join(filter(None, (told, _verdict(review, moment), also))))


def _told(review: AnyReview, number: int) -> str:
    setup, events = review.match.setup, review.match.step(number).events
    lines = list(filter(None, (setup.game.narrate(setup.kit, setup.names, e) for e in events)))
    # How it began and how it ended matter most.
    kept, room = lines[:1], MOST_LETTERS - sum(map(len, lines[:1]))
    for line in reversed(lines[1:]):
        if (room := room - len(line)) >= 0:
            kept.insert(1, line)
    move = review.match.step(number).move
    if not kept and review.coach and move is not None:
        return review.coach.move_words(move)
    return " ".join(kept)


def _verdict(review: AnyReview, moment: Moment[Any]) -> str:
    if not review.coach:
        return ""
    better = " ".join(map(review.coach.move_words, moment.better[:1] + moment.better[1:][-1:]))
    match moment.cause:
        case "error":
            return tr("Better: {move}", move=better)
        case "missed win":
            return tr("This would have won: {move}", move=better)
        case "luck":
            return tr("Luck made the difference. {luck}", luck=review.luck_words(moment.number))
        case "good move":
            return tr("It was the choice that made the difference, more than luck.")
        case "hidden":
            return tr("A sound move by what could be seen, but the other hand was against it.")
    return ""
