"""What the page says before Python has started. The build writes these into the HTML."""

MESSAGES: dict[str, str | tuple[str, str]] = {
    "loading.landmark": "Starting up",
    "loading.progress": "Loading",
    "loading.retry": "Try again",
    "loading.no_script": "This game needs JavaScript. Turn it on, then load the page again.",
}
