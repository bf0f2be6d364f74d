"""One module for each command. Its `command` function is given to Typer, and its docstring is the help."""
