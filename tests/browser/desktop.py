"""A Linux desktop of a test's own: a screen, a session bus and a home, gone when the test ends."""

import os
import signal
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

PROGRAMS = ("setpriv", "Xvfb", "dbus-daemon", "openbox")


class Desktop(ExitStack):
    def __enter__(self):
        with ExitStack() as if_it_fails:
            if_it_fails.push(self)
            folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            self.home = Path(self.enter_context(folder))
            self.environment = {
                "PATH": os.environ["PATH"],
                "HOME": str(self.home),
                "XDG_RUNTIME_DIR": str(self.home),
                "GSETTINGS_BACKEND": "memory",
                "LANG": "C.UTF-8",
            }
            screen = ("-screen", "0", "1600x1400x24", "-nolisten", "tcp", "-noreset")
            self.environment["DISPLAY"] = ":" + self._ask("Xvfb", "-displayfd", "1", *screen)
            bus = self._ask("dbus-daemon", "--session", "--nofork", "--print-address")
            self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus
            self.start("openbox")
            if_it_fails.pop_all()
        return self

    def write(self, name, text):
        file = self.home / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def start(self, *command, output=subprocess.DEVNULL):
        process = subprocess.Popen(
            ["setpriv", "--pdeathsig=TERM", *command],  # even if the test is killed
            env=self.environment,
            stdout=output,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )
        self.callback(_end, process)
        return process

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def _ask(self, *command):
        """Start a server, which prints its address once it listens."""
        return self.start(*command, output=subprocess.PIPE).stdout.readline().strip()


def _end(process):
    """End a program and all that it started. Asking first lets Xvfb remove its socket."""
    for order in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, order)
            process.communicate(timeout=1)
