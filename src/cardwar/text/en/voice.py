"""What Pip says aloud. The clip of `LINES[occasion][i]` is web/sounds/{occasion}-{i}.mp3.

After changing a line, make its clip again: see docs/sounds.md.
"""

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMERALS = {str(number): word for number, word in enumerate(_NUMBERS, 1)}
_CARDS = _NUMERALS | {name: name for name in ("jack", "queen", "king", "ace")}
_ANIMALS = ("bear", "bunny", "cat", "fox", "frog", "panda")
_STICKERS = {
    "sun": "the sun",
    "rainbow": "a rainbow",
    "rocket": "a rocket",
    "strawberry": "a strawberry",
    "whale": "a whale",
    "balloon": "a balloon",
    "dinosaur": "a dinosaur",
    "cupcake": "a cupcake",
    "butterfly": "a butterfly",
    "train": "a little train",
    "moon": "the moon",
    "turtle": "a turtle",
    "ice-cream": "an ice cream",
    "bee": "a bumblebee",
    "boat": "a boat",
    "flower": "a flower",
    "owl": "a little owl",
    "kite": "a kite",
    "watermelon": "a watermelon",
    "octopus": "an octopus",
    "snail": "a snail",
    "mushroom": "a mushroom",
    "robot": "a robot",
    "unicorn": "a unicorn",
}

LINES: dict[str, tuple[str, ...]] = {
    "hello": ("Nice to see you!", "Hi! Let's play!", "Hello, friend!"),
    "deal": ("Here we go!", "Some for you, some for me!", "Let's play cards!"),
    "your-turn": ("Your turn!", "Tap your cards!", "Ready when you are!"),
    "you-win": ("That one's yours!", "You got it!", "Those are for you!", "You win that one!"),
    "pip-wins": ("That one's mine!", "I got that one!", "My cards!", "This one's for me!"),
    "tie-game": ("It's a tie! We both win!", "A tie! Well done, both of us!"),
    "you-win-game": ("You won the game!", "Hooray! You won!", "You're the winner! Well done!"),
    "pip-wins-game": ("I won! I love playing with you!", "I won this time! That was fun!"),
    "war": ("It's a war!", "A match! It's a war!", "The same! It's a war!"),
    "another-war": ("Another war!", "They match again!"),
    "lay": ("Tap to put them down!", "Put your cards down!"),
    **{f"count-{numeral}": (f"{word.title()}!",) for numeral, word in _NUMERALS.items()},
    "turn": ("Now turn one over!", "Now flip it!", "Ready? Turn it over!"),
    "you-win-war": ("You won the war!", "Wow! They're all yours!", "You get them all!"),
    "pip-wins-war": ("I won the war!", "These are all for me!"),
    "halfway": ("We're halfway there!", "Halfway already!"),
    "nearly-done": ("Nearly there!", "Just a few more!"),
    "last-flip": ("Last one!", "Here comes the last one!"),
    "shuffle": ("Time to shuffle!", "Mix them up!"),
    "sticker": ("A sticker for you!", "Look! A new sticker!"),
    "play-again": ("Shall we play again?", "Let's play again!"),
    "poke": ("That tickles!", "Hello there!", "Peekaboo!", "I'm so fluffy!", "You found me!"),
    "ask": ("Which is bigger?", "Which one is bigger?"),
    "ask-smaller": ("Which is smaller?", "Which one is smaller?"),
    "right": ("That's right!", "Yes! Well done!", "You did it!", "Good thinking!"),
    "try-again": ("Let's try again!", "Have another go!"),
    "help": ("Let's count the dots!", "Let's count together!"),
    "sound-on": ("I'm back!", "Hello again!"),
    "good-game": ("Good game!", "What a great game!"),
    **{f"animal-{name}": (f"Hello, {name.title()}!",) for name in _ANIMALS},
    **{f"sticker-{name}": (f"You got {thing}!",) for name, thing in _STICKERS.items()},
    **{
        f"{high}-beats-{low}": (f"{_CARDS[high].title()} beats {_CARDS[low]}!",)
        for place, high in enumerate(_CARDS)
        for low in list(_CARDS)[:place]
        if low != "1" or high in _NUMERALS  # a one is an ace in a game of numbers only
    },
    "joker-wins": ("The joker wins!",),
}
