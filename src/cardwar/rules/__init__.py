"""The house rules as plain values. `options` builds them from what people type."""

from cardwar.rules.choices import (
    MAX_CARDS,
    MAX_FLIPS,
    MAX_SEATS,
    MAX_SEED,
    NO_LIMIT,
    RANKS,
    Choice,
    Collect,
    Pickup,
    Short,
    War,
    Wins,
)
from cardwar.rules.presets import (
    BATAILLE,
    CLASSIC,
    LENGTHS,
    PIP,
    PRESETS,
    Rules,
    deck_size,
    shuffles,
)
from cardwar.rules.variants import Compare

__all__ = [
    "BATAILLE",
    "CLASSIC",
    "LENGTHS",
    "MAX_CARDS",
    "MAX_FLIPS",
    "MAX_SEATS",
    "MAX_SEED",
    "NO_LIMIT",
    "PIP",
    "PRESETS",
    "RANKS",
    "Choice",
    "Collect",
    "Compare",
    "Pickup",
    "Rules",
    "Short",
    "War",
    "Wins",
    "deck_size",
    "shuffles",
]
