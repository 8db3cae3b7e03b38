import json

import pytest
from shim import ALBUM, PREFERENCES, RECORD, Shim

from cardwar.page.state import record
from cardwar.page.state.album import STICKERS
from cardwar.page.state.preferences import Preferences
from cardwar.page.state.record import Record
from cardwar.page.state.stored import read_object

# As version 1 wrote them. Every later release must read these whole.
RECORD_1 = '{"version": 1, "played": 12, "won": 7, "biggest_pile": 26}'
PREFERENCES_1 = (
    '{"version": 1, "voice": true, "sound": true, "shortcuts": false, "reveal": false, '
    '"picture": false, "wording": "brief", "rest": 2, "first_name": "Ana", "second_name": "Bo"}'
)
ENTRY_1 = {"address": "?seed=3&length=quick&speed=normal", "flips": 6}
# The first samples with the keys and objects that came after 1.0.0.
RECORD_WITH_PLAYS = '{"version": 1, "played": 2, "won": 1, "biggest_pile": 10, "counted": ["7x1"]}'
PREFERENCES_WITH_ANIMAL = '{"version": 1, "quiet": true, "animal": "frog", "back": "waves"}'
ALBUM_1 = '{"version": 1, "stickers": {"sun": 2, "ice-cream": 1}, "given": {"7x1": "sun"}}'
PLAYS_1 = (
    '{"version": 1, "plays": [{"id": "7x1", "address": "?seed=3&length=quick&speed=normal", '
    '"flips": 3, "step": 2, "over": false}]}'
)


def read_record(text):
    return record.read_record(read_object(text))


def test_version_1_opens_whole():
    shim = Shim(storage={RECORD: RECORD_1, PREFERENCES: PREFERENCES_1})
    assert shim.read("record") == "Played 12 · Won 7 · Biggest pile 26"
    assert shim.app.tab.device.preferences == Preferences(
        True, True, False, False, False, "brief", 2, "Ana", "Bo"
    )


def test_a_history_entry_of_version_1_resumes():
    assert Shim(ENTRY_1["address"], ENTRY_1).flips == 6


def test_the_album_the_animal_and_the_tabs_plays_open_whole():
    stored = {RECORD: RECORD_WITH_PLAYS, PREFERENCES: PREFERENCES_WITH_ANIMAL, ALBUM: ALBUM_1}
    shim = Shim(ENTRY_1["address"], storage=stored | {"cardwar:plays": PLAYS_1})
    assert (shim.flips, shim.stage) == (3, "armed")
    assert shim.view["actor-0"]["template"] == "cast-frog"
    assert shim.view["table"]["data-back"] == "waves"
    assert shim.view["speaker"]["aria-pressed"] == "false"
    shim.send("sheet", "album")
    assert (shim.text("album-count"), shim.text("times-sun")) == ("You have 3 stickers.", 2)
    shim.finish()  # this play has been counted already
    assert (shim.record[:2], shim.stickers) == ([2, 1], {"sun": 2, "ice-cream": 1})


def test_a_finished_game_counts_once_and_keeps_its_sticker():
    shim = Shim("?seed=3").finish()
    (sticker,) = shim.stickers
    assert shim.said[-1].endswith(f"Your sticker: {sticker.replace('-', ' ').capitalize()}.")
    shim.load().send("look")
    assert (shim.stage, shim.view["prize-picture"]["href"]) == ("over", f"#sticker-{sticker}")
    assert (shim.record, shim.stickers) == ([1, 1, 18], {sticker: 1})


def test_a_game_finished_in_a_tab_and_in_its_copy_counts_once():
    first = Shim("?seed=3")
    first.flip(14)
    copy = Shim(first.address, first.entry.state, first.storage)
    first.finish()
    copy.finish()
    assert (copy.record, sum(copy.stickers.values())) == ([1, 1, 18], 1)


def test_every_game_earns_a_sticker_and_none_comes_twice_until_the_album_is_full():
    shim = Shim("?length=whole&last=1")
    for game in range(len(STICKERS) + 1):
        shim.browser["entropy"] = 1000 * game
        shim.finish().press()
    assert sorted(shim.stickers.values()) == [1] * (len(STICKERS) - 1) + [2]
    assert 0 < shim.record[1] < shim.record[0] == len(STICKERS) + 1


@pytest.mark.parametrize("bad", ["7", "[]", '{"sun": -1, "moon": []}', '{"sun": "x"}'])
def test_a_damaged_album_loses_only_what_is_damaged(bad):
    shim = Shim(storage={ALBUM: f'{{"stickers": {bad}, "given": {bad}, "later": 1}}'}).finish()
    assert list(shim.stickers.values()).count(1) == 1
    assert json.loads(shim.storage[ALBUM])["later"] == 1


def test_two_tabs_keep_each_others_games():
    storage = {}
    first, second = Shim("?seed=3", storage=storage), Shim(storage=storage, entropy=7)
    second.flip(14)
    first.finish()
    second.finish()
    assert (second.record, sum(second.stickers.values())) == ([2, 1, 18], 2)


@pytest.mark.parametrize("bad", ["-1", "1.5", '"3"', "true", "null", "1e99", "NaN", "[]", "1e999"])
def test_bad_values_are_ignored_one_by_one(bad):
    assert read_record(f'{{"played": 9, "won": {bad}, "biggest_pile": 10.0}}') == Record(9, 0, 10)


@pytest.mark.parametrize("text", [None, "", "{", "[1]", "7", "null", "[" * 100_000], ids=type)
def test_an_unreadable_record_is_an_empty_one(text):
    assert read_record(text) == Record()


def test_a_number_too_long_to_read_costs_only_itself():
    assert read_record(f'{{"played": 9, "won": {"1" * 5000}}}') == Record(9, 0, 0)


def test_what_a_later_release_stored_is_kept():
    shim = Shim(storage={RECORD: '{"version": 2, "played": 4, "streak": 3}'})
    shim.finish()
    stored = json.loads(shim.storage[RECORD])
    assert (stored["version"], stored["streak"], shim.record) == (2, 3, [5, 0, 2])


def test_games_played_while_storage_is_full_are_saved_when_it_is_not():
    shim = Shim("?seed=3", storage={RECORD: RECORD_1}, full=True)
    shim.finish()
    assert shim.read("record") == "Played 13 · Won 8 · Biggest pile 26"
    shim.full = False
    shim.send("restart")
    shim.finish()
    assert (shim.record[0], sum(shim.stickers.values())) == (14, 2)


def test_reset_asks_first():
    shim = Shim(storage={RECORD: RECORD_1})
    shim.send("reset", "ask")
    shim.send("reset", "no")
    assert shim.storage[RECORD] == RECORD_1
    shim.send("reset", "ask")
    shim.send("reset", "yes")
    assert shim.record == [0, 0, 0]


def test_a_reset_in_mid_game_does_not_bring_the_old_pile_back():
    shim = Shim("?seed=3")
    shim.flip(4)
    assert shim.record[2] == 10
    shim.send("reset", "yes")
    shim.flip(2)
    assert shim.record[2] == 2


def test_bad_preferences_are_ignored_one_by_one():
    stored = {
        "voice": 1,
        "sound": False,
        "animal": "pip",
        "rest": 99,
        "wording": [],
        "first_name": 5,
    }
    shim = Shim(storage={PREFERENCES: json.dumps(stored)})
    assert shim.app.tab.device.preferences == Preferences(sound=False)


def test_preferences_are_remembered_and_stay_out_of_links():
    shim = Shim("?seed=1&players=2", has_voice=True)
    shim.send("prefer", "first_name", "  Ana\n")
    shim.send("toggle", "voice")
    assert json.loads(shim.storage[PREFERENCES]) == {
        "version": 1,
        "first_name": "Ana",
        "voice": True,
    }
    assert shim.load().text("name-0") == "Ana"
    assert shim.address == "?seed=1&length=quick&speed=normal&players=2"
    shim.finish()
    assert "Ana" not in shim.send("copy", "")["copy"]
