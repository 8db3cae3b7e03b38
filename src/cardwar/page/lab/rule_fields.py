"""A set of house rules as fields: a preset, and the changes to it."""

from cardwar.errors import CardwarError
from cardwar.page.lab.forms import Field, Words, blame
from cardwar.rules import Rules
from cardwar.rules.names import nearest_preset
from cardwar.rules.options import make_rules, read_option
from cardwar.rules.words import read_word

PRESETS = ("pip", "classic", "bataille", "pyanitsa", "study")
AS_PRESET = {"": "as the preset"}
YES_OR_NO = AS_PRESET | {"1": "yes", "0": "no"}


def _menu(*words: str) -> Words:
    return AS_PRESET | {word: word for word in words}


# The Lab plays two seats, and offers only the rules that all its views can show.
RULE_FIELDS = (
    Field("ranks", "ranks in the deck; fewer keep the top ones"),
    Field("suits", "suits in the deck"),
    Field("numbers", "the ranks are plain numbers from 1", choices=YES_OR_NO),
    Field(
        "compare",
        "one card decides, or the sum or product of two",
        choices=_menu("high", "sum", "product"),
    ),
    Field("jokers", "0 or 2 jokers, which beat every rank"),
    Field("low-beats-top", "the lowest rank beats the highest", choices=YES_OR_NO),
    Field("down", "cards laid face down in a war"),
    Field(
        "short",
        "what happens when a player cannot lay a full war",
        choices=_menu("last-card", "both-fewer", "lose", "draw"),
    ),
    Field(
        "pickup",
        "the order in which the pot is taken",
        choices=_menu("shuffled", "winner-first", "loser-first", "player-order", "high-first"),
    ),
    Field("collect", "where won cards go", choices=_menu("under", "won-pile")),
    Field("limit", "flips after which more cards wins, or none", keys="text"),
)
NO_CHANGES = {rule.name: "" for rule in RULE_FIELDS}


def preset_field(usual: str, prefix: str = "") -> Field:
    return Field(f"{prefix}rules", "Rules", usual, {name: name for name in PRESETS})


def change_fields(prefix: str = "") -> list[Field]:
    """One field for each house rule. Left empty, it follows the preset."""
    return [
        rule._replace(name=prefix + rule.name, label=f"{rule.name} <small>{rule.label}</small>")
        for rule in RULE_FIELDS
    ]


def read_choices(words: Words, prefix: str = "") -> tuple[str, Words]:
    """The preset and its changes, each checked by itself."""
    with blame(f"{prefix}rules"):
        preset = read_word("rules", words[f"{prefix}rules"], PRESETS)
    changes = {}
    for rule in RULE_FIELDS:
        if text := words[prefix + rule.name]:
            with blame(prefix + rule.name):
                if rule.choices:
                    read_word(rule.name, text, [word for word in rule.choices if word])
                read_option(rule.name, text)
            changes[rule.name] = text
    return preset, changes


def read_rules(words: Words, prefix: str = "") -> Rules:
    preset, changes = read_choices(words, prefix)
    with blame(f"{prefix}rules"):
        return make_rules(preset, **changes)


def as_words(rules: Rules) -> Words:
    """The fields that give these rules."""
    preset, changes = nearest_preset(rules)
    offered = {rule.name: rule.choices or () for rule in RULE_FIELDS}
    for name, word in changes.items():
        if name not in offered or (offered[name] and word not in offered[name]):
            raise CardwarError(f"the Lab cannot play {name}={word}; cardwar trace can")
    return {"rules": preset, **changes}
