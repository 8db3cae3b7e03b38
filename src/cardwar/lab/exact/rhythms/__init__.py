"""Finding loops from their words of winners.

`search` tries `words`, and each that some cards can keep up is a `pattern`. `layered` counts its
loops, `basins` the deals that fall into them, and `census` checks that no deal is left over.
`building` makes a real deal from a pattern, and `played` finds the loop of a real deal.
"""
