"""Counts, loops and endless deals, without playing them all. docs/methods.md has the arguments.

`study` says which game is meant: always two players. `walk` counts deals, and `rhythms` finds
loops. Both work on unnamed cards; where real cards are played, the engine plays them.
"""
