pedro-typed-fold = lascio
