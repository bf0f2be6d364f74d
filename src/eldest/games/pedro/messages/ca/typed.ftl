pedro-typed-fold = plego, em retiro
