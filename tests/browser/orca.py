"""Chromium under the Orca screen reader, with a synthesiser that writes down what it is to say.

    with open_orca(playwright) as orca:
        orca.visit(address)
        orca.press("space")
        orca.hear("You flipped")

Tests take the fixture `orca`.
"""

import json
import re
import shutil
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from browser import desktop
from filelock import FileLock
from hosting import READY
from waiting import until

BUS = "/usr/libexec/at-spi-bus-launcher"
ORCA = "/usr/bin/orca"
PROGRAMS = (*desktop.PROGRAMS, BUS, ORCA, "speech-dispatcher", "xdotool", "chromium")

# Being interrupted kills it, so speech that is cut off has no end.
SYNTHESISER = """\
echo "$(date +%s.%N) $$ $1" >> "$HOME/speech"
sleep "$(( $(echo "$1" | wc -w) * $(cat "$HOME/pace") ))e-3"
echo "$(date +%s.%N) $$" >> "$HOME/speech"
"""
SPEECH_MODULE = """\
GenericExecuteSynth "sh $HOME/say.sh \\'$DATA\\'"
GenericDelimiters "~"
GenericMaxChunkLength 4000
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "scribe"
DefaultVoice "scribe"
"""
SPEECH_SERVER = """\
AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "scribe.conf"
DefaultModule scribe
"""
# Reading the whole page aloud on arrival would move the focus at a time that no test can foresee.
SETTINGS = {"sayAllOnLoad": False, "pageSummaryOnLoad": False, "enableBraille": False}


@dataclass
class Speech:
    words: str
    start: float  # as time.time()
    end: float | None = None  # None while it is being said, and for good if it was cut off


class Orca:
    def __init__(self, session, page=None):
        self.session, self.page = session, page
        self.pressed = 0.0  # when the last key was

    def pace(self, milliseconds):
        """Take this long over each word. People listen at about 300."""
        self.session.write("pace", str(milliseconds))

    def speech(self, since=0.0):
        """All that Orca has begun to say."""
        said, speaking = [], {}
        for line in (self.session.home / "speech").read_text(encoding="utf-8").split("\n")[:-1]:
            moment, process, *words = line.split()
            if process in speaking and not words:
                speaking.pop(process).end = float(moment)
            elif words:
                said.append(Speech(" ".join(words), float(moment)))
                speaking[process] = said[-1]
        return [speech for speech in said if speech.start >= since]

    def finished(self, since=0.0):
        """The words that were said to their end."""
        return " ".join(speech.words for speech in self.speech(since) if speech.end)

    def hear(self, words, whole=True):
        """Wait until these words have been said since the last key; if `whole`, to their end."""

        def heard():
            said = (speech.words for speech in self.speech(self.pressed) if speech.end or not whole)
            return bare(words) in bare(" ".join(said))

        until(heard, lambda: f"{words!r} among {self.speech(self.pressed)}")

    def press(self, key):
        """Press a real key, by its name in X, so that Orca gets it before the page does."""
        self.pressed = time.time()
        self.session.run("xdotool", "key", key)

    def visit(self, address):
        """Open the game, and wait until Orca has taken it in."""
        self.pressed = time.time()
        self.page.goto(address)
        self.page.bring_to_front()  # or the keys go to the address bar
        self.page.wait_for_function(READY)
        self.hear("Finished loading", whole=False)


def bare(text):
    """Words without their punctuation, which Orca respaces."""
    return " ".join(re.findall(r"\w+", text))


@contextmanager
def open_orca(playwright):
    # Orca will not start while its user has another, on any screen.
    with FileLock(Path(tempfile.gettempdir(), "cardwar-orca.lock")), desktop.Desktop() as session:
        orca = _start_orca(session)
        with playwright.chromium.launch_persistent_context(
            session.home / "chromium",
            executable_path=shutil.which("chromium"),
            headless=False,
            env=session.environment,
            args=["--disable-gpu", "--force-renderer-accessibility", "--window-size=600,800"],
            no_viewport=True,
            reduced_motion="reduce",
            service_workers="block",
        ) as browser:
            orca.page = browser.pages[0]
            orca.hear("about blank", whole=False)
            yield orca


def _start_orca(session):
    session.environment |= {"ACCESSIBILITY_ENABLED": "1", "LANGUAGE": "en"}
    session.write("speech", "")
    session.write("say.sh", SYNTHESISER)
    session.write(".libao", "default_driver=null\n")
    session.write(".config/speech-dispatcher/speechd.conf", SPEECH_SERVER)
    session.write(".config/speech-dispatcher/modules/scribe.conf", SPEECH_MODULE)
    settings = {"general": SETTINGS, "profiles": {"default": {"profile": ["Default", "default"]}}}
    settings |= {"pronunciations": {}, "keybindings": {}}
    session.write(".local/share/orca/user-settings.conf", json.dumps(settings))
    orca = Orca(session)
    orca.pace(10)
    session.start("speech-dispatcher", "--run-single", "--timeout", "0")
    until((session.home / "speech-dispatcher/speechd.sock").exists, "the speech server")
    session.start("/usr/bin/python3", ORCA)
    orca.hear("Screen reader on", whole=False)
    return orca
