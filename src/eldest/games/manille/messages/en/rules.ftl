### The Manille family. A game's message is its summary; `-place` says where it is played and how it differs.

manille-game-manille = The old café game of France: Tens are top, and you must win the trick if you can.
manille-game-manille-title = Manille
manille-game-manille-place = France: partners play in silence, and the dealer's last card makes trumps.
manille-game-parlee = Manille with table talk allowed: ask your partner anything, but the opponents hear too.
manille-game-parlee-title = Manille Parlée
manille-game-parlee-place = France: the leader may first question his partner aloud.
manille-game-auction-1 = Declare, name trumps and play alone. The fewer cards you draw, the higher the stake.
manille-game-auction-1-title = Auction Manille 1
manille-game-auction-1-place = France, for three to seven: the first to declare plays alone, for a fixed stake.
manille-game-auction-2 = Bid the points that you can take alone against the table, with trumps or without.
manille-game-auction-2-title = Auction Manille 2
manille-game-auction-2-place = France, for three to seven: the highest bidder plays alone, with no widow.
manille-game-auction-3 = Auction Manille with a tempting widow, part of it face up.
manille-game-auction-3-title = Auction Manille 3
manille-game-auction-3-place = France, for three to seven: the highest bidder plays alone, and may take the widow.
manille-game-butifarra = Catalonia's partnership game, with the Spanish pack, strict play and three doubles.
manille-game-butifarra-title = Butifarra
manille-game-butifarra-place = Catalonia: 48 Spanish cards with the Nine on top, and the dealer chooses trumps or delegates.
manille-game-manillen = The café game of West Flanders: the dealer picks trumps, and the others may knock to double.
manille-game-manillen-title = Manillen
manille-game-manillen-place = West Flanders and the north of France: the dealer chooses trumps, and a deal has 60 points.
manille-game-malilla = Manille's ancestor, alive in Mexico: forty cards, Sevens on top, and the turn-up scores.
manille-game-malilla-title = Malilla
manille-game-malilla-place = Mexico: 40 Spanish cards with the Seven on top, and the turn-up scores for the dealer.

manille-option-scoring = What a deal scores: 1 for the winners, all points, or points over 34.
manille-option-scoring-title = Scoring
manille-option-scoring-deals = Deals won
manille-option-scoring-points = All points
manille-option-scoring-excess = Points over 34
manille-option-tariff = The stake when the declarer draws no card, one, two, and three or more.
manille-option-tariff-title = Tariff
manille-option-doubles = The score is doubled for bidding every trick, and for leaving the widow.
manille-option-doubles-title = Doubles
# In Catalonia the eastern style is "obligada", and the western "lliure".
manille-option-style = In the eastern style, a card that does not take the lead must be your lowest, or a counter for partner.
manille-option-style-title = Style
manille-option-style-eastern = Eastern
manille-option-style-western = Western
# To load a trick is to put a counter on it.
manille-option-second-loads = In the eastern style, whoever plays second may give a counter when following suit too.
manille-option-second-loads-title = Second hand may load
manille-option-most-doubles = The doubling ends at so many doubles. With 0 nobody is asked.
manille-option-most-doubles-title = Most doubles
manille-option-delegate = The dealer may leave the choice of trumps to his partner, as in the north of France.
manille-option-delegate-title = The dealer may delegate
manille-option-undertrump = A lower trump may be played freely to a trick that has been trumped.
manille-option-undertrump-title = Undertrumping
manille-option-carry = After a deal that ends 30 each, the next counts double.
manille-option-carry-title = Double after a level deal
manille-option-free-sevens = The Seven of a suit that has not been led may be thrown like any card.
manille-option-free-sevens-title = Free Sevens

manille-preset-best-of-three-deals = Best of three deals
manille-preset-points-to-100 = Points to 100
manille-preset-points-to-200 = Points to 200
manille-preset-excess-to-50 = Excess to 50
manille-preset-eastern = Eastern
manille-preset-western = Western
manille-preset-tournament = Tournament
manille-preset-free-tournament = Free tournament
manille-preset-girona = Girona
# Manillen's own names for a match to 101, and to 61.
manille-preset-boom = Boom
manille-preset-halve-boom = Halve boom

manille-bad-tariff = The option tariff must be four whole numbers from 1 to { NUMBER($most, useGrouping: "always") }, written like '4-3-2-1', not { $value }.

## Calls, in each game's own words. They are buttons, and items of the score.

manille-botifarra = Botifarra
manille-contro = Contro
manille-recontro = Recontro
manille-sant-vicenc = Sant Vicenç
manille-meegaan = Meegaan
manille-tegenkloppen = Tegenkloppen
manille-third-double = Third double
# Taking every trick.
manille-capote = Capote!

## Moves. What stands in quotes is typed just so.

manille-task-talk = talk or lead
manille-task-reply = tell or ask your partner something
manille-task-order = tell your partner what to lead
manille-task-draw = say how many cards you will draw from the widow
manille-task-exchange = exchange with the widow or keep your hand
manille-expect-talk = Lead a card, or first say 'tell' or 'ask' with a fact such as 'suit H', 'rank K' or 'card KH', or 'invite talk' or 'invite lead'.
manille-expect-reply = Your partner has invited you to talk: say 'tell' or 'ask' with a fact such as 'suit H', 'rank K' or 'card KH'.
manille-expect-order = Your partner asks what to lead: say, for instance, 'order suit H' or 'order card KH'.
manille-one-turn-of-talk = There is one turn of talk before each lead, and the leader starts it.
manille-lead-as-ordered = You must lead what your partner ordered: you hold { $cards }.
manille-lowest = A card that does not take the lead must be your lowest of its suit: you hold { $cards }.
manille-lowest-or-a-counter = A card that does not take the lead must be your lowest of its suit, or a counter: you hold { $cards }.
manille-no-undertrumping = The trick has been trumped, and you may not play a lower trump while you have another card: you hold { $cards }.
manille-keep-the-malilla = You may not throw the Seven of a suit that has not been led while you have another card: you hold { $cards }.

## Items of the score

manille-counters = Counters
manille-tricks = Tricks
manille-points-taken = Points taken
manille-excess = { $points } points, less { $half }
manille-the-deal = The deal, by { $more } points to { $fewer }
manille-doubled-for-botifarra = Doubled for botifarra
manille-doubled-for-no-trumps = Doubled for no trumps
manille-level-carries = Level, so the next deal counts double
manille-doubled-after-level = Doubled after a level deal
# The card that is turned for trumps.
manille-turn-up = Turn-up
manille-needed = Needed { $needs } and took { $took }
manille-paid-the-declarer = Paid to the declarer
manille-won-from-the-declarer = Won from the declarer
manille-bid = Bid { $bid } and took { $took }
manille-bid-all = Bid all { $tricks } tricks and took { $took }
manille-doubled-for-all = Doubled for bidding every trick
manille-doubled-for-keeping = Doubled for keeping the hand
