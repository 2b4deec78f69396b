"""What every game and every front end stands on. Standard library only."""
