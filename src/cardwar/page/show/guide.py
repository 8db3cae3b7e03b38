"""How to play the game that is on the table."""

from cardwar.page.state.setup import Setup, usual_deal
from cardwar.rules import Compare
from cardwar.rules.variants import VARIANTS
from cardwar.text import Message, sentences


def how_to_play(setup: Setup) -> list[Message]:
    """A paragraph for each of: a flip, a war, the won cards, and the end."""
    rules = setup.rules
    flip = [Message("how.press.two" if setup.players > 1 else "how.press")]
    if rules.compare == Compare.HIGH:
        flip.append(Message(f"how.card.{rules.wins}"))
    else:
        flip += [VARIANTS[rules.compare].how, Message(f"how.score.{rules.wins}")]
    extras = {
        "aces": not rules.numbers,
        "jokers": rules.jokers,
        "upset": rules.low_beats_top,
        "ask": setup.ask,
    }
    flip += [Message(f"how.{name}") for name, holds in extras.items() if holds]
    war = Message("how.war", count=rules.down) if rules.down else Message("how.war.no-down")
    wars = [sentences(war, Message(f"how.short.{rules.short}"))]
    return [
        sentences(*flip),
        *(wars if usual_deal(rules) == "war" else []),
        Message(f"how.collect.{rules.collect}"),
        Message("how.end", count=rules.limit),
    ]
