### A link that lets a friend play the same cards. $name is the sender's name, and $title a game's.

challenge-offer = Could you do better?
challenge-about = Send this link to a friend. They play your cards from this deal against bots, and then see both plays side by side.
challenge-your-name = Your name
challenge-link = The link
challenge-share-text = { $title }: could you do better with my cards?
challenge-from = { $name } challenges you
challenge-invitation = Play one deal of { $title } with the cards that { $name } had. Then see both plays side by side.
challenge-play = Play these cards
challenge-carry-on = Carry on
challenge-compare = Compare the two plays
challenge-ahead = You did better than { $name }.
challenge-level = You did as well as { $name }.
challenge-behind = { $name } did better.
challenge-send-back = Send your play back
challenge-damaged = This challenge link is damaged, or only part of it was copied. Ask for it to be sent again.
challenge-too-long = This challenge is too long for a link: the limit is { NUMBER($most, useGrouping: "always") } characters.
challenge-not-finished = That table is not a finished challenge.
