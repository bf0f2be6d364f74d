ohhell-game = Di' quante prese farai, poi fanne esattamente tante.
ohhell-game-title = Oh Hell
ohhell-game-place = Si gioca in tutto il mondo, con molti nomi.
ohhell-option-tricks = Quante carte riceve ogni giocatore.
ohhell-option-tricks-title = Carte a testa
ohhell-preset-ten-tricks = Dieci prese
ohhell-preset-quick = Veloce
ohhell-hook = Il mazziere non può portare la somma delle dichiarazioni a { $tricks }.

ohhell-tricks = Prese: fatte { $took }, dichiarate { $bid }
ohhell-exactly = Dichiarazione esatta
