import pytest


def points(cells):
    return [{"x": x, "y": y} for x, y in cells]


@pytest.fixture
def request_of():
    """A snake is its body, or its health and body. Here y grows upward, and no food spawns."""

    def build(*snakes, food=(), hazards=(), name="standard", **settings):
        entries = []
        for seat, snake in enumerate(snakes):
            health, body = snake if isinstance(snake, tuple) else (50, snake)
            entries.append({"id": f"id{seat}", "health": health, "body": points(body)})
        settings = {"foodSpawnChance": 0, "minimumFood": 0} | settings
        things = {"food": points(food), "hazards": points(hazards)}
        return {
            "game": {"id": "game", "ruleset": {"name": name, "settings": settings}},
            "turn": 9,
            "board": {"width": 7, "height": 7, "snakes": entries} | things,
            "you": dict(entries[0]),
        }

    return build
