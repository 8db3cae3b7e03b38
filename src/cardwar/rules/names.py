"""What a set of rules is called: by its nearest preset, or in full."""

from cardwar.rules import PRESETS, Rules
from cardwar.rules.options import differences, spell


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
    cards += f" from {rules.lowest}" if "lowest" in words else ""
    parts = [cards + (f" and {rules.jokers} jokers" if rules.jokers else "")] if deck else []
    parts += ["low-beats-top"] if rules.low_beats_top else []
    if rules.seats > 2:
        words["war"] = str(rules.war)
    named = ("seats", "compare", "up", "wins", "war", "down", "short", "pickup", "collect", "limit")
    return ", ".join(parts + [f"{name} {words[name]}" for name in named if name in words])
