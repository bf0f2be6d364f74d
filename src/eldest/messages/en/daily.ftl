### Today's deals: the same few deals for everyone, each day. $title is a game's name.

daily-way-in = Today’s deals
daily-title = Today’s deals: { $title }
daily-about = Everyone gets the same { $count } deals today, against the same bots. There are no hints, and no moves are taken back. New deals come at midnight UTC.
daily-play = Play today’s deals
daily-carry-on = Carry on with today’s deals
daily-finish-earlier = Finish the deals of { $day }
daily-to-today = Go to today’s deals
daily-see-result = See how you did
daily-deal = Deal
daily-you = You
daily-bot = Strong bot in your seat
daily-total = Total
# Under a score: what the opponents scored, on average.
daily-others = others { $change }
daily-bot-playing = The strong bot is playing your cards…
daily-ahead = You did better than the strong bot.
daily-level = You did as well as the strong bot.
daily-behind = The strong bot did better this time.
daily-how-compared = What counts is your score less the others’.
daily-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days in a row
    }
daily-share = Share your result
# The first line of the text to share.
daily-share-heading = Eldest, { $title }, { $day }
# $marks has one sign for each deal: ▲ better, = level, ▼ worse.
daily-share-marks = Against the strong bot: { $marks }
daily-not-a-day = A day is written as 2026-12-25, and cannot be in the future.
daily-not-daily = That table is not for a day’s deals.
daily-no-take-back = Moves are not taken back here, so that everyone plays on the same terms.
