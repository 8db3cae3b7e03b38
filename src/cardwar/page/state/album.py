"""The sticker album, as it is stored: one sticker for each finished game, won or lost."""

from cardwar.page.state.record import MOST_GAMES, REMEMBERED
from cardwar.page.state.stored import Stored, part, whole_number

# Albums store these names.
STICKERS = (
    *("sun", "rainbow", "rocket", "strawberry", "whale", "balloon", "dinosaur", "cupcake"),
    *("butterfly", "train", "moon", "turtle", "ice-cream", "bee", "boat", "flower"),
    *("owl", "kite", "watermelon", "octopus", "snail", "mushroom", "robot", "unicorn"),
)


def read_album(stored: Stored) -> dict[str, int]:
    """How many of each sticker there are."""
    held = part(stored.get("stickers"), dict)
    return {name: whole_number(held.get(name), MOST_GAMES) for name in STICKERS}


def sticker_for(stored: Stored, play: str) -> str:
    """The sticker that a play has earned or will. None comes twice while another is missing."""
    given = part(stored.get("given"), dict).get(play)
    if isinstance(given, str) and given in STICKERS:
        return given
    album = read_album(stored)
    fewest = min(album.values())
    rarest = [name for name, count in album.items() if count == fewest]
    return rarest[sum(play.encode()) % len(rarest)]


def with_sticker(stored: Stored, play: str, sticker: str) -> Stored:
    given = part(stored.get("given"), dict)
    if play in given:
        return stored
    return stored | {
        "stickers": part(stored.get("stickers"), dict) | {sticker: read_album(stored)[sticker] + 1},
        "given": dict([*given.items(), (play, sticker)][-REMEMBERED:]),
    }
