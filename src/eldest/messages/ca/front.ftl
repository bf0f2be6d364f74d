front-title = Eldest: jocs de cartes tradicionals
front-welcome = Agafa una cadira
front-tagline = { $count } jocs de cartes tradicionals, contra robots que no et miren les cartes o amb els teus amics.
front-search = Cerca un joc pel nom
front-near = De casa teva
front-rest = Més jocs
front-all-games = Tots els jocs
front-tally =
    { $count ->
        [one] { $count } joc de { $total }
       *[other] { $count } jocs de { $total }
    }
front-none-fits = Cap joc no ho compleix tot.
front-none-named = Aquí no hi ha cap joc que es digui «{ $name }».
front-also-called = També es diu { $name }
front-players-range = { $least } a { $most }
front-for-players = { $players } jugadors
front-easy = Fàcil
front-medium = Mitjà
front-hard = Difícil
front-families = Famílies de jocs
front-family = Família { $family }
front-family-intro = Aquests jocs són parents propers. Aquí tens on es juga cadascun i en què es diferencia.
front-fault = No s'ha pogut obrir
front-try-again = Torna-ho a provar
front-dealing = { $title }: repartint…

front-choose = Ajuda'm a triar
front-any = Tant és
front-how-many = Quants sou?
front-crowd = { $count }+
front-which-pack = Quina baralla tens?
front-pack-french = Francesa
front-pack-several = Diverses de franceses
front-pack-spanish = Espanyola
front-pack-piedmontese = Tarot de 78 cartes
front-pack-bolognese = Tarot bolonyès
front-how-hard = Quina dificultat?

front-play = Juga contra robots
front-question = Tria, i juga contra robots.
front-house-rules = Regles de la casa i robots
front-strength = Nivell dels robots
front-read-rules = Llegeix les regles

front-dead-link = Aquest enllaç privat ja no funciona. Encara tens el teu lloc.
front-whose-seat = Quin lloc?
front-other-seat = L'enllaç és del lloc on seu { $theirs }. En aquesta taula, aquest navegador ja té el lloc on seu { $mine }, i el conserva triïs el que triïs.
front-play-as = Juga com a { $name }
front-stay-as = Continua com a { $name }

front-carry-on = Continua
front-your-tables = Les teves taules
front-more-tables = { $count } més
front-finished-tables =
    { $count ->
        [one] { $count } acabada
       *[other] { $count } acabades
    }
front-older-tables = Cerca taules més antigues
front-others = { $count } més
front-your-turn = Et toca
front-new-chat = Missatge nou
front-lobby = Esperant jugadors
front-rematch = T'espera la revenja
front-playing = Mà { $deal }, amb { $company }. En portes { $score }.
front-playing-alone = Mà { $deal }. En portes { $score }.
front-won = Vas guanyar amb { $score }, jugant amb { $company }.
front-lost = Vas perdre amb { $score }, jugant amb { $company }.
front-drawn = Empat a { $score }, jugant amb { $company }.
front-download = Baixa el registre: { $title }
front-forget = Oblida aquesta taula: { $title }
front-forget-title = La teva taula: { $title }
front-give-up = Deixa el teu lloc
front-give-up-help = Els altres continuen jugant, i el pot ocupar algú altre.
front-remove = Treu-la d'aquesta llista
front-remove-help = Els altres la conserven.
front-delete = Esborra la taula
front-delete-help = Desapareix per a tothom, amb el registre. No es pot desfer.
