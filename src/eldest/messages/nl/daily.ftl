daily-way-in = Giften van de dag
daily-title = Giften van de dag: { $title }
daily-about = Iedereen krijgt vandaag dezelfde { $count } giften, tegen dezelfde robots. Er zijn geen tips, en zetten terugnemen kan niet. Om middernacht UTC komen er nieuwe.
daily-play = Speel de giften van de dag
daily-carry-on = Speel de giften van de dag verder
daily-finish-earlier = Speel de giften van { $day } uit
daily-to-today = Naar de giften van vandaag
daily-see-result = Bekijk uw resultaat
daily-deal = Gift
daily-you = U
daily-bot = Sterke robot op uw plaats
daily-total = Totaal
daily-others = anderen { $change }
daily-bot-playing = De sterke robot speelt uw kaarten…
daily-ahead = U deed het beter dan de sterke robot.
daily-level = U deed het even goed als de sterke robot.
daily-behind = De sterke robot deed het deze keer beter.
daily-how-compared = Wat telt, is uw score min die van de anderen.
daily-streak =
    Reeks: { $count } { $count ->
        [one] dag
       *[other] dagen op rij
    }
daily-share = Stuur uw resultaat door
daily-share-heading = Eldest, { $title }, { $day }
daily-share-marks = Tegen de sterke robot: { $marks }
daily-not-a-day = Een dag schrijft u als 2026-12-25, en hij mag niet in de toekomst liggen.
daily-not-daily = Die tafel is niet voor de giften van de dag.
daily-no-take-back = Hier worden geen zetten teruggenomen, zodat iedereen gelijke kansen heeft.
