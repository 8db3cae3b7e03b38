"""The rules to play a written deal by: those that it names, fitted to its cards."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from cardwar.cards import JOKER, Card
from cardwar.errors import CardwarError, RulesError
from cardwar.notation.text import plain
from cardwar.rules import PRESETS, Rules
from cardwar.rules.names import nearest_preset, rules_name
from cardwar.rules.options import OPTIONS, make_rules, read_rules
from cardwar.rules.words import SWITCH, quoted, tidy

COMMAND = re.compile(r"--rules[ =](.*)")
RULES_LINE = re.compile(r"(?im)^(\ufeff?[# \t]*)rules *[:=](.*)")
DECK = re.compile(r"\b(\d+) x (\d+) (?:cards|(numbers))(?: from (\S+))?(?: and (\d) jokers)?")
NOT_RULES = re.compile(r"(?:--)?\b(?:(?:seed|max-flips)[ =]\S+|show|json)")


def named_rules(text: str) -> Rules | None:
    """The rules that a deal names: in its JSON, after `Rules:`, or in a command to replay it."""
    names = _in_json(plain(text))
    text = "\n".join(text.splitlines())
    names += COMMAND.findall(text)
    found = {_read(name) for name in set(names)}
    for comment, name in set(RULES_LINE.findall(text)):
        try:
            found.add(_read(name))
        except CardwarError:
            if "#" not in comment or "=" in name:  # else a remark, as in `# Rules: Grandma's`
                raise
    if len(found) > 1:
        one, other = sorted(map(rules_name, found))[:2]
        raise RulesError(f"the deal names two sets of rules, '{one}' and '{other}': keep one")
    return found.pop() if found else None


def _in_json(text: str) -> list[str]:
    """From the keys that `cardwar trace --json` and `cardwar endless --json` write."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"rules": dict(options)}:
                return [" ".join(f"{name}={word}" for name, word in options.items()) or "pip"]
            case {"rules": str(name)}:
                return [name]
            case {"deal": _, "pickup": pickup}:
                return [f"study pickup={pickup}"]
    return []


def _read(name: str) -> Rules:
    """Rules by name, as options, or in full: `study down=1`, `study --down 1`, `down 1, ...`."""
    name = NOT_RULES.sub(" ", name.lower().replace("_", "-"))
    name = DECK.sub(_deck_options, name)
    words = re.findall(r"-?\w[\w-]*(?:,[\w-]+)*", name.replace("--", " "))[::-1]
    preset = words.pop() if words and words[-1] in PRESETS else "pip" if words else ""
    options: dict[str, object] = {}
    while words:
        word = words.pop()
        option = word.removeprefix("no-")
        if option not in OPTIONS:
            raise RulesError(f"the deal names its rules, but {quoted(word)} is not one of them")
        switch = OPTIONS[option].values is bool and not (words and words[-1] in SWITCH)
        options[option] = word == option if switch else words.pop() if words else ""
    numbers = {"numbers": True} if options.get("compare", "high") != "high" else {}
    return make_rules(preset, **numbers | options)


def _deck_options(deck: re.Match[str]) -> str:
    ranks, suits, numbers, lowest, jokers = deck.groups()
    lowest = f"lowest {lowest}" if lowest else ""
    return f"ranks {ranks} suits {suits} {numbers or ''} {lowest} jokers {jokers or 0}"


def fit_rules(piles: Sequence[Sequence[Card]], rules: Rules | str, **options: object) -> Rules:
    """The rules for these piles, from `rules` or their name, and `options` as they were typed.

    Plain numbers are a number deck, so `fit_rules(piles, "pip", compare="sum")` needs no more.
    """
    options = {tidy(name): value for name, value in options.items()}
    name, usual = (rules, {}) if isinstance(rules, str) else nearest_preset(rules)
    cards = list(chain(*piles))
    numbers = {"numbers": True} if all(card.plain for card in cards) else {}
    fitted = read_rules(name, **usual | numbers | options)
    if fitted.low_beats_top:  # its deck matters: 6 and 14 are still the 6 and the Ace
        fitted = read_rules(name, **usual | options)
    copies = Counter(card.rank for card in cards)
    jokers = copies.pop(JOKER, 0)
    needed = {"ranks": len(copies), "suits": max(copies.values(), default=0), "jokers": jokers}
    for option, least in needed.items():
        if option in options and getattr(fitted, option) < least:
            raise RulesError(f"the piles need {least} {option}, but {option} is {options[option]}")
    if "lowest" in options and fitted.lowest > min(copies, default=fitted.lowest):
        raise RulesError(f"the piles hold a {min(copies)}, but lowest is {fitted.lowest}")
    return fitted
