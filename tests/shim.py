"""Stands in for the JS shim and the browser, with a clock that the test turns."""

import json

from cardwar.page.app import App
from cardwar.page.lab.app import LabApp

RECORD = "cardwar:record"
PREFERENCES = "cardwar:preferences"


def paint(page, view):
    for element, parts in view.items():
        page.setdefault(element, {}).update(parts)


class Shim:
    def __init__(self, query="?seed=1", state=None, storage=None, full=False, **browser):
        self.app = App()
        self.storage = {} if storage is None else storage
        self.full = full  # storage refuses every write
        self.browser = {"entropy": 41} | browser
        self.view = {}
        self.frames = []
        self.requests = []
        self.wait = None
        self.send("open", query, state, dict(self.storage))

    def send(self, command, *arguments):
        self.requests.append(json.dumps([command, arguments, self.browser]))
        frame = json.loads(self.app.handle(self.requests[-1]))
        self.frames.append(frame)
        paint(self.view, frame["view"])
        self.wait = frame.get("wait", self.wait)
        if frame.get("save"):
            self.send("save", dict(self.storage))
        for key, text in frame.get("store", {}).items():
            if not self.full:
                self.storage[key] = text
                self.send("saved", key)
        return frame

    def tick(self):
        self.wait = None
        return self.send("tick")

    def settle(self):
        while self.wait is not None:
            self.tick()

    def flip(self, times=1):
        for _ in range(times):
            self.send("press", "0")
            self.settle()

    def finish(self):
        """Play to the end with one switch."""
        while self.stage != "over":
            self.send("press")
            self.settle()

    def unlock(self):
        self.send("unlock", "on")
        self.send("fold", "history", True)

    def reload(self):
        return Shim(self.address, self.state, self.storage, **self.browser)

    def text(self, element):
        return self.view[element]["text"]

    def effects(self, name):
        return [frame[name] for frame in self.frames if name in frame]

    @property
    def said(self):
        return self.effects("announce")

    @property
    def state(self):
        return self.frames[-1]["state"]

    @property
    def address(self):
        return self.state["address"]

    @property
    def stage(self):
        return self.view["table"]["data-stage"]

    @property
    def counts(self):
        return [self.text(f"draw-count-{p}") + self.text(f"won-count-{p}") for p in range(2)]

    @property
    def record(self):
        return json.loads(self.storage[RECORD])


class Lab:
    """The same for the Lab."""

    def __init__(self, address):
        self.app = LabApp(self.perform)
        self.address = address
        self.view = {}
        self.frames = []
        self.requests = []
        self.said = []
        self.send("open")

    def send(self, command, *arguments):
        self.requests.append(json.dumps([command, self.address, *arguments]))
        self.app.handle(self.requests[-1])

    def perform(self, text):
        frame = json.loads(text)
        self.frames.append(frame)
        paint(self.view, frame.get("view", {}))
        self.address = frame.get("address", self.address)
        self.said += [frame["announce"]] if "announce" in frame else []
        if "csv" in frame:
            self.csv = frame["csv"]["text"]

    def text(self, element):
        return self.view[element]["text"]

    def rows(self, table):
        return self.view[table]["rows"][1:]

    def link(self, cards):
        return next(row[3]["href"] for row in self.rows("count-table") if row[0] == cards)
