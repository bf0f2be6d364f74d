peneech-typed-redeal = ridai
