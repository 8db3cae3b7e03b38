"""A deal, made ready for the kernels of one back end."""

from typing import Any

from cardwar.engine.deals import Deal
from cardwar.engine.house import house_of
from cardwar.engine.table import COUNTERS
from cardwar.lab.jit import Backend
from cardwar.lab.jit.backend import Kernel


class Seating:
    def __init__(self, deal: Deal, backend: Backend) -> None:
        self.backend = backend
        self.house = house_of(deal.rules)
        self.table = backend.load(deal.table(), COUNTERS)
        self.memo = backend.load(deal.table(), COUNTERS)

    def run(self, kernel: Kernel, *arguments: object) -> Any:
        """Call a kernel whose first arguments are the house, the table and the memo."""
        # Three compilations serve all rules: one card against one, other games for two, and games
        # for more.
        house = self.house
        always = ["seats"] if house.seats == 2 else []
        if (house.seats, house.up) == (2, 1):
            always += ["up"]
        return self.backend.bind(kernel, self.house, always)(self.table, self.memo, *arguments)
