"""The settings and the grown-ups' panel as a view. Folded parts cost nothing until opened."""

from collections.abc import Iterable
from functools import lru_cache

from cardwar.errors import CardwarError
from cardwar.page import wording
from cardwar.page.show.views import View, flag
from cardwar.page.state import picking as deals
from cardwar.page.state.setup import DEALS, DECKS, Setup, choose
from cardwar.page.state.stored import Preferences
from cardwar.rules import PRESETS, Collect, Compare, Pickup, Rules, Short
from cardwar.rules.options import spell

SWITCHES = ("voice", "sound", "shortcuts", "reveal", "picture")
RULE_CHOICES: dict[str, Iterable[object]] = {
    "numbers": (0, 1),
    "jokers": (0, 2),
    "low-beats-top": (0, 1),
    "short": Short,
    "pickup": Pickup,
    "collect": Collect,
}


def _group(setup: Setup, name: str, chosen: object, values: Iterable[object]) -> View:
    """A set of choices, less those that cannot go with the rest of the setup."""
    barred = []
    for value in map(str, values):
        try:
            choose(setup, name, value)
        except CardwarError:
            barred.append(value)
    return {f"set-{name}": {"chosen": str(chosen), "barred": barred}}


@lru_cache(maxsize=1)
def _minutes(seed: int, rules: Rules) -> View:
    minutes = deals.minutes(seed, rules)
    return {f"minutes-{name}": {"text": wording.about_minutes(n)} for name, n in minutes.items()}


def game_settings(setup: Setup, seed: int) -> View:
    return _minutes(seed, setup.rules) | {
        "set-length": {"chosen": setup.length},
        "set-speed": {"chosen": setup.speed},
        "seed": {"value": str(seed)},
    }


@lru_cache(maxsize=1)
def house_rules(setup: Setup) -> View:
    words = spell(setup.rules)
    view = _group(setup, "rules", setup.preset, PRESETS)
    view |= {f"set-{name}": {"value": words[name]} for name in ("ranks", "suits", "down")}
    for name, values in RULE_CHOICES.items():
        view |= _group(setup, name, words[name], values)
    return view


@lru_cache(maxsize=1)
def grown_ups(setup: Setup, preferences: Preferences) -> View:
    view: View = {
        f"toggle-{name}": {"aria-checked": flag(getattr(preferences, name))} for name in SWITCHES
    }
    view |= _group(setup, "deck", setup.deck, DECKS)
    view |= _group(setup, "compare", setup.rules.compare, Compare)
    view |= _group(setup, "ask", int(setup.ask), (0, 1))
    view |= _group(setup, "players", setup.players, (1, 2))
    view |= _group(setup, "deal", setup.deal, DEALS)
    return view | {
        "set-wording": {"chosen": preferences.wording},
        "set-rest": {"chosen": str(preferences.rest)},
        "set-first_name": {"value": preferences.first_name},
        "set-second_name": {"value": preferences.second_name},
    }
