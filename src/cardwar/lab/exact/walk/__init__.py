"""Counting deals by walking back through positions.

`endings` is the job, and `walker` runs one piece of it. `paired`, `uneven`, `orders` and `longest`
are the kernels, which keep all that they know in a `workspace`.
"""
