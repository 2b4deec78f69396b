"""`python -m dandelions` is the `dandelions` command."""

from .cli import main

if __name__ == "__main__":
    main()
