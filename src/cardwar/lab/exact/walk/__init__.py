"""Counting deals by walking back through positions."""
