import json
import os
import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest
from runner.toys import disk_of

from cardwar.cli import main


@pytest.fixture
def ask(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in line else out

    return run


def test_count_as_json(ask):
    found = ask("count 7 --pickup loser-first --json")
    assert (found["total"], found["endless"]) == (5040, 3363)
    assert sum(found["by_length"].values()) == 5040 - 3363
    assert [len(pile) for pile in found["longest_deal"]] == [4, 3]


def test_the_longest_game_replays_with_the_command_shown(ask):
    text = ask("count 10 --pickup loser-first --by-length")
    assert "322,940 (8.90%)" in text
    assert "after 101 flips" in ask(text.split("Replay it: cardwar ")[1].splitlines()[0])
    assert text.splitlines()[-1].split()[0] == "101"


@pytest.mark.parametrize("span", ["4-7", "4..7", "' 4 - 7 '", "4\u20137"])
def test_a_range_prints_the_table(ask, span):
    assert ask(f"count {span}").splitlines()[-1].split() == ["7", "5,040", "2,304", "45.71%", "15"]
    assert [row["endless"] for row in ask(f"count {span} --json")] == [0, 30, 0, 2304]


def test_a_range_keeps_a_checkpoint_for_each_size(ask, tmp_path):
    line = f"count 4-5 --checkpoint {tmp_path}/run"
    assert ask(line) == ask(line)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["run.4", "run.5"]


def test_a_deck_with_ties_is_played(ask):
    found = ask("count --ranks 3 --suits 4 --rules bataille --json")
    assert (found["total"], found["endless"], found["draws"]) == (34_650, 720, 772)


def test_loops_as_json(ask):
    found = ask("loops 10 --deals --json")
    assert (found["loops"], found["by_length"], found["deals"]) == (48, {"60": 48}, 395_940)
    assert found["complete"] is False
    assert [(it["word"], it["kind"]) for it in found["rhythms"]] == [("AABB", "spivey")]
    assert ask("loops 10 --prove --json")["complete"] is True
    assert ask("loops 8 --json")["rhythms"] == []
    assert "loops" not in ask("loops 51 --lengths --json")


@pytest.mark.parametrize(
    ("cards", "claim"), [(13, "Proved"), (14, "Searched"), (18, "Conjecture"), (24, "Open")]
)
def test_loops_says_how_sure_it_is(ask, cards, claim):
    assert f"\n{claim}: " in ask(f"loops {cards}")


def test_the_loop_of_one_deal(ask):
    assert ask("loops --deck '2 5 4 1 3'") == ask("loops --piles 2,4,3 5,1")
    assert "Category 1: 5 4\nCategory 2: 3 2 1" in ask("loops --deck '2 5 4 1 3'")
    assert ask("loops --deck '1 2' --json") == {"endless": False}


def test_trace_and_loops_read_what_endless_prints(ask, tmp_path):
    file = tmp_path / "deal.txt"
    file.write_text(ask("endless 14 --kind new"))
    assert ask(f"trace {file} --rules study --json")["period"] == 96
    assert ask(f"loops --piles {file} --json")["kind"] == "new"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count", "give a number of cards"),
        ("count 0", "from 1 to 23"),
        ("count -3", "from 1 to 23"),
        ("count 24", "from 1 to 23"),
        ("count 1-99", "from 1 to 23"),
        ("count nine", "'nine'"),
        ("count 9-3", "backwards"),
        ("count 20 --positions", "from 1 to 19"),
        ("count 5 --down 2", "--down"),
        ("count 5 --pickup shuffled", "winner-first, loser-first"),
        ("count 5 --jobs 0", "--jobs"),
        ("count 5 --jobs 2 --scheduler unused", "--scheduler"),
        ("count --ranks 3 --positions", "--positions needs"),
        ("loops", "give a number of cards"),
        ("loops 47", "from 1 to 46"),
        ("loops 24 --deals", "from 1 to 23"),
        ("loops 14 --kind old", "spivey, new"),
        ("loops 14 --max-word 99", "max-word"),
        ("loops 14 --checkpoint unused", "needs --deals"),
        ("loops 5 --deck '1 2'", "not both"),
        ("loops --deck '1 1 2'", "no ties"),
        ("endless 101", "from 1 to 100"),
        ("endless 16", "no endless deal"),
        ("results no-such-file", "no-such-file"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(line, cause, capsys):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("line", ["count 9", "loops 13", "endless 14", "results"])
def test_small_questions_load_nothing_heavy(line):
    command = [sys.executable, "-X", "importtime", "-m", "cardwar", *line.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "cardwar.cli" in loaded
    assert not loaded & {"numba", "numpy", "rich", "distributed"}


def test_the_version(ask):
    assert ask("--version") == f"cardwar {version('cardwar')}\n"


@pytest.mark.parametrize("closed", [[0], [1], [2], [0, 1, 2]], ids=str)
@pytest.mark.parametrize(("line", "status"), [("count 7", 0), ("count 99", 2), ("trace -", 2)])
def test_a_closed_stream_acts_as_the_null_device(cardwar, line, status, closed):
    options = {"stdin": subprocess.DEVNULL, "preexec_fn": lambda: list(map(os.close, closed))}
    done = cardwar(*line.split(), **options)
    assert done.returncode == status
    assert ("2,304" in done.stdout) == bool(done.stdout) == (not status and 1 not in closed)
    assert done.stderr.count("\n") == (status and 2 not in closed)


def test_an_answer_that_cannot_be_written_gets_one_line(tmp_path):
    with (tmp_path / "out").open("w") as out:
        command = [sys.executable, "-m", "cardwar", "loops", "7"]
        done = subprocess.run(command, stdout=out, stderr=subprocess.PIPE, preexec_fn=disk_of(9))
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
