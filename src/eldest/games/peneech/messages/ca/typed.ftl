peneech-typed-redeal = torna a repartir
