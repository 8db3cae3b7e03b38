"""What the shim can ask of a tab. A function named `on_x` is the command `x`."""
