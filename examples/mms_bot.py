"""A flood-fill micromouse. It finds the centre, drives home, and makes one more run.

tauler simulate maze --mms "python3 mms_bot.py"
"""

# Clockwise from north. Cell 0,0 is at the bottom left.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def ask(request):
    print(request, flush=True)
    return input()


def beside(cell, way):
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


def exits(cell):
    """The ways out of a cell, taking every wall that has not been seen as absent."""
    for way in range(4):
        x, y = beside(cell, way)
        if 0 <= x < width and 0 <= y < height and (cell, way) not in walls:
            yield way


def flood(targets):
    distances = dict.fromkeys(targets, 0)
    queue = list(targets)
    for cell in queue:
        for way in exits(cell):
            if beside(cell, way) not in distances:
                distances[beside(cell, way)] = distances[cell] + 1
                queue.append(beside(cell, way))
    return distances


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
centre = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
walls, here, heading = set(), (0, 0), 0

for targets in centre, {(0, 0)}, centre:
    while here not in targets:
        for turn, request in (0, "wallFront"), (1, "wallRight"), (3, "wallLeft"):
            way = (heading + turn) % 4
            if ask(request) == "true":
                walls |= {(here, way), (beside(here, way), (way + 2) % 4)}
        distances = flood(targets)
        if here not in distances:
            raise SystemExit  # Walls cut it off, so it gives up.
        best = min(exits(here), key=lambda way: (distances[beside(here, way)], way != heading))
        for request in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(best - heading) % 4]:
            ask(request)
        ask("moveForward")
        here, heading = beside(here, best), best
