panguingue-typed-drop = me retiro
panguingue-typed-stay = sigo
panguingue-typed-take = tomo, toma
panguingue-typed-force = fuerzo, obligo
panguingue-typed-meld = bajo, baja, combino
