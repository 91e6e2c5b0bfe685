"""The parts of the API that lean on Python's object model."""

from greedysnake import DOWN, Food, Game, Rules, Snake


class Diver(Snake):
    def steer(self, move):
        return move or DOWN


class Melon(Food):
    points = 5


def subclasses():
    game = Game(Rules(), snakes=[Diver([(0, 0)])], food=[Melon((0, 1))])
    twin = game.copy()
    twin.step()
    return game.snakes, game.food, twin.snakes, twin.snakes[0].score


def body_as_a_sequence():
    body = Snake([(2, 0), (1, 0), (0, 0)]).body
    return body[0], body[-1], body[1:], (1, 0) in body, (9, 9) in body, list(reversed(body))


def rules_as_values():
    return Rules() == Rules(), Rules() != Rules(), Rules() != Rules(5), len({Rules(), Rules()})


CASES = [subclasses, body_as_a_sequence, rules_as_values]


def run(case):
    return repr(case())
