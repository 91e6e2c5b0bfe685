"""Rings that cut a board in two, among more apples than are looked at one by one."""

from greedysnake import DOWN, LEFT, RIGHT, UP, Food, Game, Replay, Rules, Snake

CASES = range(4)


def run(case):
    twists = ["closing"] + [[], ["drift"], ["portals", "zen"], ["rubble"]][case]
    rules = Rules(13, 8, apples=0, walls=[(6, y) for y in range(1, 8)], twists=twists, bite="pass")
    food = [Food((x, y)) for x in range(7, 13) for y in range(3)]
    game = Game(rules, case, snakes=[Snake([(2, 2)])], food=food)
    while not game.over and game.tick < 100:
        game.step((RIGHT, DOWN, LEFT, UP)[game.tick % 4])
    text = str(game.replay())
    again = Replay.parse(text).run()
    again.food[0].cell = (0, 0)
    return "\n".join([text, str(again), repr(again.food_at((0, 0)))])
