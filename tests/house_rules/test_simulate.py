import csv
import json
import shlex
import statistics
import threading
from collections import Counter

import pytest
import twin
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwar import PRESETS, Game, make_rules
from cardwar.lab import jit
from cardwar.lab.play import figures, scout, totals
from cardwar.lab.runner import CheckpointError, Plan, TooLongError
from cardwar.lab.simulate import compare, play, running, set_up, simulate
from cardwar.pace import Pace


def assert_as_the_twin(words, first_seed, games, gear, max_flips=400, hand=None):
    rules = make_rules(**words)
    setup = set_up(rules, games, first_seed=first_seed, max_flips=max_flips, hand=hand)
    found = play(setup, setup.seeds, gear)
    naive = {seed: twin.play(words, seed, hand=hand, max_flips=max_flips) for seed in setup.seeds}
    results = [game[0] for game in naive.values()]
    counts = [results.count(result) for result in twin.results(words)]
    assert [*found.wins, found.draws, found.loops, found.cut_off] == counts
    for result, seed in (("loop", found.loop_seed), ("cut-off", found.cut_off_seed)):
        assert seed == (first_seed + results.index(result) if result in results else None)
    ended = [(f, w, seed) for seed, (r, f, w, *_) in naive.items() if r not in ("loop", "cut-off")]
    assert found.by_flips == Counter(flips for flips, _, _ in ended)
    assert found.by_wars == Counter(wars for _, wars, _ in ended)
    assert found.by_seconds == Counter(3 * flips + 10 * wars for flips, wars, _ in ended)
    assert (found.flips, found.wars) == (sum(g[0] for g in ended), sum(g[1] for g in ended))
    lengths = [(flips, seed) for flips, _, seed in ended]
    assert found.shortest == min(lengths, default=None)
    assert found.longest == max(lengths, key=lambda game: game[0], default=None)


@pytest.mark.parametrize("gear", [jit.INTERPRETED, jit.COMPILED], ids=["plain", "compiled"])
@settings(max_examples=120)
@given(twin.rule_sets(), st.integers(0, 2**32 - 8), st.integers(1, 200), st.booleans())
def test_against_the_twin(gear, words, first_seed, max_flips, with_hand):
    hand = twin.deck_ranks(words)[-1:] if with_hand else None
    assert_as_the_twin(words, first_seed, 8, gear, max_flips, hand)


def test_every_combination_of_options_compiled():
    for number, words in enumerate(twin.every_way_to_play()):
        assert_as_the_twin(words, 4 * number, 4, jit.COMPILED, max_flips=150)


@pytest.mark.parametrize("name", ["study", "pyanitsa"])
def test_specialised_code(name):
    assert_as_the_twin(twin.PRESETS[name], 2**32 - 100, 100, jit.SPECIALISED)


def test_the_formats_ten_thousand_games():
    found = play(set_up(PRESETS["pip"]), range(1, 10_001), jit.SPECIALISED)
    assert (found.wins[0], found.flips, found.wars) == (5000, 2_520_756, 158_050)


def test_kbwars_million_games():
    """Figures from kevinabrandon/kbWar, Results.md. Theirs is a sample too."""
    rules = make_rules(collect="under", limit=None)
    report = simulate(rules, 200_000)
    assert report.flips.mean == pytest.approx(270.6, abs=1.5)
    # Their figure leaves out a last tie that a player has no card to fight.
    last_flips = [list(Game(seed, rules))[-1] for seed in range(100)]
    unfought = statistics.mean(flip.wars == len(flip.rounds) for flip in last_flips)
    assert report.wars.mean - unfought == pytest.approx(16.93, abs=0.1)


def test_four_aces_lose_about_one_game_in_five():
    """The figure is from a published solution to FiveThirtyEight's Riddler."""
    report = simulate(PRESETS["classic"], 50_000, hand=[14] * 4)
    assert report.shares["p2"].value == pytest.approx(0.19, abs=0.01)


@pytest.fixture
def pieces(monkeypatch):
    """The kind of back end and the thread of each piece that is played."""
    seen, real = [], totals.play

    def spy(deal, seeds, max_flips, pace, backend):
        if seeds:
            seen.append((type(backend).__name__, threading.current_thread()))
        return real(deal, seeds, max_flips, pace, backend)

    monkeypatch.setattr(totals, "play", spy)
    return seen


def test_cores_batches_and_gears_do_not_change_the_result(pieces, monkeypatch):
    setup = set_up(make_rules("bataille", ranks=3), 3001, max_flips=25)
    *_, last = parts = list(running(setup, batch=1000))
    assert [part.totals.games for part in parts] == [1000, 2000, 3000, 3001]
    assert last.totals.loops > 0 < last.totals.cut_off
    assert {backend for backend, _ in pieces} == {"Interpreter"}
    monkeypatch.setattr(jit, "INTERPRETED_STEPS", 0)
    spy = totals.play
    for jobs in (1, 3):
        pieces.clear()
        all_at_work = threading.Barrier(jobs, timeout=60)

        def together(deal, seeds, *rest, barrier=all_at_work):
            if seeds and not pieces:
                barrier.wait()
            return spy(deal, seeds, *rest)

        monkeypatch.setattr(totals, "play", together)
        assert compare([setup], Plan(jobs=jobs)) == [last]
        backends, threads = map(set, zip(*pieces, strict=True))
        assert (backends, len(threads)) == ({"Native"}, jobs)


def test_a_slow_start_moves_on_to_machine_code(pieces, monkeypatch):
    """The clock jumps after three pieces. None is played twice."""
    expected = simulate(games=32)
    pieces.clear()
    monkeypatch.setattr(jit, "time", lambda: 1000 if len(pieces) < 3 else 2000)
    assert simulate(games=32, plan=Plan(jobs=1)) == expected
    assert [backend for backend, _ in pieces] == ["Interpreter"] * 3 + ["Native"] * 13


def test_with_no_rules_named_games_are_played_to_the_end(command):
    flips = [twin.play(twin.PIP | {"limit": None}, seed)[1] for seed in range(1, 41)]
    found = command("simulate", "--games", 40, "--json")
    assert (found["flips"], found["at_limit"]) == (sum(flips), 0)
    assert found["longest"]["flips"] == max(flips) > 600
    assert simulate(games=40).as_json() == compare([set_up(games=40)])[0].as_json() == found
    assert command("simulate", "--games", 3, "--ranks", 52, "--json")["shortest"]["flips"] > 600


@pytest.mark.parametrize("seats", [2, 3])
def test_games_stopped_by_a_limit_are_counted(command, seats):
    """Not those that end by themselves at the last flip."""
    rules = make_rules(ranks=3, limit=4, seats=seats, short="draw", down=1)
    games = [Game(seed, rules) for seed in range(1, 301)]
    stopped = [game.play().reason for game in games].count("limit")
    assert 0 < stopped < [game.flips for game in games].count(4)
    asked = ["simulate", "--games", 300, "--ranks", 3, "--limit", 4, "--seats", seats]
    asked += ["--short", "draw", "--down", 1]
    assert command(*asked, "--json")["at_limit"] == stopped
    assert f"The limit stopped {stopped} games ({stopped / 3:.3g}%)" in command(*asked)


def test_games_that_would_take_for_ever_are_refused_or_estimated(monkeypatch, refusal):
    monkeypatch.setattr(scout, "PATIENCE", 1000)
    asked = ["--rules", "study", "--limit", "1e12", "--max-flips", "1e12"]
    assert "still going after 1,000 flips" in refusal("simulate", *asked)
    assert "--allow-days" in refusal("count", "--ranks", 7, *asked)
    rules, steps = make_rules("study", limit=2000), []
    with pytest.raises(TooLongError):
        simulate(rules._replace(limit=10**12), max_flips=1e12)
    assert simulate(rules, 10, progress=steps.append).totals.at_limit > 0
    assert steps[0].seconds_left > 0


def test_high_limits_alone_are_no_reason_to_refuse():
    for rules in (make_rules(limit=10**12), PRESETS["study"]):
        assert simulate(rules, 20, max_flips=1e12).totals == simulate(rules, 20).totals


def test_whole_numbers_may_be_floats():
    setup = set_up(make_rules(down=2.0), 1e1, first_seed=5.0, hand=[14.0], max_flips=1e3)
    assert setup == set_up(make_rules(down=2), 10, first_seed=5, hand=[14], max_flips=1000)
    assert [report.totals.games for report in running(setup, batch=5.0)] == [5, 10]


def test_seats_as_text_json_and_csv(command):
    asked = ["simulate", "--games", 30, "--ranks", 5, "--rules", "pip,"]
    asked.append("pip pickup=high-first, low-first,shuffled war=tied")
    two, three = command(*asked, "--json")
    assert (len(two["wins"]), len(three["wins"]), "seats" in two["rules"]) == (2, 3, False)
    assert three["name"] == "pip ranks=5 pickup=high-first,low-first,shuffled seats=3 war=tied"
    rows = list(csv.DictReader(command(*asked, "--csv").splitlines()))
    cells = [(row["seats"], row["war"], row["p3_wins"]) for row in rows]
    assert cells == [("2", "everyone", ""), ("3", "tied", str(three["wins"][2]))]
    text = command(*asked).splitlines()
    shares = next(line for line in text if line.startswith("Player 3 wins"))
    assert shares.split()[3:] == ["-", f"{three['wins'][2] / 30:.1%}"]


def test_a_stopped_run_resumes_from_its_checkpoint(tmp_path):
    setups = [set_up(PRESETS[name], 48) for name in ("pip", "study")]
    plan, seen = Plan(checkpoint=str(tmp_path / "run")), []

    def stop(step):
        if step.done == 9:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        compare(setups, plan, stop)
    assert compare(setups, plan, seen.append) == compare(setups)
    assert seen[0].done == 9
    with pytest.raises(CheckpointError, match="another job"):
        compare([setups[0]._replace(pace=Pace(1, 1)), setups[1]], plan)


@given(st.integers(0, 10**15))
def test_bins_keep_four_figures(value):
    digits = str(value)
    assert totals.bin_start(totals.bin_of(value)) == int(digits[:4].ljust(len(digits), "0"))


def test_wilsons_interval():
    assert figures.share(81, 263) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert figures.share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert figures.share(20, 20) == pytest.approx((1, 0.8389, 1), abs=1e-4)


def test_figures_agree_with_the_games_themselves():
    games = [twin.play(twin.PIP | {"limit": None}, seed) for seed in range(1, 102)]
    flips = sorted(game[1] for game in games)
    minutes = [(2 * game[1] + 5 * game[2]) / 60 for game in games]
    report = simulate(games=101, pace=Pace(2, 5))
    assert report.flips.mean == statistics.mean(flips)
    assert report.flips.margin == pytest.approx(1.96 * statistics.stdev(flips) / 101**0.5, 1e-4)
    assert (report.flips.median, report.flips.percentiles[90]) == (flips[50], flips[90])
    assert report.minutes.mean == pytest.approx(statistics.mean(minutes))
    assert report.minutes.median == statistics.median(minutes)
    bars = report.histogram()
    assert sum(bar.games for bar in bars) == 101
    assert all(bar.games == sum(bar.low <= each <= bar.high for each in flips) for bar in bars)


def test_every_game_named_can_be_replayed(command):
    options = ["--rules", "study", "--ranks", 9, "--hand", "9 2 5"]
    said = command("simulate", *options, "--games", 300, "--max-flips", 25)
    replays = dict(line.split(":") for line in said.splitlines() if "cardwar trace" in line)
    assert [name[:4] for name in replays] == ["Long", "Shor", "Endl", "Cut "]
    for name, line in replays.items():
        found = command(*shlex.split(line)[1:], "--json")
        expected = {"Endless": "loop", "Cut off": "cut-off"}.get(name)
        assert found["result"] == expected if expected else f" {found['flips']} flip" in name


def test_several_rule_sets_as_text_json_and_csv(command):
    asked = ["simulate", "--games", 30, "--ranks", 5, "--rules", "pip,study", "classic down=2"]
    names = ["pip ranks=5", "study ranks=5", "classic ranks=5 down=2"]
    objects = command(*asked, "--json")
    rows = list(csv.DictReader(command(*asked, "--csv").splitlines()))
    assert [each["name"] for each in objects] == [row["name"] for row in rows] == names
    assert objects[1] == command(*asked[:5], "--rules", "study", "--json")
    for each, row in zip(objects, rows, strict=True):
        assert [int(row["p1_wins"]), int(row["p2_wins"])] == each["wins"]
        assert float(row["minutes_median"]) == each["per_game"]["minutes"]["median"]
    text = command(*asked)
    shares = next(line for line in text.splitlines() if line.startswith("Player 1 wins"))
    assert shares.split()[3:] == [f"{each['wins'][0] / 30:.1%}" for each in objects]
    assert "█" in text


@pytest.mark.parametrize("form", [[], ["--csv"], ["--rules", "pip", "classic"]])
def test_when_no_game_ends(command, form):
    assert "Longest" not in command("simulate", "--games", 3, "--max-flips", 1, *form)
    found = command("simulate", "--games", 3, "--max-flips", 1, "--json")
    assert (found["cut_off"], found["flips"], found["per_game"]["flips"]) == (3, 0, None)


def test_one_game(command):
    assert "Longest, 102 flips" in command("simulate", "--games", 1, "--first-seed", 14)


def test_totals_survive_json():
    found = play(set_up(PRESETS["study"]), range(50))
    assert totals.restore(json.loads(json.dumps(found)), 0) == found


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--games", 0], "games must be a whole number from 1 to 4,294,967,296"),
        (["--games", 2, "--first-seed", 2**32 - 1], "pass the last seed"),
        (["--hand", "A A A A A"], "the deck has 4"),
        (["--hand", "2", "--rules", "pyanitsa"], "the deck has none"),
        (["--hand", ""], "the hand is empty"),
        (["--rules", "pip", "poker"], "not 'poker'"),
        (["--flip-seconds", "nan"], "flip-seconds must be a number from 0 to 600"),
        (["--json", "--csv"], "not allowed with"),
        (["--jobs", 0], "--jobs must be"),
    ],
)
def test_bad_input_gets_one_line(refusal, arguments, message):
    assert message in refusal("simulate", *arguments)


@pytest.mark.parametrize(
    ("rules", "max_flips", "impossible"),
    [
        ("pip", 600, {"loop", "cut-off"}),
        ("pip", 599, {"loop"}),
        ("classic", 50, {"loop"}),
        ("study limit=20", 50, {"loop", "cut-off"}),
        ("study pickup=high-first,shuffled", 50, {"loop"}),
        ("study pickup=high-first,shuffled,low-first", 50, set()),
        ("study", 50, set()),
    ],
)
def test_an_impossible_result_has_no_interval(command, rules, max_flips, impossible):
    asked = "simulate", "--rules", rules, "--games", 5, "--max-flips", max_flips
    shares = command(*asked, "--json")["shares"]
    assert {result for result, share in shares.items() if not share["high"]} == impossible
    (row,) = csv.DictReader(command(*asked, "--csv").splitlines())
    assert (float(row["loop_high"]) == 0) == ("loop" in impossible)


def test_an_impossible_result_is_a_dash_beside_a_possible_one(command):
    text = command("simulate", "--rules", "pip limit=3", "study", "--games", 5, "--max-flips", 3)
    (line,) = (line for line in text.splitlines() if line.startswith("Cut off  "))
    assert line.split()[2:] == ["-", "100.0%"]


def test_a_hand_may_start_with_a_minus(command):
    found = command("simulate", "--lowest", -2, "--hand", "-2,-1", "--games", 1, "--json")
    assert found["hand"] == ["-2", "-1"]
