### Faults in a record. Keys and samples such as game = "don", hands, stock and [[deal]] are typed in English in
### every language, and stay as they are. $typed and $key are in quotation marks where they need them.

## Where the fault is. $reason is one or more whole sentences.

record-at-line = line { $line }: { $reason }
record-at-deal = deal { $deal } (line { $line }): { $reason }
record-at-move = deal { $deal }, move { $move } (line { $line }): { $reason }
record-in-hand = In the hand of { $who }, { $reason }
record-in-hands = In the hands, { $reason }
record-in-stock = In the stock, { $reason }

## A player, as $who

record-seat = seat { $seat }
record-named-seat = { $name } (seat { $seat })

## The file

record-not-text-or-bytes = A record is given as its text or its bytes, not as { $typed }.
record-too-large = The record is too large: the limit is { $megabytes } MB ({ NUMBER($bytes, useGrouping: "always") } bytes).
record-rich-text = This is rich text. Save the record as plain text.
record-document = This is a word processor's document or an archive. Save the record as plain text.
record-pdf = This is a PDF. Save the record as plain text.
record-damaged = This is not a text file, or it is damaged.

## Its syntax. $wanted is one of the record-want messages.

record-ends-early = The record ends where { $wanted } should be, so it may have been cut off.
record-unexpected = Expected { $wanted }, but found { $typed }.
record-unexpected-line-end = Expected { $wanted }, but found the end of the line.
record-want-line-end = the end of the line
record-want-heading = a heading such as [[deal]]
record-want-heading-end = { $brackets } to close the heading
record-want-pair = a line of the form key = value, such as game = "don"
record-want-value = the value of { $key }
record-want-item = an item of the list, or its closing ]
record-want-brace = a closing { "}" }
record-deals-twice = The deals are already given on line { $line }.
record-key-twice = { $key } is already given on line { $line }.
record-deal-line-missing = Is a [[deal]] line missing above it?
record-keep-one = Keep only one.
record-too-deep = There are more brackets within brackets than a record can have.
record-no-opening-quote = { $typed } has a closing quotation mark, but no opening one.
record-no-closing-quote = The text that starts here has no closing quotation mark.
record-text-cut-off = The text that starts here has no closing quotation mark, so the record may have been cut off.
record-list-cut-off = The list that starts here has no closing ], so the record may have been cut off.
record-list-unclosed = The list that starts here needs its closing ] before line { $line }.

## Values. $what is one of the record-what messages.

record-needs-text = { $what } must be a text in quotes, not { $typed }.
record-needs-number = { $what } must be a whole number, not { $typed }.
record-a-list = a list
record-a-table = a table
record-what-game = The game
record-what-format = The format
record-what-language = The language
record-what-players = The number of players
record-what-score = A score
record-what-name = A name
record-what-title = The title
record-what-date = The date
record-what-dealer = The dealer
record-what-hands = The hands
record-what-card = A card
record-what-move = A move
record-key-belongs-on-top = { $key } belongs at the top of the record, above [options] and [[deal]].
record-key-belongs-to-deal = { $key } belongs to a deal: put a line [[deal]] above it.
record-key-is-option = { $key } is an option: put it under a line [options], before the deals.
record-no-such-key = A record has no key { $key }.
record-no-such-deal-key = A deal has no key { $key }.
record-keys = Its keys are { $keys }.

## The heading

record-empty = The record is empty. It should start with a line such as game = "don".
record-no-game = The record does not name its game. It should start with a line such as game = "don".
record-newer-format = The record is in format { $format }, which is newer than this program: it reads up to format { $newest }. Upgrade Eldest to open it.
record-no-such-format = There is no format { $format }. Write format = { $newest }.
record-no-such-language = The language must be { $codes }, not { $typed }.
record-say-language = Or say at the top which language the cards are in, such as language = "fr".
record-players-listed = players is how many play, such as 4. Their names go in names = [...].
record-options-form = The options go under a line [options], one key = value to a line.
record-option-one-value = The option { $key } takes one value, not { $typed }.
record-names-count = names has { $count ->
    [one] { $count } name
   *[other] { $count } names
} for { $players } players.
record-one-for-each-seat = Give one for each seat.
record-one-for-each-seat-or-players = Give one for each seat, or write players = { $count } at the top.

## A deal

record-deal-form = Each deal starts with a line [[deal]], and has its keys below that.
record-deal-after-end = The match ended with deal { $deal }, so no deal can follow.
# $task is what the player must do, such as "play a card".
record-deal-unfinished = The deal stops after { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}, with { $who } to { $task }, but another follows it. Only the last deal may be unfinished.
record-no-dealer = The first deal must say who dealt it: add a line dealer = N, with a seat from 0 to { $last }.
record-no-such-dealer = The dealer must be a seat from 0 to { $last }, not { $typed }.
record-wrong-dealer = By the rules the dealer is now { $due }, not { $who }. Write dealer = { $seat }, or check whether a deal is missing.
record-no-hands = The deal has no hands = [...], so the record may have been cut off.
# $places is a list of the next two.
record-too-many-copies = { $card } is listed { $times ->
    [2] twice
   *[other] { $times } times
}, { $places }, but the pack has only { $copies }.
record-place-hand = in the hand of { $who }
record-place-stock = in the stock
record-not-listed = Not listed: { $cards }.
record-hand-size = The hand of { $who } has { $count ->
    [one] { $count } card
   *[other] { $count } cards
}, but each player is dealt { $size }.
record-later-cards = Any that are taken up later go in stock.
record-cards-count = hands lists { $count ->
    [one] { $count } card
   *[other] { $count } cards
}, but { $players } hands of { $size } make { $total }. Give each hand in quotes of its own: hands = ["...", "..."].
record-hands-count = hands lists { $count ->
    [one] { $count } hand
   *[other] { $count } hands
} for { $players } players.
record-stock-short = This move needs { $needed ->
    [one] { $needed } card
   *[other] { $needed } cards
} of the stock, but the record lists { $listed ->
    [0] none
   *[other] { $listed }
}. Give them in stock = "...", top first.
record-stock-left = The cards not listed are { $cards }.

## A move. The rule that it breaks follows as a sentence of its own.

record-match-won = The match is already won, so { $typed } is one move too many. Remove the moves from here on.
record-deal-over = The deal is already over, so { $typed } is one move too many. Is a [[deal]] line missing before it?
record-cannot-say = { $who } cannot say { $typed }.
record-no-such-move = { $who } says { $typed }, which is not a move in { $game }.
record-cannot-move = { $who } cannot make the move { $typed }.
record-revokes = { $who } revokes with { $card }.
record-cannot-play = { $who } cannot play { $card }.
record-out-of-turn = { $who } plays { $card } out of turn, unless a move is missing here: { $due } is to play.
record-already-played = { $who } cannot play { $card }, which was already played to trick { $trick }.
record-in-no-hand = { $who } cannot play { $card }, which is in nobody's hand.
