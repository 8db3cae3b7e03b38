"""No mix of reload, Back, Forward, the Lab and settings loses a game or counts it twice."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from shim import Entry, Shim

in_the_game = precondition(lambda self: not self.shim.entry.in_lab)

# With small decks, wars and endings come within a few presses.
LINKS = ["?seed=11&ranks=3", "?ranks=3&length=whole&last=4", "?seed=5&ranks=2&suits=3&players=2"]
KEEPING = [("length", "quick"), ("length", "whole"), ("speed", "fast"), ("players", "2")]
KEEPING += [("players", "1"), ("ask", "1"), ("ask", "0"), ("deal", "any"), ("deal", "short")]
DEALING = [("set", "down", "1"), ("set", "ranks", "4"), ("set", "collect", "under")]
DEALING += [("new",), ("restart",), ("number", "8")]


class Browsing(RuleBasedStateMachine):
    @initialize(link=st.sampled_from(LINKS), start_in_lab=st.booleans())
    def arrive(self, link, start_in_lab):
        self.shim = Shim(link)
        self.furthest = {}  # flips, by play
        self.finished = {}  # whether it counts in the record, by play
        self.last = None  # the play last seen on the table
        if start_in_lab:
            self.shim.history, self.shim.session = [Entry(link, None, in_lab=True)], {}
            self.shim.load()

    def send(self, *command):
        self.shim.browser["entropy"] += 7919
        self.shim.send(*command)

    @property
    def play(self):
        return self.shim.app.tab.play

    @in_the_game
    @rule(presses=st.integers(1, 12), ticks=st.integers(0, 4))
    def play_on(self, presses, ticks):
        """It may stop at any moment, with cards in the air."""
        if self.shim.view["sheet"]["modal"]:
            self.send("sheet")
        for _ in range(presses):
            self.shim.settle()
            self.nothing_is_lost_or_counted_twice()
            self.send("press")
        for _ in range(ticks):
            self.shim.tick()

    @in_the_game
    @rule(choice=st.sampled_from(KEEPING))
    def change_a_setting_that_keeps_the_cards(self, choice):
        before = self.play
        self.shim.settings()
        self.send("set", *choice)
        if before.in_progress:
            assert (self.play.id, self.play.flips, self.play.over) == (
                before.id,
                before.flips,
                False,
            )

    @in_the_game
    @rule(command=st.sampled_from(DEALING), regret=st.booleans())
    def deal_again(self, command, regret):
        before = self.play
        self.shim.settings()
        self.send(*command)
        if regret and before.in_progress and self.play.id != before.id:
            self.shim.go(-1)
            assert self.play == before

    @rule()
    def reload(self):
        before = None if self.shim.entry.in_lab else self.play
        self.shim.load()
        assert before is None or self.play == before

    @rule(steps=st.sampled_from([-2, -1, 1, 2]))
    def back_or_forward(self, steps):
        self.shim.go(steps)
        if (named := self.shim.entry.state) and not self.shim.entry.in_lab:
            assert self.play.id == named["id"]

    @rule()
    def to_or_from_the_lab(self):
        returning = self.shim.entry.in_lab
        self.shim.browser["entropy"] += 7919
        self.shim.follow(in_lab=not returning)
        if returning and self.last:
            assert self.play.id == self.last

    @invariant()
    def nothing_is_lost_or_counted_twice(self):
        if not self.shim.entry.in_lab:
            play, self.last = self.play, self.play.id
            assert play.flips >= self.furthest.get(play.id, 0)
            assert play.over or play.id not in self.finished
            self.furthest[play.id] = play.flips
            if play.over:
                self.finished.setdefault(play.id, self.shim.app.tab.setup.players == 1)
        assert self.shim.record[0] == sum(self.finished.values())
        assert sum(self.shim.stickers.values()) == len(self.finished)


TestBrowsing = Browsing.TestCase
TestBrowsing.settings = settings(max_examples=30, stateful_step_count=25)


def test_a_reload_in_the_lab_keeps_the_game_and_back_cannot_play_its_end_twice():
    shim = Shim("?seed=11&length=medium")
    shim.flip(6)
    shim.follow(in_lab=True)
    shim.load().follow(in_lab=False)
    assert (shim.flips, shim.frames[-1]["focus"]) == (6, "flip")
    shim.finish().go(-2)
    assert (shim.stage, shim.finish().record[0]) == ("over", 1)


def test_with_no_storage_at_all_the_lab_still_keeps_the_game():
    shim = Shim("?seed=11", full=True)
    shim.flip(6)
    shim.follow(in_lab=True)
    shim.follow(in_lab=False)
    assert (shim.flips, shim.load().flips) == (6, 6)


def test_a_reload_resumes_in_silence_even_in_a_war_and_a_copied_address_does_not():
    shim = Shim("?seed=3")
    shim.flip(3)
    for _ in range(3):
        shim.press()
        before = shim.view
        shim.load().settle()
        for element in (
            "table",
            "status",
            "won-count-0",
            "path",
            *map("piece-{}".format, range(52)),
        ):
            assert shim.view[element] == before[element]
        assert shim.said == shim.sounds == []
    assert Shim(shim.address).flips == 0
    assert Shim("?seed=4&length=quick&speed=normal", shim.entry.state).flips == 0


@pytest.mark.parametrize("flips", [-1, 2.5, "3", None, 10**9, [1]])
def test_a_damaged_history_entry_starts_from_the_deal(flips):
    address = Shim().address
    assert Shim(address, {"address": address, "flips": flips, "id": flips}).stage == "ready"


def test_shortening_a_game_past_its_end_ends_it_soon_and_its_link_says_so():
    shim = Shim("?seed=7&length=whole", entropy=2)
    shim.flip(20)
    shim.settings().send("set", "length", "quick")
    assert shim.said[-1] == "This game now ends after 3 more flips."
    assert (shim.finish().flips, shim.address) == (23, "?seed=7&length=quick&last=23&speed=normal")
    assert Shim(shim.address).finish().counts == shim.counts
    shim.press()
    assert shim.address == "?seed=3&length=quick&speed=normal"


@pytest.mark.parametrize(
    ("query", "presses", "words"),
    [("?seed=3", 4, "War!"), ("?seed=3&ask=1", 1, "Which is"), ("?seed=3", 23, "win the game")],
)
def test_say_it_again_tells_what_is_on_the_table_after_a_reload(query, presses, words):
    shim = Shim(query)
    shim.press(presses)
    assert words in shim.load().send("again")["announce"]


def test_a_change_of_rules_offers_the_way_back():
    shim = Shim("?seed=3")
    shim.flip(2)
    shim.settings().send("set", "down", "1")
    shim.send("set", "down", "2")
    assert (shim.flips, shim.view["undo"]["hidden"]) == (0, None)
    shim.send("undo")
    assert (shim.flips, shim.address) == (2, "?seed=3&length=quick&speed=normal")
