"""Checkpoints written by version 1.0, each stopped after five pieces. They must always resume."""

import shutil
from functools import partial
from pathlib import Path

import pytest

from cardwar import make_rules
from cardwar.lab.runner import Plan
from cardwar.lab.simulate import simulate
from cardwar.lab.tied import count_tied

QUESTIONS = {
    "simulate": partial(simulate, make_rules("study", ranks=7), 48),
    "tied": partial(count_tied, make_rules("study", ranks=5)),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_stored_checkpoint_resumes_to_the_same_answer(name, tmp_path):
    copy = shutil.copy(Path(__file__).parent / "checkpoints" / f"{name}.json", tmp_path)
    steps = []
    assert QUESTIONS[name](plan=Plan(checkpoint=copy), progress=steps.append) == QUESTIONS[name]()
    assert steps[0].done == 5
