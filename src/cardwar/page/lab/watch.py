"""Watch a deal: one game, flip by flip, with its loop if it has one."""

from contextlib import suppress

from cardwar.errors import CardwarError
from cardwar.game import Cards
from cardwar.lab.loops import Loop
from cardwar.lab.reading import fit_rules, named_rules, read_piles
from cardwar.lab.trace import written
from cardwar.page.lab import moment, output, rule_fields
from cardwar.page.lab.forms import Field, Words, blame
from cardwar.page.lab.output import Chart
from cardwar.page.lab.replay import MOST_FLIPS, Replay, replay_of
from cardwar.page.lab.rule_fields import NO_CHANGES
from cardwar.page.lab.screen import Screen
from cardwar.page.show.views import View, flag, shown
from cardwar.rules import MAX_FLIPS, Collect, Rules, shuffles
from cardwar.rules.names import rules_in_full, rules_name
from cardwar.rules.options import read_seed
from cardwar.rules.words import read_number

MOST_FACES = 16  # more than these go by name on a small screen, so that both piles stay in sight

FIELDS = {
    "deal": [
        Field("piles", "Two piles, a line each, top card first", lines=3),
        Field(
            "seed", "Seed <small>decides any shuffle, and deals if there are no piles</small>", "1"
        ),
    ],
    "rules": [rule_fields.preset_field("study")],
    "changes": rule_fields.change_fields(),
}


def with_named_rules(words: Words, before: Words) -> Words:
    """The fields, set to the rules that a newly pasted deal names. A choice made since stands."""
    named = _named_words(words["piles"])
    if not named or named == _named_words(before["piles"]):
        return words
    if words["rules"] not in (before["rules"], named["rules"]):
        return words
    chosen = {name: words[name] for name in NO_CHANGES if words[name] not in ("", before[name])}
    return words | NO_CHANGES | named | chosen


def show(words: Words, screen: Screen) -> str:
    replay = _read(words)
    flip = 0
    with suppress(CardwarError):
        flip = replay.nearest(read_number("flip", words.get("flip", "0"), range(MAX_FLIPS)))
    view, now = _whole_game(replay, words), moment.view(replay, flip)
    view = {name: view.get(name, {}) | now.get(name, {}) for name in view | now}
    rows = (moment.row(replay, each) for each in replay.flips)
    screen.answer(view, output.download("deal", moment.HEAD, rows))
    return _verdict(replay)


def seek(words: Words, place: int) -> tuple[int, View, bool, str]:
    """The flip to show, its view, whether it is the last, and what to say of it."""
    replay = _read(words)
    flip = replay.nearest(place)
    ended = flip == len(replay.flips) and not replay.period
    return flip, moment.view(replay, flip), ended, output.spoken(moment.caption(replay, flip))


def _named_words(piles: str) -> Words:
    with suppress(CardwarError):  # `_read` says what is wrong
        if named := named_rules(piles):
            return rule_fields.as_words(named)
    return {}


def _read(words: Words) -> Replay:
    with blame("seed"):
        seed = read_seed(words["seed"])
    piles = None
    if words["piles"]:
        with blame("piles"):
            piles = read_piles(words["piles"])
            if named := named_rules(words["piles"]):
                rule_fields.as_words(named)
        preset, changes = rule_fields.read_choices(words)
        with blame("rules"):
            rules = fit_rules(piles, preset, **changes)
    else:
        rules = rule_fields.read_rules(words)
    with blame("piles"):
        return replay_of(piles, rules, seed)


def _verdict(replay: Replay) -> str:
    if replay.dealt:
        return f"Seed {replay.seed}. {replay.found}"
    if shuffles(replay.rules):
        chance = "These rules shuffle, so that is one outcome: another seed may give another."
        return f"Seed {replay.seed}. {replay.found} {chance}"
    return str(replay.found)


def _whose_rules(named: Rules | None, played: Rules) -> str:
    if named is None:
        return ""
    if rules_in_full(named, deck=False) == rules_in_full(played, deck=False):
        return f"Played by the rules that the deal names: {rules_name(named)}."
    return f"Played by the rules chosen above, although the deal names {rules_name(named)}."


def _whole_game(replay: Replay, words: Words) -> View:
    found, numbers = replay.found, range(len(replay.hands))
    first, second = zip(*map(replay.sizes, numbers), strict=True)
    loop_starts = found.lead_in if (found.lead_in or 0) < len(replay.flips) else None
    chart = Chart(
        axes=("Flips", "Cards held"),
        x=list(numbers),
        series={"Player 1": first, "Player 2": second},
        shade=loop_starts,
    )
    held = (
        f"Player 1 holds from {min(first)} to {max(first)} cards, and player 2 from "
        f"{min(second)} to {max(second)}."
    )
    cut = f" The first {MOST_FLIPS:,} flips are shown." * (found.flips > MOST_FLIPS)
    # Under low-beats-top the deck says which ranks those are.
    in_full = rules_in_full(replay.rules, replay.dealt or replay.rules.low_beats_top)
    view: View = {
        "watch-verdict": {"text": _verdict(replay) + cut},
        "watch-whose": {"text": _whose_rules(named_rules(words["piles"]), replay.rules)},
        "watch-in-full": {"text": f"Rules: {in_full}."},
        "watch-scrub": {"max": len(replay.flips)},
        "watch-stage": {"data-many": flag(len(replay.faces) > MOST_FACES)},
        "watch-won-piles": shown(replay.rules.collect == Collect.WON_PILE),
        "watch-lead-in": shown(found.lead_in),
        "watch-chart": {"chart": chart},
        "watch-chart-words": {
            "text": held + " The shaded part is the loop." * (loop_starts is not None)
        },
        "watch-rhythm": shown(replay.loop),
    }
    return view | (_rhythm(replay.loop, replay.cards) if replay.loop else {})


def _rhythm(loop: Loop, cards: Cards) -> View:
    falling = sorted(cards, key=lambda card: -card.rank)
    rows = [
        (category, written([card for card in falling if loop.categories[card.rank] == category]))
        for category in sorted(set(loop.categories.values()))
    ]
    kind = "Spivey's kind" if loop.kind == "spivey" else "a new kind"
    word = (
        f"The winners repeat as {loop.word}, where A is a flip won by one player and B a flip won "
        f"by the other. This loop is of {kind}."
    )
    return {
        "watch-word": {"text": word},
        "watch-categories": output.table(("Category", "Cards"), rows),
    }
