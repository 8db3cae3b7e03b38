"""Makes the clips in web/sounds: see docs/sounds.md."""
