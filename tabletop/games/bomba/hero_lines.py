"""What the heroes say, and when.

The Captain is vain, blustering and good-hearted. The Sultan is pompous and petulant, and thinks of
conquest as property. A translation should be a joke of its own for the same moment, and as short.
"""

from typing import Literal, NamedTuple

from bomba import CAPTAIN, SULTAN
from tabletop.i18n.translate import mark

Face = Literal["gleeful", "shocked", "cross", "beaten"]


class Line(NamedTuple):
    speaker: int
    upset: Face  # The face of whoever came off worse.
    words: str
    answer: str = ""


class Moment(NamedTuple):
    pleases: int | None
    lines: tuple[Line, ...]


# Several aliens defeated at once.
CROWD = Moment(
    CAPTAIN,
    (
        Line(CAPTAIN, "shocked", mark("Form a queue, please!")),
        Line(SULTAN, "cross", mark("That was a matching set!")),
        Line(CAPTAIN, "cross", mark("Cheaper by the dozen!"), mark("Those were rented!")),
        Line(CAPTAIN, "shocked", mark("Did anyone film that?")),
        Line(SULTAN, "cross", mark("One at a time, you brute!"), mark("I'm a busy man.")),
        Line(CAPTAIN, "shocked", mark("Not a whisker out of place!")),
        Line(SULTAN, "shocked", mark("I'd only just paid them!")),
    ),
)
# One of the deck's strongest is defeated.
GIANT = Moment(
    CAPTAIN,
    (
        Line(CAPTAIN, "shocked", mark("I've had bigger breakfasts.")),
        Line(SULTAN, "cross", mark("He was under warranty!")),
        Line(CAPTAIN, "shocked", mark("Timberrr!"), mark("Mind my carpet!")),
        Line(SULTAN, "shocked", mark("That was my favourite!"), mark("Mine too!")),
        Line(CAPTAIN, "cross", mark("I'll need a bigger medal.")),
        Line(SULTAN, "cross", mark("You break it, you buy it!")),
    ),
)
# A planet that the Sultan could have taken next is saved.
RESCUE = Moment(
    CAPTAIN,
    (
        Line(CAPTAIN, "cross", mark("Fashionably late, as ever!")),
        Line(SULTAN, "shocked", mark("But I'd ordered curtains!")),
        Line(CAPTAIN, "cross", mark("Not for sale!"), mark("Name your price!")),
        Line(CAPTAIN, "shocked", mark("No need to clap. Well, do.")),
        Line(SULTAN, "cross", mark("I saw it first!"), mark("People live here!")),
        Line(CAPTAIN, "cross", mark("Sleep tight, little planet.")),
    ),
)
# A trap has caught an alien.
TRAP = Moment(
    CAPTAIN,
    (
        Line(CAPTAIN, "shocked", mark("Mind the step!")),
        Line(SULTAN, "cross", mark("Who left that there?!"), mark("A handsome genius.")),
        Line(CAPTAIN, "cross", mark("And on my tea break, too!")),
        Line(SULTAN, "shocked", mark("That's not in the brochure!")),
        Line(CAPTAIN, "shocked", mark("Snap! I love that sound.")),
    ),
)
# A planet is taken.
FALL = Moment(
    SULTAN,
    (
        Line(SULTAN, "cross", mark("Mine! Wipe your feet.")),
        Line(CAPTAIN, "shocked", mark("I was waxing my moustache!")),
        Line(SULTAN, "shocked", mark("What a lovely car park!")),
        Line(SULTAN, "cross", mark("And up goes the rent!"), mark("You cad!")),
        Line(CAPTAIN, "cross", mark("Put that back at once!"), mark("Shan't.")),
        Line(SULTAN, "shocked", mark("Wrap it up. I'll take it.")),
        Line(CAPTAIN, "cross", mark("Hold on, folks! I'm coming!")),
        Line(SULTAN, "shocked", mark("It matches my slippers!")),
    ),
)
# A planet is taken from under the Eagle.
EVICTION = Moment(
    SULTAN,
    (
        Line(SULTAN, "cross", mark("No parking on my planet!")),
        Line(CAPTAIN, "shocked", mark("A tactical retreat!"), mark("Do it faster.")),
        Line(SULTAN, "cross", mark("Shoo! And take your bird.")),
        Line(CAPTAIN, "shocked", mark("I was standing on that!"), mark("Trespasser.")),
        Line(SULTAN, "shocked", mark("Your lease is up, Captain.")),
    ),
)
# One step from a win.
CAPTAIN_CLOSE = Moment(
    CAPTAIN,
    (
        Line(CAPTAIN, "shocked", mark("One more! Dust my statue!")),
        Line(SULTAN, "shocked", mark("I'm running out of staff!")),
        Line(CAPTAIN, "cross", mark("Warm up the brass band!"), mark("Not on my lawn!")),
        Line(SULTAN, "shocked", mark("Can't we make a deal?"), mark("After my parade.")),
    ),
)
SULTAN_CLOSE = Moment(
    SULTAN,
    (
        Line(SULTAN, "shocked", mark("One more for the full set!")),
        Line(CAPTAIN, "shocked", mark("Nobody panic! Me first!")),
        Line(SULTAN, "cross", mark("Start packing, Captain."), mark("Over my moustache!")),
        Line(CAPTAIN, "shocked", mark("Time for plan B!"), mark("There was a plan A?")),
    ),
)
# At the end, both speak.
CAPTAIN_WON = Moment(
    CAPTAIN,
    (
        Line(
            CAPTAIN,
            "beaten",
            mark("No statues, please. Well, one."),
            mark("I never liked this galaxy."),
        ),
        Line(
            CAPTAIN, "beaten", mark("All safe, and home for tea!"), mark("I want my deposit back!")
        ),
        Line(
            CAPTAIN,
            "beaten",
            mark("The moustache did most of it."),
            mark("You'll hear from my mother!"),
        ),
        Line(
            CAPTAIN,
            "beaten",
            mark("Who wants my autograph?"),
            mark("Guards! Carry me off to sulk."),
        ),
    ),
)
SULTAN_WON = Moment(
    SULTAN,
    (
        Line(
            SULTAN,
            "beaten",
            mark("Nice galaxy. I'll have it painted."),
            mark("I need a rematch. And a biscuit."),
        ),
        Line(
            SULTAN,
            "beaten",
            mark("Kindly get off my universe."),
            mark("Is there a medal for second?"),
        ),
        Line(
            SULTAN,
            "beaten",
            mark("All mine! Now, who dusts it?"),
            mark("The stars were in my eyes."),
        ),
        Line(
            SULTAN,
            "beaten",
            mark("Leave the keys under the mat."),
            mark("Chin up, planets. I'll be back!"),
        ),
    ),
)
SULTAN_RESIGNED = Moment(
    CAPTAIN,
    (
        Line(
            SULTAN,
            "beaten",
            mark("Keep it. It has damp anyway."),
            mark("But I'd only just warmed up!"),
        ),
        Line(SULTAN, "beaten", mark("I'm taking my aliens home."), mark("Wrap up warm!")),
    ),
)
CAPTAIN_RESIGNED = Moment(
    SULTAN,
    (
        Line(
            CAPTAIN,
            "beaten",
            mark("I think I left the iron on."),
            mark("Free? My favourite price!"),
        ),
        Line(
            CAPTAIN,
            "beaten",
            mark("I'm advancing the other way!"),
            mark("Shut the gate behind you."),
        ),
    ),
)
DRAW = Moment(
    None,
    (
        Line(CAPTAIN, "cross", mark("Let's say that I won."), mark("Let's say that I own it.")),
        Line(
            SULTAN, "cross", mark("Half each? I'll have both."), mark("Then I'll have the glory.")
        ),
    ),
)
