"""Tables: who sits where, whose move it is, and what the server does there unasked."""
