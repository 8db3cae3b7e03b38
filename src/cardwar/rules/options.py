"""The options by name: rules from their values as people type them, and back again."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from cardwar.errors import CardwarError, RulesError
from cardwar.rules import (
    MAX_CARDS,
    MAX_FLIPS,
    MAX_SEATS,
    MAX_SEED,
    NO_LIMIT,
    PIP,
    PRESETS,
    RANKS,
    Choice,
    Collect,
    Compare,
    Pickup,
    Rules,
    Short,
    War,
    Wins,
    pickups,
)
from cardwar.rules.conflicts import conflicts
from cardwar.rules.variants import VARIANTS, cards_up
from cardwar.rules.words import SWITCH, quoted, read_number, read_word, tidy
from cardwar.text import Message


class Option(NamedTuple):
    about: str
    values: range | type[bool] | type[Choice]


OPTIONS = {
    "ranks": Option("ranks in the deck; fewer keep the top ones", range(1, MAX_CARDS + 1)),
    "suits": Option("suits in the deck", range(1, MAX_CARDS + 1)),
    "numbers": Option("the ranks are plain numbers", bool),
    "compare": Option("how the face-up cards are scored", Compare),
    "jokers": Option("0 or 2 jokers, which beat every rank", range(0, 3, 2)),
    "low-beats-top": Option("the lowest rank beats the highest", bool),
    "down": Option("cards laid face down in a war", range(MAX_CARDS + 1)),
    "short": Option("what happens when a player cannot lay a full war", Short),
    "pickup": Option("the order in which the pot is taken, or a list with one a seat", Pickup),
    "collect": Option("where won cards go", Collect),
    "limit": Option("flips after which most cards wins, or none", range(MAX_FLIPS + 1)),
    "seats": Option("players, from 2 to 8", range(2, MAX_SEATS + 1)),
    "war": Option("who fights a war", War),
    "up": Option("cards face up: 2 or 3 for a sum, a product or a place game", range(1, 4)),
    "lowest": Option("the first number of a number deck, which may be 0 or less", RANKS),
    "wins": Option("which score wins", Wins),
}
# Checkpoints and saved results name their rules, and must match those from before these options.
UNSPOKEN_WHEN_USUAL = ("seats", "war", "up", "lowest", "wins")


def read_seed(text: object, name: str = "seed") -> int:
    return read_number(name, text, range(MAX_SEED + 1))


def read_max_flips(text: object) -> int:
    return read_number("max-flips", text, range(1, MAX_FLIPS + 1))


def read_option(name: str, text: object) -> int | tuple[int, ...]:
    if name == "limit" and tidy(text) == "none":
        return NO_LIMIT
    if name == "pickup":
        orders = text if isinstance(text, list | tuple) and text else str(text).split(",")
        if len(orders) > 1:
            return tuple(_read_value(name, order) for order in orders)
        text = orders[0]
    return _read_value(name, text)


def _read_value(name: str, text: object) -> int:
    values = OPTIONS[name].values
    if isinstance(values, range):
        try:
            return read_number(name, text, values)
        except CardwarError as error:
            raise RulesError(error.message) from None
    if issubclass(values, Choice):
        choices = {str(choice): choice for choice in values}
        return choices[read_word(name, text, choices)]
    return SWITCH[read_word(name, text, SWITCH)]


def make_rules(preset: str = "pip", /, **options: object) -> Rules:
    """A preset with some options changed: `make_rules("classic", down=2, pickup="high-first")`."""
    changes: dict[str, Any] = {}
    for key, text in options.items():
        if (name := tidy(key)) not in OPTIONS:
            raise RulesError(Message("refused.option", words=", ".join(OPTIONS), given=quoted(key)))
        changes[name.replace("-", "_")] = read_option(name, text)
    rules = PRESETS[read_word("rules", preset, PRESETS)]._replace(**changes)
    rules = rules._replace(**_implied(rules) | changes)
    for conflict in conflicts(rules):
        raise RulesError(conflict)
    # One form for each game, so that the same rules are equal and have the same name.
    if len(set(pickups(rules))) == 1:
        rules = rules._replace(pickup=pickups(rules)[0])
    return rules._replace(up=0) if rules.up == VARIANTS[rules.compare].cards_up[0] else rules


def _implied(rules: Rules) -> dict[str, Any]:
    """What some options imply for others that are not given."""
    implied: dict[str, Any] = {"seats": min(len(pickups(rules)), MAX_SEATS)}
    if rules.ranks > 13 or rules.lowest != 1:
        implied["numbers"] = True
    scored = VARIANTS[rules.compare].ranks
    if scored is not None and rules.lowest in scored:
        implied["ranks"] = min(rules.ranks, scored.stop - rules.lowest)
    return implied


def spell(rules: Rules, also: Collection[str] = ()) -> dict[str, str]:
    """The options by name, in the words that `make_rules` reads.

    Those in UNSPOKEN_WHEN_USUAL are left out at their defaults, unless they are in `also`.
    """
    words = {
        name: str(int(value) if isinstance(value, bool) else value)
        for name, value, usual in zip(OPTIONS, rules, PIP, strict=True)
        if value != usual or name not in UNSPOKEN_WHEN_USUAL or name in also
    }
    if isinstance(rules.pickup, tuple):
        words["pickup"] = ",".join(map(str, rules.pickup))
    if "up" in also:
        words["up"] = str(cards_up(rules))
    return words | ({"limit": "none"} if rules.limit == NO_LIMIT else {})


def checked(rules: Rules) -> Rules:
    """The same rules, refused if they were built by hand with a value that `make_rules` refuses."""
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must come from make_rules or PRESETS, not be {quoted(rules)}")
    return _remade(*rules)


@lru_cache(typed=True)
def _remade(*values: Any) -> Rules:
    return make_rules(**spell(Rules(*values)))


def differences(rules: Rules, base: Rules) -> dict[str, str]:
    """The options that turn `base` into `rules`."""
    words = spell(rules, also=OPTIONS)
    return {name: words[name] for name, a, b in zip(OPTIONS, rules, base, strict=True) if a != b}


def read_rules(text: str, /, **options: object) -> Rules:
    """Rules from a name such as `classic down=3`. Its own changes outrank `options`."""
    preset, *changes = ",".join(map(str.strip, text.split(","))).split() or [""]
    settings = {tidy(name): value for name, value in options.items()}
    for change in changes:
        name, equals, word = change.partition("=")
        if not equals:
            raise RulesError(Message("refused.change", given=quoted(change)))
        settings[tidy(name)] = word
    return make_rules(preset, **settings)
