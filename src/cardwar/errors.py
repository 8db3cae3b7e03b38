"""The errors that are the user's to mend. Each is one line that names the cause."""

from cardwar.text import Message


class CardwarError(ValueError):
    """Input that cardwar cannot use. Raise it with a `Message` if a player may read it."""

    @property
    def message(self) -> Message:
        cause = self.args[0] if self.args else ""
        if isinstance(cause, CardwarError):
            return cause.message
        return cause if isinstance(cause, Message) else Message("verbatim", text=str(self))


class RulesError(CardwarError):
    """An option that is unknown, out of range, or at odds with another."""


class GameOverError(CardwarError):
    """A flip asked of a game that has ended."""
