import json

import pytest
from shim import PREFERENCES, RECORD, Shim

from cardwar.page.state.stored import Preferences, Record, read_record

# As version 1 wrote them. Every later release must read these whole.
RECORD_1 = '{"version": 1, "played": 12, "won": 7, "biggest_pile": 26}'
PREFERENCES_1 = (
    '{"version": 1, "voice": true, "sound": true, "shortcuts": false, "reveal": false, '
    '"picture": false, "wording": "brief", "rest": 2, "first_name": "Ana", "second_name": "Bo"}'
)


def test_version_1_opens_whole():
    shim = Shim(storage={RECORD: RECORD_1, PREFERENCES: PREFERENCES_1})
    assert shim.text("record") == "Played 12 · Won 7 · Biggest pile 26"
    assert shim.app.tab.device.preferences == Preferences(
        True, True, False, False, False, "brief", 2, "Ana", "Bo"
    )


def test_a_finished_game_counts_once():
    shim = Shim("?seed=3")
    shim.finish()
    again = shim.reload()
    again.send("look")
    assert again.stage == "over"
    assert again.record == {"version": 1, "played": 1, "won": 1, "biggest_pile": 18}


def test_two_tabs_keep_each_others_games():
    storage = {}
    first, second = Shim("?seed=3", storage=storage), Shim("?seed=1", storage=storage)
    second.flip(14)
    first.finish()
    second.finish()
    assert second.record == {"version": 1, "played": 2, "won": 1, "biggest_pile": 18}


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
    assert shim.record == {"version": 2, "played": 5, "streak": 3, "won": 0, "biggest_pile": 2}


def test_games_played_while_storage_is_full_are_saved_when_it_is_not():
    shim = Shim("?seed=3", storage={RECORD: RECORD_1}, full=True)
    shim.finish()
    assert shim.text("record") == "Played 13 · Won 8 · Biggest pile 26"
    shim.full = False
    shim.send("restart")
    shim.finish()
    assert shim.record["played"] == 14


def test_reset_asks_first():
    shim = Shim(storage={RECORD: RECORD_1})
    shim.send("reset", "ask")
    shim.send("reset", "no")
    assert shim.storage[RECORD] == RECORD_1
    shim.send("reset", "ask")
    shim.send("reset", "yes")
    assert shim.record == {"version": 1, "played": 0, "won": 0, "biggest_pile": 0}


def test_bad_preferences_are_ignored_one_by_one():
    stored = {"voice": 1, "sound": True, "rest": 99, "wording": [], "first_name": 5}
    shim = Shim(storage={PREFERENCES: json.dumps(stored)})
    assert shim.app.tab.device.preferences == Preferences(sound=True)


def test_preferences_are_remembered_and_stay_out_of_links():
    shim = Shim("?seed=1&players=2", has_voice=True)
    shim.send("set", "first_name", "  Ana\n")
    shim.send("toggle", "voice")
    assert json.loads(shim.storage[PREFERENCES]) == {
        "version": 1,
        "first_name": "Ana",
        "voice": True,
    }
    assert shim.reload().text("name-0") == "Ana"
    assert shim.address == "?seed=1&length=quick&speed=normal&players=2"
    shim.finish()
    assert "Ana" not in shim.send("copy", "")["copy"]
