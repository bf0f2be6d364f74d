service-no-such-document =
    { $kind ->
        [sheet] Dat blad
        [event] Dat tornooi
       *[table] Die tafel
    } bestaat hier niet. Kijk de link na.
service-unreadable =
    Deze versie van Eldest kan { $kind ->
        [sheet] dit blad
        [event] dit tornooi
       *[table] deze tafel
    } niet lezen.
service-too-many-changes =
    { $kind ->
        [sheet] Dit blad
        [event] Dit tornooi
       *[table] Deze tafel
    } is { NUMBER($count, useGrouping: "always") } keer gewijzigd, en dat is het maximum.
service-changed-in-store =
    { $kind ->
        [sheet] Dit blad
        [event] Dit tornooi
       *[table] Deze tafel
    } is in de databank gewijzigd. Probeer opnieuw.
service-link-holds-no-place =
    Deze link geeft geen toegang (meer) tot { $kind ->
        [sheet] dit blad
        [event] dit tornooi
       *[table] deze tafel
    }.
service-too-many-watchers =
    { $kind ->
        [sheet] Dit blad
        [event] Dit tornooi
       *[table] Deze tafel
    } kan { $most } toeschouwers aan.
service-too-many-tabs =
    { $kind ->
        [sheet] Dit blad
        [event] Dit tornooi
       *[table] Deze tafel
    } kan { $most } tabbladen aan.
service-too-many-new =
    Te veel nieuwe { $kind ->
        [sheet] bladen
        [event] tornooien
       *[table] tafels
    }: het maximum is { $most } per uur.
service-too-many-open =
    De server is vol: hij kan { $most } open { $kind ->
        [sheet] bladen
        [event] tornooien
       *[table] tafels
    } aan.
service-place-given-up = Deze plaats is afgestaan, of aan iemand anders gegeven.
service-connect-again = Maak opnieuw verbinding.
service-only-scorer = Alleen met de link van de schrijver kunt u dit blad wijzigen.

service-game-or-record = Geef een spel, of een verslag om verder te spelen.
service-record-has-options = Een verslag heeft zijn eigen opties en scores, dus laat die weg.
service-record-of-other-game = Dat is een verslag van { $game } voor { $players } spelers.
service-record-is-over = Die partij is afgelopen, dus er valt niets meer te spelen.
service-needs-human-seat = Een van de plaatsen moet "human" zijn: dat is de uwe.
service-wrong-seat-count = De partij is voor { $players } spelers, maar in seats staan er { $seats }.
service-not-an-option = '{ $name }' is van geen enkel spel een optie.
service-option-too-large = { $name } mag op deze server hoogstens { NUMBER($most, useGrouping: "always") } zijn.
service-score-too-large = Een score mag op deze server hoogstens { NUMBER($most, useGrouping: "always") } zijn.
service-no-such-bot = Er is hier geen robot die '{ $name }' heet. Kies uit { $bots }.
service-bot-strong = Denkt vooruit, zoals een clubspeler.
service-bot-casual = Speelt meteen, met gewoon kaartverstand.
service-bot-random = Speelt om het even wat mag.
service-bot-of-host = Aangeboden door de beheerder van deze server.

service-needs-seat = Hiervoor is een plaats nodig. Stuur het token ervan als 'Authorization: Bearer TOKEN'.
service-link-holds-no-seat = Deze link geeft geen plaats aan deze tafel. Misschien is de plaats doorgegeven.
service-no-such-seat = Die plaats bestaat niet: ze lopen van 0 tot { $last }.
service-seat-taken = Daar zit { $name }.
service-seat-taken-free-it = Daar zit { $name }. Maak de plaats eerst vrij.
service-table-full = Alle plaatsen zijn bezet. U kunt wel toekijken.
service-only-host-seats-bot = Alleen de gastheer kan een robot aan tafel zetten.
service-only-host-frees-seat = Alleen de gastheer kan de plaats van een ander vrijmaken.
service-only-host-swaps = Alleen de gastheer kan de plaatsen wisselen.
service-only-host-starts = Alleen de gastheer kan de partij beginnen.
service-only-host-deletes = Alleen de gastheer kan de tafel verwijderen.
service-only-host-passes-role = Alleen de gastheer kan iemand anders gastheer maken.
service-host-must-be-person = Alleen een mens aan de tafel kan gastheer zijn.
service-host-not-long-away = { $name } is de gastheer, en is nog niet lang weg.
service-too-late-to-swap = De kaarten zijn gedeeld, dus het is te laat om van plaats te wisselen.
service-seat-still-free = Er is nog een plaats vrij. Wacht op iemand, of geef ze aan een robot.
service-stand-in-not-playing = Een robot kan alleen invallen tijdens een partij.
service-stand-in-no-person = Op die plaats zit niemand om voor in te vallen.
service-has-not-left = { $name } heeft de tafel niet verlaten.
service-only-own-seat-back = Alleen de speler zelf kan zijn plaats terugnemen.
service-from-next-deal = Een robot speelt deze gift uit. Vanaf de volgende is de plaats van u.

service-notice-hand-taken = { $name } nam een hand over tijdens gift { $deal }.
service-notice-hand-to-bot = { $name }, een robot, nam een hand over tijdens gift { $deal }.
service-notice-seat-promised = { $name } vervangt { $bot } vanaf de volgende gift.
service-notice-seat-freed = De gastheer maakte de plaats van { $name } vrij.
service-notice-left = { $name } heeft de tafel verlaten.
service-notice-host = { $name } is nu de gastheer.

service-stale = De tafel is al verder: ze zit aan versie { $version }.
service-not-started = De partij is nog niet begonnen.
service-match-over = De partij is afgelopen.
service-not-over = Deze partij is nog niet afgelopen.
service-turn-of = Het is aan { $name }, niet aan u.
service-not-your-turn = Het is niet aan u.
service-hints-off = Aan deze tafel zijn er geen tips.
service-no-such-deal =
    Die gift is niet uitgespeeld: er { $count ->
        [one] is
       *[other] zijn
    } er { $count } gespeeld.

service-take-back-cards-seen = Sinds die zet zijn er kaarten gezien, dus hij kan niet teruggenomen worden.
service-take-back-absent = { $name } is niet aan tafel om akkoord te gaan.
service-take-back-pending = Er loopt al een vraag om terug te nemen.
service-take-back-asked-before = U hebt al gevraagd om die zet terug te nemen.
service-take-back-no-move = U hebt in deze gift geen zet om terug te nemen.
service-take-back-not-asked = Niemand vraagt om een zet terug te nemen.
service-take-back-agreed = Iedereen is akkoord, dus { $name } neemt de zet terug.
service-take-back-refused = { $name } zei nee, dus de zet blijft staan.
service-take-back-withdrawn = { $name } trok de vraag in, dus de zet blijft staan.
service-take-back-lapsed = Niet iedereen antwoordde op tijd, dus de zet blijft staan.
service-take-back-overtaken = Er is verder gespeeld, dus de zet blijft staan.

service-record-too-large = Dat verslag is te groot: het maximum is hier { $kilobytes } kB. `eldest check` en `eldest review` kunnen grotere aan.
service-record-or-file = Geef ofwel een verslag, ofwel een bestand.
service-table-or-record = Geef ofwel een tafel, ofwel een verslag.
service-not-base64 = Het bestand moet in Base64 zijn.
service-no-guide = { $game } heeft geen oefengift. Deze spellen hebben er wel een: { $others }.

service-line-has-controls =
    Een { $what ->
        [message] bericht
        [title] titel
       *[name] naam
    } mag geen stuurtekens bevatten.
service-line-blank =
    Een { $what ->
        [message] bericht
        [title] titel
       *[name] naam
    } mag niet leeg zijn.
service-line-too-long =
    Een { $what ->
        [message] bericht
        [title] titel
       *[name] naam
    } mag hoogstens { $most } tekens lang zijn.

service-wrong-type = “{ $field }” moet { $expected } zijn.
service-kind-bool = true of false
service-kind-int = een geheel getal
service-kind-float = een getal
service-kind-str = een tekst
service-kind-list = een lijst
service-kind-dict = een JSON-object
service-not-a-choice = “{ $field }” moet { $choices } zijn.
service-too-small = “{ $field }” moet minstens { NUMBER($least, useGrouping: "always") } zijn.
service-too-big = “{ $field }” mag hoogstens { NUMBER($most, useGrouping: "always") } zijn.
service-huge-number = “{ $field }” is een veel te groot getal.
service-text-too-long = “{ $field }” mag hoogstens { NUMBER($most, useGrouping: "always") } tekens lang zijn.
service-text-too-short = “{ $field }” is te kort: de lengte moet minstens { $least } zijn.
service-too-many-items = “{ $field }” mag hoogstens { $most } elementen hebben.
service-too-few-items = “{ $field }” heeft te weinig elementen: het minimum is { $least }.
service-not-a-code = “{ $field }” moet bestaan uit 1 tot { $most } letters, cijfers, koppeltekens of liggende streepjes.
service-broken-text = “{ $field }” bevat een beschadigd teken. Typ of plak het opnieuw.
service-unknown-field = “{ $field }” is hier niet bekend. De velden zijn { $known }.
service-missing-field = “{ $field }” ontbreekt.
service-not-json = De aanvraag is geen geldige JSON.
service-not-json-object = Stuur een JSON-object, met Content-Type: application/json.
service-not-bearer = Stuur het token als 'Authorization: Bearer TOKEN'.
service-bad-idempotency-key = Een Idempotency-Key moet bestaan uit { $least } tot { $most } willekeurige tekens.
service-no-such-route = Die route bestaat niet in de API. Ze staan allemaal in /openapi.json.
service-no-such-page = Die pagina bestaat hier niet. Kijk de link na.
service-wrong-method = Die methode kan niet op dit adres.
service-bad-hello = Stuur eerst { "{" }"token": "…"{ "}" }, of { "{}" } om toe te kijken.

service-how-to-invite = Alleen deze computer kan deze server bereiken. Voor vrienden op dezelfde wifi: stop hem en start `eldest serve --host 0.0.0.0`. Voor vrienden elders: open een tunnel en geef het adres ervan aan `eldest serve --public-url`. Uw tafels blijven bewaard.
service-unknown-host-name = Deze server luistert niet naar de naam '{ $name }'. Start hem met --public-url om die naam te gebruiken.
service-other-site = Een pagina van een andere site mag deze server niet gebruiken. Is dat het eigen adres van de server, start hem dan met --public-url.
service-too-many-requests = Te veel aanvragen: het maximum is { $most } per seconde.
service-too-many-costly = Te veel aanvragen van deze soort: het maximum is { $most } per minuut.
service-too-much-chat = Niet zo snel: het maximum is { $most } berichten per minuut.
service-too-many-pings = Te veel berichten: het maximum is { $most } per seconde.
service-too-many-connections = De server is vol: hij kan { $most } verbindingen aan.
service-too-many-own-connections = Uw adres heeft { $most } verbindingen open, en dat is het maximum. Sluit enkele tabbladen.
service-request-cut-off = De aanvraag is afgebroken.
service-request-too-slow = De aanvraag kwam niet binnen { $seconds } seconden aan.
service-request-too-large = De aanvraag is te groot: het maximum is { NUMBER($bytes, useGrouping: "always") } bytes.
service-headers-too-large = De headers van een aanvraag mogen hoogstens { NUMBER($bytes, useGrouping: "always") } bytes zijn.
service-fell-behind = Deze verbinding liep te ver achter.
service-bots-busy = De robots zijn bezig. Probeer het zo meteen opnieuw.
service-bot-failed = De robot raakte niet uitgedacht. Probeer opnieuw.
service-database-failed = De server kan zijn databank nu niet gebruiken; misschien is de schijf vol. Wat al gespeeld is, gaat niet verloren. Probeer het zo meteen opnieuw.
service-database-slow = De databank van de server antwoordt niet. Wat al gespeeld is, gaat niet verloren. Probeer het zo meteen opnieuw.
service-presence-unknown = De server kan nu niet zien wie verbonden is. Probeer het zo meteen opnieuw.
service-fault = De server heeft een storing. In zijn logboek staat meer.
