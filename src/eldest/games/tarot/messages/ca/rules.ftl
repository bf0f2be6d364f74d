tarot-game-scarto = La manera més fàcil d'entrar al tarot: 78 cartes del Piemont, sense apostes i cadascú per ell.
tarot-game-scarto-title = Scarto
tarot-game-scarto-place = Piemont: tres jugadors, 78 cartes, i només compten les cartes guanyades.
tarot-game-ottocento = Cinc segles de tarot bolonyès: fes escales amb el company i trenca les dels contraris.
tarot-game-ottocento-title = Ottocento
tarot-game-ottocento-place = Bolonya: dues parelles, 62 cartes, amb combinacions i senyals.
tarot-option-signals = Qui surt pot fer un senyal: busso, volo o striscio.
tarot-option-signals-title = Senyals

tarot-task-declare = declarar combinacions, si vols
tarot-task-signal = sortir, amb un senyal si vols
tarot-keep-honours = T'has de quedar { $card }: els reis, l'Àngel i el Boig no es poden descartar mai.
tarot-keep-the-bagatto = T'has de quedar { $card }: el Bagatto només es pot descartar si és el teu únic trumfo.
tarot-keep-tarocchi = T'has de quedar { $card }: els reis i els tarocchi no es poden descartar mai.
tarot-show-the-rest = Cada carta que mostres ha de ser part d'una combinació: completa'n una amb { $cards }.
tarot-already-shown = Ja has mostrat { $card }.
tarot-in-no-combination = { $card } no és part de cap combinació teva.
tarot-signal-only-a-lead = Només es pot fer un senyal en sortir.
tarot-signal-not-this-suit = Només es pot fer un senyal amb un trumfo, o amb un pal del qual ja hagi sortit el rei en una basa anterior.
tarot-volo-is-untrue = Volo vol dir que és la teva última carta del pal, i no ho és: pots dir striscio.
tarot-striscio-is-untrue = Striscio vol dir que tens més cartes del pal, i no en tens cap: pots dir volo.

tarot-three = Tres
tarot-two-and-a-blank = Dues i una de blanca
tarot-one-and-two-blanks = Una i dues de blanques
tarot-the-fool = El Boig
tarot-count = Recompte de { $count }, menys { $par }
tarot-owes-a-stake =
    { $above ->
        [one] Acaba últim, i deu una posta al guanyador
       *[other] Acaba últim, i deu una posta a cadascun dels altres
    }

tarot-cricca-tarocchi = Cricca de tarocchi
tarot-cricca-rank = Cricca de { $rank_plural }
tarot-doubled-cricche = Cricche dobles, per tenir-ne tres o més
tarot-grande = Grande
tarot-sequence-suit = Escala { $suit_of }
tarot-sequence-moors = Escala de moros
tarot-sequence-aces = Escala d'asos
tarot-doubled-sequences = Escales dobles, per tenir-ne tres o més
tarot-declared = Declarat: { $line }
tarot-card-points = Punts de cartes
tarot-last-trick = Última basa
