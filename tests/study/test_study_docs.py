"""The examples in the study's pages work as printed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from cardwar.cli import main
from cardwar.lab import count, loops

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)


@pytest.mark.parametrize("page", ["study.md", "long-runs.md"])
def test_the_python_example(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks(page, "python")
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize(
    "block",
    blocks("study.md", "console") + blocks("results.md", "console"),
    ids=lambda it: it.split("\n")[0],
)
def test_the_console_examples(block, capsys):
    line, shown = block.removeprefix("$ cardwar ").split("\n", 1)
    assert main(shlex.split(line)) == 0
    assert capsys.readouterr().out == shown


@pytest.mark.parametrize("module", [count, loops])
def test_the_docstrings(module):
    assert doctest.testmod(module) == (0, 1)
