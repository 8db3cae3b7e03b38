"""The card game War. `Game` plays it; `cardwar.lab` studies it."""

from cardwar.cards import Card
from cardwar.errors import CardwarError, GameOverError, RulesError
from cardwar.game import Flip, Game, Hand, Lay, Outcome, Piles, Round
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
