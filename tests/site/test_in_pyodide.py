"""The wheel, the tests and the cut-down library, inside the Pyodide that ships."""

import gzip
import json
import subprocess
from pathlib import Path

from shim import RECORD, Shim

from cardwar.page.app import App
from cardwar.site import wheel
from cardwar.site.programs import pip

TESTS = Path(__file__).parents[1]


def in_pyodide(code, mounts, library=None):
    job = json.dumps({"code": code, "mounts": mounts, "library": library}, default=str)
    command = ["node", TESTS / "node/python.mjs", job]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


def test_the_wheel_installs_with_micropip_and_passes_the_rules_and_page_tests(built, tmp_path):
    platform = ("--platform", "pyemscripten_2026_0_wasm32", *wheel.FOR_PYODIDE)
    tools = ("pytest", "hypothesis", wheel.MICROPIP)
    pip("install", "--no-compile", "--ignore-requires-python", "-t", tmp_path, *platform, *tools)
    code = f"""
import sys
sys.dont_write_bytecode = True
sys.path += ["/tools", "/tests"]
import micropip, pytest
await micropip.install("emfs:/built/{next(built.glob("*.whl")).name}")
options = ["-q", "--import-mode=importlib", "--assert=plain", "-p", "no:cacheprovider"]
options += ["-p", "no:faulthandler", "--capture=sys"]
assert pytest.main([*options, "/tests/rules", "/tests/page"]) == 0
"""
    output = in_pyodide(code, {"/tools": tmp_path, "/tests": TESTS, "/built": built})
    assert " passed" in output


def a_tour_of_every_command():
    shim = Shim("?seed=%FF%E2%99%A5&Length=x&limit=1", storage={RECORD: "{"}, has_voice=True)
    shim.unlock()
    for command in [
        ("fold", "house-rules", True),
        ("number", "\N{ARABIC-INDIC DIGIT THREE}"),
        ("number", "\N{UNICORN FACE}"),
        ("toggle", "voice"),
        ("toggle", "sound"),
        ("auto",),
        ("look",),
        ("storage", {RECORD: "[" * 100_000}),
        ("set", "rules", "pyanitsa"),
        ("set", "ask", "1"),
        ("set", "rules", "classic"),
        ("set", "jokers", "2"),
        ("set", "deal", "war"),
        ("set", "deck", "ten"),
        ("set", "compare", "product"),
        ("set", "ask", "1"),
        ("answer", "same"),
        ("set", "players", "2"),
        ("set", "first_name", "\u05e9\ud83e"),
        ("seat", "1"),
        ("key", "z"),
        ("again",),
        ("score",),
        ("copy", "file:///war.html"),
        ("copied", None),
        ("dismiss",),
        ("reset", "yes"),
        ("new",),
        ("restart",),
    ]:
        shim.send(*command)
        if command[0] in ("auto", "answer", "restart"):
            shim.finish()
    return shim


def test_every_command_gives_the_same_frames_through_the_library_that_ships(site, tmp_path):
    shim = a_tour_of_every_command()
    commands = {name.removeprefix("on_") for name in dir(App) if name.startswith("on_")}
    assert {json.loads(request)[0] for request in shim.requests} == commands
    library = tmp_path / "library.zip"
    library.write_bytes(gzip.decompress(next(site.glob("assets/library-*.bin")).read_bytes()))
    (tmp_path / "requests").write_text("\n".join(shim.requests))
    code = """
import sys
from cardwar.page.app import App
app = App()
with open("/work/frames", "w") as frames:
    frames.writelines(app.handle(request) + "\\n" for request in open("/work/requests"))
ours = [name for name in sys.modules if name.startswith("cardwar")]
print([name for name in ours if {"lab", "cli", "site"} & {*name.split(".")}])
"""
    assert in_pyodide(code, {"/work": tmp_path}, library).strip() == "[]"
    assert list(map(json.loads, (tmp_path / "frames").read_text().splitlines())) == shim.frames
