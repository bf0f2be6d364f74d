### Going back over a finished deal. $name is a player's name, or "You". $move, $played and $best are moves, such as "Play 5♥".

review-open = Review
review-open-deal = Review deal { $deal }
review-title = Review of deal { $deal }
review-own-before = This player’s move before
review-back = Back
review-forward = Forward
review-own-next = This player’s next move
review-place = { $at } of { $last }
review-slider = Move
review-slider-at = Move { $at } of { $last }
review-as-dealt = The cards as dealt
review-made = { $name }: { $move }
review-again = Try these cards again
review-from-start = from the start
review-from-before = from before this move
review-from-here = from here
# $change has its sign: +4
review-ends-at = The deal ends at { $change }.
review-step-through = Step through the deal, or drag along the chart.
review-not-judged = This move has not been judged yet.
review-trick-yours = The trick goes to you.
review-trick-theirs = The trick goes to { $name }.
review-only-move = The only move.
review-better =
    Better: { $best } (about { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }).
review-nothing-better = The bot finds nothing better.
review-too-close = Too close to call against: { $best }.
review-judging = Judging the moves: { $done } of { $count }…
review-legend-you = The score that you could expect
review-legend = The score that { $name } could expect
review-costliest = The costliest decisions
review-go-on = Go on judging
review-none =
    { $count ->
        [one] No clear mistake in { $count } choice.
       *[other] No clear mistake in { $count } choices.
    }
review-finding = Move { $number }: { $played }
review-cost =
    { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }
review-whose = Whose moves
review-how-judged = Each move is judged by what its player could see, not by the open cards. A cost is in points against the other sides.

## All the hands, each in a row. These are very short labels.

review-all-hands = All the hands
# In Pan: has left this deal.
review-dropped = dropped
review-score = score { $score }
review-bid-and-won = bid { $bid }, won { $won }
review-tricks =
    { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
review-dealer = dealer
# Under a card: it was led; it is winning the trick; both.
review-led = led
review-winning = best
review-led-winning = led, best
review-meld = Meld
review-discard = Discard: { $card }
review-no-discard = No discard
# In Pan: the card just drawn.
review-to-use = To use: { $card }

## Luck or play, for the whole deal. $expected and $change have their signs; $cost is in points.

review-luck-title = Luck or play?
review-luck-swing = After the first move the score to expect was about { $expected }. The deal ended at { $change }.
review-luck-sound = The play was sound.
review-luck-bad = With no clear mistake, that was bad luck and not bad play.
review-luck-kind = The cards were kind: the mistakes would cost about { $cost } on average.
review-luck-both = Mistakes account for about { $cost } of that. The rest was bad luck.
review-luck-play = That was play more than luck: the mistakes cost about { $cost }.

## Why a move was a mistake

review-why = Why?
review-why-title = Why another move is better
review-working = Playing both moves out…
review-against = { $played } against the better move, { $best }
review-no-reason = No one card or trick makes the difference: the better move simply scores more over many deals.
# Counters are the cards that score.
review-whereabouts = Where the counters probably lay
review-holder = { $card } with { $name }: { NUMBER($percent) } in 100
review-layout = One likely layout, played both ways
review-layout-help = These are not the true cards, but one way they could lie, given what the player had seen. The bots play the rest.
# A column's head, under the move. $change has its sign.
review-line-ends = Ends at { $change }
