"""Cards, the working of sums, and why rules or a deal are refused."""

MESSAGES: dict[str, str | tuple[str, str]] = {}
