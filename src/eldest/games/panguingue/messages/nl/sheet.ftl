panguingue-sheet-drop = Stoppen
panguingue-sheet-drop-help = Het kost { $count } jetons, voor de pot.
panguingue-sheet-who-drops = Wie stopt?
panguingue-sheet-dropped = { $name } stopte
panguingue-sheet-dropped-last = { $name } stopte, en { $winner } wint
panguingue-sheet-has-dropped = { $name } is in deze gift gestopt.
panguingue-sheet-drop-too-late = Stoppen gebeurt vóór het spelen. Open de eerste notitie van deze gift, en voeg het daarvoor in.
panguingue-sheet-condition = Premie
panguingue-sheet-who-collects = Wie ontvangt?
panguingue-sheet-chips = Jetons van elke speler
panguingue-sheet-chips-help = Wat de set toevoegt aan het meeste dat die tafel al waard was.
panguingue-sheet-collected = { $name } ontving { $count } van elk
panguingue-sheet-too-rich = Dan zou de tafel { $worth } waard zijn, en geen enkele is meer waard dan { $most }.
panguingue-sheet-gone-out = Uitgegaan
panguingue-sheet-who-went-out = Wie ging uit?
panguingue-sheet-worth = Waarde van de hele tafel
panguingue-sheet-worth-help = Laat dit staan als het gewoon is wat al ontvangen werd.
panguingue-sheet-went-out = { $name } ging uit met een tafel van { $worth }
panguingue-sheet-void = Trekstapel op
panguingue-sheet-void-help = De gift telt niet: wat betaald is blijft betaald, en de pot gaat terug.
panguingue-sheet-ran-out = De trekstapel was op
panguingue-sheet-on-the-tops =
    { $count } { $count ->
        [one] jeton
       *[other] jetons
    } in de pot.
panguingue-sheet-paid-for = Betaalde tafels: { $shares }.
panguingue-count-prompt = De sets op de tafel van één speler.
panguingue-count-in-chips = Dat is in jetons, van elke andere speler die nog meedoet.
panguingue-count-too-many = Op een tafel liggen hoogstens { $most } kaarten, geen { $count }.
