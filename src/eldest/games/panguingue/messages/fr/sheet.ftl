panguingue-sheet-drop = Se coucher
panguingue-sheet-drop-help = Cela coûte { $count } jetons, versés au pot.
panguingue-sheet-who-drops = Qui se couche ?
panguingue-sheet-dropped = { $name } se couche
panguingue-sheet-dropped-last = { $name } se couche, et { $winner } gagne
panguingue-sheet-has-dropped = { $name } ne joue plus cette donne.
panguingue-sheet-drop-too-late = On se couche avant de jouer. Ouvrez la première saisie de cette donne, et insérez celle-ci avant.
panguingue-sheet-condition = Condition
panguingue-sheet-who-collects = Qui encaisse ?
panguingue-sheet-chips = Jetons par joueur
panguingue-sheet-chips-help = Ce que la pose ajoute à la plus haute valeur atteinte par son tableau.
panguingue-sheet-collected = { $name } a reçu { $count } de chacun
panguingue-sheet-too-rich = Le tableau vaudrait alors { $worth }, et aucun ne dépasse { $most }.
panguingue-sheet-gone-out = Sortie
panguingue-sheet-who-went-out = Qui est sorti ?
panguingue-sheet-worth = Valeur de tout son tableau
panguingue-sheet-worth-help = N'y touchez pas si c'est juste ce qui a déjà été encaissé.
panguingue-sheet-went-out = { $name } sort avec un tableau qui vaut { $worth }
panguingue-sheet-void = Pioche épuisée
panguingue-sheet-void-help = La donne est nulle : les paiements restent acquis, et le pot est rendu.
panguingue-sheet-ran-out = La pioche est épuisée
panguingue-sheet-on-the-tops =
    { $count ->
        [one] { $count } jeton au pot.
       *[other] { $count } jetons au pot.
    }
panguingue-sheet-paid-for = Tableaux payés : { $shares }.
panguingue-count-prompt = Les combinaisons du tableau d'un joueur.
panguingue-count-in-chips = C'est en jetons, dus par chaque autre joueur encore en jeu.
panguingue-count-too-many = Un tableau a { $most } cartes au plus, et non { $count }.
