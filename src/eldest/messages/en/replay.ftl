### The page that opens a record: a match written down as text.

replay-title = Open a record
replay-about = See a saved or typed game’s score, or its first fault, and replay each deal. Up to { $kilobytes } kB. What you type is kept in this browser, and nowhere else.
replay-choose-file = Choose a file
replay-paste = Or paste the record
replay-check = Check it
replay-example = Try an example
replay-checking = Checking…
replay-nothing-given = Choose a file, or paste a record first.
replay-unreadable = That file could not be read.
replay-file-too-large = That file is too large: the limit here is { $kilobytes } kB.
replay-too-large = That record is too large: the limit here is { $kilobytes } kB.

## The verdict

replay-first-fault = The first fault
replay-go-to-line = Go to line { $line }
replay-seat = Seat { $seat }
replay-score-before = The score before the fault:
replay-all-legal = Every move is legal.
replay-not-over = The match is not over.
replay-drawn = The match is drawn.
replay-won = { $count ->
    [one] { $names } wins.
   *[other] { $names } win.
}
replay-deal = Deal { $deal }:
replay-nothing-scored = Nothing is scored.
replay-replay = Replay deal { $deal }
# $task is like "play a card".
replay-unfinished = Deal { $deal } stops before move { $move }, with { $name } to { $task }.
replay-see-table = See the table at that point

## How to write one. The keys, such as game and hands, are typed in English in every language.

replay-how = How to write a record
replay-how-intro = After a game with real cards, write down who held what and what was played, like this:
replay-key-game = The game’s name. Add players if the game is for more than one number, and options for any house rules.
replay-key-names = Everyone’s name, in the order of play. You may leave it out.
replay-key-language = Add language = "fr" or "nl" if you write V for a card: it is a Jack in French, and a Queen in Dutch.
replay-key-deal = Starts each deal. Only the last may be unfinished.
replay-key-dealer = Who dealt: a name, or a number counted from 0.
replay-key-hands = Each player’s cards as they were dealt, in the same order as the names.
replay-key-stock = Any other cards that were turned up or drawn, the top one first.
replay-key-moves = Every bid and card in order, such as bid 8, pass, trump hearts, discard 4C, AH.
# Give examples in your own language, and its own names for the cards.
replay-how-cards = A card is its rank and suit: AH, 10♥ or ten of hearts. Names in Catalan, Spanish, French, Italian and Dutch work too, with or without accents.
replay-how-saved = A table’s menu can download the record of its finished deals, which is a good model to copy.
