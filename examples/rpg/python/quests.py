"""What to do next. A quest's steps are listed from the last, each after what must be held."""

from state import progress

Quest = dict[tuple[str, ...], str]

EMBER: Quest = {
    ("ember",): "Carry the Ember to the lantern",
    ("king slain",): "Take the Ember",
    ("door open", "bridge up"): "Face the Gloom King",
    ("door open",): "Find a way over the water",
    ("key",): "Unlock the door in the crypt's hall",
    ("sword",): "Search the crypt, north of the village",
    ("quest",): "Ask the smith for a sword",
    (): "Talk to the elder",
}
CAT: Quest = {
    ("bell",): "",
    ("cat found",): "Lead Biscuit back to Pip",
    ("cat lost",): "Find Pip's cat, north-east of the village",
    (): "",
}


def _next_step(quest: Quest) -> str:
    return next(step for needs, step in quest.items() if all(map(progress.holds, needs)))


def main_errand() -> str:
    return _next_step(EMBER)


def errands() -> list[str]:
    return [step for step in map(_next_step, (EMBER, CAT)) if step]
