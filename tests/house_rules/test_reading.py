import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwar import CardwarError, make_rules
from cardwar.cards import JOKER, deck
from cardwar.lab.reading import read_cards, read_deck, read_piles
from cardwar.lab.trace import written


def ranks(cards):
    return [card.rank for card in cards]


@pytest.mark.parametrize(
    "text",
    [
        "A K 10 T j 2",
        "14,13,10,10,11,2",
        "[14, 13, 10, 10, 11, 02]",
        "14.0; 13.0; 10.0; 10.0; 11.0; 2.0",
        "AS KH 10D TC JS 2S",
        "as,kh,10d,tc,js,2s,",
        "AsKhTdTcJs2s",
        "SA HK D10 CT SJ S2",
        "A♠ K♥ 10♦ 10♣ J♤ 2♡",
        "A♠K♥10♦10♣J♠2♠",
        "A♠\ufe0f K♥\ufe0f 10♦\ufe0f 10♣\ufe0f J♠\ufe0f 2♠\ufe0f",
        "♠A ♥K ♦10 ♣10 ♠J ♠2",
        "A ♠, K ♥, 10 ♦, 10 ♣, J ♠, 2 ♠",
        "🂡 🂾 🃊 🃚 🂫 🂢",
        "Ace of Spades, king of hearts, Ten of diamonds, 10 of clubs, JACK, two",
        "['A', 'K', '10', 'T', 'J', '2']",
        "\ufeffA\r\nK\r\n\r\n10\tT\u00a0J\r2\r\n",
        "Card\nA\nK\n10\nT\nJ\n2",
        "# my hand\nPlayer 1: A K 10 # so far\nT J 2",
    ],
)
def test_one_pile_however_it_is_written(text):
    assert ranks(read_cards(text)) == [14, 13, 10, 10, 11, 2]


def test_jokers():
    assert ranks(read_cards("Joker joker 🃏")) == [JOKER] * 3


@pytest.mark.parametrize(
    "text",
    [
        "2 4 3\n5 1",
        "\r\n2,4,3\r\n\r\n5,1,\r\n,,\r\n",
        "# a deal that never ends\n2 4 3\n# against\n5 1\n",
        "My favourite deal\nExported 2024-03-01\n\n2;4;3\n5;1",
        "[[2, 4, 3], [5, 1]]",
        "[\n [\n  2,\n  4,\n  3\n ],\n [\n  5,\n  1\n ]\n]",
        "(2 4 3) (5 1)",
        "[2, 4,\n3] [5, 1]",
        "```text\n2 4 3\n5 1\n```",
        "2 4 3 | 5 1",
        "2 4 3 / 5 1",
        "2, 4, 3; 5, 1",
        "2 4 3 vs. 5 1",
        "2\n4\n3\n\n5\n1",
        "Player 1: 2 4 3\nPlayer 2: 5 1",
        "Deal 7\nplayer 2\n5\n1\nplayer 1\n2\n4\n3",
        "P1 2 4 3 P2 5 1",
        '{"p1": "2 4 3", "p2": [5, 1]}',
        "Ann: 2 4 3\nBo: 5 1",
        "You:\n2 4\n3\nPip:\n5 1",
        "Player 1,2,4,3\nPlayer 2,5,1,",
        "player,cards\nPlayer 1,2 4 3\nPlayer 2,5 1",
        "Player 1,Player 2\n2,5\n4,1\n3,",
        "row;p2;p1\n1;5;2\n2;1;4\n3;;3",
        "p1\tp2\n2 4 3\t5 1",
        "| Player 1 | Player 2 |\n|---|---|\n| 2 | 5 |\n| 4 | 1 |\n| 3 | |",
    ],
)
def test_two_piles_however_they_are_laid_out(text):
    assert list(map(ranks, read_piles(text))) == [[2, 4, 3], [5, 1]]


def test_a_deck_is_dealt_alternately():
    assert list(map(ranks, read_deck("2 5 4 1 3"))) == [[2, 4, 3], [5, 1]]


@pytest.mark.parametrize(
    "word",
    [
        "Z",
        "0",
        "-3",
        "2.5",
        "15S",
        "10001",
        "1O",
        "AK",
        "JK",
        "♥",
        "Kign",
        "#REF!",
        "1.",
        "🂬",
        "9" * 25,
    ],
)
def test_an_unknown_card_is_named(word):
    with pytest.raises(CardwarError, match=f"unknown card '{word}' in player 1's pile"):
        read_piles(f"{word} 4 3\n5 1")
    with pytest.raises(CardwarError, match=f"unknown card '{word}' in the deck"):
        read_deck(f"{word}\n4\n3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n", "no cards"),
        ("2 4 3", "found only '2 4 3'"),
        ("2 4\n3\n5 1", "found 3 lines"),
        ("2 Z\n4 3\n5 1", "found 3 lines"),
        ("Kign\n4 3\n\n5 1", "unknown card 'Kign'"),
        ("[2 4] 3 [5 1]", "found only"),
        ("[2 4 3] []", "player 2's pile is empty"),
        ("Player 1:\nPlayer 2: 5 1", "player 1's pile is empty"),
        ("2 4 3: 6\n5 1", "unknown card '3:'"),
        ("p1,p2\n2,4,3,5,1", "more cells than the heading"),
        ("1 " * 10_001 + "\n2", "more than 10,000 cards"),
        (" " * 1_000_001, "more than 1,000,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_ambiguous_is_refused(text, message):
    with pytest.raises(CardwarError, match=message):
        read_piles(text)


@given(st.permutations(deck(make_rules(jokers=2))))
def test_written_cards_are_read_back(cards):
    assert list(map(str, read_cards(written(cards)))) == list(map(str, cards))
    assert ranks(read_cards(", ".join(map(str, cards)))) == ranks(cards)


@given(st.text("12AKs♥p:,;[]|\n #v", max_size=30) | st.text(max_size=10))
def test_any_text_gives_piles_or_one_line(text):
    try:
        answer = all(read_piles(text))
    except CardwarError as error:
        answer = len(str(error).splitlines()) == 1
    assert answer
