"""What is narrated is what the engine scored, and no English comes from outside the catalogue."""

import re
from fractions import Fraction
from pathlib import Path

import twin
from hypothesis import given, settings
from shim import Shim

import cardwar
from cardwar import Game, make_rules
from cardwar.page.narrator import Narrator, you_and_friends
from cardwar.text.en import CATALOGUE

NAMED = {"Jack": 11, "Queen": 12, "King": 13, "Ace": 14, "Joker": twin.JOKER}
WORTH = r"Jack|Queen|King|Ace|Joker|-?\d+(?:/\d+)?"


def plain(message):
    return (
        str(message).replace("\N{MINUS SIGN}", "-").replace("negative ", "-").replace(" over ", "/")
    )


def worths(message):
    return [NAMED.get(word) or Fraction(word) for word in re.findall(WORTH, plain(message))]


@settings(max_examples=150)
@given(options=twin.rule_sets(), seed=twin.seeds)
def test_what_is_narrated_is_what_the_engine_scored(options, seed):
    rules = make_rules(**options)
    narrator = Narrator(you_and_friends(rules.seats), rules)
    for flip in Game(seed, rules, max_flips=12):
        for round_ in flip.rounds:
            for seat in round_.fought:
                assert worths(narrator.flipped(round_[seat]))[-1] == round_[seat].score
            best, *others = worths(said := narrator.comparison(round_))
            assert best == round_[round_.best[0]].score
            if " more than " in str(said):
                assert best > max(others)
            elif " less than " in str(said):
                assert best < min(others)
            elif " the same as " in str(said):
                assert set(others) == {best}
            else:
                assert rules.low_beats_top
        if flip.winner is not None:
            taker = str(narrator.players[flip.winner].name)
            assert re.search(
                rf"{taker} wins? the \w+ and takes? {len(flip.pot)} ", plain(narrator.tell(flip))
            )


def test_every_key_in_the_source_is_in_the_catalogue():
    source = "".join(
        file.read_text("utf-8") for file in Path(cardwar.__file__).parent.rglob("*.py")
    )
    keys = set(re.findall(r'(?:Message|\.does)\(\s*"([\w.-]+)"', source))
    assert len(keys) > 50
    assert keys - set(CATALOGUE) == set()


def test_with_the_catalogue_blanked_no_english_is_left(monkeypatch):
    def blanked(text):
        return re.sub(r"\{[^}]*\}|([A-Za-z])", lambda part: "~" if part[1] else part[0], text)

    for key, entry in CATALOGUE.items():
        blank = blanked(entry) if isinstance(entry, str) else tuple(map(blanked, entry))
        monkeypatch.setitem(CATALOGUE, key, blank)
    words = []
    for more in ("", "&players=2&ask=1", "&numbers=1&compare=sum&suits=40", "&jokers=2&short=draw"):
        shim = Shim(f"?seed=3{more}").finish().unlock()
        for command in [("fold", "house-rules", True), ("score",), ("number", "?"), ("copy", "")]:
            shim.send(*command)
        shim.send("sheet", "album")
        for parts in (parts for view in shim.effects("view") for parts in view.values()):
            words += [parts.get("text"), parts.get("aria-label"), *parts.get("items", ())]
        words += shim.said
    assert len(words) > 1000
    assert re.findall("[A-Za-z]+", " ".join(str(word) for word in words if word)) == []
