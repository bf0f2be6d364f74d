tarot-sheet-counts = De telling van elke stapel
tarot-sheet-counts-help = Per drie geteld, bij de deler met de weggelegde kaarten.
tarot-sheet-dealer-counts = { $name } deelde, en de drie weggelegde kaarten van de deler tellen minstens 1.
tarot-count-scarto-prompt = De stapel van één speler; bij de deler met de weggelegde kaarten.
tarot-count-size-with-fool =
    Een stapel met de Dwaas kan geen { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } tellen: het zijn groepjes van drie, en de Dwaas is één kaart meer, of laat in één groepje een kaart tekort.
tarot-count-size-without-fool =
    Een stapel zonder de Dwaas kan geen { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } tellen: het zijn groepjes van drie, en de Dwaas is één kaart meer, of laat in één groepje een kaart tekort.
tarot-count-scores = { $count }, levert { $points } op.

tarot-sheet-enter-by = Invullen
tarot-sheet-by-cards = De kaarten
tarot-sheet-by-points = De punten
tarot-sheet-declaration = Melding
tarot-sheet-declaration-help = Ze scoort meteen, en kan de partij winnen.
tarot-sheet-who-declares = Wie meldt?
tarot-sheet-cards-shown = De getoonde kaarten
tarot-sheet-points-declared = Gemelde punten
tarot-sheet-declared-item = Gemeld
tarot-sheet-declared = { $name } meldde { $points }
tarot-sheet-already-declared = { $name } heeft in deze gift al gemeld. Wijzig liever die notitie.
tarot-sheet-too-many-shown = Dat zijn { $count } kaarten, en een hand heeft er { $size }.
tarot-sheet-no-combination = Deze kaarten vormen geen cricca en geen reeks.
tarot-sheet-already-shown = Een andere speler heeft { $card_the } al getoond.
tarot-sheet-who-won-last = Wie haalde de laatste slag?
tarot-sheet-whose-pile = Van wie is de stapel?
tarot-sheet-whose-pile-help = De kleinste stapel gaat het vlugst: de andere is de rest van de kaarten.
tarot-sheet-pile = De stapel
tarot-sheet-pile-help = Met wat de deler weglegde. Hij is leeg als de ploeg geen slag haalde.
tarot-sheet-pile-empty = De stapel heeft geen kaarten. Haalde die ploeg echt geen enkele slag? Dan tellen alle kaarten voor de anderen.
tarot-sheet-combinations = Combinaties
tarot-sheet-the-count = De telling: { $shares }
tarot-sheet-must-have-a-trick = Er moet een slag gehaald zijn door { $name }, en dat is 2 kaartpunten of meer.
tarot-sheet-pile-size =
    De stapel van { $name } kan geen { $count } { $count ->
        [one] kaart
       *[other] kaarten
    } tellen.
tarot-sheet-pile-with-discards = { $dealer } deelde, dus hij bevat de twee weggelegde kaarten, en vier kaarten per slag; één meer als de ploeg de Matto uit een verloren slag hield, of één minder als de anderen dat deden.
tarot-sheet-pile-without-discards = { $dealer } deelde, dus hij bevat geen weggelegde kaarten, en vier kaarten per slag; één meer als de ploeg de Matto uit een verloren slag hield, of één minder als de anderen dat deden.
tarot-sheet-no-trick-no-last = Geen enkele slag voor { $name }, dus ook niet de laatste.
tarot-count-ottocento-prompt = De kleinste stapel geeft de score van beide ploegen.
tarot-count-hand-size = Een hand heeft { $size } kaarten, geen { $count }.
tarot-count-no-trick = Een ploeg zonder slag heeft geen stapel, en kan de laatste slag niet hebben.

tarot-declare-not-now = Melden mag alleen in de eerste slag, net voor u speelt.
tarot-declare-not-held = U hebt { $cards } niet.
tarot-declare-idle = Hoort nog bij geen combinatie: { $cards }.
