"""What the prompt row says while nobody is picking a move."""

from bomba import events
from tabletop.games.bomba.ui.log_words import Commentator
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.i18n.translate import coloured, tr
from tabletop.ui.paint.typesetting import Text


def between_moves(
    commentator: Commentator, *, handing_over: bool, thinking: bool, absent: bool, now: float
) -> Text:
    """`absent` is whether the network is keeping the player who is to move from moving."""
    view, beat = commentator.playback.view, commentator.playback.latest
    event = beat.event if beat else None
    if event and (entry := commentator.entry_for(event)):
        return entry.words
    if (seat := commentator.playback.resigned) is not None:
        return coloured(tr("{name} resigned."), name=(commentator.names[seat], COLOURS[seat]))
    if view.ending:
        return tr("The duel is over.")
    if handing_over:
        return tr("Your turn is over.")  # Only the curtain calls the other, as it hides the hand.
    seat = event.seat if isinstance(event, events.Drew) else view.active
    if seat == view.seat and not commentator.watching:
        return _own_words(commentator, event)
    doing = tr("{name} is playing…")
    if isinstance(event, events.Drew):
        doing = tr("{name} draws.")
    elif commentator.watching and not beat:
        doing = tr("{name} is next.")
    elif absent:
        doing = tr("Waiting for {name}…")
    elif thinking:
        doing = tr("{name} is thinking") + "." * (1 + int(now * 4) % 3)
    return coloured(doing, name=(commentator.names[seat], COLOURS[seat]))


def _own_words(commentator: Commentator, event: events.Event | None) -> Text:
    match event:
        case events.TurnBegan():
            return tr("Your turn.")
        case events.Drew():
            return tr("You draw.")
        case None:  # The move is on its way to the host, or to the disk.
            return tr("Your move is made.") if commentator.playback.sent else ""
    # An event with no words of its own, such as clearing the played cards, keeps the last ones.
    return next((entry.words for entry in commentator.log_entries(1)), "")
