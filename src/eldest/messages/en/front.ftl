## The front page

front-title = Eldest: traditional card games
front-welcome = Pull up a chair
front-tagline = { $count } traditional card games, against bots that never peek, or with your friends.
front-search = Find a game by any of its names
front-near = From your part of the world
front-rest = More games
front-all-games = All games
front-tally =
    { $count ->
        [one] { $count } game of { $total }
       *[other] { $count } games of { $total }
    }
front-none-fits = No game fits all of that.
front-none-named = No game here is called “{ $name }”.
front-also-called = Also called { $name }
# How many can play.
front-players-range = { $least } to { $most }
# For a screen reader. $players is "4", "2 to 7" or "3 or 4".
front-for-players = { $players } players
front-easy = Easy
front-medium = Medium
front-hard = Hard
front-families = Families of games
# $family is a name such as Don, Manille or Tarot.
front-family = The { $family } family
front-family-intro = These games are close relatives. Here is where each is played, and how it differs.
front-fault = That did not open
front-try-again = Try again
front-dealing = Dealing { $title }…

## Help me choose

front-choose = Help me choose
# The answer to all three questions below that narrows nothing.
front-any = Any
front-how-many = How many are you?
front-crowd = { $count }+
front-which-pack = Which pack do you own?
front-pack-french = Ordinary
front-pack-several = Several ordinary
front-pack-spanish = Spanish
front-pack-piedmontese = 78-card tarot
front-pack-bolognese = Bolognese tarot
front-how-hard = How hard?

## A game's dialog

front-play = Play against bots
front-question = Choose, and play against bots.
front-house-rules = House rules and bots
front-strength = The bots’ strength
front-read-rules = Read the rules

## A private link to a seat

front-dead-link = That private link no longer works. You still have your own seat.
front-whose-seat = Whose seat?
front-other-seat = That link is to { $theirs }’s seat. This browser already has the seat of { $mine } at this table, and keeps it either way.
front-play-as = Play as { $name }
front-stay-as = Stay as { $name }

## The list of my tables. $company is a list of the others' names, or front-others.

front-carry-on = Carry on
front-your-tables = Your tables
front-more-tables = { $count } more
front-finished-tables = { $count } finished
front-older-tables = Look for older tables
front-others = { $count } others
front-your-turn = Your turn
front-new-chat = New message
front-lobby = Waiting for players
front-rematch = A rematch is waiting
front-playing = Deal { $deal }, with { $company }. You have { $score }.
front-playing-alone = Deal { $deal }. You have { $score }.
front-won = You won on { $score }, with { $company }.
front-lost = You lost on { $score }, with { $company }.
front-drawn = A draw on { $score }, with { $company }.
front-download = Download the record of { $title }
front-forget = Forget this table of { $title }
front-forget-title = Your table of { $title }
front-give-up = Give up your seat
front-give-up-help = The others play on, and someone else can take it.
front-remove = Take it off this list
front-remove-help = The others keep it.
front-delete = Delete the table
front-delete-help = It is gone for everyone, with its record. This cannot be undone.
