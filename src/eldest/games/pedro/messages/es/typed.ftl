pedro-typed-fold = me retiro
