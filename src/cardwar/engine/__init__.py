"""The one rule: plain functions over integer buffers, for Pyodide and Numba alike."""
