"""Rules from names and values as people type them, for the library, the terminal and the page."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from cardwar.errors import CardwarError, RulesError
from cardwar.rules import (
    MAX_CARDS,
    MAX_FLIPS,
    MAX_SEED,
    NO_LIMIT,
    PRESETS,
    Choice,
    Collect,
    Compare,
    Pickup,
    Rules,
    Short,
    deck_size,
)
from cardwar.text import Message

SWITCH = {"1": True, "yes": True, "true": True, "on": True}
SWITCH |= {"0": False, "no": False, "false": False, "off": False}


class Option(NamedTuple):
    about: str
    values: range | type[bool] | type[Choice]


OPTIONS = {
    "ranks": Option("ranks in the deck; fewer keep the top ones", range(1, MAX_CARDS + 1)),
    "suits": Option("suits in the deck", range(1, MAX_CARDS + 1)),
    "numbers": Option("the ranks are plain numbers from 1", bool),
    "compare": Option("one card decides, or the sum or product of two", Compare),
    "jokers": Option("0 or 2 jokers, which beat every rank", range(0, 3, 2)),
    "low-beats-top": Option("the lowest rank beats the highest", bool),
    "down": Option("cards laid face down in a war", range(MAX_CARDS + 1)),
    "short": Option("what happens when a player cannot lay a full war", Short),
    "pickup": Option("the order in which the pot is taken", Pickup),
    "collect": Option("where won cards go", Collect),
    "limit": Option("flips after which more cards wins, or none", range(MAX_FLIPS + 1)),
}


def tidy(text: object) -> str:
    """One spelling for a word, however it was spaced or capitalised."""
    return "-".join(str(text).lower().replace("_", " ").split())


def quoted(text: object) -> str:
    """Someone's input, cut to fit a one-line message."""
    line = " ".join(str(text).split())
    return repr(line if len(line) <= 30 else line[:30] + "…")


def read_word(name: str, text: object, words: Collection[str]) -> str:
    word = tidy(text)
    if word not in words:
        raise RulesError(
            Message("refused.word", name=name, words=", ".join(words), given=quoted(text))
        )
    return word


def read_number(name: str, text: object, allowed: range) -> int:
    """A whole number, written as `1000000`, `1,000,000` or `1e6`."""
    head, *thousands = str(text).replace(",", " ").replace("_", " ").split() or [""]
    lead, _, zeros = head.lower().partition("e")
    if lead and zeros.isdecimal() and len(zeros) <= 2 and not thousands:
        head = lead + "0" * int(zeros)
    digits = head + "".join(thousands)
    well_formed = digits.isdecimal() and all(len(group) == 3 for group in thousands)
    if well_formed and len(digits) < 30 and int(digits) in allowed:
        return int(digits)
    key = "refused.either" if allowed[1:2] == allowed[-1:] else "refused.number"
    raise CardwarError(
        Message(key, name=name, low=allowed[0], high=allowed[-1], given=quoted(text))
    )


def read_seed(text: object, name: str = "seed") -> int:
    return read_number(name, text, range(MAX_SEED + 1))


def read_max_flips(text: object) -> int:
    return read_number("max-flips", text, range(1, MAX_FLIPS + 1))


def read_option(name: str, text: object) -> int:
    values = OPTIONS[name].values
    if name == "limit" and tidy(text) == "none":
        return NO_LIMIT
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
    if rules.ranks > 13:
        if not changes.get("numbers", True):
            raise RulesError(Message("refused.many-ranks"))
        rules = rules._replace(numbers=True)
    check(rules)
    return rules


def check(rules: Rules) -> None:
    """Refuse options that are at odds with each other."""
    if not 2 <= deck_size(rules) <= MAX_CARDS:
        raise RulesError(Message("refused.deck-size", most=MAX_CARDS, cards=deck_size(rules)))
    if rules.compare == Compare.HIGH:
        return
    if not rules.numbers:
        raise RulesError(Message("refused.needs-numbers", compare=rules.compare))
    if rules.jokers:
        raise RulesError(Message("refused.jokers", compare=rules.compare))
    if rules.low_beats_top:
        raise RulesError(Message("refused.low-beats-top", compare=rules.compare))


def spell(rules: Rules) -> dict[str, str]:
    """Every option by name, in the words that `make_rules` reads."""
    words = {
        name: str(int(value) if isinstance(value, bool) else value)
        for name, value in zip(OPTIONS, rules, strict=False)
    }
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
    usual = spell(base)
    return {name: word for name, word in spell(rules).items() if word != usual[name]}


def nearest_preset(rules: Rules) -> tuple[str, dict[str, str]]:
    """The shortest way to ask for `rules`: a preset, and the options to change."""
    ways = ((name, differences(rules, preset)) for name, preset in PRESETS.items())
    return min(ways, key=lambda way: len(way[1]))


def rules_name(rules: Rules) -> str:
    """A short name, such as `classic down=3`, which `read_rules` reads back."""
    preset, changes = nearest_preset(rules)
    return " ".join([preset, *(f"{name}={word}" for name, word in changes.items())])


def rules_in_full(rules: Rules, deck: bool = True) -> str:
    """Every rule in a line, since a result means little without them. Piles need no `deck`."""
    words = spell(rules)
    cards = f"{rules.ranks} x {rules.suits} {'numbers' if rules.numbers else 'cards'}"
    parts = [cards + (f" and {rules.jokers} jokers" if rules.jokers else "")] if deck else []
    parts += ["low-beats-top"] if rules.low_beats_top else []
    named = ("compare", "down", "short", "pickup", "collect", "limit")
    return ", ".join(parts + [f"{name} {words[name]}" for name in named])


def read_rules(text: str, /, **options: object) -> Rules:
    """Rules from a name such as `classic down=3`. Its own changes outrank `options`."""
    preset, *changes = text.split() or [""]
    settings = {tidy(name): value for name, value in options.items()}
    for change in changes:
        name, equals, word = change.partition("=")
        if not equals:
            raise RulesError(Message("refused.change", given=quoted(change)))
        settings[tidy(name)] = word
    return make_rules(preset, **settings)
