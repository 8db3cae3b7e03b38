"""What the page says before Python has started. The build writes these into the HTML."""

MESSAGES: dict[str, str | tuple[str, str]] = {}
