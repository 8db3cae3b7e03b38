"""Counts, loops and endless deals, without playing them all."""
