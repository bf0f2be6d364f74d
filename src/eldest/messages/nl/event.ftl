event-name-empty = Een ploeg heeft een naam nodig.
event-name-long = De naam “{ $name }” is te lang: het maximum is { $most } tekens.
event-name-twice = Twee ploegen heten { $name }. Zet er een familienaam of een nummer bij om ze uit elkaar te houden.
event-too-many-entrants = Een tornooi kan hoogstens { $most } ploegen hebben.
event-too-few-entrants = Voor deze formule zijn minstens { $least } ploegen nodig.
event-too-many-groups = Met { $entrants } ploegen kan het aantal groepen hoogstens { $most } zijn.
event-bad-advance = Het aantal dat per groep doorgaat, moet van { $least } tot { $most } zijn.
event-too-many-matches = Dat zouden { $matches } partijen zijn, en een tornooi kan er hoogstens { $most } hebben. Gebruik groepen of het Zwitsers systeem.
event-not-two-sides = Een tornooi is voor spellen met twee ploegen, en dit spel { $game } heeft er { $sides }.
event-bad-title = Een tornooi heeft een titel nodig, van hoogstens { $most } tekens.
event-bad-date = “{ $date }” is geen datum. Schrijf hem zoals 2027-03-21.
event-too-many-rounds = Met { $entrants } ploegen kan het aantal rondes hoogstens { $most } zijn, anders treffen sommige elkaar twee keer.
event-bad-rounds = Het aantal rondes moet van 1 tot { $most } zijn.
event-newer-format = Dit tornooi is gemaakt met een nieuwere Eldest.
event-no-such-entrant = Die ploeg bestaat niet.
event-no-such-round = Ronde { $round } is nog niet ingedeeld.
event-no-such-table = Ronde { $round } heeft geen tafel { $table }.
event-results-missing =
    In ronde { $round } { $count ->
        [one] ontbreekt nog de uitslag van tafel
       *[other] ontbreken nog de uitslagen van tafels
    } { $tables }.
event-many-results-missing = In ronde { $round } ontbreken nog de uitslagen van { $count } tafels.
event-no-pairing-left = Er is geen ronde meer mogelijk zonder dat ploegen elkaar opnieuw treffen of een tweede keer vrij zijn. Verlaag het aantal rondes om het tornooi hier te beëindigen.
event-all-rounds-played = Alle rondes zijn gespeeld.
event-too-few-left = Er blijven te weinig ploegen over voor nog een ronde.
event-knockout-has-begun = De eindronde is begonnen, dus er kan niemand meer bij.
event-knockout-draw = Een partij in de eindronde heeft een winnaar nodig. Speel nog één gift.
event-knockout-moved-on = Dat zou veranderen wie doorging. Maak eerst ronde { $round } ongedaan.
event-bad-scores = Een uitslag bestaat uit twee gehele getallen, van hoogstens { $most }.
event-bad-forfeit = Zeg welke ploeg forfait geeft: 0, 1 of beide.
event-cannot-postpone = De volgende ronde hangt van deze uitslag af, dus de partij kan niet uitgesteld worden.
event-not-latest-round = Dat kan alleen in de recentste ronde, ronde { $round }.
event-need-two = Kies twee verschillende ploegen.
event-has-withdrawn = Uit het tornooi gestapt: { $name }.
event-different-groups = { $first } en { $second } zitten in verschillende groepen.
event-have-met = { $first } en { $second } hebben al tegen elkaar gespeeld.
event-nothing-to-swap = Kies twee ploegen die aan verschillende tafels zitten.
event-had-bye = Dat zou een tweede vrije ronde zijn voor { $name }.
event-has-result = De tafel van { $name } heeft een uitslag. Wis die eerst.
event-has-table = Er is al een tafel voor { $name }.
event-cards-seen = Deze kaarten zijn misschien al gezien. Maak de ronde ongedaan en deel ze opnieuw in om nieuwe te krijgen.
event-groups-have-begun = De groepen kunnen niet meer veranderen zodra de eerste ronde is ingedeeld.
event-no-clock = Stel eerst de duur van een ronde in.
event-rounds-paired = Ronde { $round } is al ingedeeld. Maak ze ongedaan om minder rondes te hebben.
event-needs-token = Hiervoor is de link van de organisator nodig, of die van de tafel zelf.
event-unknown-token = Deze link hoort niet bij dit tornooi. Zijn de tafels veranderd, vraag de organisator dan een nieuwe.
event-only-organiser = Alleen de organisator kan dat wijzigen.
event-other-table = Deze link hoort bij een andere tafel.
event-table-closed = De volgende ronde is ingedeeld, dus alleen de organisator kan deze uitslag nog wijzigen.
event-table-changed = De tafels zijn net veranderd. Kijk nog eens.
event-table-belongs = Deze tafel hoort bij een tornooi. De spelers gaan zitten via de link van hun eigen tafel.
event-cards-sealed = Andere tafels spelen dezelfde kaarten, dus deze blijven verborgen tot elke tafel klaar is.
event-cards-open = Deze ronde is afgelopen en de kaarten liggen open, dus ze kunnen niet meer gespeeld worden.
event-duplicate-is-online = Een duplicaatpartij wordt online gespeeld, dus ze heeft geen scoreblad.
event-organiser-does-not-sit = De spelers gaan zitten via de link van hun eigen tafel.

event-result-scores = { $first } { $a }, { $second } { $b }
event-result-forfeit = winst voor { $winner }, forfait van { $loser }
event-result-both-forfeit = forfait van zowel { $first } als { $second }

event-change-result =
    { $by ->
        [sheet] Ronde { $round }, tafel { $table }, van het scoreblad: { $result }.
        [online] Ronde { $round }, tafel { $table }, online gespeeld: { $result }.
        [table] Ronde { $round }, tafel { $table }, doorgegeven door de spelers: { $result }.
       *[organiser] Ronde { $round }, tafel { $table }: { $result }.
    }
event-change-corrected = Ronde { $round }, tafel { $table } is verbeterd: { $result }. Voordien: { $before }.
event-change-cleared = De uitslag van ronde { $round }, tafel { $table } is gewist. Voordien: { $before }.
event-change-postponed = Ronde { $round }, tafel { $table } is uitgesteld.
event-change-title = De titel is nu “{ $title }”.
event-change-rounds = Het aantal rondes is nu { $rounds }.
event-change-cap =
    { $cap ->
        [0] Scores tellen nu volledig.
       *[other] Een score telt nu voor hoogstens { $cap }.
    }
event-change-minutes =
    { $minutes ->
        [0] De rondes hebben nu geen klok.
        [one] Een ronde duurt nu { $minutes } minuut.
       *[other] Een ronde duurt nu { $minutes } minuten.
    }
event-change-added = Ingeschreven: { $names }.
event-change-renamed = De naam { $before } is veranderd in { $name }.
event-change-withdrew = Uitgestapt: { $name }.
event-change-came-back = Terug in het tornooi: { $name }.
event-change-paired = Ronde { $round } is ingedeeld.
event-change-undone = Ronde { $round } is ongedaan gemaakt.
event-change-swapped = { $first } en { $second } wisselden van plaats in ronde { $round }.
event-change-regrouped = { $first } en { $second } wisselden van groep.
event-change-seated = { $first } en { $second } kregen een tafel in ronde { $round }.
event-change-date = Ronde { $round } is verplaatst naar { $date }.

event-why-further = { $above } boven { $below }: verder geraakt in de eindronde.
event-why-won = { $above } boven { $below }: meer partijen gewonnen, { $more } tegen { $fewer }.
event-why-difference = { $above } boven { $below }: evenveel partijen gewonnen, met een beter saldo, { $more } tegen { $fewer }.
event-why-points = { $above } boven { $below }: evenveel partijen gewonnen en hetzelfde saldo, met meer punten, { $more } tegen { $fewer }.
event-why-level = { $above } en { $below } staan in alles gelijk, en staan in volgorde van inschrijving.

event-place = Plaats
event-entrant = Ploeg
event-opponent = Tegenstander
event-played = Gespeeld
event-won = Gewonnen
event-difference = Saldo
event-points = Punten
event-score = Score
event-opponent-score = Score tegenstander
event-round = Ronde
event-date = Datum
event-table = Tafel
event-note = Opmerking
event-withdrawn = Uitgestapt
event-postponed = Uitgesteld
event-bye = Vrij
event-played-short = Gesp
event-won-short = Gew
event-difference-short = +/−
event-points-short = Ptn

event-events = Kaartingen en competities
event-about = Organiseer een avond, een seizoen of een kampioenschap, met echte kaarten of online. Niemand heeft een account nodig.
event-front-link = Organiseer een kaarting, competitie of tornooi
event-yours = Uw tornooien
event-all-events = Al uw tornooien
event-untitled = Een tornooi
event-you-organise = Organisator
event-new = Een nieuw tornooi
event-title = Titel
event-game = Spel
event-entrants = Ploegen
event-entrants-help = Eén koppel of ploeg per regel. U kunt ze plakken uit een rekenblad of een chat.
event-entrants-read =
    { $count } { $count ->
        [one] ploeg
       *[other] ploegen
    }
event-lines-skipped = Weggelaten: { $lines }
event-draw-lots = Loten
event-draw-lots-help = Anders volgt de eerste ronde de volgorde van uw lijst.
event-format = Formule
event-swiss = Zwitsers
event-swiss-help = Elke ronde treffen ploegen met dezelfde resultaten elkaar, en nooit twee keer. Geschikt voor één avond.
event-league = Competitie
event-league-help = Iedereen speelt tegen iedereen, op een avond of over een seizoen.
event-groups = Groepen en eindronde
event-groups-help = In kleine groepen speelt iedereen tegen iedereen, en de besten gaan door naar een eindronde met uitschakeling.
event-duplicate = Duplicaat
event-duplicate-help = Alleen online. Elke tafel speelt dezelfde kaarten, en elk koppel wordt vergeleken met wie op dezelfde plaatsen zat.
event-rounds = Aantal rondes
event-automatic = Automatisch
event-home-and-away = Heen en terug
event-start = Datum van de eerste ronde
event-days-apart = Dagen tussen de rondes
event-group-count = Aantal groepen
event-advance = Hoeveel er per groep doorgaan
event-minutes = Minuten per ronde
event-minutes-help = Laat leeg om zonder klok te spelen.
event-cap = Hoeveel een score hoogstens telt
event-cap-help = Bij 101 telt een score van 130 als 101 in de stand. Laat leeg voor geen grens.
event-legs = Manches per partij
event-legs-help = Op het scoreblad. Bij meer dan één is de uitslag het aantal manches dat elke ploeg won.
event-penalties = Strafpunten op het scoreblad
event-house-rules = Huisregels en telling
event-make = Maak het tornooi
event-not-a-number = “{ $label }” moet een geheel getal zijn, in cijfers.

event-loading = Laden…
event-no-signal = Geen verbinding. We proberen opnieuw…
event-game-and-format = { $game } · { $format } · { $count } ploegen
event-winners =
    { $count ->
        [one] Gewonnen door
       *[other] Gedeelde winst voor
    } { $names }
event-tables = Tafels
event-standings = Stand
event-changes = Logboek
event-more = Meer
event-round-number = Ronde { $round }
event-round-of = Ronde { $round } van { $rounds }
event-round-table = Ronde { $round }, tafel { $table }
event-table-number = Tafel { $table }
event-group-number = Groep { $group }
event-final = Finale
event-semi-finals = Halve finales
event-quarter-finals = Kwartfinales
event-last = Laatste { $count }
event-bracket = Eindronde
event-earlier-round = De vorige ronde
event-later-round = De volgende ronde
event-still-to-come = Nog te spelen
event-not-paired = De eerste ronde is nog niet ingedeeld.
event-waiting-for =
    Wachten op { $count } { $count ->
        [one] uitslag
       *[other] uitslagen
    }
event-has-bye = Vrij, wat telt als winst: { $name }
event-resting = Geen partij in deze ronde: { $names }
event-forfeit-mark = forfait
event-time-left = Resterende tijd
event-time-up = Tijd!
event-no-changes = Er is nog niets gebeurd.
event-by-round = Ronde per ronde
event-ranked-by = De volgorde gaat naar gewonnen partijen (gelijkspel is een halve), dan naar saldo, dan naar gescoorde punten.
event-ranked-duplicate = U wint een partij door beter te doen dan wie aan de andere tafels op dezelfde plaatsen zat, en het saldo zegt hoeveel beter.
event-ranked-bye = Een vrije ronde telt als winst, zonder punten.
event-ranked-cap = Een score telt voor hoogstens { $cap }.
event-ranked-advance =
    { $count ->
        [one] De eerste van elke groep gaat door.
       *[other] De eerste { $count } van elke groep gaan door.
    }
event-tap-for-why = Tik op een naam om te zien waarom die daar staat.

event-where-do-i-sit = Waar zit ik?
event-who-are-you = Wie bent u?
event-not-us = Wijzig
event-find = Zoek een naam
event-none-found = Er is niemand om te kiezen.
event-against = Tegen { $name }
event-your-bye = U bent deze ronde vrij, wat telt als winst.
event-no-table = U hebt deze ronde geen partij.
event-your-place = Plaats { $place } van { $count }
event-next-match =
    Hierna, in ronde { $round }: { $home ->
        [true] thuis tegen
       *[false] op verplaatsing bij
    } { $name }.
event-keep-score = Hou hier de stand bij
event-type-result = Typ de eindstand
event-correct-result = Verbeter de uitslag
event-play-online = Speel deze partij online
event-which-player = Welke speler bent u?
event-result-is-in = De uitslag is binnen. Verbeteren kan tot de volgende ronde is ingedeeld.
event-both-scores = Geef beide scores.
event-scores-in-legs = Geef hoeveel manches elke ploeg won.
event-change-sign = Plus of min, voor { $name }
event-save = Bewaren

event-pair = Deel ronde { $round } in
event-enter = Vul in
event-clock-start = Start de klok
event-clock-stop = Stop de klok
event-clock-more = +{ $minutes } min
event-other-changes = Forfait, wissels en meer
event-clear = Wis de uitslag
event-open-sheet = Open het scoreblad
event-table-link = Toon de link van de tafel
event-link-of-table = De link voor tafel { $table }
event-link-of-table-help = De spelers kunnen de uitslag van deze tafel doorgeven tot de volgende ronde is ingedeeld.
event-forfeits = Forfait van { $name }
event-both-forfeit = Forfait van beide
event-swap = Wissel { $name }…
event-swap-with = Wissel { $name } met
event-postpone = Stel de partij uit
event-seat-together = Geef { $first } en { $second } een tafel
event-add-table = Voeg een tafel toe
event-add-entrants = Voeg ploegen toe
event-add = Toevoegen
event-name = Naam
event-withdraw = Haal uit het tornooi
event-come-back = Zet terug in het tornooi
event-change-group = Wissel naar een andere groep…
event-change-day = Wijzig de datum
event-undo = Maak ronde { $round } ongedaan
event-undo-help = De uitslagen tellen niet meer, maar blijven in het logboek. Twee ploegen die elkaar bij de nieuwe indeling weer treffen, krijgen hun uitslag terug.
event-undo-duplicate-help = De uitslagen tellen niet meer, maar blijven in het logboek. Bij de nieuwe indeling komen er nieuwe kaarten.
event-settings = Instellingen
event-delete = Verwijder het tornooi
event-delete-help = “{ $title }” verdwijnt voor iedereen, met de uitslagen, scorebladen en onlinetafels. Dat is definitief.

event-share = Stuur de link door
event-public-link = De link voor iedereen
event-public-link-help = Hij toont de tafels en de stand, en kan niets wijzigen.
event-organiser-link = De link van de organisator
event-organiser-link-help = Hij kan alles wijzigen. Bewaar een kopie, en geef hem alleen aan een medeorganisator.
event-projector = Toon op groot scherm
event-slips = Tafelbriefjes
event-signed = Handtekening
event-scan = Scan om de uitslag door te geven
event-print = Afdrukken
event-back = Terug naar het tornooi
event-standings-csv = Download de stand (CSV)
event-results-csv = Download de uitslagen (CSV)
