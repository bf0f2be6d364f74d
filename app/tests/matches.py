"""Run as it stands both here and in the browser, so it imports nothing of the tests'."""

import eldest

DEALS = 2
MOST_MOVES = 400
STRONG_MOVES = 6


def record_of(game: str, seed: int) -> str:
    match = eldest.new(game, seed=seed)
    # A count of playouts, since a limit of time would give each machine a move of its own.
    strong, casual = eldest.bot("strong", seed=seed, iterations=100), eldest.bot("casual", seed=seed)
    for made in range(MOST_MOVES):
        if match.turn is None or match.deal_number > DEALS:
            break
        bot = strong if made % 5 == 0 and made < 5 * STRONG_MOVES else casual
        match.play(bot.choose(match.view(match.turn)))
    return match.record()
