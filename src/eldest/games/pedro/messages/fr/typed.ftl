pedro-typed-fold = je me couche
