"""Cards, moves, tricks, auctions, deals, matches and views. Nothing here knows a game by name."""
