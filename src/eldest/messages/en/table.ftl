### The browser table. Most of it must fit a phone 320 pixels wide, so shorter is better.
###
### Where a message has $who, $name is its subject, and $who says what the verb agrees with:
###   [you] the reader ($name is table-you)      [yours] the reader with others: "You and Cora"
###   [one] one other player                     [many] several others
### "A small card" is a picture of a card's corner, such as [K♠]. It has no gender or other forms.

## Seats and sides

table-you = You
table-seat = Seat { $number }
table-us = Us
table-them = Them
# A small label on the partner's name plate.
table-partner = partner
table-dealer = Dealer
# One letter, on the dealer's white button.
table-dealer-mark = D
# The next five go under a name, in about 11 letters.
table-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
table-tricks =
    { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
# Card points captured so far in this deal, by a player or by either side.
table-took = took { $points }
table-bid-and-won = bid { $bid }, won { $won }
# In Pidro: has no trumps left, and is out of the deal.
table-folded = folded
# Four cards that lie face down before a player in Blind Cinch.
table-blind-packet = +{ $count } blind
# For a screen reader, in a list: "Cora, your partner, 9 cards, to move".
table-your-partner = your partner
table-to-move = to move
table-seat-score = score { $score }

## The bar. Each of the first five stands under an icon: at most 9 letters.

table-menu = Menu
table-rules = Rules
table-scores = Scores
table-this-deal = This deal
table-undo = Undo
# For a screen reader: the name of the bar.
table-tools = Table

## The score and the facts, in small labels

table-score = Score
table-deal = Deal { $number }
table-deal-of = Deal { $number } of { $deals }
table-target = First to { $target }
# $name is what players call a match of this length: "Boom, to 101".
table-named-target = { $name }, to { $target }
table-no-trumps-yet = No trumps yet
table-no-trumps = No trumps
table-trumps = Trumps
table-trumps-are = { $suit } are trumps
# For a screen reader. The highest trumps follow.
table-trumps-rank = Trumps rank
table-trumps-are-ranking = Trumps are { $suit }, ranking
# Beside the trumps: who named them.
table-made-by =
    { $who ->
        [you] by you
       *[one] by { $name }
    }
table-bid-by =
    { $who ->
        [you] You bid { $bid }
       *[one] { $name } bid { $bid }
    }
table-forced-bid-by =
    { $who ->
        [you] You had to bid { $bid }
       *[one] { $name } had to bid { $bid }
    }
table-bid-all-by =
    { $who ->
        [you] You bid all the tricks
       *[one] { $name } bid all the tricks
    }
# The declarer must take $points, and wins or pays $stake.
table-needs =
    { $who ->
        [you] You: { $points } to make, for { $stake }
       *[one] { $name }: { $points } to make, for { $stake }
    }
# Oh Hell: the sum of the bids, and the tricks in the deal.
table-bids-so-far = { $total } of { $tricks } bid
# Points from a level deal, which the next winner gets.
table-carried = { $points } carried
table-widow = Widow
# $cards are small cards.
table-widow-shows = Widow { $cards }
# Under the card that was turned up to fix trumps.
table-turn-up = Turn-up
# A tag on the first card of a trick: at most 6 letters.
table-led = led
# Runs down the edge of a card that is a trump despite its suit: at most 6 letters.
table-trump-mark = trump

## Names for a screen reader

table-trick = The trick
table-choices = Your choices
table-your-hand = Your hand
table-nearest-hand = The nearest hand
table-card-face-down = A card, face down
table-card-is-trump = { $card }, a trump
table-bids = Bids
table-lower-bids = Lower bids
table-higher-bids = Higher bids

## What a screen reader announces

table-said-dealt =
    { $who ->
        [you] Deal { $number }. You dealt.
       *[one] Deal { $number }. { $name } dealt.
    }
# $task is a verb with what follows it: "play a card", "name trumps".
table-said-your-turn-to = Your turn to { $task }.
table-said-by = { $name }: { $text }
table-said-plays =
    { $who ->
        [you] You play { $card_the }.
       *[one] { $name } plays { $card_the }.
    }
table-said-takes-trick =
    { $who ->
        [you] You take the trick.
       *[one] { $name } takes the trick.
    }
table-said-turned-up = { CAPITAL($card_the) } is turned up.
table-said-scores =
    { $who ->
        [one] { $name } scores { $points }: { $reason }.
       *[many] { $name } score { $points }: { $reason }.
    }
table-said-taken-back = A move is taken back.

## The line above the hand: two lines of about 22 letters

table-your-turn = Your turn
# $task is a verb with what follows it: "play a card", "name trumps".
table-your-turn-to = Your turn to { $task }
table-your-play = Your turn to play
table-your-lead = Your lead
table-your-lead-makes-trumps = Your lead: its suit will be trumps
table-their-turn = { $name }’s turn
table-their-turn-blind = { $name }’s turn. You may not look at your cards yet.
table-takes-trick =
    { $who ->
        [you] You take the trick
       *[one] { $name } takes the trick
    }
table-sending = Sending your move…
table-your-bid = Your bid
table-must-bid = You must bid
table-your-bid-but-not = Your bid, but not { $bid }
table-how-many-tricks = How many tricks will you take?
table-name-trumps = Name trumps
table-choose =
    { $count ->
        [one] Choose { $count } card to discard
       *[other] Choose { $count } cards to discard
    }
table-choose-at-least =
    { $count ->
        [one] Choose { $count } card or more to discard
       *[other] Choose { $count } cards or more to discard
    }
table-choose-more = Choose { $count } more to discard
table-choose-any = Choose any cards to discard
table-chosen =
    { $count ->
        [one] { $count } card chosen
       *[other] { $count } cards chosen
    }
table-too-many = Too many: put { $count } back

## Notices

table-finding = Finding your table…
table-lobby-waits = Play starts when every seat is taken.
table-offline = The connection is lost. Trying again…
table-seat-lost = That seat is no longer yours, so you are watching.
table-no-such-game = This server has no game called { $game }.
table-face-down = Your cards stay face down for now.
table-it-is-your-turn-to = It is your turn to { $task }.
table-it-is-their-turn = It is { $name }’s turn.
table-sitting-out = You are out of this deal.
# A button: do not show the others' remaining moves one by one.
table-skip = Skip to its end

## Buttons. $card and $cards are small cards.

table-pass = Pass
table-done = Done
table-play-card = Play { $card }
# $signal is busso, volo or striscio.
table-play-card-with = Play { $card } { $signal }
table-bid = Bid
table-bid-number = Bid { $bid }
table-discard = Discard
table-discard-number = Discard { $count }
table-discard-cards = Discard { $cards }
table-keep-all = Keep them all
# These two choose the cards that are not trumps, to be discarded.
table-all-plain = All plain cards
table-lowest-plain = Lowest plain cards
# Advice: name this suit.
table-as-trumps = { $suit } as trumps
table-keep-hand = Keep my hand
table-let-partner-choose = Let partner choose
# How many cards to draw from the widow.
table-draw-count =
    { $count ->
        [0] None
       *[other] { $count }
    }
# The next four are small notes under a button's word.
table-double-note = double to ×{ $times }
table-declare-note = to take { $points } points
table-exchange-note =
    { $count ->
        [one] take the widow’s card
       *[other] take the widow’s { $count } cards
    }
table-draw-note = stake { $stake }

## What a player says, on the name plate

table-call-bid = Bid { $bid }
table-call-bid-all = All the tricks
# In Auction Manille: undertake to make the points alone.
table-call-declare = Declare
table-call-delegate = Partner chooses
table-call-double = Double
table-call-exchange = Exchange
# In Pidro: I have no trumps left.
table-call-fold = Fold
table-call-keep = Keep
table-call-redeal = Redeal
table-call-draw =
    { $count ->
        [0] Draw none
       *[other] Draw { $count }
    }
# $call is the game's word for a double: "Contro!"
table-exclaim = { $call }!
table-discard-count = Discard { $count }
table-discards-draws = Discard { $count }, draw { $drawn }
table-discards-showing = Discard { $count }, showing { $cards }
table-discards-showing-draws = Discard { $count }, showing { $cards }, draw { $drawn }

## Talk between partners, in Manille Parlée

table-talk-ask = Ask partner…
table-talk-tell = Tell partner…
table-talk-order = Order a lead…
table-talk-say = Say it
table-talk-back = Back
table-talk-or-lead = Lead, or talk first
table-talk-partner-asks = Partner asks what to lead
table-talk-partner-invites = Partner invites you to talk
table-talk-choose = Choose a suit, a rank, or both
table-talk-choose-order = Choose a suit, and a rank if you wish
table-talk-invite-lead = What shall I lead?
table-talk-invite-talk = Talk to me, partner.
table-talk-order-suit = Lead { $suit }.
table-talk-order-card = Lead { $card_the }.
table-talk-ask-suit = How many { $suit } have you?
table-talk-ask-rank = How many { $rank_plural } have you?
table-talk-ask-card = Have you got { $card_the }?
# The next three describe what the reader is about to tell their partner.
table-talk-tell-suit = Say how many { $suit } you hold.
table-talk-tell-rank = Say how many { $rank_plural } you hold.
table-talk-tell-card = Say whether you hold { $card_the }.
table-talk-answer-suit =
    { $count ->
        [0] I have no { $suit }.
        [1] I have one card in { $suit }.
       *[other] I have { $count } { $suit }.
    }
table-talk-answer-rank =
    { $count ->
        [0] I have no { $rank_plural }.
        [1] I have one { $rank }.
       *[other] I have { $count } { $rank_plural }.
    }
table-talk-answer-card =
    { $count ->
        [0] I haven’t got { $card_the }.
       *[other] I have got { $card_the }.
    }

## The menu

table-speed = Speed
table-speed-slow = Slow
table-speed-normal = Normal
table-speed-fast = Fast
table-speed-instant = Instant
table-four-colours = Four colours
table-four-colours-help = Blue diamonds and green clubs.
table-auto-play = Play forced cards for me
table-auto-play-help = When only one card is allowed.
table-leaving = If you leave, the table waits for you on the front page.
table-watching = You are watching. This page’s link brings you back.
table-all-games = All games
table-back = Back to the table

## Looking back

table-how-to-play = How to play { $game }
table-fetching-rules = Fetching the rules…
table-this-deal-title = This deal
table-moves = Moves
table-no-move-yet = None has been made yet.
table-last-trick = Last trick
table-last-trick-by =
    { $who ->
        [you] Last trick: You took it
       *[one] Last trick: { $name } took it
    }
table-no-trick-yet = None has been played yet.
table-trick-number = Trick { $number }
table-what-was-said = What was said
# A heading over the latest calls.
table-latest-words = Said
table-before-play = Before the play
table-your-discards = Your discards
table-turned-up = Turned up
table-trump-order = Trumps, from the top
table-captured = Captured so far
table-captures-tricks =
    { $tricks ->
        [one] { $name }: { $tricks } trick
       *[other] { $name }: { $tricks } tricks
    }
table-captures =
    { table-captures-tricks }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# In Don, "game" is a count of its own at the end of the deal.
table-captures-game = { table-captures }, { $game } towards game
table-scores-title = Scores
table-scores-to = Scores: first to { $target }
table-score-by-deal = Score by deal
# The head of the column of deals' numbers.
table-column-number = Deal
table-now = Now
table-choose-deal = Choose a deal to see how it was scored.
table-no-deal-yet = No deal has been finished yet.

## The end of a deal, and of a match

table-deal-over = Deal { $number } is over
table-all-passed = Everyone passed
# The bidder took as much as the bid, or did not.
table-made-it =
    { $who ->
        [you] You made it
       *[one] { $name } made it
    }
table-went-down =
    { $who ->
        [you] You went down
       *[one] { $name } went down
    }
table-win =
    { $who ->
        [you] You win!
        [yours] { $name } win!
        [many] { $name } win
       *[one] { $name } wins
    }
table-share-win =
    { $who ->
        [yours] { $name } share the win!
       *[many] { $name } share the win
    }
table-drawn = The match is drawn
table-nothing-scored = Nothing is scored.
# The head of the column of what each side won or lost.
table-column-deal = This deal
# To "go out" is to reach the target.
table-going-out = The order of going out
table-count-making =
    { $place ->
        [0] { $reason }, making { $score }
        [1] { $reason }, making { $score }: out first
        [2] { $reason }, making { $score }: out second
        [3] { $reason }, making { $score }: out third
       *[other] { $reason }, making { $score }: out too
    }
table-the-result = The result
table-next-deal = Next deal
table-play-again = Play again
