def view(clock):
    return {"seeds": clock.seeds, "blown": clock.blown}


def effect(clock, move):
    return {}
