"""Small questions import only what they use."""

import subprocess
import sys

import pytest

import cardwar

RUN = "import sys; from cardwar.cli import main; main(sys.argv[1:]); print(*sys.modules)"


def python(*arguments):
    return subprocess.check_output([sys.executable, "-c", *arguments], encoding="utf-8").split()


@pytest.mark.parametrize(
    ("question", "unused"),
    [
        ("count 5", "cardwar.engine"),
        ("loops 5", "cardwar.notation"),
        ("simulate --games 1", "cardwar.notation"),
    ],
)
def test_a_small_question_leaves_the_rest_unloaded(question, unused):
    loaded = set(python(RUN, *question.split()))
    assert loaded & {"cardwar.lab.jit", "numba", unused} == {"cardwar.lab.jit"}


def test_the_engine_loads_on_first_use():
    assert python("import cardwar; print(cardwar.game.Game is cardwar.Game)") == ["True"]
    assert all(hasattr(cardwar, name) and name in dir(cardwar) for name in cardwar.__all__)
    assert not hasattr(cardwar, "Recorder")
