"""The only importer of Numba."""
