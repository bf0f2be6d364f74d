### The command line. Commands such as `eldest play --resume` are the same in every language.

cli-no-such-language = The language must be { $codes }, not { $typed }.
cli-option-form = An option is written KEY=VALUE, like { $example }, not { $typed }.
cli-in-file = { $file }: { $reason }
cli-warning = warning: { $warning }

## eldest games

cli-game = Game
cli-players = Players
cli-about = About
cli-learn-one = Learn one with `eldest rules GAME`, and play it with `eldest play GAME`.

## eldest count

cli-total = Total
cli-other-side = The other side

## Players and scores

cli-you = You
# Fifteen short first names of one word each, between spaces.
cli-bot-names = Ann Bob Cat Dan Eve Fay Gus Hal Ivy Joe Kit Liz Max Nan Oz
cli-seat = Seat { $seat }
cli-seats = Seats { $seats }
# "Ann and Cat: 12"
cli-labelled = { $label }: { $value }
cli-score = Score
cli-nobody-scores = Nobody scores.
cli-drawn = The match is drawn.

## eldest check

cli-dealt-by = Deal { $deal }, dealt by { $name }
cli-unfinished = Deal { $deal }, dealt by { $name }, is unfinished.
cli-next-move = Move { $move } is for { $name }.
cli-all-legal = Every move is legal.
cli-not-over = The match is not over.

## eldest review

cli-no-such-deal = There is no deal { $deal } to review: the record has moves for { $deals }.
cli-nothing-to-review = No choice has been made yet, so there is nothing to review.
# What the progress bar counts.
cli-hands = hands
cli-deal = Deal { $deal }
cli-move = Move
cli-player = Player
cli-played = Played
cli-strong-bot = Strong bot
cli-cost = Cost
cli-the-same = the same
cli-cost-and-error = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
cli-mistake = mistake
cli-too-close = too close to call
cli-mistakes = { $mistakes ->
    [0] { $name }: mistakes in 0 of { $choices } choices
   *[other] { $name }: mistakes in { $mistakes } of { $choices } choices, costing { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } points
}
cli-cost-explained = A cost is in points against the other sides, ± one standard error.

## eldest play

cli-another-game = { $file } is a game of { $game }. Leave out the game's name to resume it.
cli-no-such-seat = Your seat must be from 0 to { $last }, not { $seat }.
cli-order = The order of play is { $names }.
cli-partner = Your partner is { $names }.
cli-type-help = Type help for the commands.
cli-deal-of = { $deals ->
    [0] Deal { $deal }
   *[other] Deal { $deal } of { $deals }
}
cli-deal-over = Deal { $deal } is over.
cli-press-enter = Press Enter for the next deal.
cli-bot-failed = The bot in seat { $seat } failed. { $error }
cli-suggests = The strong bot suggests { $move }
cli-nothing-to-undo = You have made no move to take back.
cli-taken-back = You take back { $move }
cli-not-saved = The game could not be saved. Here is its record:
cli-record-is-in = The record is in { $file }
cli-to-go-on = Saved. To go on: eldest play --resume { $file }
cli-saved-in = Saved in { $file }
cli-cannot-save = Cannot save to { $file }: { $reason }.
cli-try-save = Try `save FILE`.
cli-backed-up = What was in { $file } is kept in { $backup }.

## The prompt. Examples of moves use the words of typed.ftl.

cli-your-turn = Your turn:
cli-your-turn-to = Your turn to { $task }:
cli-not-your-turn = It is not your turn.
cli-enter = (Enter)
cli-any-card = any card
cli-with-signals = { $cards }, alone or with { $signals }
cli-or = or
cli-range = { $least } to { $most }
cli-type-a-move = Type a move, or help.
cli-turn-over = Your turn is over before { $typed }, so none of that was done.
cli-help =
    Type a move: a card (10h, TH, ten of hearts) or words (bid 8, trump hearts).
    You can discard or show several cards in one line: discard 4c 2c 3s.
    If there is only one legal move, Enter makes it.

## Commands: the single words that a player may type, between commas. The help shows the first. English works too.

cli-command-help = help
cli-command-moves = moves
    .does = list the legal moves
cli-command-look = look, score, hand
    .does = show the table again
cli-command-history = history
    .does = show this deal so far
cli-command-hint = hint
    .does = ask what the strong bot would do
cli-command-undo = undo
    .does = take back your last move
cli-command-rules = rules
    .does = read the rules
cli-command-save = save
    .does = choose the file (every move is saved anyway)
cli-command-quit = quit, exit, q
    .does = leave; so do Ctrl-C and Ctrl-D
cli-file = FILE

## The table: the rows' labels, and what is in them

cli-to-target = (to { $target })
cli-bid = Bid
cli-bid-of = { $bid ->
    [all] { $name }, all
   *[other] { $name }, { $bid }
}
cli-bid-for-stake = { $name }, { $points } points, for a stake of { $stake }
cli-all-bids = Bids
cli-stakes = Stakes
cli-carried = Carried
cli-folded = Folded
cli-trumps = Trumps
cli-none = none
cli-turn-up = Turn-up
cli-widow = Widow
cli-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
cli-taken = Taken
cli-tricks = { $count ->
    [one] { $count } trick
   *[other] { $count } tricks
}
cli-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# Don's count towards "game".
cli-for-game = { $count } for game
cli-trick = Trick
cli-in-trick = { $winning ->
    [true] { $name } { $card } (winning)
   *[false] { $name } { $card }
}
cli-discard = Discard
cli-down-to = down to { $keep } cards, from { $held }
cli-hand = Hand

## What happens. $who is "You", "Ann", "You and Ann" or "Ann and Cat", and $person is then you, one, yours or
## several. $move is the cards or the number. It is empty if there are none to show.

cli-turned-up = { $card } is turned up
cli-scores = { $who } { $points }: { $item }
cli-deals = { $person ->
    [one] { $who } deals
   *[other] { $who } deal
}
cli-wins = { $person ->
    [one] { $who } wins.
   *[other] { $who } win.
}
cli-wins-match = { $person ->
    [one] { $who } wins the match.
   *[other] { $who } win the match.
}
cli-plays = { $person ->
    [one] { $who } plays { $move }
   *[other] { $who } play { $move }
}
cli-bids = { $person ->
    [one] { $who } bids { $move }
   *[other] { $who } bid { $move }
}
cli-passes = { $person ->
    [one] { $who } passes
   *[other] { $who } pass
}
cli-shows = { $person ->
    [one] { $who } shows { $move }
   *[other] { $who } show { $move }
}
cli-discards = { $person ->
    [one] { $who } discards { $move }
   *[other] { $who } discard { $move }
}
# $count cards unseen, and the $seen cards of $move face up.
cli-discards-unseen = { $person ->
    [one] { $who } discards
   *[other] { $who } discard
} { $count ->
    [one] a card
   *[other] { $count } cards
} { $seen ->
    [0] face down
   *[other] face down, and { $move }
}
cli-draws = { $person ->
    [one] { $who } draws { $move }
   *[other] { $who } draw { $move }
}
cli-keeps = { $person ->
    [one] { $who } keeps
   *[other] { $who } keep
}
cli-is-done = { $person ->
    [one] { $who } is done
   *[other] { $who } are done
}
cli-declares = { $person ->
    [one] { $who } declares
   *[other] { $who } declare
}
cli-doubles = { $person ->
    [one] { $who } doubles
   *[other] { $who } double
}
cli-folds = { $person ->
    [one] { $who } folds
   *[other] { $who } fold
}
cli-says = { $person ->
    [one] { $who } says “{ $move }”
   *[other] { $who } say “{ $move }”
}
cli-names-trumps = { $person ->
    [one] { $who } names { $suit } as trumps
   *[other] { $who } name { $suit } as trumps
}
cli-names-no-trumps = { $person ->
    [one] { $who } names no trumps
   *[other] { $who } name no trumps
}
cli-gets = { $person ->
    [one] { $who } gets { $move }
   *[other] { $who } get { $move }
}
cli-takes-trick = { $person ->
    [one] { $who } takes the trick
   *[other] { $who } take the trick
}
cli-gets-unseen = { $person ->
    [one] { $who } gets
   *[other] { $who } get
} { $count ->
    [one] a card
   *[other] { $count } cards
}
# The answer to a partner's question: how many such cards.
cli-holds = { $person ->
    [one] { $who } holds
   *[other] { $who } hold
} { $count ->
    [0] none
   *[other] { $count }
}
