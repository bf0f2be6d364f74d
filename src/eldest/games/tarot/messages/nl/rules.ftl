tarot-game-scarto = De makkelijkste weg naar tarot: 78 kaarten uit Piëmont, zonder bieden, ieder voor zich.
tarot-game-scarto-title = Scarto
tarot-game-scarto-place = Piëmont: drie spelers, 78 kaarten, en alleen de gehaalde kaarten tellen.
tarot-game-ottocento = Vijf eeuwen tarot uit Bologna: bouw reeksen met uw maat, en breek die van de tegenpartij.
tarot-game-ottocento-title = Ottocento
tarot-game-ottocento-place = Bologna: twee koppels, 62 kaarten, met combinaties en seinen.
tarot-option-signals = Bij het uitkomen mag u een sein geven: busso, volo of striscio.
tarot-option-signals-title = Seinen

tarot-task-declare = combinaties melden, als u wilt
tarot-task-signal = uitkomen, eventueel met een sein
tarot-keep-honours = U moet { $card } houden: een heer, de Engel of de Dwaas mag nooit weggelegd worden.
tarot-keep-the-bagatto = U moet { $card } houden: de Bagatto mag alleen weg als het uw enige troef is.
tarot-keep-tarocchi = U moet { $card } houden: een heer of een tarocco mag nooit weggelegd worden.
tarot-show-the-rest = Elke kaart die u toont, moet bij een combinatie horen: toon ook de rest van die met { $cards }.
tarot-already-shown = { $card } is al getoond.
tarot-in-no-combination = { $card } hoort bij geen enkele combinatie in uw hand.
tarot-signal-only-a-lead = Alleen wie uitkomt, mag een sein geven.
tarot-signal-not-this-suit = Een sein mag alleen bij troef, of bij een kleur waarvan de heer in een eerdere slag gevallen is.
tarot-volo-is-untrue = Volo zegt dat dit uw laatste kaart van die kleur is, en dat klopt niet: u mag striscio zeggen.
tarot-striscio-is-untrue = Striscio zegt dat u nog van die kleur hebt, en dat klopt niet: u mag volo zeggen.

tarot-three = Drie
tarot-two-and-a-blank = Twee en een lege
tarot-one-and-two-blanks = Eén en twee lege
tarot-the-fool = De Dwaas
tarot-count = Een telling van { $count }, min { $par }
tarot-owes-a-stake =
    Eindigt laatst, en betaalt { $above ->
        [one] de winnaar
       *[other] elk van de anderen
    } één inzet

tarot-cricca-tarocchi = Cricca van tarocchi
tarot-cricca-rank = Cricca van { $rank_plural }
tarot-doubled-cricche = Cricche dubbel, voor drie of meer
tarot-grande = Grande
tarot-sequence-suit = Reeks in { $suit }
tarot-sequence-moors = Reeks van Moren
tarot-sequence-aces = Reeks van azen
tarot-doubled-sequences = Reeksen dubbel, voor drie of meer
tarot-declared = Gemeld: { $line }
tarot-card-points = Kaartpunten
tarot-last-trick = Laatste slag
