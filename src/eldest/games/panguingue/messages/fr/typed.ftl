panguingue-typed-drop = je me couche
panguingue-typed-stay = je reste, reste
panguingue-typed-take = prends, je prends
panguingue-typed-force = je force
panguingue-typed-meld = pose, je pose, poser
