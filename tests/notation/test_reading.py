# ruff: noqa: RUF001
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
        "Deck: A\nK\n10\nT\nJ\n2",
        "Card\nA\nK\n10\nT\nJ\n2",
        "A-K-10-T-J-2",
        "A – K – 10 – T – J – 2",
        "- A\n- K\n- 10\n- T\n- J\n- 2",
        "As R 10 10 V 2",
        "A♠ roi 10 10 V♦ 2",
        "Т К♠ 10 10 в 2",
        "[A] [K] [10] [T] [J] [2]",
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
        "player,card1,card2,card3\n1,2,4,3\n2,5,1,",
        "player,card1,card2,card3\n2,5,1,\n1,2,4,3",
        "player card1 card2 card3\n1 2 4 3\n2 5 1",
        ",card1,card2,card3\n0,2,4,3\n1,5,1,",
        "card1,card2,card3\n2,4,3\n5,1,",
        'name,cards\nAnn,"2,4,3"\nBob,"5,1"',
        "1) 2 4 3\n2) 5 1",
        "2. 5 1\n1. 2 4 3",
        "(1) 2 4 3\n(2) 5 1",
        "1: 2 4 3\n2: 5 1",
        "3\n2 4 3\n2\n5 1",
        "3\n2 4 3\n\n2\n5 1",
        "Deal: 7\n2 4 3 | 5 1",
        "My deal\n2 4 3 | 5 1",
        "Deal 7\n2, 4, 3; 5, 1",
        "Deal: 2 4 3 | 5 1",
        "A good deal\n2 4 3\n5 1",
        "My deal\n2\n4\n3\n\n5\n1",
        "My deal,,\n2,4,3\n5,1,",
        "Smith, John\n2,4,3\n5,1",
        "Friday\n\n2 4 3\n\n5 1",
        "Deal: 7\nAnn: 2 4 3\nBob: 5 1",
        "Table: 7\nPlayer 1: 2 4 3\nPlayer 2: 5 1",
        "Player 1 vs Player 2\n2 4 3\n5 1",
        "2024-03-01\n2 4 3 | 5 1",
        "Ann,Bob\n2,5\n4,1\n3,",
        "Bob,Jack\n2,5\n4,1\n3,",
        ",Ann,Bob\n0,2,5\n1,4,1\n2,3,",
        "\tPlayer 1\tPlayer 2\n1\t2\t5\n2\t4\t1\n3\t3\t",
        'p1,p2\n"2,4,3","5,1"',
        "Player 1,Player 2\n2 4 3,5 1",
        "Ann,2,4,3\nBob,5,1",
        "Ann Lee,2,4,3\nBob Roy,5,1",
        "Alice 2 4 3\nBob 5 1",
        "Ann - 2 4 3\nBob - 5 1",
        "Ann: 2 4 3\n-----\nBob: 5 1",
        "Ann\n2 4 3\n=====\nBob\n5 1",
        "Ann\n---\n2 4 3\nBob\n---\n5 1",
        "Ann: 2 4 3 | Bob: 5 1",
        "A: 2 4 3\nB: 5 1",
        "Jack: 2 4 3\nKing: 5 1",
        "**Ann:** 2 4 3\n**Bob:** 5 1",
        "Player 0: 2 4 3\nPlayer 1: 5 1",
        "Player 2 (Bob): 5 1\nPlayer 1 (Ann): 2 4 3",
        "Player one's pile: 2 4 3\nPlayer two's pile: 5 1",
        "Joueur 2 : 5 1\nJoueur 1 : 2 4 3",
        "Player A: 2 4 3\nPlayer B: 5 1",
        "Ann's cards: 2 4 3\nBob's cards: 5 1",
        "first: 2 4 3\nsecond: 5 1",
        "p1 = [2, 4, 3]\np2 = [5, 1]",
        "piles = [[2, 4, 3], [5, 1]]",
        "2 4 3\nvs\n5 1",
        "2 4 3 v 5 1",
        "2 4 3 - 5 1",
        "2-4-3\n5-1",
        "2|4|3\n5|1",
        '{"Ann": [2, 4, 3], "Bob": [5, 1]}',
        '{"cards": 5, "pickup": "winner-first", "deal": [[2, 4, 3], [5, 1]], "length": 6}',
        '{"id": 7, "p2": "5 1", "p1": "2 4 3", "expected": {"flips": 6}}',
        "(3) 2 4 3\n(2) 5 1",
    ],
)
def test_two_piles_however_they_are_laid_out(text):
    assert list(map(ranks, read_piles(text))) == [[2, 4, 3], [5, 1]]


@pytest.mark.parametrize(
    ("text", "piles"),
    [
        ("1) A K 10\n2) Q J 9", [[14, 13, 10], [12, 11, 9]]),
        ("Ann,A,K,10\nBob,Q,J,9", [[14, 13, 10], [12, 11, 9]]),
        ("2\nKS\n9H\n2\n4D\n7C", [[13, 9], [4, 7]]),
        ("2\nKS\n9H\n\n2\n4D\n7C", [[13, 9], [4, 7]]),
        ("1\nKS\n2\n4D\n7C", [[13], [4, 7]]),
        ("Ann,Bob\n2,5\n4,1", [[2, 4], [5, 1]]),
        ("Player 1  Player 2\n2 5\n4 1", [[2, 4], [5, 1]]),
        ("Joueur 2,Joueur 1\n5,2\n1,4", [[2, 4], [5, 1]]),
        ("Game,Ann,Bob\n1,2,5\n2,4,1", [[2, 4], [5, 1]]),
        ("Ann: A\nBob: 10\nQ\n3", [[14], [10, 12, 3]]),
        ("My deal\n2 5\n4 1", [[2, 5], [4, 1]]),
        ("1 3\n2 4", [[1, 3], [2, 4]]),
        ("Player 1: 1 K\nPlayer 2: 2 Q", [[1, 13], [2, 12]]),
        ("R D 9\nV 8 7", [[13, 12, 9], [11, 8, 7]]),
        ("К Д 9\nВ 8 7", [[13, 12, 9], [11, 8, 7]]),
        ("0 4 6\n9 3 2", [[0, 4, 6], [9, 3, 2]]),
        ("-1 −4 6\n9, -3, 2", [[-1, -4, 6], [9, -3, 2]]),
        ("-1-4-6\n9 - 3 - -2", [[-1, 4, 6], [9, 3, -2]]),
        ("2 4 | 5 | 1 3", [[2, 4], [5], [1, 3]]),
        ("p3: 1 3\np1: 2 4\np2: 5", [[2, 4], [5], [1, 3]]),
        ("Ann,Bob,Cy\n2,5,1\n4,,3", [[2, 4], [5], [1, 3]]),
        ("\n".join("23456789"), [[rank] for rank in range(2, 10)]),
    ],
)
def test_these_piles(text, piles):
    assert list(map(ranks, read_piles(text, len(piles)))) == piles


def test_a_deck_is_dealt_alternately():
    assert list(map(ranks, read_deck("2 5 4 1 3"))) == [[2, 4, 3], [5, 1]]
    assert list(map(ranks, read_deck("2 5 4 1 3", 3))) == [[2, 1], [5, 3], [4]]


@pytest.mark.parametrize(
    "word",
    [
        "Z",
        "--3",
        "0S",
        "Done",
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
        ("2\nK\n9\n\n2\n4\n7", "'2 K 9' v '2 4 7' or 'K 9' v '4 7'"),
        ("1,A,K\n2,Q,J", "'1 A K' v '2 Q J' or 'A K' v 'Q J'"),
        ("1\t2 4 3\n2\t5 1", "or '2 4 3' v '5 1'"),
        ("Ann: 3; 2 4 3\nBob: 2; 5 1", "or '2 4 3' v '5 1'"),
        ("  Ann Bob\n0 2 5\n1 4 1", "the rows or the columns"),
        ("flip Ann Bob\n1 2 5\n2 4 1", "the rows or the columns"),
        ("Table: 7\n2 4 3\n5 1\nSheet: 1", "unknown card 'Table:'"),
        ("Ann Bob\n2 5\n4 1", "the rows or the columns"),
        ("2 | 5\n4 | 1", "'2 5' v '4 1' or '2 4' v '5 1'"),
        ("player,count,cards\n1,3,2 4 3\n2,2,5 1", "the rows or the columns"),
        ("joueur,carte1,carte2\n1,2,4\n2,5,1", "found 3 piles"),
        ("Ann,Bob\nKign,5\n4,1\n3,2", "unknown card 'Kign'"),
        ("flip,p1,p2\n1,2,5\nTotal,2,5", "a total"),
        ("Ann: 7\nBob: 2 4\nCy: 5 1", "found 3 piles"),
        ("Player 1: 2\nPlayer 3: 5", "after 'Player 1:', 'Player 2:'"),
        ("Seed: 7\nDeck: 2 5 4", "unknown card 'Seed:'"),
        ("7\n2 4 3 | 5 1", "one pile or 2"),
        ("[[2, 4], [3]]\n[[5], [1]]", "one pile or 2"),
        ("Kign 4 3\nQuen 5 1", "unknown card 'Kign'"),
        ("AK 4\nQJ 5", "unknown card 'AK'"),
        ("Friday\n2 4 3\n5 1\nSheet 1", "unknown card 'Friday'"),
        ("1) A\n2) K\n\n1) Q\n2) J", "partly in brackets"),
        ("1 A\n2 K\n\n1 Q\n2 J", "numbered lines"),
        ("Monday, evening\n2,5\n4,1", "the rows or the columns"),
        ("As 7 D\n9 8 10", "diamonds or a Dame"),
        ("A H 9\n7 8", "a suit or a card"),
        ("T К\nД 9", "a ten or a Russian Ace"),
        ("R 1\nV 9", "a French Ace"),
        ("A 1 0\nK 9", "plain numbers"),
        ("A -3\nK 9", "plain numbers"),
        ("1-5\n6-10", "a run"),
        ("2-6\n7-9", "a run"),
        ("2,0;4,0\n5,0;1,0", "one number"),
        ("999 1,000\n5 1", "one number"),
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
