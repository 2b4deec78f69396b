"""Write a bot, and grade it against perfect play. A bot is any function from a match to a move."""

import dandelions


def chase_the_best_symbol(match: dandelions.Match) -> str:
    """Keep the dice of whichever symbol would score most now, and score it when no roll is left."""

    def total_after_scoring(symbol: str) -> float:
        trial = match.copy()
        trial.play(f"score={symbol}")
        return trial.scores[match.to_move]

    symbol = max("MSHD", key=total_after_scoring)
    wishes = [f"keep={symbol * count}" for count in (4, 3, 2, 1)] + [f"score={symbol}"]
    return next(move for move in wishes if move in match.legal_moves)


results = dandelions.arena("symbols", [chase_the_best_symbol, "master"], games=100, seed=1, grade=True)
for standing in results.standings:
    print(f"{standing.name}: won {standing.wins.mean:.0%}, lost {standing.grade.loss.mean:.4f} of a win a move")
