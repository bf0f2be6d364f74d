replay-title = Open een verslag
replay-about = Bekijk de score of de eerste fout van een bewaarde of getypte partij, en speel elke gift na. Tot { $kilobytes } kB. Wat u typt, blijft in deze browser en nergens anders.
replay-choose-file = Kies een bestand
replay-paste = Of plak het verslag
replay-check = Kijk na
replay-example = Probeer een voorbeeld
replay-checking = Nakijken…
replay-nothing-given = Kies eerst een bestand, of plak een verslag.
replay-unreadable = Dat bestand kon niet gelezen worden.
replay-file-too-large = Dat bestand is te groot: het maximum is hier { $kilobytes } kB.
replay-too-large = Dat verslag is te groot: het maximum is hier { $kilobytes } kB.

replay-first-fault = De eerste fout
replay-go-to-line = Ga naar regel { $line }
replay-seat = Plaats { $seat }
replay-score-before = De stand vóór de fout:
replay-all-legal = Alle zetten zijn geldig.
replay-not-over = De partij is niet afgelopen.
replay-drawn = De partij eindigt gelijk.
replay-won =
    { $names } { $count ->
        [one] wint
       *[other] winnen
    }.
replay-deal = Gift { $deal }:
replay-nothing-scored = Niemand scoort.
replay-replay = Speel gift { $deal } na
replay-unfinished = Gift { $deal } stopt vóór zet { $move }, terwijl het aan { $name } is ({ $task }).
replay-see-table = Bekijk de tafel op dat moment

replay-how = Zo schrijft u een verslag
replay-how-intro = Schrijf na een partij met echte kaarten op wie wat had en wat er gespeeld werd, zoals hier:
replay-key-game = De naam van het spel. Voeg players toe als het aantal spelers kan verschillen, en options voor huisregels.
replay-key-names = Alle namen, in speelvolgorde. U mag dit weglaten.
replay-key-language = Voeg language = "fr" of "nl" toe als u V schrijft voor een kaart: in het Frans is dat een boer, in het Nederlands een vrouw.
replay-key-deal = Begint elke gift. Alleen de laatste mag onvolledig zijn.
replay-key-dealer = Wie deelde: een naam, of een nummer geteld vanaf 0.
replay-key-hands = De kaarten van elke speler zoals ze gedeeld zijn, in dezelfde volgorde als de namen.
replay-key-stock = Andere kaarten die omgedraaid of getrokken werden, de bovenste eerst.
replay-key-moves = Elk bod en elke kaart in volgorde, zoals bied 8, pas, troef harten, leg weg 4C, AH.
replay-how-cards = Een kaart is haar rang en kleur: AH, 10♥ of harten tien. Namen in het Engels, Catalaans, Spaans, Frans en Italiaans kunnen ook, met of zonder accenten.
replay-how-saved = In het menu van een tafel kunt u het verslag van de gespeelde giften downloaden: een goed voorbeeld om na te volgen.
