friends-play = Speel met vrienden
friends-need-server = Voor vrienden is een server nodig
friends-no-server = Deze Eldest staat alleen op uw toestel, dus niemand kan aanschuiven. Om met vrienden te spelen, opent één van u een tafel op een Eldest-server en stuurt de link naar de anderen.
friends-go-to-server = Ga naar de server
friends-setup = { $title } met vrienden
friends-setup-intro = U krijgt een link om door te sturen. Blijven er van de { $players } plaatsen leeg, dan kunnen robots die innemen.
friends-your-name = Uw naam
friends-name-needed = Geef een naam, zodat de anderen u herkennen.
friends-timer = Tijd per zet
friends-timer-help = Als de tijd om is, valt een robot in.
friends-timer-none = Vrij
friends-timer-30 = 30 s
friends-timer-120 = 2 min
friends-timer-day = Een dag
friends-allow-hints = Tips toelaten
friends-carry-on = Speel een andere partij verder
friends-side-score =
    { $count ->
        [one] Plaats
       *[other] Plaatsen
    } { $seats }: score
friends-score-whole = Een score moet een geheel getal zijn, in cijfers.
friends-from-record = Of vanaf een verslag
friends-from-record-help = Een voor { $players } spelers. Het brengt zijn eigen regels en stand mee.
friends-make = Open de tafel

friends-seats = De plaatsen
friends-invite = Uitnodigen
friends-rematch-title = { $title }: de revanche
friends-seconds-each =
    U hebt { $count ->
        [one] één seconde
       *[other] { $count } seconden
    } per zet.
friends-minutes-each =
    U hebt { $count ->
        [one] een minuut
       *[other] { $count } minuten
    } per zet.
friends-hours-each =
    U hebt { $count ->
        [one] een
       *[other] { $count }
    } uur per zet.
friends-days-each =
    U hebt { $count ->
        [one] een dag
       *[other] { $count } dagen
    } per zet.
friends-hints-allowed = Tips zijn toegelaten.
friends-known-deal = Deze tafel begint vanaf een verslag, dus de gastheer kent misschien de eerste gift.
friends-shared-deals = Andere tafels kunnen dezelfde giften krijgen.
friends-house-rules = Huisregels
friends-house-rule = { $option }: { $value }
friends-rule-on = { $option }: ja
friends-rule-off = { $option }: nee
friends-read-rules = Lees de regels
friends-choose-seat = Kies een plaats aan de tafel van { $host }.
friends-choose-any-seat = Kies een plaats.
friends-full = De tafel is vol. U kunt blijven toekijken.
friends-waiting-seats =
    We wachten op nog { $count } { $count ->
        [one] speler
       *[other] spelers
    }.
friends-waiting-host = Iedereen is er. We wachten tot { $host } begint.
friends-waiting-ready = Nog niet op “Nog eens” getikt: { $names }.
friends-start = Begin de partij
friends-start-anyway = Begin zonder te wachten

friends-invitation = Uitnodigingslink
friends-invitation-help = Wie hem heeft, kan een vrije plaats nemen of toekijken.
friends-the-invitation = De uitnodiging
friends-other-device = Ga verder op een ander toestel
friends-private-link = Uw privélink
friends-private-help = Open hem op uw andere telefoon of computer, of bewaar hem. Wie hem heeft, kan uw kaarten zien.

friends-about = { $action }: { $subject }
friends-seat = plaats { $number }
friends-free-seat = Vrije plaats
friends-you = { $name } (u)
friends-bot = Robot ({ $strength })
friends-host = Gastheer
friends-connected = Verbonden
friends-not-connected = Niet verbonden
friends-standing-in = Een robot valt in
friends-with = Met { $partner }
friends-score = Score { $score }
friends-former = Was { $name }
friends-from-deal = Speelt vanaf gift { $deal }
friends-ready = Klaar
friends-watching =
    { $count } { $count ->
        [one] toeschouwer
       *[other] toeschouwers
    }
friends-sit-here = Hier zitten
friends-take-seat = Neem plaats { $number }
friends-sit-down = Ga zitten
friends-add-bot = Robot erbij
friends-move-down = Omlaag
friends-back = Ik ben terug
friends-bot-for-me = Laat een robot voor mij spelen
friends-stand-in = Laat een robot invallen
friends-leave = Opstaan
friends-leave-title = Uw plaats afstaan?
friends-leave-help = Iemand anders kan er dan gaan zitten.
friends-leave-yes = Plaats afstaan
friends-free = Plaats vrijmaken
friends-free-title = De plaats van { $name } vrijmaken?
friends-free-help = De link naar die plaats werkt dan niet meer.
friends-free-bot-help = Wie daar gaat zitten, speelt vanaf de volgende gift. Zolang de plaats leeg is, wacht de tafel.
friends-make-host = Maak gastheer
friends-become-host = Word gastheer
friends-delete = Verwijder de tafel
friends-delete-title = Deze tafel verwijderen?
friends-delete-help = Ze verdwijnt voor iedereen, met haar verslag. Dat is definitief.
friends-delete-yes = Verwijderen

friends-at-table = Aan deze tafel
friends-people = Spelers en links
friends-invite-someone = Nodig iemand uit
friends-download = Download de gespeelde giften
friends-what-happened = Plaatswissels
friends-sound = Geluid
friends-sound-help = Een belletje als het aan u is, onder vrienden.
friends-your-turn = ● Het is aan u · { $title }
friends-label-free = vrij
friends-label-stand-in = robot valt in
friends-label-away = afwezig
friends-bot-playing = Een robot speelt voor u.
friends-your-deal-comes = U speelt vanaf gift { $deal }. Een robot speelt deze uit, en zijn kaarten blijven verborgen.
friends-seat-is-free = Plaats { $number } is vrij: met de uitnodigingslink kan iemand er gaan zitten.
friends-dropped = { $name } is de verbinding kwijt. De tafel wacht.
friends-host-away = { $name }, de gastheer, is al lang weg.
friends-seen = OK
friends-your-seconds =
    U hebt nog { $count } { $count ->
        [one] seconde
       *[other] seconden
    }
friends-their-seconds =
    { $name } heeft nog { $count } { $count ->
        [one] seconde
       *[other] seconden
    }

friends-asks-take-back =
    { $name } vraagt om { $count } { $count ->
        [one] zet
       *[other] zetten
    } terug te nemen.
friends-allow = Toelaten
friends-refuse = Weigeren
friends-waiting-take-back = Terugnemen wacht op het akkoord van { $names }.
friends-never-mind = Laat maar

friends-rematch-waiting = Er wacht een revanche: tik op “Nog eens”.
friends-rematch-watch = Bekijk de revanche

friends-chat = Chat
friends-your-message = Uw bericht
friends-send = Stuur
friends-only-players = Alleen spelers kunnen schrijven.
friends-said = { $name }: { $text }
friends-read-chat = Lees
