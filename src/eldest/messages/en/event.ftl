## Club nights, leagues and tournaments. An "entrant" is a side: nearly always a pair of players, so a
## translation may say "pair" (parella, pareja, équipe, coppia, koppel). Names are the organiser's own text.

## Refusals.

event-name-empty = An entrant needs a name.
event-name-long = The name “{ $name }” is too long: the most is { $most } characters.
event-name-twice = Two entrants are called { $name }. Add a surname or a number to tell them apart.
event-too-many-entrants = An event can have up to { $most } entrants.
event-too-few-entrants = This format needs at least { $least } entrants.
event-too-many-groups = With { $entrants } entrants, the number of groups can be at most { $most }.
event-bad-advance = The number who go through from each group must be from { $least } to { $most }.
event-too-many-matches = That would be { $matches } matches, and an event can have up to { $most }. Use groups or Swiss rounds.
event-not-two-sides = An event is for games of two sides, and this game of { $game } has { $sides }.
event-bad-title = An event needs a title, of up to { $most } characters.
event-bad-date = “{ $date }” is not a date. Write it like 2027-03-21.
event-too-many-rounds = With { $entrants } entrants, the number of rounds can be at most { $most }, or some would meet twice.
event-bad-rounds = The number of rounds must be from 1 to { $most }.
event-newer-format = This event was made by a newer Eldest.
event-no-such-entrant = There is no such entrant.
event-no-such-round = Round { $round } has not been paired.
event-no-such-table = Round { $round } has no table { $table }.
# $tables is a list of numbers.
event-results-missing =
    { $count ->
        [one] Round { $round } still needs the result of table { $tables }.
       *[other] Round { $round } still needs the results of tables { $tables }.
    }
event-many-results-missing = Round { $round } still needs the results of { $count } tables.
event-no-pairing-left = No round is left in which nobody meets twice or has a second bye. To end the event here, lower its number of rounds.
event-all-rounds-played = Every round has been played.
event-too-few-left = Too few entrants are left for another round.
event-knockout-has-begun = The knock-out has begun, so nobody else can join it.
event-knockout-draw = A knock-out match needs a winner. Play one more deal.
event-knockout-moved-on = That would change who went through. Undo round { $round } first.
event-bad-scores = A result is two whole numbers, of up to { $most }.
event-bad-forfeit = Say which side forfeits: 0, 1 or both.
event-cannot-postpone = The next round depends on this result, so the match cannot be postponed.
event-not-latest-round = That can be done only in the latest round, which is round { $round }.
event-need-two = Choose two different entrants.
event-has-withdrawn = Withdrawn from the event: { $name }.
event-different-groups = { $first } and { $second } are in different groups.
event-have-met = { $first } and { $second } have met already.
event-nothing-to-swap = Choose two entrants who are at different tables.
event-had-bye = That would be a second bye for { $name }.
event-has-result = The table of { $name } has a result. Clear that first.
event-has-table = There is already a table for { $name }.
event-cards-seen = These cards may have been seen. Undo the round and pair it again, to get new ones.
event-groups-have-begun = The groups cannot be changed once the first round is paired.
event-no-clock = Set the length of a round first.
event-rounds-paired = Round { $round } is paired already. Undo it to have fewer rounds.
event-needs-token = This needs the organiser's link, or the table's own.
event-unknown-token = This link is not one of this event's. If the tables were changed, ask the organiser for a new one.
event-only-organiser = Only the organiser can change that.
event-other-table = This link belongs to another table.
event-table-closed = The next round has been paired, so only the organiser can change this result.
event-table-changed = The tables have just been changed. Look again.
event-table-belongs = This table belongs to an event. Its players sit down from their own table's link.
event-cards-sealed = Other tables are playing the same cards, so these stay hidden until every table has finished.
event-cards-open = This round has ended and its cards are open, so they can be played no more.
event-duplicate-is-online = A duplicate match is played online, so it has no score sheet.
event-organiser-does-not-sit = The players sit down from their own table's link.

## A result in words. Each goes within a sentence of the list of changes.

event-result-scores = { $first } { $a }, { $second } { $b }
event-result-forfeit = a win for { $winner }, forfeited by { $loser }
event-result-both-forfeit = forfeited by both { $first } and { $second }

## The list of changes.

event-change-result =
    { $by ->
        [sheet] Round { $round }, table { $table }, from its score sheet: { $result }.
        [online] Round { $round }, table { $table }, played online: { $result }.
        [table] Round { $round }, table { $table }, sent by the players: { $result }.
       *[organiser] Round { $round }, table { $table }: { $result }.
    }
event-change-corrected = Round { $round }, table { $table } was corrected: { $result }. Before: { $before }.
event-change-cleared = The result of round { $round }, table { $table } was cleared. Before: { $before }.
event-change-postponed = Round { $round }, table { $table } was postponed.
event-change-title = The title is now “{ $title }”.
event-change-rounds = The number of rounds is now { $rounds }.
event-change-cap =
    { $cap ->
        [0] Scores now count in full.
       *[other] A score now counts for at most { $cap }.
    }
event-change-minutes =
    { $minutes ->
        [0] Rounds now have no clock.
        [one] A round now lasts { $minutes } minute.
       *[other] A round now lasts { $minutes } minutes.
    }
event-change-added = Entered: { $names }.
event-change-renamed = The name { $before } was changed to { $name }.
event-change-withdrew = Withdrawn: { $name }.
event-change-came-back = Back in the event: { $name }.
event-change-paired = Round { $round } was paired.
event-change-undone = Round { $round } was undone.
event-change-swapped = { $first } and { $second } changed places in round { $round }.
event-change-regrouped = { $first } and { $second } changed groups.
event-change-seated = { $first } and { $second } were given a table in round { $round }.
event-change-date = Round { $round } was moved to { $date }.

## Why one entrant is above the next.

event-why-further = { $above } above { $below }: further in the knock-out.
event-why-won = { $above } above { $below }: more matches won, { $more } to { $fewer }.
event-why-difference = { $above } above { $below }: level on matches won, with the better difference, { $more } to { $fewer }.
event-why-points = { $above } above { $below }: level on matches won and difference, with more points, { $more } to { $fewer }.
event-why-level = { $above } and { $below } are level on everything, and are listed in their order of entry.

## Headings of columns, and notes in them.

event-place = Place
event-entrant = Entrant
event-opponent = Opponent
# Matches played, and won.
event-played = Played
event-won = Won
# Points scored, less points conceded.
event-difference = Difference
event-points = Points
event-score = Score
event-opponent-score = Opponent's score
event-round = Round
event-date = Date
event-table = Table
event-note = Note
event-withdrawn = Withdrawn
event-postponed = Postponed
# A round without an opponent, which counts as a win.
event-bye = Bye
# Short headings for the same columns, on a phone: three or four letters at most.
event-played-short = Pld
event-won-short = Won
event-difference-short = Diff
event-points-short = Pts

## The page: the list of events, and the form for a new one.

event-events = Club nights and leagues
event-about = Run an evening, a season or a championship, with real cards or online. Nobody needs an account.
# A link on the front page.
event-front-link = Run a club night, a league or a tournament
event-yours = Your events
event-all-events = All your events
event-untitled = An event
# Marks an event that this browser's owner organises.
event-you-organise = Organiser
event-new = A new event
event-title = Title
event-game = Game
event-entrants = Entrants
event-entrants-help = One pair or team on each line. You can paste them from a spreadsheet or a chat.
event-entrants-read =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
event-lines-skipped = Left out: { $lines }
event-draw-lots = Draw lots
event-draw-lots-help = If not, the first round follows the order of your list.
event-format = Format
# The Swiss system.
event-swiss = Swiss
event-swiss-help = Each round, those with the same record meet, and nobody meets twice. It suits one evening.
event-league = League
event-league-help = Everyone meets everyone, over an evening or a season.
event-groups = Groups and knock-out
event-groups-help = All play all in small groups, and the best go on to a knock-out.
# As in duplicate bridge.
event-duplicate = Duplicate
event-duplicate-help = Online only. Every table plays the same cards, and each pair is compared with those who sat in its seats.
event-rounds = Number of rounds
# In an empty box: the number will be chosen to suit the entrants.
event-automatic = Automatic
event-home-and-away = Home and away
event-start = Date of the first round
event-days-apart = Days between rounds
event-group-count = Number of groups
event-advance = How many of each group go through
event-minutes = Minutes for a round
event-minutes-help = Leave it empty for no clock.
event-cap = The most that a score counts for
event-cap-help = With 101, a score of 130 counts as 101 in the standings. Leave it empty for no limit.
# A leg is one game to the target.
event-legs = Legs in a match
event-legs-help = On the score sheet. With more than one, a result is the legs that each side won.
event-penalties = League penalties on the score sheet
event-house-rules = House rules and scoring
event-make = Make the event
# $label is the name of a box in a form.
event-not-a-number = “{ $label }” must be a whole number, in figures.

## The page: an event.

event-loading = Loading…
event-no-signal = No connection. Trying again…
event-game-and-format = { $game } · { $format } · { $count } entrants
event-winners =
    { $count ->
        [one] Won by { $names }
       *[other] Shared by { $names }
    }
# The four tabs share one line on a phone.
event-tables = Tables
event-standings = Standings
event-changes = Changes
event-more = More
event-round-number = Round { $round }
event-round-of = Round { $round } of { $rounds }
event-round-table = Round { $round }, table { $table }
event-table-number = Table { $table }
event-group-number = Group { $group }
event-final = Final
event-semi-finals = Semi-finals
event-quarter-finals = Quarter-finals
# A knock-out round of 16, 32 or more.
event-last = Last { $count }
event-bracket = Knock-out
event-earlier-round = The round before
event-later-round = The round after
event-still-to-come = Still to come
event-not-paired = The first round has not been paired yet.
event-waiting-for =
    { $count ->
        [one] Waiting for { $count } result
       *[other] Waiting for { $count } results
    }
event-has-bye = Bye, which counts as a win: { $name }
event-resting = No match this round: { $names }
# In the place of the score of a side that forfeits.
event-forfeit-mark = forfeit
event-time-left = Time left
event-time-up = Time!
event-no-changes = Nothing has happened yet.
event-by-round = Round by round
event-ranked-by = The order is by matches won (a draw is a half), then by difference, then by points scored.
event-ranked-duplicate = A match is won by doing better than those in the same seats at the other tables, and the difference is by how much.
event-ranked-bye = A bye counts as a win, with no points.
event-ranked-cap = A score counts for at most { $cap }.
event-ranked-advance =
    { $count ->
        [one] The first of each group goes through.
       *[other] The first { $count } of each group go through.
    }
event-tap-for-why = Tap a name to see why it stands where it does.

## The page: a player's phone.

event-where-do-i-sit = Where do I sit?
event-who-are-you = Who are you?
# A button, to choose another entrant as one's own.
event-not-us = Change
event-find = Find a name
event-none-found = There is nobody to choose.
event-against = Against { $name }
event-your-bye = You have a bye this round, which counts as a win.
event-no-table = You have no match this round.
event-your-place = Place { $place } of { $count }
event-next-match =
    { $home ->
        [true] Next, in round { $round }: at home to { $name }.
       *[false] Next, in round { $round }: away to { $name }.
    }
event-keep-score = Keep the score here
event-type-result = Type the final score
event-correct-result = Correct the result
event-play-online = Play this match online
event-which-player = Which player are you?
event-result-is-in = The result is in. It can be corrected until the next round is paired.
event-both-scores = Give both scores.
event-scores-in-legs = Give the legs that each side won.
event-change-sign = Plus or minus, for { $name }
event-save = Save

## The page: the organiser.

event-pair = Pair round { $round }
# On a table with no result yet: tap to enter it. Keep it short.
event-enter = Enter
event-clock-start = Start the clock
event-clock-stop = Stop the clock
event-clock-more = +{ $minutes } min
event-other-changes = Forfeit, swap and more
event-clear = Clear the result
event-open-sheet = Open the score sheet
event-table-link = Show the table's link
event-link-of-table = The link for table { $table }
event-link-of-table-help = Its players can give this table's result until the next round is paired.
event-forfeits = Forfeited by { $name }
event-both-forfeit = Forfeited by both
event-swap = Swap { $name }…
event-swap-with = Swap { $name } with
event-postpone = Postpone the match
event-seat-together = Give { $first } and { $second } a table
event-add-table = Add a table
event-add-entrants = Add entrants
event-add = Add
event-name = Name
event-withdraw = Withdraw from the event
event-come-back = Bring back into the event
event-change-group = Swap into another group…
event-change-day = Change the date
event-undo = Undo round { $round }
event-undo-help = Its results stop counting, but stay in the list of changes. Any two who meet again when you pair it anew get their result back.
event-undo-duplicate-help = Its results stop counting, but stay in the list of changes. When you pair it anew there will be new cards.
event-settings = Settings
event-delete = Delete the event
event-delete-help = “{ $title }” will be gone for everyone, with its results, score sheets and online tables. This cannot be undone.

## The page: links, printing and files.

event-share = Share the link
event-public-link = The link for everyone
event-public-link-help = It shows the tables and the standings, and can change nothing.
event-organiser-link = The organiser's link
event-organiser-link-help = It can change everything. Keep a copy, and give it only to a fellow organiser.
event-projector = Show on a projector
# The piece of paper on each table, with its players and room for the score.
event-slips = Table slips
# Heads the box in which a side signs its score.
event-signed = Signed
event-scan = Scan to give the result
event-print = Print
event-back = Back to the event
event-standings-csv = Download the standings (CSV)
event-results-csv = Download the results (CSV)
