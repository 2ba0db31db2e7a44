"""The hats, in about the order in which they come, and what earns each."""

from typing import Literal, NamedTuple

from tabletop.i18n.spoken import spoken

# Each is counted over all of a player's races. The last five are `finds`.
Deed = Literal["races", "wins", "stickers", "cards", "fights", "shortcuts", "naps", "sixes"]


class Hat(NamedTuple):
    name: str  # Saves, players' files and guests hold it, so it never changes.
    title: str
    deed: Deed
    needs: int


HATS = {
    hat.name: hat
    for hat in (
        Hat("party", spoken("Party hat"), "races", 1),
        Hat("flowers", spoken("Flower ring"), "stickers", 9),
        Hat("propeller", spoken("Propeller cap"), "races", 3),
        Hat("knight", spoken("Knight's helmet"), "fights", 12),
        Hat("jester", spoken("Jester's cap"), "sixes", 20),
        Hat("nightcap", spoken("Nightcap"), "naps", 2),
        Hat("pirate", spoken("Pirate hat"), "races", 7),
        Hat("explorer", spoken("Explorer's hat"), "shortcuts", 10),
        Hat("top", spoken("Magician's hat"), "cards", 55),
        Hat("winged", spoken("Winged helmet"), "wins", 4),
        Hat("cowboy", spoken("Cowboy hat"), "races", 12),
        Hat("chef", spoken("Chef's hat"), "stickers", 26),
        Hat("fire", spoken("Firefighter's helmet"), "fights", 45),
        Hat("frog", spoken("Frog hat"), "shortcuts", 20),
        Hat("ice-cream", spoken("Ice cream hat"), "sixes", 70),
        Hat("dragon", spoken("Dragon hood"), "races", 21),
    )
}
