"""The card game War. `Game` plays it; `cardwar.lab` studies it."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardwar.cards import Card
from cardwar.errors import CardwarError, GameOverError, RulesError
from cardwar.rules import LENGTHS, PRESETS, Rules
from cardwar.rules.options import make_rules

__all__ = [
    "LENGTHS",
    "PRESETS",
    "Card",
    "CardwarError",
    "Flip",
    "Game",
    "GameOverError",
    "Hand",
    "Lay",
    "Outcome",
    "Piles",
    "Round",
    "Rules",
    "RulesError",
    "make_rules",
]

if TYPE_CHECKING:
    from cardwar.game import Flip, Game, Hand, Lay, Outcome, Piles, Round
else:

    def __getattr__(name: str) -> object:
        """The engine loads on first use, since an exact count starts sooner without it."""
        if name not in (*__all__, "game"):
            raise AttributeError(f"module 'cardwar' has no attribute {name!r}")
        game = import_module("cardwar.game")
        return game if name == "game" else getattr(game, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
