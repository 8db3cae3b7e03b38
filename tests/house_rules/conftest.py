import io
import json

import pytest

from cardwar.cli import main


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `cardwar` in this process; gives its output, parsed if it is JSON."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    return run


@pytest.fixture
def refusal(capsys, monkeypatch):
    """Runs a `cardwar` command that must fail with one line; gives that line."""

    def run(*arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run
