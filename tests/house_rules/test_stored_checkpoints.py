"""Checkpoints that were each stopped after five pieces. They must always resume.

Version 1.0 wrote all but `seats`, whose totals also count the games that the limit stopped.
"""

import shutil
from functools import partial
from pathlib import Path

import pytest

from cardwar import PRESETS, make_rules
from cardwar.lab.runner import Plan
from cardwar.lab.simulate import simulate
from cardwar.lab.tied import count_tied

QUESTIONS = {
    "simulate": partial(simulate, make_rules("study", ranks=7), 48),
    "seats": partial(simulate, make_rules(seats=3, war="tied", ranks=5, limit=20), 48),
    "tied": partial(count_tied, make_rules("study", ranks=5)),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_stored_checkpoint_resumes_to_the_same_answer(name, tmp_path):
    copy = shutil.copy(Path(__file__).parent / "checkpoints" / f"{name}.json", tmp_path)
    steps = []
    assert QUESTIONS[name](plan=Plan(checkpoint=copy), progress=steps.append) == QUESTIONS[name]()
    assert steps[0].done == 5


def test_a_checkpoint_from_when_simulate_had_a_limit_by_default_keeps_it(command, tmp_path):
    def copy():
        return shutil.copy(Path(__file__).parent / "checkpoints" / "no-rules-named.json", tmp_path)

    expected = simulate(PRESETS["pip"], 48)
    resumed = simulate(games=48, plan=Plan(checkpoint=copy()))
    assert resumed == expected._replace(totals=expected.totals._replace(at_limit=None))
    said = command("simulate", "--games", 48, "--checkpoint", copy())
    assert f"The limit stopped up to {expected.totals.by_flips[600]} games" in said
