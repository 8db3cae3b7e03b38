"""The record of games against Pip, as it is stored."""

from typing import NamedTuple

from cardwar.page.state.setup import MOST_CARDS
from cardwar.page.state.stored import Stored, part, whole_number

MOST_GAMES = 10**9
REMEMBERED = 100  # plays, so that one finished again in a copy of its tab counts once


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    biggest_pile: int = 0


def read_record(stored: Stored) -> Record:
    return Record(
        whole_number(stored.get("played"), MOST_GAMES),
        whole_number(stored.get("won"), MOST_GAMES),
        whole_number(stored.get("biggest_pile"), MOST_CARDS),
    )


def with_game(stored: Stored, play: str, won: bool) -> Stored:
    record, counted = read_record(stored), part(stored.get("counted"), list)
    if play in counted:
        return stored
    record = record._replace(
        played=min(record.played + 1, MOST_GAMES), won=min(record.won + won, MOST_GAMES)
    )
    return stored | record._asdict() | {"counted": [*counted, play][-REMEMBERED:]}


def with_pile(stored: Stored, cards: int) -> Stored:
    record = read_record(stored)
    return stored | record._replace(biggest_pile=max(record.biggest_pile, cards))._asdict()


def cleared(stored: Stored) -> Stored:
    return stored | Record()._asdict()
