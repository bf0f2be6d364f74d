daily-way-in = Les mans d'avui
daily-title = Les mans d'avui: { $title }
daily-about = Avui tothom té les mateixes { $count } mans, contra els mateixos robots. No hi ha consells ni es poden desfer jugades. A mitjanit (UTC) n'arriben de noves.
daily-play = Juga les mans d'avui
daily-carry-on = Continua les mans d'avui
daily-finish-earlier = Acaba les mans pendents ({ $day })
daily-to-today = Ves a les mans d'avui
daily-see-result = Mira com t'ha anat
daily-deal = Mà
daily-you = Tu
daily-bot = El robot fort al teu lloc
daily-total = Total
daily-others = els altres { $change }
daily-bot-playing = El robot fort està jugant les teves cartes…
daily-ahead = Ho has fet millor que el robot fort.
daily-level = Ho has fet tan bé com el robot fort.
daily-behind = Aquest cop el robot fort ho ha fet millor.
daily-how-compared = Compten els teus punts menys els dels altres.
daily-streak =
    { $count ->
        [one] Ratxa: { $count } dia
       *[other] Ratxa: { $count } dies seguits
    }
daily-share = Comparteix el resultat
daily-share-heading = Eldest, { $title }, { $day }
daily-share-marks = Contra el robot fort: { $marks }
daily-not-a-day = Un dia s'escriu com 2026-12-25, i no pot ser futur.
daily-not-daily = Aquesta taula no és de les mans del dia.
daily-no-take-back = Aquí no es desfan jugades, perquè tothom jugui en les mateixes condicions.
