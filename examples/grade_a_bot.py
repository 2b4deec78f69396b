"""Write a bot, and grade it against perfect play. A bot is any function from a match to a move."""

import dandelions


def chase_the_best_symbol(match: dandelions.Match) -> str:
    """Keep whichever symbol is worth most now, and score it when no roll is left."""
    hand = match.state.hand
    worth = {"D": 1, "H": 2, "S": 3, "M": 4}
    symbol = max(worth, key=lambda symbol: worth[symbol] * hand.count(symbol))
    keep = "keep=" + symbol * hand.count(symbol)
    return keep if keep in match.legal_moves else f"score={symbol}"


results = dandelions.arena("symbols", [chase_the_best_symbol, "master"], games=100, seed=1, grade=True)
for standing in results.standings:
    print(f"{standing.name}: won {standing.wins.mean:.0%}, lost {standing.grade.loss.mean:.4f} of a win a move")
