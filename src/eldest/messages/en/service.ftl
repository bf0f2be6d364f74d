### What the server, or the app, says when it refuses a request, and the notices at a table.
### $kind is "table", "sheet" (a score sheet) or "event" (a club night or tournament).

## Tables, sheets and events.

service-no-such-document =
    { $kind ->
       *[table] There is no such table here. Check the link.
        [sheet] There is no such sheet here. Check the link.
        [event] There is no such event here. Check the link.
    }
service-unreadable =
    { $kind ->
       *[table] This version of Eldest cannot read this table.
        [sheet] This version of Eldest cannot read this sheet.
        [event] This version of Eldest cannot read this event.
    }
service-too-many-changes =
    { $kind ->
       *[table] This table has had { NUMBER($count, useGrouping: "always") } changes, which is the limit.
        [sheet] This sheet has had { NUMBER($count, useGrouping: "always") } changes, which is the limit.
        [event] This event has had { NUMBER($count, useGrouping: "always") } changes, which is the limit.
    }
service-changed-in-store =
    { $kind ->
       *[table] This table has changed in the database. Try again.
        [sheet] This sheet has changed in the database. Try again.
        [event] This event has changed in the database. Try again.
    }
service-link-holds-no-place =
    { $kind ->
       *[table] This link holds no place at this table, or no longer does.
        [sheet] This link holds no place at this sheet, or no longer does.
        [event] This link holds no place at this event, or no longer does.
    }
service-too-many-watchers =
    { $kind ->
       *[table] This table takes { $most } watchers.
        [sheet] This sheet takes { $most } watchers.
        [event] This event takes { $most } watchers.
    }
# A browser's tabs.
service-too-many-tabs =
    { $kind ->
       *[table] This table takes { $most } tabs.
        [sheet] This sheet takes { $most } tabs.
        [event] This event takes { $most } tabs.
    }
service-too-many-new =
    { $kind ->
       *[table] Too many new tables: the limit is { $most } an hour.
        [sheet] Too many new sheets: the limit is { $most } an hour.
        [event] Too many new events: the limit is { $most } an hour.
    }
service-too-many-open =
    { $kind ->
       *[table] The server is full: it takes { $most } open tables.
        [sheet] The server is full: it takes { $most } open sheets.
        [event] The server is full: it takes { $most } open events.
    }
service-place-given-up = This place has been given up, or handed to someone else.
service-connect-again = Connect again.
service-only-scorer = Only the scorer's own link can change this sheet.

## Making a table.

service-game-or-record = Give a game, or a record to go on from.
service-record-has-options = A record has its own options and scores, so leave those out.
service-record-of-other-game = That record is of { $game } for { $players } players.
service-record-is-over = That match is over, so there is nothing left to play.
# Leave "human" and "seats" as they are: a program writes them.
service-needs-human-seat = One of the seats must be "human": that one is yours.
service-wrong-seat-count = The match is for { $players } players, but seats lists { $seats }.
service-not-an-option = '{ $name }' is not an option of any game.
service-option-too-large = { $name } may be at most { NUMBER($most, useGrouping: "always") } on this server.
service-score-too-large = A score may be at most { NUMBER($most, useGrouping: "always") } on this server.
service-no-such-bot = There is no bot called '{ $name }' here. Choose from { $bots }.
service-bot-strong = Thinks ahead, as a league player would.
service-bot-casual = Plays at once, with ordinary card sense.
service-bot-random = Plays any legal move.
service-bot-of-host = Offered by this server's host.

## Seats. The host is the player who runs the table.

service-needs-seat = This needs a seat. Send its token as 'Authorization: Bearer TOKEN'.
service-link-holds-no-seat = This link holds no seat at this table. The seat may have been handed on.
service-no-such-seat = There is no such seat: they run from 0 to { $last }.
service-seat-taken = { $name } has that seat.
service-seat-taken-free-it = { $name } has that seat. Free it first.
service-table-full = Every seat is taken. You can still watch.
service-only-host-seats-bot = Only the host can seat a bot.
service-only-host-frees-seat = Only the host can free another's seat.
service-only-host-swaps = Only the host can change the seating.
service-only-host-starts = Only the host can start the match.
service-only-host-deletes = Only the host can delete the table.
service-only-host-passes-role = Only the host can make someone else the host.
service-host-must-be-person = Only a person at the table can be the host.
service-host-not-long-away = { $name } is the host, and has not been away for long.
service-too-late-to-swap = The cards are dealt, so it is too late to change places.
service-seat-still-free = A seat is still free. Wait for someone, or give it to a bot.
service-stand-in-not-playing = A bot can stand in only while a match is being played.
service-stand-in-no-person = There is no person in that seat to stand in for.
service-has-not-left = { $name } has not left the table.
service-only-own-seat-back = Only its own player can take a seat back.
service-from-next-deal = A bot is finishing this deal. The seat is yours from the next.

## Notices that everyone at a table sees. A hand is the cards that a seat holds.

service-notice-hand-taken = { $name } took over a hand during deal { $deal }.
# $name is the bot's.
service-notice-hand-to-bot = { $name }, a bot, took over a hand during deal { $deal }.
# $bot is the name of the bot that is in the seat now.
service-notice-seat-promised = { $name } takes the place of { $bot } from the next deal.
service-notice-seat-freed = The host freed the seat of { $name }.
service-notice-left = { $name } left the table.
service-notice-host = { $name } is now the host.

## Play.

service-stale = The table has moved on: it is at version { $version }.
service-not-started = The match has not started yet.
service-match-over = The match is over.
service-not-over = This match is not over yet.
service-turn-of = It is { $name }'s turn, not yours.
service-not-your-turn = It is not your turn.
service-hints-off = Hints are off at this table.
service-no-such-deal =
    { $count ->
        [one] There is no such finished deal: { $count } has been played.
       *[other] There is no such finished deal: { $count } have been played.
    }

## Taking a move back.

service-take-back-cards-seen = Cards have been seen since that move, so it cannot be taken back.
service-take-back-absent = { $name } is not at the table to agree.
service-take-back-pending = A take-back is being decided already.
service-take-back-asked-before = You have already asked to take that move back.
service-take-back-no-move = You have no move to take back in this deal.
service-take-back-not-asked = No one is asking to take a move back.
# $name asked.
service-take-back-agreed = Everyone agreed, so { $name } takes the move back.
# $name is another player.
service-take-back-refused = { $name } said no, so the move stands.
# $name asked.
service-take-back-withdrawn = { $name } withdrew the request, so the move stands.
service-take-back-lapsed = Not everyone answered in time, so the move stands.
service-take-back-overtaken = Play went on, so the move stands.

## Records and rules.

service-record-too-large = That record is too large: the limit here is { $kilobytes } kB. `eldest check` and `eldest review` take larger ones.
service-record-or-file = Give either a record or a file.
service-table-or-record = Give either a table or a record.
service-not-base64 = The file must be in Base64.
service-no-guide = { $game } has no guided deal. These games have one: { $others }.

## What a person has typed. $what is a player's "name", a chat "message", or a "title".

service-line-has-controls =
    { $what ->
       *[name] A name cannot hold control characters.
        [message] A message cannot hold control characters.
        [title] A title cannot hold control characters.
    }
service-line-blank =
    { $what ->
       *[name] A name cannot be blank.
        [message] A message cannot be blank.
        [title] A title cannot be blank.
    }
service-line-too-long =
    { $what ->
       *[name] A name may be at most { $most } characters long.
        [message] A message may be at most { $most } characters long.
        [title] A title may be at most { $most } characters long.
    }

## A request of the wrong form. $field is the program's name for a part of it, such as "timer".

# $expected lists some of the service-kind-… below.
service-wrong-type = “{ $field }” must be { $expected }.
service-kind-bool = true or false
service-kind-int = a whole number
service-kind-float = a number
service-kind-str = a text
service-kind-list = a list
service-kind-dict = a JSON object
service-not-a-choice = “{ $field }” must be { $choices }.
service-too-small = “{ $field }” must be at least { NUMBER($least, useGrouping: "always") }.
service-too-big = “{ $field }” may be at most { NUMBER($most, useGrouping: "always") }.
service-huge-number = “{ $field }” is far too large a number.
service-text-too-long = “{ $field }” may be at most { NUMBER($most, useGrouping: "always") } characters long.
service-text-too-short = “{ $field }” is too short: its length must be at least { $least }.
service-too-many-items = “{ $field }” may have at most { $most } items.
service-too-few-items = “{ $field }” has too few items: it needs at least { $least }.
service-not-a-code = “{ $field }” must be from 1 to { $most } letters, digits, hyphens or underscores.
service-broken-text = “{ $field }” holds a broken character. Type or paste it again.
service-unknown-field = “{ $field }” is not known here. The fields are { $known }.
service-missing-field = “{ $field }” is missing.
service-not-json = The request is not valid JSON.
service-not-json-object = Send a JSON object, with Content-Type: application/json.
service-not-bearer = Send the token as 'Authorization: Bearer TOKEN'.
service-bad-idempotency-key = An Idempotency-Key must be from { $least } to { $most } random characters.
service-no-such-route = The API has no such route. /openapi.json lists them all.
service-no-such-page = There is no such page here. Check the link.
service-wrong-method = That method cannot be used at this address.
service-bad-hello = Begin by sending { "{" }"token": "…"{ "}" }, or { "{}" } to watch.

## The server's own limits and troubles.

service-how-to-invite = Only this computer can reach this server. For friends on the same Wi-Fi, stop it and run `eldest serve --host 0.0.0.0`. For friends elsewhere, open a tunnel and give its address to `eldest serve --public-url`. Your tables will still be there.
service-unknown-host-name = This server does not answer to the name '{ $name }'. To use that name, start it with --public-url.
service-other-site = Another site's page may not use this server. If that is the server's own address, start it with --public-url.
service-too-many-requests = Too many requests: the limit is { $most } a second.
service-too-many-costly = Too many requests of this kind: the limit is { $most } a minute.
service-too-much-chat = Not so fast: the limit is { $most } messages a minute.
service-too-many-pings = Too many messages: the limit is { $most } a second.
service-too-many-connections = The server is full: it takes { $most } connections.
service-too-many-own-connections = Your address has { $most } connections open, which is the limit. Close some tabs.
service-request-cut-off = The request was cut off.
service-request-too-slow = The request did not arrive within { $seconds } seconds.
service-request-too-large = The request is too large: the limit is { NUMBER($bytes, useGrouping: "always") } bytes.
service-headers-too-large = A request's headers may be at most { NUMBER($bytes, useGrouping: "always") } bytes.
service-fell-behind = This connection fell too far behind.
service-bots-busy = The bots are busy. Try again in a moment.
service-bot-failed = The bot could not finish thinking. Try again.
service-database-failed = The server cannot use its database just now; its disk may be full. Nothing played so far is lost. Try again in a moment.
service-database-slow = The server's database is not answering. Nothing played so far is lost. Try again in a moment.
service-presence-unknown = The server cannot tell just now who is connected. Try again in a moment.
service-fault = The server has a fault. Its log says more.
