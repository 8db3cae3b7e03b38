"""Pins the game that a seed gives under each preset and option. These values must never change."""

from zlib import crc32

import pytest

from cardwar import Game
from cardwar.rules.options import read_rules

# Over the first 600 flips of seeds 1 to 10: flips, wars, and a checksum of every card as laid.
PINNED = {
    "pip": (2442, 161, 0x447BA75E),
    "classic": (3614, 215, 0x8640F639),
    "bataille": (2701, 225, 0x1C235F0B),
    "pyanitsa": (1676, 185, 0x89BDE5CE),
    "study": (5426, 0, 0x26D3846F),
    "pip ranks=8": (826, 82, 0xA912B6ED),
    "pip suits=6": (3980, 278, 0x0AD7D0C4),
    "pip ranks=5 numbers=1": (240, 40, 0xD917D6DE),
    "pip ranks=15 suits=3": (2803, 117, 0x04ABA3DE),
    "pip ranks=5 numbers=1 compare=sum": (50, 16, 0xED3A95CA),
    "pip ranks=5 numbers=1 compare=product": (101, 7, 0x713287CE),
    "pip jokers=2": (2327, 135, 0xA35AEDE0),
    "pip jokers=2 low-beats-top=1": (1904, 110, 0x89111A69),
    "pip down=0": (3821, 236, 0x9F673839),
    "pip down=5": (1648, 91, 0xF07762B3),
    "pip short=both-fewer": (1570, 112, 0x7F040C17),
    "pip short=lose": (1570, 112, 0x06652A24),
    "pip short=draw": (1570, 112, 0xA69BE4A0),
    "pip pickup=winner-first": (2010, 126, 0x025F7A22),
    "pip pickup=loser-first": (2648, 143, 0x2490A323),
    "pip pickup=player-order": (2866, 167, 0x0014951D),
    "pip pickup=high-first": (2934, 196, 0x7D6F7AD3),
    "pip collect=under": (2225, 148, 0x638EAA68),
    "pip limit=40": (386, 29, 0xE9BDD3AE),
    "pip limit=none": (2442, 161, 0x447BA75E),
    "pip pickup=low-first": (3014, 186, 0x2D82348C),
    "pip pickup=high-first,shuffled": (1497, 100, 0x80E91B60),
    "pip wins=low": (1981, 107, 0xDAFE559C),
    "pip seats=3": (1718, 126, 0xA8A7E460),
    "pip seats=8": (751, 56, 0x901194BF),
    "pip seats=4 war=tied": (2435, 187, 0xC23591F2),
    "pip seats=4 war=tied short=both-fewer": (2539, 199, 0xDF2DD298),
    "pip seats=4 war=tied short=lose": (1864, 148, 0x4466F863),
    "pip seats=4 war=tied short=draw": (1864, 148, 0x74347EA7),
    "pip seats=5 short=draw": (2180, 146, 0x1B932234),
    "bataille seats=3 pickup=winner-first": (2860, 217, 0xC434BB16),
    "bataille seats=3 pickup=loser-first": (2572, 221, 0x4AFEC6F6),
    "bataille seats=3 pickup=player-order": (6000, 179, 0xB027E474),
    "pyanitsa seats=4": (1612, 174, 0xD25E5E39),
    "pip ranks=5 numbers=1 compare=difference": (76, 17, 0xDFEA5CF0),
    "pip ranks=5 numbers=1 compare=fraction": (381, 22, 0x2DC2E044),
    "pip ranks=5 numbers=1 compare=place": (233, 8, 0xFBE9D9E9),
    "pip ranks=5 numbers=1 compare=best-place": (181, 6, 0xC98029DD),
    "pip ranks=5 numbers=1 compare=best-place wins=low": (297, 13, 0xE3A34CEE),
    "pip ranks=5 numbers=1 compare=sum up=3": (58, 9, 0x21619678),
    "pip ranks=5 numbers=1 compare=best-place up=3": (70, 0, 0xE4F392C6),
    "pip lowest=-4 compare=product": (952, 30, 0x01C9E23E),
    "pip lowest=0 compare=place up=3 seats=3": (560, 1, 0xAFFD148C),
}


@pytest.mark.parametrize("name", PINNED)
def test_a_seed_gives_the_same_game_for_ever(name):
    flips = wars = checksum = 0
    for seed in range(1, 11):
        game = Game(seed, read_rules(name), max_flips=600)
        for flip in game:
            checksum = crc32(bytes(card.number for card in flip.pot), checksum)
        checksum = crc32(bytes([game.counts[0]]), checksum)
        flips, wars = flips + game.flips, wars + game.wars
    assert (flips, wars, checksum) == PINNED[name]
