## Making a table for friends

friends-play = Play with friends
friends-need-server = Friends need a server
friends-no-server = This copy of Eldest lives on your device alone, so no one can join it. To play with friends, one of you opens a table on an Eldest server, and sends the others its link.
friends-go-to-server = Go to the server
friends-setup = { $title } with friends
friends-setup-intro = You get a link to send. Bots can fill any of the { $players } seats that stay empty.
friends-your-name = Your name
friends-name-needed = Give a name, so that the others know you.
friends-timer = Time for a move
friends-timer-help = When it runs out, a bot stands in.
friends-timer-none = None
friends-timer-30 = 30 s
friends-timer-120 = 2 min
friends-timer-day = A day
friends-allow-hints = Allow hints
friends-carry-on = Carry on from another game
# $seats is a list of seats' numbers, and $count how many.
friends-side-score =
    { $count ->
        [one] Seat { $seats }: score
       *[other] Seats { $seats }: score
    }
friends-score-whole = A score must be a whole number, in figures.
# A record is a saved game, in a file.
friends-from-record = Or from a record
friends-from-record-help = One for { $players } players. It brings its own rules and score.
friends-make = Make the table

## The lobby

friends-seats = The seats
friends-invite = Invite
friends-rematch-title = { $title }: the rematch
friends-seconds-each =
    { $count ->
        [one] There is one second for each move.
       *[other] There are { $count } seconds for each move.
    }
friends-minutes-each =
    { $count ->
        [one] There is a minute for each move.
       *[other] There are { $count } minutes for each move.
    }
friends-hours-each =
    { $count ->
        [one] There is an hour for each move.
       *[other] There are { $count } hours for each move.
    }
friends-days-each =
    { $count ->
        [one] There is a day for each move.
       *[other] There are { $count } days for each move.
    }
friends-hints-allowed = Hints are allowed.
friends-known-deal = This table starts from a record, so the host may know its first deal.
friends-shared-deals = Other tables may get the same deals.
friends-house-rules = House rules
friends-house-rule = { $option }: { $value }
friends-rule-on = { $option }: yes
friends-rule-off = { $option }: no
friends-read-rules = Read the rules
friends-choose-seat = Choose a seat to join { $host }.
friends-choose-any-seat = Choose a seat.
friends-full = The table is full. You can stay and watch.
friends-waiting-seats = Waiting for { $count } more to sit down.
friends-waiting-host = Everyone is here. Waiting for { $host } to start.
# $names is a list.
friends-waiting-ready = Waiting for { $names } to press Play again.
friends-start = Start the match
friends-start-anyway = Start without waiting

## Links

friends-invitation = Invitation link
friends-invitation-help = Whoever has it can take a free seat, or watch.
friends-the-invitation = The invitation
friends-other-device = Move to another device
friends-private-link = Your private link
friends-private-help = Open it on your other phone or computer, or save it. Anyone who has it can see your cards.

## The list of seats

# A button's name for a screen reader: what it does, and to whom or to which seat.
friends-about = { $action }: { $subject }
friends-seat = seat { $number }
friends-free-seat = Free seat
friends-you = { $name } (you)
# $strength is Random, Casual, Strong…
friends-bot = { $strength } bot
friends-host = Host
friends-connected = Connected
friends-not-connected = Not connected
friends-standing-in = A bot is standing in
# The partner's name, or friends-seat.
friends-with = With { $partner }
friends-score = Score { $score }
# Who sat here in the record that this table carries on from.
friends-former = Was { $name }
friends-from-deal = Plays from deal { $deal }
friends-ready = Ready
friends-watching = { $count } watching
friends-sit-here = Sit here
friends-take-seat = Take seat { $number }
friends-sit-down = Sit down
friends-add-bot = Add a bot
# Changes places with the next seat in the list.
friends-move-down = Move down
friends-back = I’m back
friends-bot-for-me = Let a bot play for me
friends-stand-in = Let a bot stand in
friends-leave = Leave
friends-leave-title = Give up your seat?
friends-leave-help = Someone else can then take it.
friends-leave-yes = Give up my seat
friends-free = Free the seat
friends-free-title = Free { $name }’s seat?
friends-free-help = Their link to it will stop working.
friends-free-bot-help = Someone who sits there plays from the next deal. Until the seat is filled, the table waits.
friends-make-host = Make host
friends-become-host = Become the host
friends-delete = Delete the table
friends-delete-title = Delete this table?
friends-delete-help = It is gone for everyone, with its record. This cannot be undone.
friends-delete-yes = Delete it

## At the table

friends-at-table = At this table
friends-people = People and links
friends-invite-someone = Invite someone
friends-download = Download the finished deals
friends-what-happened = Changes of seat
friends-sound = Sound
friends-sound-help = A chime on your turn, among friends.
# The browser tab's title.
friends-your-turn = ● Your turn · { $title }
# Three labels under a name on the table: keep them short.
friends-label-free = free seat
friends-label-stand-in = bot standing in
friends-label-away = away
friends-bot-playing = A bot is playing for you.
friends-your-deal-comes = You play from deal { $deal }. A bot finishes this one, and its cards stay hidden.
friends-seat-is-free = Seat { $number } is free: the invitation link lets someone take it.
friends-dropped = { $name } has lost the connection. The table waits.
friends-host-away = { $name }, the host, has been away a long time.
# Puts a notice away.
friends-seen = OK
friends-your-seconds =
    { $count ->
        [one] You have { $count } second
       *[other] You have { $count } seconds
    }
friends-their-seconds =
    { $count ->
        [one] { $name } has { $count } second
       *[other] { $name } has { $count } seconds
    }

## Taking a move back

friends-asks-take-back =
    { $count ->
        [one] { $name } asks to take back { $count } move.
       *[other] { $name } asks to take back { $count } moves.
    }
friends-allow = Allow
friends-refuse = Refuse
friends-waiting-take-back = Waiting for { $names } to allow a take-back.
friends-never-mind = Never mind

## A rematch

friends-rematch-waiting = A rematch is waiting: press Play again.
friends-rematch-watch = Watch the rematch

## Chat

friends-chat = Chat
friends-your-message = Your message
friends-send = Send
friends-only-players = Only players can write.
friends-said = { $name }: { $text }
# Goes to the chat.
friends-read-chat = Read
