"""The catalogue: a package for each family, with all that is particular to it. Only this module names them."""

from eldest.games import don, manille, oh_hell, panguingue, pedro, peneech, tarot

FAMILIES = tuple(home.FAMILY for home in (don, pedro, manille, tarot, panguingue, peneech, oh_hell))
GAMES = tuple(game for family in FAMILIES for game in family.games)
