"""The choices that make a game in the page, and which of them go together."""

from typing import NamedTuple

from cardwar.errors import CardwarError
from cardwar.rules import LENGTHS, MAX_SEED, NO_LIMIT, PRESETS, Compare, Rules, deck_size
from cardwar.rules.options import (
    OPTIONS,
    SWITCH,
    UNSPOKEN_WHEN_USUAL,
    differences,
    make_rules,
    read_number,
    read_word,
    tidy,
)

SPEEDS = ("slow", "normal", "fast")
DEALS = ("any", "war", "short")
RULE_NAMES = tuple(name for name in OPTIONS if name not in ("limit", *UNSPOKEN_WHEN_USUAL))
NAMES = ("seed", "length", "speed", "rules", *RULE_NAMES, "players", "ask", "deal")

# More than this would not fit on a phone.
MOST_CARDS = 110
MOST_DOWN = 10

DECKS = {
    "cards": {"ranks": "13", "suits": "4", "numbers": "0", "compare": "high"},
    "five": {"ranks": "5", "suits": "4", "numbers": "1", "jokers": "0"},
    "ten": {"ranks": "10", "suits": "4", "numbers": "1", "jokers": "0"},
}

Words = dict[str, str]


class Setup(NamedTuple):
    seed: int | None  # None until a number has been picked
    length: str
    speed: str
    preset: str
    rules: Rules  # with the length as its limit
    players: int
    ask: bool  # "Which is bigger?"
    deal: str

    @property
    def hands_free(self) -> bool:
        """Whether the game can play itself."""
        return self.players == 1 and not self.ask

    @property
    def deck(self) -> str:
        """Which of DECKS this is, if any."""
        shape = {
            "ranks": self.rules.ranks,
            "suits": self.rules.suits,
            "numbers": self.rules.numbers,
        }
        for name, words in DECKS.items():
            if all(int(words[key]) == value for key, value in shape.items()):
                return name
        return ""


def read_setup(words: Words) -> Setup:
    """The setup that these named values give, or an error that says why there is none."""
    preset = read_word("rules", words.get("rules", "pip"), PRESETS)
    deal = read_word("deal", words.get("deal", "any"), DEALS)
    usual_length = "whole" if deal == "short" or PRESETS[preset].limit == NO_LIMIT else "quick"
    length = read_word("length", words.get("length", usual_length), LENGTHS)
    options = {name: words[name] for name in RULE_NAMES if name in words}
    setup = Setup(
        seed=read_number("seed", words["seed"], range(MAX_SEED + 1)) if "seed" in words else None,
        length=length,
        speed=read_word("speed", words.get("speed", "normal"), SPEEDS),
        preset=preset,
        rules=make_rules(preset, **options, limit=LENGTHS[length]),
        players=read_number("players", words.get("players", "1"), range(1, 3)),
        ask=SWITCH[read_word("ask", words.get("ask", "0"), SWITCH)],
        deal=deal,
    )
    check(setup)
    return setup


def check(setup: Setup) -> None:
    rules = setup.rules
    if deck_size(rules) > MOST_CARDS:
        raise CardwarError(f"the table holds {MOST_CARDS} cards, not {deck_size(rules):,}")
    if rules.down > MOST_DOWN:
        raise CardwarError(f"a war here has at most {MOST_DOWN} cards down, not {rules.down:,}")
    if setup.ask and rules.low_beats_top:
        raise CardwarError("“Which is bigger?” cannot go with a lowest card that beats the top one")
    if setup.deal == "short" and setup.length != "whole":
        raise CardwarError("a deal that ends within 60 flips is played as a whole game")
    can_tie = rules.suits > 1 or rules.jokers or rules.compare != Compare.HIGH
    if setup.deal == "war" and not can_tie:
        raise CardwarError("a deck with one suit has no wars")


def spell_setup(setup: Setup) -> Words:
    """The fewest words that give this setup back, but always with its length and speed."""
    words = {} if setup.seed is None else {"seed": str(setup.seed)}
    words |= {"length": setup.length, "speed": setup.speed}
    if setup.preset != "pip":
        words["rules"] = setup.preset
    words |= differences(setup.rules, PRESETS[setup.preset]._replace(limit=setup.rules.limit))
    if setup.players == 2:
        words["players"] = "2"
    if setup.ask:
        words["ask"] = "1"
    if setup.deal != "any":
        words["deal"] = setup.deal
    return words


def choose(setup: Setup, name: str, value: str) -> Setup:
    """The setup after one choice in the settings, along with whatever that choice needs."""
    words = spell_setup(setup)
    if name == "deck":
        return read_setup(words | DECKS[read_word(name, value, DECKS)])
    if name == "rules":
        words = {key: word for key, word in words.items() if key not in RULE_NAMES}
    elif name == "compare" and value != "high" and not setup.rules.numbers:
        words |= DECKS["ten"]
    elif name == "ranks" and tidy(value).isdecimal():
        words = {key: word for key, word in words.items() if (key, word) != ("numbers", "0")}
    elif name == "deal" and value == "short":
        words["length"] = "whole"
    elif name == "length" and value != "whole" and setup.deal == "short":
        del words["deal"]
    return read_setup(words | {name: value})
