"""Tables: who sits where, whose move it is, and what happens there unasked."""
