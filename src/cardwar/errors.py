"""The errors that are the user's to mend. Each message is one line that names the cause."""


class CardwarError(ValueError):
    """Input that cardwar cannot use."""


class RulesError(CardwarError):
    """An option that is unknown, out of range, or at odds with another."""


class GameOverError(CardwarError):
    """A flip asked of a game that has ended."""
