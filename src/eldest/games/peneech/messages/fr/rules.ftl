peneech-game = Un jeu vif à deux, de l'Angleterre de Charles II, où l'atout change à chaque pli.
peneech-game-title = Peneech
peneech-game-place = Angleterre, fin du XVIIe siècle, à deux joueurs.
peneech-option-must-trump = Qui ne peut pas fournir doit couper s'il le peut.
peneech-option-must-trump-title = Obligation de couper
peneech-option-scoring = Cotton (1674) ne compte que les honneurs d'atout, marque chaque retourne un pli plus tôt, et deux cartes par pli.
peneech-option-scoring-title = Marque
peneech-option-scoring-standard = Classique
peneech-option-scoring-cotton = Cotton, 1674
peneech-preset-standard = Classique
peneech-preset-cotton-1674 = Cotton, 1674

peneech-task-keep = garder la main ou, sans honneur, faire redonner
peneech-no-redeal = On ne fait redonner qu'une main sans as, roi, dame ni valet : vous avez { $cards }.

peneech-redeal = A fait redonner, faute d'honneur
peneech-peneech = Le Peneech
peneech-honour = Honneur
peneech-turn-up = Retourne
peneech-cards = { $tricks } plis font { $cards } cartes, moins sept
