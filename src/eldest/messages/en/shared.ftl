## The band at the top of every page. Keep the five links short: they share one line on a phone.

# The product's name.
shared-eldest = Eldest
# A browser tab's title.
shared-page-title = { $title } · Eldest
# Names the group of links, for a screen reader.
shared-site = Site
shared-play = Play
shared-rules = Rules
shared-sheet = Score sheet
# The page that adds up the points in a pile of cards.
shared-counter = Counter
# A record is a saved game.
shared-replay = Open a record
# Keep it on one line, with no braces: an old browser reads it without Fluent.
shared-old-browser = This browser is too old for Eldest. It needs iOS 15.4 or later on an iPhone or iPad, and elsewhere a browser from 2023 or later.

## Requests

shared-sending = Sending…
# $fault is a whole sentence.
shared-trying-again = { $fault } Trying again…
shared-unreachable = The server cannot be reached just now.
shared-status = The server answered { $status }.
shared-gone = This is no longer on the server.

## Dialogs

shared-close = Close
shared-cancel = Cancel

## Links to hand to others

shared-copy = Copy
shared-copy-link = Copy: { $label }
shared-copied = The link is copied.
shared-selected = The link is selected: copy it.
# Opens the phone's own menu for sharing.
shared-send-link = Send the link…
shared-device-only = This copy of Eldest lives on your device alone. To share with other phones, you need an Eldest server.
shared-qr = { $about }, as a QR code

## House rules

shared-players = Players
shared-presets = Usual ways to play
shared-standard-rules = Go back to the standard rules
# $help is a whole sentence.
shared-such-as = { $help } Such as { $examples }.
# $option is the title of a house rule.
shared-option-range = “{ $option }” must be from { $least } to { $most }.
shared-option-whole = “{ $option }” must be a whole number, in figures.

## Bots, by strength

shared-bot-random = Random
shared-bot-casual = Casual
# It plays at once, without thinking ahead.
shared-bot-instinct = Instinct
shared-bot-strong = Strong
# The name of someone who has not given one.
shared-player = Player

## A cribbage board, for a screen reader

shared-board = Cribbage board
shared-board-side = { $name } { $score }
# $standing is a list of sides with their scores.
shared-board-standing = Cribbage board: { $standing }. Game is { $target }.
