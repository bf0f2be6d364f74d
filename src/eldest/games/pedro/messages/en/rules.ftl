### Pedro and Cinch. A game's message is its summary; `-place` says where it is played and how it differs.

pedro-game-sancho-pedro = Bid to pitch trumps, then fight over the Five and the Nine. Six cards, and quick.
pedro-game-sancho-pedro-title = Sancho Pedro
pedro-game-sancho-pedro-place = The old American game: six cards, no draw, and the first lead makes trumps.
pedro-game-dom-pedro = Sancho Pedro with one more prize: the Three of trumps, the Dom.
pedro-game-dom-pedro-title = Dom Pedro
pedro-game-dom-pedro-place = From the American books: the Three of trumps counts too.
pedro-game-snoozer = Pedro with the Joker: the weakest trump of all, and worth fifteen.
pedro-game-snoozer-title = Snoozer
pedro-game-snoozer-place = From the American books: the Joker is added, and the game is to 100.
pedro-game-pedro-sancho = Also called Nine-Five: name trumps, lead one, and hope that the counters were dealt.
pedro-game-pedro-sancho-title = Pedro Sancho
pedro-game-pedro-sancho-place = The United States: trumps are named, and only the Ace and the Two are High and Low.
pedro-game-louisiana-pedro = Pedro as the bayou plays it: bid seven or more, catch both Fives, and the bidder goes out.
pedro-game-louisiana-pedro-title = Louisiana Pedro
pedro-game-louisiana-pedro-place = South Louisiana, round Thibodaux and Houma: partners, two Fives, a draw, and bids from 7.
pedro-game-pidro = Finland's Pedro: only trumps are played, and whoever runs out must fold.
pedro-game-pidro-title = Pidro
pedro-game-pidro-place = Ostrobothnia, in Finland: partners, two Fives, bids from 6, and no plain card is ever played.
pedro-game-cinch = Two Fives worth five each, a fresh draw, and a partner to bring them home.
pedro-game-cinch-title = Cinch
pedro-game-cinch-place = The United States: partners, nine cards each, then a discard and a draw to six.
pedro-game-blind-cinch = Cinch in which you bid on nine cards, with four more waiting face down.
pedro-game-blind-cinch-title = Blind Cinch
pedro-game-blind-cinch-place = From the American books: everyone alone, with a blind packet in place of the draw.
pedro-game-widow-cinch = Cinch for six, with a widow of four cards for the highest bidder.
pedro-game-widow-cinch-title = Widow Cinch
pedro-game-widow-cinch-place = From the American books: six players, with a widow in place of the draw.

pedro-option-teams = Players sitting opposite are partners.
pedro-option-teams-title = Partners
pedro-option-hand-size = How many cards each player is dealt.
pedro-option-hand-size-title = Cards each
pedro-option-dom = The Three of trumps, the Dom, counts 3.
pedro-option-dom-title = The Dom
# To be set back is to lose points for a failed bid.
pedro-option-set-back = What a failed bidder loses: the points taken, or the bid.
pedro-option-set-back-title = Set-back
pedro-option-set-back-taken = The points taken
pedro-option-set-back-bid = The bid
pedro-option-full-deal = The whole pack is dealt, and each player discards down to six.
pedro-option-full-deal-title = Deal the whole pack
pedro-option-scoring = Score the difference between two sides, or what each took, with a failed bidder set back.
pedro-option-scoring-title = Scoring
pedro-option-scoring-difference = By difference
pedro-option-scoring-set-back = With set-backs
pedro-option-low = Who scores the Two: whoever captures it, or held it.
pedro-option-low-title = The Two
pedro-option-low-capturer = Whoever captures it
pedro-option-low-holder = Whoever held it
pedro-option-least-bid = The lowest bid. If the others all pass, the dealer must bid at least that.
pedro-option-least-bid-title = Lowest bid
pedro-option-following = What may be played to a plain lead: that suit or a trump, that suit alone, or any card.
pedro-option-following-title = Following
pedro-option-following-follow-or-trump = Follow suit or trump
pedro-option-following-follow = Follow suit
pedro-option-following-free = Cutthroat: any card
pedro-option-slam = A bid of 14 that is made scores 28.
pedro-option-slam-title = Slam

pedro-preset-as-published = As published
pedro-preset-as-most-tables-play = As most tables play
pedro-preset-partners-by-difference = Partners, by difference
pedro-preset-partners-with-set-backs = Partners, with set-backs
pedro-preset-everyone-alone = Everyone alone
pedro-preset-thibodaux = Thibodaux
pedro-preset-houma = Houma

pedro-hand-too-big = With { $players } players, each can be dealt from { $least } to { $most } cards, not { $size }.
pedro-teams-need-four = In { $game }, teams needs 4 players, not { $players }.
pedro-difference-needs-two = Scoring by difference needs two sides, and there are { $sides }: use 'set_back'.

## Moves

# To fold is to drop out of the deal, having no trump left.
pedro-task-trump-or-fold = play a trump or fold
pedro-never-discard-a-counter = You must keep { $card }: a counter may never be discarded.
pedro-keep-trumps = You must keep { $card }: a trump may be discarded only from a hand of more than six cards that are all trumps.
pedro-keep-counters = You must keep { $card }: a counter may not be discarded.
pedro-keep-last-trump = You must keep { $card }: it is your last trump, and you have to lead one.
pedro-lead-a-trump = The bidder must lead a trump first: you hold { $cards }.
pedro-only-trumps = Only trumps are played: you hold { $cards }.
pedro-cannot-fold = You may fold only when you have no trump: you hold { $cards }.
pedro-must-fold = Only trumps are played, and you have none: you must fold.

## The counters, by their names at the table: the highest and lowest trumps, the Jack, the Ten, the Five, and so on.

pedro-high = High
pedro-low = Low
pedro-jack = Jack
pedro-game = Game
pedro-pedro = Pedro
# The other Five of the trump colour.
pedro-off-five = Off-five
pedro-sancho = Sancho
pedro-dom = Dom
pedro-snoozer = Snoozer

## Items of the score

pedro-made = Bid { $bid } and made it
pedro-set-back = Set back: bid { $bid } and took { $took }
# First to reach the target.
pedro-out-first = Out first, with this card
pedro-points-taken = Points taken
pedro-bid-failed = The bid of { $bid } failed, with { $took }
pedro-difference = The difference: { $more } less { $fewer }
pedro-slam = Slam: bid all fourteen, and took them
# The bidder's side wins the match, whichever has more points.
pedro-bidder-goes-out = The bidder goes out
pedro-both-past-the-target = Both sides have reached the target, so they play on
