"""How often bots keep each custom when they could break it: `python -m benchmarks.customs [GAME ...]`."""

import sys
from collections import Counter, defaultdict

import eldest
from eldest.bots import from_spec
from eldest.bots.customs import chances
from eldest.engine.match import position
from eldest.engine.phased_deal import PhasedDeal

GAMES = ("butifarra", "manillen", "don", "cinch")
BOTS = ("random", "casual", "instinct", "strong:iterations=200")
DEALS = 150


def rows(game: str) -> list[str]:
    """Every bot is asked in the same positions, which `instinct` plays through."""
    bots = {name: from_spec(name, 1) for name in BOTS}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in range(DEALS):
        match = eldest.new(game, seed=seed)
        while not match.results:
            view, deal = match.view(match.turn), position(match)
            assert isinstance(deal, PhasedDeal)
            arising = chances(deal) if view.phase == "play" else {}
            moves = {name: bot.choose(view) for name, bot in bots.items() if arising or name == "instinct"}
            for custom, cards in arising.items():
                kept = [name for name, move in moves.items() if cards >> move.code & 1]
                counts[custom.__name__.replace("_", " ")].update(["chances", *kept])
            match.play(moves["instinct"])
    title = eldest.new(game).game.title
    lines = []
    for name, count in sorted(counts.items()):
        shares = [f"{count[bot] / count['chances']:.0%}" for bot in BOTS]
        lines.append(f"| {title} | {name} | {count['chances']} | {' | '.join(shares)} |")
    return lines


if __name__ == "__main__":
    print("| Game | Custom | Chances |", " | ".join(f"`{name.partition(':')[0]}`" for name in BOTS), "|")
    print("|---" * (3 + len(BOTS)) + "|")
    for name in sys.argv[1:] or GAMES:
        print("\n".join(rows(name)), flush=True)
