### A player's own record, which is kept on the device.

progress-way-in = Your progress
progress-practice = Practice
progress-game = Game
progress-about = This is kept on this device only.
progress-nothing = Play a deal, and your record begins here.
progress-deals = Deals played
progress-matches = Matches won
progress-bids = Bids made
progress-share = { $some } of { $all }
progress-lost = Points lost to mistakes in a deal
progress-chart = Points lost to mistakes, deal by deal. The line is the average of the last { $count }.
progress-costliest = What costs you most: { $theme }
progress-practise = Practise it
progress-unjudged = Mistakes are counted in the deals that you review, or have judged here.
progress-judge = Judge my latest deals ({ $count })
progress-judging = Judging deal { $number } of { $count }…
