"""A watched game just after one of its flips: the cards, and the flips round about."""

from cardwar.cards import JOKER, SYMBOLS, Card
from cardwar.game import Flip
from cardwar.lab.trace import counted, describe, written
from cardwar.page.lab import output
from cardwar.page.lab.output import Cell, spoken
from cardwar.page.lab.replay import Replay
from cardwar.page.show import art
from cardwar.page.show.views import View

PAGE = 48  # flips in the strip, and in the table, at one time
HEAD = ("Flip", "Cards", "Winner", "Player 1 holds", "Player 2 holds")


def row(replay: Replay, flip: Flip) -> tuple[Cell, ...]:
    return (flip.number, describe(flip), _winner(flip), *replay.sizes(flip.number))


def caption(replay: Replay, number: int) -> str:
    found = replay.found
    sizes = "Player 1 holds {}, player 2 holds {}.".format(*replay.sizes(number))
    if number == 0:
        return f"The deal. {sizes}"
    flip = replay.flips[number - 1]
    part = again = ""
    if found.lead_in is not None:
        part = ", in the loop" if number > found.lead_in else ", in the lead-in"
    if number == found.flips and found.period:
        again = f" The piles are as they were {counted(found.period, 'flip')} ago."
    upset = " The lowest rank beats the highest." * (flip.rounds[-1].verdict == "upset")
    played = f"{describe(flip)}.{upset} {_winner(flip).capitalize()} wins."
    return f"Flip {number:,} of {found.flips:,}{part}: {played} {sizes}{again}"


def view(replay: Replay, number: int) -> View:
    flip = replay.flips[number - 1] if number else None
    start = max(0, number - 1) // PAGE * PAGE
    page = replay.flips[start : start + PAGE]
    span = f"flips {start + 1:,} to {page[-1].number:,}" if page[1:] else f"flip {start + 1:,}"
    parts: View = {
        "watch-caption": {"text": caption(replay, number)},
        "watch-scrub": {"value": number},
        "watch-chart": {"marker": number},
        "watch-span": {"text": span},
        "watch-strip": {
            "html": "".join(_strip_cell(replay, each, number) for each in page),
            "aria-label": " ".join(_winner(each).removeprefix("player ") for each in page),
        },
        "watch-table": output.table(HEAD, (row(replay, each) for each in page)),
    }
    for player, hand in enumerate(replay.hands[number]):
        pile = hand.draw + hand.won
        taken = set(flip.pot) if flip and flip.winner == player else set()
        parts[f"watch-pile-{player}"] = {
            "html": "".join(_held(replay, card, card in taken, card in hand.won) for card in pile),
            "aria-label": spoken(written(pile)) or "empty",
        }
        parts[f"watch-up-{player}"] = _turned(replay, flip, player)
    return parts


def _turned(replay: Replay, flip: Flip | None, player: int) -> dict[str, object]:
    if flip is None:
        return {"html": "", "data-won": None}
    last = flip.rounds[-1]
    lay = last[player]
    faces = "".join(art.face(replay.faces[card.number]) for card in lay.up)
    score = f"<b>{lay.score:,}</b>" if len(lay.up) > 1 else ""
    return {"html": faces + score, "data-won": "" if last.best == (player,) else None}


def _winner(flip: Flip) -> str:
    return "nobody" if flip.winner is None else f"player {flip.winner + 1}"


def _held(replay: Replay, card: Card, just_won: bool, in_won_pile: bool) -> str:
    """A card's face, and its name for a screen with no room for the face."""
    name = "Jo" if card.rank == JOKER else card.short.rstrip("".join(SYMBOLS.values()))
    suit = f'<svg class="lab-suit"><use href="#lab-{card.suit}"/></svg>'
    label = f'<span class="lab-name">{name}{suit if card.suit and not card.plain else ""}</span>'
    category = f"<b>{replay.loop.categories[card.rank]}</b>" if replay.loop else ""
    kinds = " lab-taken" * just_won + " lab-aside" * in_won_pile
    face = art.face(replay.faces[card.number])
    return f'<span class="lab-held{kinds}">{face}{label}{category}</span>'


def _strip_cell(replay: Replay, flip: Flip, current: int) -> str:
    winner = "=" if flip.winner is None else flip.winner + 1
    kinds = " lab-now" * (flip.number == current)
    kinds += " lab-lead-in" * (flip.number <= (replay.found.lead_in or 0))
    return f'<span class="lab-by-{winner}{kinds}">{winner}</span>'
