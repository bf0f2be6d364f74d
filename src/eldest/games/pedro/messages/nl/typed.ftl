pedro-typed-fold = ik stop
