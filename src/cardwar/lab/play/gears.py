"""For `lab.exact.rhythms.played`, which can name the gears of `lab.jit` itself."""

from cardwar.lab import jit as Gear

__all__ = ["Gear"]
