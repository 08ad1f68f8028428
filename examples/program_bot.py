"""Steps to the neighbour that it has visited least, in a maze or a minefield.

tauler simulate maze --program "python3 program_bot.py"
"""
import json
import sys
from collections import Counter

STEPS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}

for line in sys.stdin:
    event = json.loads(line)
    if event["event"] == "start":
        # One process plays many runs, so each run starts with an empty memory.
        visits = Counter()
    elif event["event"] == "move":
        x, y = event["position"]
        visits[x, y] += 1
        move = min(
            event["open"],
            key=lambda key: visits[x + STEPS[key][0], y + STEPS[key][1]],
            default="q",
        )
        print(move, flush=True)
