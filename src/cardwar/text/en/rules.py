"""Cards, the working of sums, and why rules or a deal are refused.

In a refusal, the names of options and their values are what a link or a command spells, so they
stay as they are in every language.
"""

MINUS, TIMES = "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}"

CARDS = {
    "card.spades": "{rank} of spades",
    "card.hearts": "{rank} of hearts",
    "card.diamonds": "{rank} of diamonds",
    "card.clubs": "{rank} of clubs",
    "rank.number": "{number}",
    "rank.negative": MINUS + "{number}",
    "rank.jack": "Jack",
    "rank.queen": "Queen",
    "rank.king": "King",
    "rank.ace": "Ace",
    "rank.joker": "Joker",
    "letter.jack": "J",
    "letter.queen": "Q",
    "letter.king": "K",
    "letter.ace": "A",
}

VARIANTS = {
    "variant.high": "One card",
    "variant.high.how": "Each player turns over one card, and its rank is their score.",
    "variant.sum": "Adding",
    "variant.sum.how": "Each player turns over their cards and adds them: 9 and 7 make 16.",
    "variant.product": "Multiplying",
    "variant.product.how": (
        "Each player turns over their cards and multiplies them: 9 and 7 make 63."
    ),
    "variant.difference": "Taking away",
    "variant.difference.how": (
        "Each player turns over two cards and takes the smaller from the larger: 9 and 7 make 2."
    ),
    "variant.fraction": "Fractions",
    "variant.fraction.how": (
        "Each player turns over two cards and puts the smaller over the larger: 4 and 3 make 3/4."
    ),
    "variant.place": "Place value",
    "variant.place.how": (
        "Each player turns over their cards and reads them in that order as one number: "
        "4 and then 7 make 47."
    ),
    "variant.best-place": "Best number",
    "variant.best-place.how": (
        "Each player turns over their cards and arranges them into the best number they can: "
        "4 and 7 make 74, or 47 if the lowest wins."
    ),
}

# With three cards, `left` is the working of the first two.
WORKING = {
    "written.plus": "{left} + {right}",
    "written.minus": "{left} " + MINUS + " {right}",
    "written.times": "{left} " + TIMES + " {right}",
    "written.over": "{left}/{right}",
    "written.digits": "{left}{right}",
    "written.bracketed": "({number})",
    "spoken.plus": "{left} plus {right}",
    "spoken.minus": "{left} minus {right}",
    "spoken.times": "{left} times {right}",
    "spoken.over": "{left} over {right}",
    "spoken.digits": "{left}{right}",
    "spoken.negative": "negative {number}",
}

REFUSALS: dict[str, str | tuple[str, str]] = {
    "verbatim": "{text}",
    "refused.word": "{name} must be one of {words}, not {given}",
    "refused.option": "an option must be one of {words}, not {given}",
    "refused.number": "{name} must be a whole number from {low} to {high}, not {given}",
    "refused.either": "{name} must be {low} or {high}, not {given}",
    "refused.change": "write a change to a preset as in down=3, not {given}",
    "refused.deck-size": "a deck must have 2 to {most} cards, not {cards}",
    "refused.many-ranks": "more than 13 ranks need a number deck, but numbers is off",
    "refused.needs-numbers": "compare {compare} needs a number deck: add numbers",
    "refused.jokers": "compare {compare} cannot go with jokers, which have no number",
    "refused.low-beats-top": "compare {compare} cannot go with low-beats-top",
    "refused.below": "compare {compare} needs numbers of {bound} or more, but the deck has {rank}",
    "refused.above": "compare {compare} needs numbers of {bound} or less, but the deck has {rank}",
    "refused.up": (
        "compare {compare} turns up {count} card, not {up}",
        "compare {compare} turns up {count} cards, not {up}",
    ),
    "refused.up-either": "compare {compare} turns up {least} or {count} cards, not {up}",
    "refused.lowest": "lowest needs a number deck, but numbers is off",
    "refused.last-number": "a deck's numbers may go up to {most}, not {last}",
    "refused.low-jokers": "wins low cannot go with jokers, which are the highest cards",
    "refused.low-twice": "wins low cannot go with low-beats-top: the lowest card wins already",
    "refused.seats": "a deck of {cards} cards is too small for {seats} seats",
    "refused.pickups": "pickup names {orders} orders for {seats} seats: give one, or one for each",
}

MESSAGES: dict[str, str | tuple[str, str]] = {**CARDS, **VARIANTS, **WORKING, **REFUSALS}
