panguingue-typed-drop = lascio
panguingue-typed-stay = resto
panguingue-typed-take = prendo, prendi
panguingue-typed-force = forzo, obbligo
panguingue-typed-meld = calo, cala, attacco
