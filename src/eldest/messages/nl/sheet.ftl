sheet-title = Scoreblad
sheet-page-title = Scoreblad { $game }
sheet-lead = Voor een spel met echte kaarten. Zeg wat er in elke gift gebeurde, en het blad telt de punten.
sheet-keep-score = Hou de stand bij met echte kaarten
sheet-new-sheet = Een nieuw blad
sheet-loading = Laden…
sheet-game = Spel
sheet-start = Begin het blad
sheet-your-sheets = Uw bladen
sheet-list-unsent =
    { $count } { $count ->
        [one] notitie
       *[other] notities
    } nog niet verstuurd
sheet-list-refused =
    { $count } { $count ->
        [one] notitie
       *[other] notities
    } niet verstuurd: open het blad om dat recht te zetten
sheet-forget-named = Vergeet { $game }
sheet-forget-question = Dit blad van { $game } vergeten?
sheet-forget-help = Het blad blijft bewaard, maar u hebt de link van de schrijver nodig om het nog te wijzigen.
sheet-forget-help-follower = Het blad blijft bewaard, en met de link opent u het opnieuw.
sheet-forget-unsent =
    { $count ->
        [one] { $count } notitie is niet verstuurd en zou verloren gaan.
       *[other] { $count } notities zijn niet verstuurd en zouden verloren gaan.
    }
sheet-forget-it = Vergeten
sheet-forget-anyway = Toch vergeten
sheet-open-it = Openen
sheet-delete = Verwijder het blad
sheet-delete-question = Dit blad van { $game } verwijderen?
sheet-delete-help = Het verdwijnt voor iedereen en kan niet teruggehaald worden.
sheet-delete-it = Verwijderen

sheet-heading = Namen en huisregels
sheet-heading-help = Na een wijziging wordt het hele blad opnieuw opgeteld.
sheet-names = Namen
sheet-player-number = Speler { $number }
sheet-order-left = In de speelvolgorde, met de klok mee.
sheet-order-right = In de speelvolgorde, tegen de klok in.
sheet-partners-opposite = Maten zitten tegenover elkaar: 1 met 3, en 2 met 4.
sheet-who-deals-first = Wie deelt eerst?
sheet-league-penalties = Strafpunten
sheet-league-penalties-help = Verzaken of voor uw beurt spelen kost punten.
sheet-legs = Manches
sheet-legs-help = Uit hoeveel manches de partij bestaat.
sheet-legs-in-figures = Geef het aantal manches in cijfers, van 1 tot { $most }.
sheet-house-rules = Huisregels
sheet-start-from-score = Begin vanaf een stand
sheet-score-in-figures = Geef de beginscore van { $name } als geheel getal, in cijfers.
sheet-same-name = Twee spelers heten { $name }. Zet er een letter bij om ze uit elkaar te houden.
sheet-bad-dealer = De eerste deler is een plaats van 0 tot { $last }.
sheet-bad-legs = Een partij heeft 1 tot { $most } manches.
sheet-no-leagues = Manches en strafpunten zijn er voor { $games }.
sheet-partners-one-score = { $names } zijn maten, dus ze hebben één score.
sheet-keeps-its-game = Een blad houdt zijn spel en zijn aantal spelers. Begin daarvoor een nieuw.

sheet-opening = Het blad wordt geopend…
sheet-opens-with-signal = Er is geen bereik. Het blad opent zodra dat terug is.
sheet-all-sheets = Alle scorebladen
sheet-the-score = De stand
sheet-legs-won = Manches: { $count }
sheet-leg-of = Manche { $leg } van { $legs }
sheet-deal-number = Gift { $number }
sheet-deal-of = Gift { $number } van { $length }
sheet-deals-now = { $name } deelt
sheet-game-is = Tot { $target }
sheet-score-was = was { $score }
sheet-total-unknown = Geen totaal tot alles verstuurd is
sheet-total-with-unsent = Met wat nog niet verstuurd is
sheet-total-without-waiting = Zonder de notities die nog wachten
sheet-ended-unconfirmed = Uit, zodra alles verstuurd is
sheet-offline = Geen bereik: notities blijven bewaard
sheet-offline-follower = Geen bereik: misschien verouderd
sheet-offline-unsent =
    Geen bereik: { $count } { $count ->
        [one] notitie
       *[other] notities
    } bewaard
sheet-waiting-to-be-sent =
    Nog { $count } { $count ->
        [one] notitie
       *[other] notities
    } te versturen
sheet-last-entry = Laatste: { $entry }
sheet-following = U volgt rechtstreeks
sheet-wins =
    { $name } { $players ->
        [one] wint
       *[other] winnen
    }
sheet-wins-leg =
    { $name } { $players ->
        [one] wint
       *[other] winnen
    } manche { $leg }
sheet-wins-by-legs =
    { $name } { $players ->
        [one] wint
       *[other] winnen
    } met { $won } { $won ->
        [one] manche
       *[other] manches
    } tegen { $lost }
sheet-finish-level = { $names } eindigen gelijk
sheet-draw = Gelijkspel: { $names } eindigen gelijk
sheet-leg-is-drawn = Manche { $leg } eindigt gelijk
sheet-leg-unfinished = Manche { $leg } heeft geen winnaar, dus de partij kan niet beslist worden. Verbeter de notities, of vul aan wat ontbreekt.
sheet-add-to-leg = Vul manche { $leg } aan
sheet-entries-not-counted =
    Sinds een verbetering { $count ->
        [one] telt { $count } notitie
       *[other] tellen { $count } notities
    } niet meer mee.
sheet-who-owes-whom = Wie betaalt wie
sheet-owes = { $payer } betaalt { $payee }
sheet-chips =
    { $count } { $count ->
        [one] jeton
       *[other] jetons
    }
sheet-all-square = Iedereen staat quitte.

sheet-score-a-deal = Noteer een gift
sheet-peg-for = Punten voor { $name }
sheet-undo = Terug
sheet-redo = Opnieuw
sheet-play-again = Nog eens
sheet-rules = Regels
sheet-count-cards = Kaarten tellen
sheet-share = Stuur
sheet-share-title = Stuur dit blad door
sheet-follow-link = Link om mee te volgen
sheet-follow-link-help = Wie deze heeft, kan het blad lezen maar niet wijzigen.
sheet-follow-code = De link om te volgen
sheet-scorer-link = De link van de schrijver
sheet-scorer-link-help = Hiermee kan een andere telefoon de stand bijhouden.
sheet-download-csv = Download als CSV

sheet-deal-by-deal = Gift per gift
sheet-nothing-scored = Er is nog niets genoteerd.
sheet-not-sent-yet = Nog niet verstuurd
sheet-dealt = { $name } deelde
sheet-leg-number = Manche { $leg }
sheet-leg-won-by = Manche { $leg }: gewonnen door { $name }
sheet-leg-drawn = Manche { $leg }: gelijkspel
sheet-leg-nobody-reached = Manche { $leg }: niemand heeft { $target } gehaald
sheet-leg-begins = Manche { $leg } begint
sheet-correct-prefix = Verbeter:
sheet-not-counted = Telt niet mee. { $reason }
sheet-entry-answers = { $title }: { $answers }
sheet-answer = { $question } { $answer }
sheet-the-rest = de rest
sheet-removing-entry = Een notitie schrappen
sheet-entry = Notitie
sheet-share-of = { $name } { $number }
sheet-shares = { $shares }

sheet-save = Bewaren
sheet-saving = Bewaren…
sheet-save-anyway = Toch bewaren
sheet-same-as-last = Dit is hetzelfde als de vorige notitie, die al bewaard is. Een tweede keer tellen?
sheet-not-saved = Niet bewaard. { $reason }
sheet-leave-one-blank = { $total } in totaal. Laat één vak leeg, en dat krijgt de rest.
sheet-from-to = Van { $least } tot { $most }.
sheet-type-the-cards = Typ de kaarten
sheet-correct-entry = Verbeter een notitie
sheet-correct-title = Verbeter: { $title }
sheet-change-to = Verander in: { $title }
sheet-insert-before = Voeg ervoor in: { $title }
sheet-insert-before-entry = Voeg in vóór “{ $entry }”
sheet-remove-entry = Schrap deze notitie
sheet-tap-again = Tik nog eens om te schrappen
sheet-form-deal = Gift
sheet-form-end-deal = Sluit de gift af
sheet-form-peg = Punten
sheet-form-next-leg = Volgende manche
sheet-next-leg-dealer-help = Als u niemand kiest, deelt gewoon de volgende.
sheet-points-scored = Gescoorde punten
sheet-who-pegs = Wie krijgt punten?
sheet-for-what = Waarvoor?
sheet-pegged-to = { $counter } voor { $name }
sheet-already-pegged =
    { $count ->
        [1] { $counter } is in deze gift al genoteerd.
       *[other] { $counter } is in deze gift al { $count } keer genoteerd.
    }

sheet-question-needs-answer = { $question } Dit moet u invullen.
sheet-answer-must-be-one-of = { $question } Dit moet { $values } zijn, niet { $given }.
sheet-needs-answer = { $label }: dit moet u invullen.
sheet-must-be-one-of = { $label }: dit moet { $values } zijn, niet { $given }.
sheet-must-be-list = { $label }: dit moet een lijst van hoogstens { $most } zijn.
sheet-must-be-between = { $label }: dit moet van { NUMBER($least, useGrouping: "always") } tot { NUMBER($most, useGrouping: "always") } zijn, niet { $given }.
sheet-must-be-numbers = { $label }: dit moet een lijst van { $count } getallen zijn.
sheet-must-be-cards = { $label }: dit moet een lijst van kaarten zijn.
sheet-no-number-for = { $label }: er staat geen getal bij { $names }.
sheet-only-one-blank = Er mag maar één vak leeg blijven.
sheet-too-many = { $label }: samen is dat { $given }, en een gift heeft er { $total }. Dat is { $count } te veel.
sheet-too-few = { $label }: samen is dat { $given }, en een gift heeft er { $total }. Dat is { $count } te weinig.
sheet-no-such-field = Het formulier { $form } heeft geen veld { $field }.
sheet-no-such-form = Dit blad heeft geen formulier { $form }.
sheet-match-already-won = De partij is al gewonnen.
sheet-leg-already-won = De manche is al gewonnen.
sheet-already-drawn = De laatste gift is gespeeld, en het werd gelijkspel.
sheet-all-legs-played = Alle { $legs } manches zijn gespeeld.
sheet-leg-not-won = Manche { $leg } is nog niet gewonnen.
sheet-ends-its-deal = Die notitie sluit haar gift af, die anders in de volgende zou overlopen. Wijzig ze liever.
sheet-entry-removed = De notitie waarover dit gaat, is geschrapt.
sheet-overtaken = Iemand anders heeft het blad gewijzigd sinds u aan deze notitie begon.
sheet-too-many-edits = Een blad kan { NUMBER($most, useGrouping: "always") } wijzigingen aan. Begin een nieuw vanaf deze stand.
sheet-too-many-entries = Op een blad passen { NUMBER($most, useGrouping: "always") } notities. Begin een nieuw vanaf deze stand.
sheet-entry-too-long = Een notitie mag hoogstens { NUMBER($most, useGrouping: "always") } tekens lang zijn.
sheet-later-format = Dit blad heeft formaat { $format }, en deze versie leest tot { $most }.

sheet-not-accepted = Een notitie is geweigerd
sheet-later-entries-wait =
    { $count } latere { $count ->
        [one] notitie is bewaard en wacht
       *[other] notities zijn bewaard en wachten
    } op deze.
sheet-correct-it = Verbeteren
sheet-try-again = Probeer opnieuw
sheet-discard-it = Schrappen
sheet-discard-all =
    { $count ->
        [2] Schrap beide
       *[other] Schrap alle { $count }
    }
sheet-discard-question =
    { $count ->
        [one] Deze notitie schrappen?
       *[other] Deze { $count } notities schrappen?
    }
sheet-discard-them = Schrap ze
sheet-and-more = en nog { $count }
sheet-start-leg-anyway = Begin toch de volgende manche
sheet-start-leg-with-it = Begin er de volgende manche mee
sheet-overtaken-title = Is dit al genoteerd?
sheet-overtaken-theirs = Een andere schrijver noteerde net:
sheet-overtaken-yours = De uwe telt nog niet mee: { $entry }
sheet-discard-mine = Schrap de mijne
sheet-add-mine-too = Tel de mijne ook

sheet-csv-leg = Manche
sheet-csv-deal = Gift
sheet-csv-dealer = Deler
sheet-csv-note = Opmerking
sheet-csv-change = Verschil voor { $name }
sheet-csv-score = Score van { $name }
sheet-csv-dealt-by = Gedeeld door { $name }
sheet-csv-entry = { $title }: { $text }
sheet-csv-not-counted = Telt niet mee: { $reason }
sheet-csv-won-by = Gewonnen door { $names }
sheet-csv-draw = Gelijkspel
