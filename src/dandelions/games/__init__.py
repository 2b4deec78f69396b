"""One folder for each game. `core.game.Game` says what a folder holds."""
