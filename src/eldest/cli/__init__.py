"""The command line. Each command is a module of `commands`, named in `app.COMMANDS`."""


def main() -> None:
    # Every spawned worker imports this module again, and should not pay for Typer.
    from eldest.cli.app import run

    raise SystemExit(run())
