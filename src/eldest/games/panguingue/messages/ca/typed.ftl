panguingue-typed-drop = em retiro, plego
panguingue-typed-stay = segueixo
panguingue-typed-take = agafo, agafa
panguingue-typed-force = forço, obligo
panguingue-typed-meld = baixo, baixa, combino
