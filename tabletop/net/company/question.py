"""How an answer changes the question of a rematch. A guest foresees it as its host works it out."""

from msgspec.structs import replace

from tabletop.net.messages import Party, Question, Wish


def closed(game: str) -> Question:
    return Question(game, False, [], [], [])


def without(question: Question, party: Party) -> Question:
    """That party's yes is taken back. If it is the asker's, so is the question."""
    if question.agreed[:1] == [party]:
        return closed(question.game)
    return replace(question, agreed=[other for other in question.agreed if other != party])


def answered(question: Question, party: Party, wish: Wish) -> Question:
    """A yes to another rematch than the one asked for is a new question, so none is misread."""
    others = [other for other in question.declined if other != party]
    awaited = [other for other in question.awaited if other != party]
    if not wish.yes:
        rest = without(question, party)
        return replace(rest, declined=[*others, party], awaited=awaited) if rest.agreed else rest
    if not question.agreed or wish.swap != question.swap:
        everyone = [*question.agreed, *others, *awaited]
        return Question(wish.game, wish.swap, [party], [], [p for p in everyone if p != party])
    if party in question.agreed:  # Those who have declined are asked again.
        return replace(question, declined=[], awaited=[*awaited, *others])
    return replace(question, agreed=[*question.agreed, party], declined=others, awaited=awaited)
