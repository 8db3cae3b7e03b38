"""Finding loops from their words of winners."""
