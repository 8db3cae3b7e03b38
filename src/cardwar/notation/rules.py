"""The rules to play a written deal by: those that it names, fitted to its cards."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from cardwar.cards import JOKER, Card
from cardwar.errors import RulesError
from cardwar.rules import Rules
from cardwar.rules.options import read_rules, spell, tidy


def named_rules(text: str) -> Rules | None:
    """The rules that a text names, as `cardwar endless` writes them; None if it names none."""
    if found := re.search(r"--rules (\w+)(?: --pickup ([\w-]+))?", text):
        return read_rules(found[1], **({"pickup": found[2]} if found[2] else {}))
    if found := re.search(r'"pickup": "([\w-]+)"', text):
        return read_rules("study", pickup=found[1])
    return None


def fit_rules(piles: Sequence[Sequence[Card]], rules: Rules | str, **options: object) -> Rules:
    """The rules for these piles, from `rules` or their name, and `options` as they were typed.

    Plain numbers are a number deck, so `fit_rules(piles, "pip", compare="sum")` needs no more.
    """
    options = {tidy(name): value for name, value in options.items()}
    name, usual = (rules, {}) if isinstance(rules, str) else ("pip", spell(rules))
    if usual.get("numbers") == "0":
        del usual["numbers"]  # off, but not against the cards or `ranks`
    cards = list(chain(*piles))
    plain = {"numbers": True} if all(card.plain for card in cards) else {}
    fitted = read_rules(name, **usual | plain | options)
    if fitted.low_beats_top:  # its deck matters: 6 and 14 are still the 6 and the Ace
        fitted = read_rules(name, **usual | options)
    copies = Counter(card.rank for card in cards)
    jokers = copies.pop(JOKER, 0)
    needed = {"ranks": len(copies), "suits": max(copies.values(), default=0), "jokers": jokers}
    for option, least in needed.items():
        if option in options and getattr(fitted, option) < least:
            raise RulesError(f"the piles need {least} {option}, but {option} is {options[option]}")
    return fitted
