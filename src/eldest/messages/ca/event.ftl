event-name-empty = Cada parella necessita un nom.
event-name-long = El nom «{ $name }» és massa llarg: el màxim és de { $most } caràcters.
event-name-twice = Hi ha dues parelles que es diuen { $name }. Afegeix-hi un cognom o un número per distingir-les.
event-too-many-entrants = Un torneig pot tenir fins a { $most } parelles.
event-too-few-entrants = Aquest sistema necessita almenys { $least } parelles.
event-too-many-groups = Amb { $entrants } parelles, el nombre de grups no pot passar de { $most }.
event-bad-advance = De cada grup se n'han de classificar entre { $least } i { $most }.
event-too-many-matches = Serien { $matches } partides, i un torneig en pot tenir fins a { $most }. Fes grups o rondes pel sistema suís.
event-not-two-sides = Els tornejos són per a jocs de dos equips, i aquest ({ $game }) en té { $sides }.
event-bad-title = El torneig necessita un títol, de { $most } caràcters com a màxim.
event-bad-date = «{ $date }» no és una data. Escriu-la així: 2027-03-21.
event-too-many-rounds = Amb { $entrants } parelles, el nombre de rondes no pot passar de { $most }, o algunes es trobarien dos cops.
event-bad-rounds = El nombre de rondes ha de ser entre 1 i { $most }.
event-newer-format = Aquest torneig s'ha fet amb un Eldest més nou.
event-no-such-entrant = Aquesta parella no existeix.
event-no-such-round = La ronda { $round } no està emparellada.
event-no-such-table = La ronda { $round } no té taula { $table }.
event-results-missing =
    { $count ->
        [one] A la ronda { $round } encara falta el resultat de la taula { $tables }.
       *[other] A la ronda { $round } encara falten els resultats de les taules { $tables }.
    }
event-many-results-missing = A la ronda { $round } encara falten els resultats de { $count } taules.
event-no-pairing-left = Ja no es pot fer cap ronda sense que algú repeteixi rival o descans. Per acabar el torneig aquí, redueix-ne el nombre de rondes.
event-all-rounds-played = Ja s'han jugat totes les rondes.
event-too-few-left = No queden prou parelles per a una altra ronda.
event-knockout-has-begun = Les eliminatòries ja han començat, i no s'hi pot afegir ningú.
event-knockout-draw = Una eliminatòria necessita un guanyador. Jugueu una mà més.
event-knockout-moved-on = Això canviaria qui s'ha classificat. Desfés primer la ronda { $round }.
event-bad-scores = Un resultat són dos nombres enters, fins a { $most }.
event-bad-forfeit = Indica qui no es presenta: 0, 1 o tots dos.
event-cannot-postpone = La ronda següent depèn d'aquest resultat, i la partida no es pot ajornar.
event-not-latest-round = Això només es pot fer a l'última ronda, que és la ronda { $round }.
event-need-two = Tria dues parelles diferents.
event-has-withdrawn = Baixa del torneig: { $name }.
event-different-groups = { $first } i { $second } són en grups diferents.
event-have-met = { $first } i { $second } ja s'han enfrontat.
event-nothing-to-swap = Tria dues parelles de taules diferents.
event-had-bye = Seria el segon descans per a { $name }.
event-has-result = La taula on juga { $name } ja té resultat. Esborra'l primer.
event-has-table = Ja hi ha una taula per a { $name }.
event-cards-seen = Algú pot haver vist aquestes cartes. Desfés la ronda i torna-la a emparellar per tenir-ne de noves.
event-groups-have-begun = Un cop emparellada la primera ronda, els grups no es poden canviar.
event-no-clock = Indica primer quant dura una ronda.
event-rounds-paired = La ronda { $round } ja està emparellada. Desfés-la si vols menys rondes.
event-needs-token = Cal l'enllaç de l'organització, o el de la taula.
event-unknown-token = Aquest enllaç no és d'aquest torneig. Si han canviat les taules, demana'n un de nou a l'organització.
event-only-organiser = Això només ho pot canviar l'organització.
event-other-table = Aquest enllaç és d'una altra taula.
event-table-closed = La ronda següent ja està emparellada: només l'organització pot canviar aquest resultat.
event-table-changed = Les taules acaben de canviar. Torna-ho a mirar.
event-table-belongs = Aquesta taula és d'un torneig. Els jugadors hi seuen amb l'enllaç de la seva taula.
event-cards-sealed = Altres taules juguen les mateixes cartes, que no es mostren fins que totes hagin acabat.
event-cards-open = La ronda s'ha acabat i les cartes són a la vista: ja no es poden jugar.
event-duplicate-is-online = Una partida duplicada es juga en línia, i no té full de punts.
event-organiser-does-not-sit = Els jugadors seuen amb l'enllaç de la seva taula.

event-result-scores = { $first } { $a }, { $second } { $b }
event-result-forfeit = victòria per a { $winner } per incompareixença ({ $loser })
event-result-both-forfeit = doble incompareixença ({ $first } i { $second })

event-change-result =
    { $by ->
        [sheet] Ronda { $round }, taula { $table }, segons el full de punts: { $result }.
        [online] Ronda { $round }, taula { $table }, jugada en línia: { $result }.
        [table] Ronda { $round }, taula { $table }, segons els jugadors: { $result }.
       *[organiser] Ronda { $round }, taula { $table }: { $result }.
    }
event-change-corrected = Ronda { $round }, taula { $table }, resultat corregit: { $result }. Abans: { $before }.
event-change-cleared = S'ha esborrat el resultat de la ronda { $round }, taula { $table }. Abans: { $before }.
event-change-postponed = Ronda { $round }, taula { $table }: partida ajornada.
event-change-title = Ara el títol és «{ $title }».
event-change-rounds = Ara el nombre de rondes és { $rounds }.
event-change-cap =
    { $cap ->
        [0] Ara compten tots els punts.
       *[other] Ara un resultat compta com a màxim { $cap }.
    }
event-change-minutes =
    { $minutes ->
        [0] Ara les rondes no tenen rellotge.
        [one] Ara una ronda dura { $minutes } minut.
       *[other] Ara una ronda dura { $minutes } minuts.
    }
event-change-added = Inscripció: { $names }.
event-change-renamed = El nom { $before } passa a ser { $name }.
event-change-withdrew = Baixa: { $name }.
event-change-came-back = Torna al torneig: { $name }.
event-change-paired = S'ha emparellat la ronda { $round }.
event-change-undone = S'ha desfet la ronda { $round }.
event-change-swapped = { $first } i { $second } s'han canviat el lloc a la ronda { $round }.
event-change-regrouped = { $first } i { $second } s'han canviat el grup.
event-change-seated = S'ha donat taula a { $first } i { $second } a la ronda { $round }.
event-change-date = La ronda { $round } canvia de data: { $date }.

event-why-further = { $above } va davant i { $below } darrere: ha arribat més lluny a les eliminatòries.
event-why-won = { $above } va davant i { $below } darrere: més partides guanyades, { $more } a { $fewer }.
event-why-difference = { $above } va davant i { $below } darrere: empat a partides guanyades, però millor diferència, { $more } a { $fewer }.
event-why-points = { $above } va davant i { $below } darrere: empat a partides guanyades i a diferència, però més punts, { $more } a { $fewer }.
event-why-level = { $above } i { $below } empaten en tot, i surten per ordre d'inscripció.

event-place = Lloc
event-entrant = Parella
event-opponent = Rival
event-played = Jugades
event-won = Guanyades
event-difference = Diferència
event-points = Punts
event-score = Punts a favor
event-opponent-score = Punts en contra
event-round = Ronda
event-date = Data
event-table = Taula
event-note = Nota
event-withdrawn = Baixa
event-postponed = Ajornada
event-bye = Descansa
event-played-short = PJ
event-won-short = PG
event-difference-short = Dif
event-points-short = Pts

event-events = Tornejos i lligues
event-about = Organitza una vetllada, una temporada o un campionat, amb cartes de debò o en línia. Ningú no necessita cap compte.
event-front-link = Organitza un torneig o una lliga
event-yours = Els teus tornejos
event-all-events = Tots els teus tornejos
event-untitled = Un torneig
event-you-organise = L'organitzes tu
event-new = Torneig nou
event-title = Títol
event-game = Joc
event-entrants = Parelles
event-entrants-help = Una parella o un equip a cada línia. Pots enganxar la llista d'un full de càlcul o d'un xat.
event-entrants-read =
    { $count ->
        [one] { $count } parella
       *[other] { $count } parelles
    }
event-lines-skipped = S'ha deixat fora: { $lines }
event-draw-lots = Fes un sorteig
event-draw-lots-help = Si no, la primera ronda segueix l'ordre de la llista.
event-format = Sistema
event-swiss = Suís
event-swiss-help = A cada ronda s'enfronten els qui van igual, i ningú no repeteix rival. Va bé per a una vetllada.
event-league = Lliga
event-league-help = Tots contra tots, en una vetllada o en una temporada.
event-groups = Grups i eliminatòries
event-groups-help = Tots contra tots en grups petits, i els millors passen a les eliminatòries.
event-duplicate = Duplicat
event-duplicate-help = Només en línia. Totes les taules juguen les mateixes cartes, i cada parella es compara amb les que seien als mateixos llocs.
event-rounds = Nombre de rondes
event-automatic = Automàtic
event-home-and-away = Anada i tornada
event-start = Data de la primera ronda
event-days-apart = Dies entre rondes
event-group-count = Nombre de grups
event-advance = Quantes se'n classifiquen per grup
event-minutes = Minuts per ronda
event-minutes-help = Deixa-ho buit si no vols rellotge.
event-cap = Màxim de punts que compten
event-cap-help = Amb 101, un resultat de 130 compta com a 101 a la classificació. Deixa-ho buit si no vols límit.
event-legs = Mànegues per partida
event-legs-help = Al full de punts. Si n'hi ha més d'una, el resultat són les mànegues que guanya cadascú.
event-penalties = Sancions de lliga al full de punts
event-house-rules = Regles de la casa i puntuació
event-make = Crea el torneig
event-not-a-number = «{ $label }» ha de ser un nombre enter, en xifres.

event-loading = Carregant…
event-no-signal = Sense connexió. Ho tornem a provar…
event-game-and-format = { $game } · { $format } · { $count } parelles
event-winners =
    { $count ->
        [one] Victòria: { $names }
       *[other] Victòria compartida: { $names }
    }
event-tables = Taules
event-standings = Posicions
event-changes = Canvis
event-more = Més
event-round-number = Ronda { $round }
event-round-of = Ronda { $round } de { $rounds }
event-round-table = Ronda { $round }, taula { $table }
event-table-number = Taula { $table }
event-group-number = Grup { $group }
event-final = Final
event-semi-finals = Semifinals
event-quarter-finals = Quarts de final
event-last =
    { $count ->
        [16] Vuitens de final
        [32] Setzens de final
       *[other] Ronda de { $count }
    }
event-bracket = Eliminatòries
event-earlier-round = Ronda anterior
event-later-round = Ronda següent
event-still-to-come = Per jugar
event-not-paired = La primera ronda encara no està emparellada.
event-waiting-for =
    { $count ->
        [one] Falta { $count } resultat
       *[other] Falten { $count } resultats
    }
event-has-bye = Descansa, i compta com a victòria: { $name }
event-resting = Sense partida en aquesta ronda: { $names }
event-forfeit-mark = no pres.
event-time-left = Temps restant
event-time-up = Temps!
event-no-changes = Encara no ha passat res.
event-by-round = Ronda a ronda
event-ranked-by = L'ordre és per partides guanyades (un empat en val mitja), després per diferència i després per punts a favor.
event-ranked-duplicate = Guanya la partida qui ho fa millor que els qui seuen als mateixos llocs a les altres taules, i la diferència diu de quant.
event-ranked-bye = Un descans compta com a victòria, sense punts.
event-ranked-cap = Un resultat compta com a màxim { $cap }.
event-ranked-advance =
    { $count ->
        [one] Es classifica la primera de cada grup.
       *[other] Es classifiquen les { $count } primeres de cada grup.
    }
event-tap-for-why = Toca un nom per veure per què ocupa aquest lloc.

event-where-do-i-sit = On sec?
event-who-are-you = Qui sou?
event-not-us = Canvia
event-find = Cerca un nom
event-none-found = No hi ha ningú per triar.
event-against = Contra { $name }
event-your-bye = En aquesta ronda descanseu, i compta com a victòria.
event-no-table = En aquesta ronda no teniu partida.
event-your-place = Lloc { $place } de { $count }
event-next-match =
    { $home ->
        [true] La propera, a la ronda { $round }: a casa, contra { $name }.
       *[false] La propera, a la ronda { $round }: a fora, contra { $name }.
    }
event-keep-score = Anota els punts aquí
event-type-result = Escriu el resultat final
event-correct-result = Corregeix el resultat
event-play-online = Juga la partida en línia
event-which-player = Quin jugador ets?
event-result-is-in = El resultat ja hi consta. Es pot corregir fins que s'emparelli la ronda següent.
event-both-scores = Posa els punts de totes dues parelles.
event-scores-in-legs = Posa les mànegues que ha guanyat cada parella.
event-change-sign = Més o menys, per a { $name }
event-save = Desa

event-pair = Emparella la ronda { $round }
event-enter = Anota
event-clock-start = Engega el rellotge
event-clock-stop = Atura el rellotge
event-clock-more = +{ $minutes } min
event-other-changes = Incompareixences i canvis
event-clear = Esborra el resultat
event-open-sheet = Obre el full de punts
event-table-link = Mostra l'enllaç de la taula
event-link-of-table = Enllaç de la taula { $table }
event-link-of-table-help = Els jugadors poden donar el resultat d'aquesta taula fins que s'emparelli la ronda següent.
event-forfeits = No es presenta: { $name }
event-both-forfeit = No es presenta ningú
event-swap = Intercanvia { $name }…
event-swap-with = Intercanvia { $name } amb
event-postpone = Ajorna la partida
event-seat-together = Dona taula a { $first } i { $second }
event-add-table = Afegeix una taula
event-add-entrants = Afegeix parelles
event-add = Afegeix
event-name = Nom
event-withdraw = Dona de baixa del torneig
event-come-back = Readmet al torneig
event-change-group = Canvia de grup…
event-change-day = Canvia la data
event-undo = Desfés la ronda { $round }
event-undo-help = Els resultats deixen de comptar, però queden a la llista de canvis. Si en tornar-la a emparellar dues parelles es retroben, recuperen el resultat.
event-undo-duplicate-help = Els resultats deixen de comptar, però queden a la llista de canvis. Quan la tornis a emparellar hi haurà cartes noves.
event-settings = Configuració
event-delete = Esborra el torneig
event-delete-help = «{ $title }» desapareixerà per a tothom, amb els resultats, els fulls de punts i les taules en línia. No es pot desfer.

event-share = Comparteix l'enllaç
event-public-link = L'enllaç per a tothom
event-public-link-help = Mostra les taules i la classificació, i no permet canviar res.
event-organiser-link = L'enllaç de l'organització
event-organiser-link-help = Permet canviar-ho tot. Guarda'n una còpia i dona'l només a qui organitzi amb tu.
event-projector = Mostra en un projector
event-slips = Actes de taula
event-signed = Signatura
event-scan = Escaneja per donar el resultat
event-print = Imprimeix
event-back = Torna al torneig
event-standings-csv = Baixa la classificació (CSV)
event-results-csv = Baixa els resultats (CSV)
