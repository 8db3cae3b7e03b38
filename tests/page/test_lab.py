import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shim import Lab, Shim

from cardwar import PRESETS
from cardwar.lab.simulate import simulate


def test_the_lab_opens_on_the_five_card_loop():
    lab = Lab("#lab")
    assert lab.address == "#lab/watch?piles=2+4+3%0A5+1&rules=study"
    assert lab.text("watch-verdict").endswith("from the start it repeats every 6 flips.")
    assert lab.view["watch-chart"]["chart"]["series"]["Player 1"] == [3, 2, 3, 2, 3, 2, 3]
    assert lab.rows("watch-categories") == [["1", "5 4"], ["2", "3 2 1"]]


def test_stepping_goes_round_the_loop_and_into_the_address():
    lab = Lab("#lab")
    lab.send("seek", "step", 7)
    assert lab.said[-1].startswith("Flip 1 of 6, in the loop: 2 v 5. Player 2 wins.")
    assert lab.view["watch-pile-1"]["aria-label"] == "1 5 2"
    assert Lab(lab.address).text("watch-caption") == lab.said[-1]


@pytest.mark.parametrize(
    ("example", "verdict", "cards"),
    [
        ("new-kind", "repeats every 96 flips", 14),
        ("longest", "wins after 74 flips", 12),
        ("real", "never ends", 52),
    ],
)
def test_examples_replay_from_their_address(example, verdict, cards):
    lab = Lab("#lab")
    lab.send("submit", {}, example, 0)
    again = Lab(lab.address)
    assert verdict in again.text("watch-verdict")
    assert len(again.view["watch-piles"]["value"].split()) == cards


def test_shuffle_deals_the_game_of_that_seed():
    lab = Lab("#lab")
    lab.send("submit", {"piles": "1\n2", "rules": "pip"}, "shuffle", 13)
    assert lab.address == "#lab/watch?rules=pip&seed=14"
    assert lab.text("watch-verdict") == "Player 1 wins after 102 flips and 10 wars."
    lab.send("seek", "play", 103)
    assert lab.frames[-1]["ended"]


@pytest.mark.parametrize(
    ("address", "field", "named"),
    [
        ("watch?piles=A+K+1O%0AQ", "watch-piles", "'1O'"),
        ("watch?piles=" + "1+" * 200 + "%0A2", "watch-piles", "120 cards"),
        ("watch?seed=x", "watch-seed", "'x'"),
        ("watch?down=-1", "watch-down", "'-1'"),
        ("watch?rules=pip&compare=sum", "watch-rules", "number deck"),
        ("count?cards=16", "count-cards", "1 to 15"),
        ("count?pickup=shuffled", "count-pickup", "'shuffled'"),
        ("loops?cards=0", "loops-cards", "1 to 100"),
        ("rules?games=1000001", "rules-games", "100,000"),
        ("rules?b-suits=40", "rules-b-suits", "120 cards"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_input_gets_a_message_beside_its_field(address, field, named):
    lab = Lab(f"#lab/{address}")
    assert named in lab.text(f"{field}-error")
    assert (lab.frames[-1]["focus"], lab.view[field]["aria-invalid"]) == (field, "true")


@settings(max_examples=30)
@given(st.text("AK10 9,\n<>=#|\N{BLACK HEART SUIT}", max_size=12), st.sampled_from(list(PRESETS)))
def test_any_piles_get_a_verdict_or_a_message(piles, rules):
    lab = Lab("#lab")
    lab.send("submit", {"piles": piles, "rules": rules, "limit": "30"}, "", 0)
    assert bool(lab.text("watch-piles-error")) == (lab.view["watch-result"]["hidden"] == "")


def test_count_is_live_for_small_decks_and_marks_saved_rows():
    lab = Lab("#lab/COUNT?Cards=7&pickup=Loser-First")
    rows = {row[0]: row for row in lab.rows("count-table")}
    assert rows["7"][2] == "3,363"
    assert rows["7"][4].startswith("counted here")
    assert rows["15"][2] == "1,173,142,165,027"
    assert "results file" in rows["15"][4]
    assert "cardwar count 15 --pickup loser-first" in rows["15"][4]
    assert "wins after 461 flips" in Lab(Lab("#lab/count?cards=1").link("14")).text("watch-verdict")
    chart = lab.view["count-chart"]["chart"]
    assert chart["series"]["Even decks"][4:6] == [None, 10.0]
    saved = {row["cards"]: row for row in csv.DictReader(lab.csv.splitlines())}
    assert saved["21"]["deals"] == "51090942171709440000"


def test_loops_and_building_an_endless_deal():
    lab = Lab("#lab/loops?cards=14")
    assert lab.rows("loops-lengths") == [["96", "720"], ["112", "25,920"]]
    lab.send("submit", {"cards": "16"}, "build", 0)
    assert "no endless deal" in lab.text("loops-cards-error")
    lab.send("submit", {"cards": "5", "pickup": "loser-first"}, "build", 0)
    assert lab.address.startswith("#lab/watch?")
    assert "repeats every 4 flips" in lab.text("watch-verdict")


def test_two_rule_sets_match_the_library_and_can_be_played():
    lab = Lab("#lab/rules?b-rules=study&b-ranks=5&games=30")
    report = simulate(PRESETS["study"]._replace(ranks=5), 30)
    _, second = csv.DictReader(lab.csv.splitlines())
    assert int(second["loops"]) == report.totals.loops > 0
    games = lab.view["rules-chart"]["chart"]["series"]
    assert [sum(side) for side in games.values()] == [30, report.totals.ended]
    endless = next(row for row in lab.rows("rules-figures") if row[0] == "An endless game")
    assert "never ends" in Lab(endless[2]["href"]).text("watch-verdict")
    game = Shim(lab.view["rules-b-play"]["href"])
    assert game.app.tab.setup.rules == report.setup.rules._replace(limit=600)
    assert json.dumps(lab.frames).count('"share"') >= 2
