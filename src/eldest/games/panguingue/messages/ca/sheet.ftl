panguingue-sheet-drop = Plegar
panguingue-sheet-drop-help = Costa { $count } fitxes, que van al pot.
panguingue-sheet-who-drops = Qui plega?
panguingue-sheet-dropped = { $name } ha plegat
panguingue-sheet-dropped-last = { $name } ha plegat, i guanya { $winner }
panguingue-sheet-has-dropped = { $name } ha plegat en aquesta mà.
panguingue-sheet-drop-too-late = Es plega abans de jugar. Obre la primera anotació d'aquesta mà i insereix-ho abans.
panguingue-sheet-condition = Premi
panguingue-sheet-who-collects = Qui cobra?
panguingue-sheet-chips = Fitxes de cada jugador
panguingue-sheet-chips-help = El que la combinació afegeix al màxim que ha valgut la seva estesa.
panguingue-sheet-collected = { $name } n'ha cobrat { $count } de cadascú
panguingue-sheet-too-rich = L'estesa valdria { $worth }, i cap no val més de { $most }.
panguingue-sheet-gone-out = Tancar
panguingue-sheet-who-went-out = Qui ha tancat?
panguingue-sheet-worth = Tota la seva estesa val
panguingue-sheet-worth-help = No ho toquis si és just el que ja ha cobrat.
panguingue-sheet-went-out = { $name } ha tancat amb una estesa que val { $worth }
panguingue-sheet-void = Munt esgotat
panguingue-sheet-void-help = La mà s'anul·la: el que s'ha pagat es manté, i el pot es torna.
panguingue-sheet-ran-out = S'ha acabat el munt
panguingue-sheet-on-the-tops =
    { $count ->
        [one] { $count } fitxa al pot.
       *[other] { $count } fitxes al pot.
    }
panguingue-sheet-paid-for = Esteses pagades: { $shares }.
panguingue-count-prompt = Les combinacions que ha baixat un jugador.
panguingue-count-in-chips = Són fitxes, i les paga cada jugador que no ha plegat.
panguingue-count-too-many = Una estesa té com a màxim { $most } cartes, no { $count }.
