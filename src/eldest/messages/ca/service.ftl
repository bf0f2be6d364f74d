service-no-such-document =
    { $kind ->
        [sheet] Aquí no hi ha aquest full. Comprova l'enllaç.
        [event] Aquí no hi ha aquest torneig. Comprova l'enllaç.
       *[table] Aquí no hi ha aquesta taula. Comprova l'enllaç.
    }
service-unreadable =
    { $kind ->
        [sheet] Aquesta versió d'Eldest no pot llegir aquest full.
        [event] Aquesta versió d'Eldest no pot llegir aquest torneig.
       *[table] Aquesta versió d'Eldest no pot llegir aquesta taula.
    }
service-too-many-changes =
    { $kind ->
        [sheet] Aquest full ha tingut { NUMBER($count, useGrouping: "always") } canvis, que és el límit.
        [event] Aquest torneig ha tingut { NUMBER($count, useGrouping: "always") } canvis, que és el límit.
       *[table] Aquesta taula ha tingut { NUMBER($count, useGrouping: "always") } canvis, que és el límit.
    }
service-changed-in-store =
    { $kind ->
        [sheet] Aquest full ha canviat a la base de dades. Torna-ho a provar.
        [event] Aquest torneig ha canviat a la base de dades. Torna-ho a provar.
       *[table] Aquesta taula ha canviat a la base de dades. Torna-ho a provar.
    }
service-link-holds-no-place =
    { $kind ->
        [sheet] Aquest enllaç no dona accés a aquest full, o ja no en dona.
        [event] Aquest enllaç no dona accés a aquest torneig, o ja no en dona.
       *[table] Aquest enllaç no dona accés a aquesta taula, o ja no en dona.
    }
service-too-many-watchers =
    { $kind ->
        [sheet] Aquest full admet { $most } espectadors.
        [event] Aquest torneig admet { $most } espectadors.
       *[table] Aquesta taula admet { $most } espectadors.
    }
service-too-many-tabs =
    { $kind ->
        [sheet] Aquest full admet { $most } pestanyes.
        [event] Aquest torneig admet { $most } pestanyes.
       *[table] Aquesta taula admet { $most } pestanyes.
    }
service-too-many-new =
    { $kind ->
        [sheet] Massa fulls nous: el límit és de { $most } per hora.
        [event] Massa tornejos nous: el límit és de { $most } per hora.
       *[table] Massa taules noves: el límit és de { $most } per hora.
    }
service-too-many-open =
    { $kind ->
        [sheet] El servidor és ple: admet { $most } fulls oberts.
        [event] El servidor és ple: admet { $most } tornejos oberts.
       *[table] El servidor és ple: admet { $most } taules obertes.
    }
service-place-given-up = Aquest lloc s'ha deixat, o s'ha donat a algú altre.
service-connect-again = Torna't a connectar.
service-only-scorer = Aquest full només es pot canviar amb l'enllaç de qui anota.

service-game-or-record = Indica un joc, o un registre per continuar-lo.
service-record-has-options = Un registre ja té les seves opcions i els seus punts: no els hi posis.
service-record-of-other-game = Aquest registre és d'un altre joc: { $game }, per a { $players } jugadors.
service-record-is-over = Aquesta partida s'ha acabat, i no queda res per jugar.
service-needs-human-seat = Un dels llocs ha de ser "human": és el teu.
service-wrong-seat-count = La partida és per a { $players } jugadors, però seats en té { $seats }.
service-not-an-option = «{ $name }» no és una opció de cap joc.
service-option-too-large = En aquest servidor, { $name } no pot passar de { NUMBER($most, useGrouping: "always") }.
service-score-too-large = En aquest servidor, una puntuació no pot passar de { NUMBER($most, useGrouping: "always") }.
service-no-such-bot = Aquí no hi ha cap robot que es digui «{ $name }». Tria entre { $bots }.
service-bot-strong = Pensa les jugades, com un jugador de campionat.
service-bot-casual = Juga de seguida, amb sentit comú.
service-bot-random = Fa qualsevol jugada vàlida.
service-bot-of-host = L'ofereix qui porta aquest servidor.

service-needs-seat = Cal tenir un lloc. Envia'n el testimoni com a 'Authorization: Bearer TOKEN'.
service-link-holds-no-seat = Aquest enllaç no té cap lloc en aquesta taula. Potser s'ha donat a algú altre.
service-no-such-seat = Aquest lloc no existeix: van de 0 a { $last }.
service-seat-taken = En aquest lloc hi seu { $name }.
service-seat-taken-free-it = En aquest lloc hi seu { $name }. Allibera'l primer.
service-table-full = Tots els llocs estan ocupats. Pots mirar, si vols.
service-only-host-seats-bot = Només l'amfitrió pot posar un robot.
service-only-host-frees-seat = Només l'amfitrió pot alliberar el lloc d'un altre.
service-only-host-swaps = Només l'amfitrió pot canviar els llocs.
service-only-host-starts = Només l'amfitrió pot començar la partida.
service-only-host-deletes = Només l'amfitrió pot esborrar la taula.
service-only-host-passes-role = Només l'amfitrió pot fer amfitrió algú altre.
service-host-must-be-person = Només pot fer d'amfitrió una persona de la taula.
service-host-not-long-away = { $name } fa d'amfitrió, i no fa gaire que ha marxat.
service-too-late-to-swap = Ja s'ha repartit: és massa tard per canviar de lloc.
service-seat-still-free = Encara hi ha un lloc lliure. Espera algú, o posa-hi un robot.
service-stand-in-not-playing = Un robot només pot substituir algú durant una partida.
service-stand-in-no-person = En aquest lloc no hi ha cap persona per substituir.
service-has-not-left = { $name } no ha marxat de la taula.
service-only-own-seat-back = Un lloc només el pot recuperar el seu jugador.
service-from-next-deal = Un robot acaba aquesta mà. El lloc és teu a partir de la següent.

service-notice-hand-taken = { $name } ha agafat les cartes d'un altre durant la mà { $deal }.
service-notice-hand-to-bot = { $name }, un robot, ha agafat les cartes d'un altre durant la mà { $deal }.
service-notice-seat-promised = { $name } substitueix { $bot } a partir de la mà següent.
service-notice-seat-freed = L'amfitrió ha alliberat el lloc on seia { $name }.
service-notice-left = { $name } ha marxat de la taula.
service-notice-host = Ara fa d'amfitrió { $name }.

service-stale = La taula ha avançat: és a la versió { $version }.
service-not-started = La partida encara no ha començat.
service-match-over = La partida s'ha acabat.
service-not-over = Aquesta partida encara no s'ha acabat.
service-turn-of = Li toca a { $name }, no a tu.
service-not-your-turn = No et toca.
service-hints-off = En aquesta taula no hi ha consells.
service-no-such-deal =
    { $count ->
        [one] Aquesta mà no és entre les acabades: se n'ha jugat { $count }.
       *[other] Aquesta mà no és entre les acabades: se n'han jugat { $count }.
    }

service-take-back-cards-seen = Després d'aquesta jugada s'han vist cartes, i ja no es pot desfer.
service-take-back-absent = { $name } no és a la taula per acceptar-ho.
service-take-back-pending = Ja s'està decidint si es desfà una jugada.
service-take-back-asked-before = Ja has demanat desfer aquesta jugada.
service-take-back-no-move = No tens cap jugada per desfer en aquesta mà.
service-take-back-not-asked = Ningú no demana desfer cap jugada.
service-take-back-agreed = Tothom hi està d'acord, i { $name } desfà la jugada.
service-take-back-refused = { $name } ha dit que no, i la jugada es manté.
service-take-back-withdrawn = { $name } ha retirat la petició, i la jugada es manté.
service-take-back-lapsed = No tothom ha respost a temps, i la jugada es manté.
service-take-back-overtaken = El joc ha continuat, i la jugada es manté.

service-record-too-large = El registre és massa gran: aquí el límit és de { $kilobytes } kB. `eldest check` i `eldest review` n'admeten de més grans.
service-record-or-file = Dona un registre o bé un fitxer.
service-table-or-record = Dona una taula o bé un registre.
service-not-base64 = El fitxer ha d'estar en Base64.
service-no-guide = { $game } no té mà guiada. Aquests jocs en tenen: { $others }.

service-line-has-controls =
    { $what ->
        [message] Un missatge no pot tenir caràcters de control.
        [title] Un títol no pot tenir caràcters de control.
       *[name] Un nom no pot tenir caràcters de control.
    }
service-line-blank =
    { $what ->
        [message] Un missatge no pot quedar en blanc.
        [title] Un títol no pot quedar en blanc.
       *[name] Un nom no pot quedar en blanc.
    }
service-line-too-long =
    { $what ->
        [message] Un missatge pot tenir com a màxim { $most } caràcters.
        [title] Un títol pot tenir com a màxim { $most } caràcters.
       *[name] Un nom pot tenir com a màxim { $most } caràcters.
    }

service-wrong-type = «{ $field }» ha de ser { $expected }.
service-kind-bool = true o false
service-kind-int = un nombre enter
service-kind-float = un nombre
service-kind-str = un text
service-kind-list = una llista
service-kind-dict = un objecte JSON
service-not-a-choice = «{ $field }» ha de ser { $choices }.
service-too-small = «{ $field }» ha de ser com a mínim { NUMBER($least, useGrouping: "always") }.
service-too-big = «{ $field }» pot ser com a màxim { NUMBER($most, useGrouping: "always") }.
service-huge-number = «{ $field }» és un nombre massa gran.
service-text-too-long = «{ $field }» pot tenir com a màxim { NUMBER($most, useGrouping: "always") } caràcters.
service-text-too-short = «{ $field }» és massa curt: la llargada mínima és { $least }.
service-too-many-items = «{ $field }» pot tenir com a màxim { $most } elements.
service-too-few-items = «{ $field }» té massa pocs elements: el mínim és { $least }.
service-not-a-code = «{ $field }» ha de tenir entre 1 i { $most } lletres, xifres, guionets o guions baixos.
service-broken-text = «{ $field }» té un caràcter malmès. Torna-ho a escriure o a enganxar.
service-unknown-field = Aquí no es coneix «{ $field }». Els camps són { $known }.
service-missing-field = Falta «{ $field }».
service-not-json = La petició no és JSON vàlid.
service-not-json-object = Envia un objecte JSON, amb Content-Type: application/json.
service-not-bearer = Envia el testimoni com a 'Authorization: Bearer TOKEN'.
service-bad-idempotency-key = Una Idempotency-Key ha de tenir entre { $least } i { $most } caràcters aleatoris.
service-no-such-route = L'API no té aquesta ruta. Són totes a /openapi.json.
service-no-such-page = Aquí no hi ha aquesta pàgina. Comprova l'enllaç.
service-wrong-method = Aquest mètode no es pot fer servir en aquesta adreça.
service-bad-hello = Comença enviant { "{" }"token": "…"{ "}" }, o { "{}" } per mirar.

service-how-to-invite = Només aquest ordinador pot arribar a aquest servidor. Per a amics a la mateixa wifi, atura'l i executa `eldest serve --host 0.0.0.0`. Per a amics de fora, obre un túnel i dona'n l'adreça a `eldest serve --public-url`. Les teves taules hi continuaran sent.
service-unknown-host-name = Aquest servidor no respon al nom «{ $name }». Per fer-lo servir, engega'l amb --public-url.
service-other-site = La pàgina d'un altre web no pot fer servir aquest servidor. Si l'adreça és la del servidor mateix, engega'l amb --public-url.
service-too-many-requests = Massa peticions: el límit és de { $most } per segon.
service-too-many-costly = Massa peticions d'aquesta mena: el límit és de { $most } per minut.
service-too-much-chat = No tan de pressa: el límit és de { $most } missatges per minut.
service-too-many-pings = Massa missatges: el límit és de { $most } per segon.
service-too-many-connections = El servidor és ple: admet { $most } connexions.
service-too-many-own-connections = La teva adreça té { $most } connexions obertes, que és el límit. Tanca alguna pestanya.
service-request-cut-off = La petició s'ha tallat.
service-request-too-slow = La petició no ha arribat en { $seconds } segons.
service-request-too-large = La petició és massa gran: el límit és de { NUMBER($bytes, useGrouping: "always") } bytes.
service-headers-too-large = Les capçaleres d'una petició poden tenir com a màxim { NUMBER($bytes, useGrouping: "always") } bytes.
service-fell-behind = Aquesta connexió s'ha endarrerit massa.
service-bots-busy = Els robots estan ocupats. Torna-ho a provar d'aquí a un moment.
service-bot-failed = El robot no ha pogut acabar de pensar. Torna-ho a provar.
service-database-failed = Ara mateix el servidor no pot fer servir la base de dades; potser té el disc ple. No s'ha perdut res del que s'ha jugat. Torna-ho a provar d'aquí a un moment.
service-database-slow = La base de dades del servidor no respon. No s'ha perdut res del que s'ha jugat. Torna-ho a provar d'aquí a un moment.
service-presence-unknown = Ara mateix el servidor no sap qui està connectat. Torna-ho a provar d'aquí a un moment.
service-fault = El servidor té una avaria. El seu registre d'errors en diu més.
