"""Club nights, leagues and tournaments, as plain logic over a list of entries that only grows.

`Event` is what the entries have made. A function of `changes` or `pairing` returns the next entry, or refuses.
"""
