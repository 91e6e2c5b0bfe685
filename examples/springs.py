"""A piece of your own: springs throw you three cells on, over anything, for a point."""

from greedysnake import Piece, Twist


class Spring(Piece):
    symbol = "s"  # its letter in a level
    emoji = "🌀"

    def leads_to(self, game, direction):
        cell = self.cell
        for _ in range(3):
            cell = game.board.next_cell(cell, direction)
        return cell


class Springs(Twist):
    """Springs throw you three cells on, for a point. Look before you leap."""

    emoji = "🌀"
    pieces = (Spring,)

    def begin(self, game):
        game.pieces += [Spring(cell) for cell in game.draw_cells(6)]

    def moved(self, game, strides):
        for stride in strides:
            ahead = game.board.next_cell(stride.origin, stride.direction)
            for piece in game.pieces_at(ahead):
                if isinstance(piece, Spring) and not stride.death:
                    game.snakes[stride.seat].score += 1
                    for cell in game.draw_cells(1):
                        piece.move(game, cell)
