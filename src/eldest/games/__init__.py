"""The rules of every game, a module for each family."""

from eldest.games import (
    auction_manille,
    butifarra,
    cinch,
    don,
    manille,
    oh_hell,
    ottocento,
    panguingue,
    parlee,
    pedro,
    peneech,
    scarto,
)

GAMES = (
    *don.GAMES,
    *pedro.GAMES,
    *cinch.GAMES,
    *manille.GAMES,
    *parlee.GAMES,
    *auction_manille.GAMES,
    *butifarra.GAMES,
    *scarto.GAMES,
    *ottocento.GAMES,
    *panguingue.GAMES,
    *peneech.GAMES,
    *oh_hell.GAMES,
)
