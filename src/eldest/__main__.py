"""`python -m eldest`."""

from eldest.cli import main

if __name__ == "__main__":
    main()
