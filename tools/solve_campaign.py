"""Solves campaign levels, and writes the pars and the replays that prove them.

Run it after changing a level or a twist: python tools/solve_campaign.py [NUMBER ...]
A replay that still completes its level is kept, and so are players' stars, unless it is named.
"""

import json
import sys
from pathlib import Path

from greedysnake import Game, Replay
from greedysnake.engine.solver import Solver
from greedysnake.play.campaign.stages import STAGES, Stage

ROOT = Path(__file__).parents[1]
PARS_FILE = ROOT / "src/greedysnake/play/campaign/pars.py"
REPLAYS_FILE = ROOT / "tests/campaign/replays.json"

FIRST_WIDTH = 100
MOST_WORK = 400_000_000
SLACK_PERCENT = 30
# The solver sees in the dark, and foresees bounces, prizes and jumps. A player does not.
WIDER_SLACK_PERCENT = {"dark": 80, "drift": 50, "bonus": 50, "portals": 50}
SPARE_STEPS = 10
ROUNDED_TO = 5


def par_for(steps: int, twists: tuple[str, ...]) -> int:
    slack = max([SLACK_PERCENT, *(WIDER_SLACK_PERCENT.get(twist, 0) for twist in twists)])
    allowed = steps + steps * slack // 100 + SPARE_STEPS
    return allowed + -allowed % ROUNDED_TO


def still_won(stage: Stage, replay: str) -> Game | None:
    """The level as it is now, if the moves of an earlier proof complete it."""
    game = stage.level.new_game(stage.seed)
    try:
        playback = Replay.parse(replay).playback()
        while not (playback.done or stage.level.is_complete(game)):
            playback.step()
            stride = playback.game.snakes[0].stride
            game.step(stride.asked if stride else None)
    except ValueError:
        return None
    return game if stage.level.is_complete(game) else None


def main(again: list[str]) -> None:
    stored = json.loads(REPLAYS_FILE.read_bytes())
    rows, replays, unsolved = [], {}, []
    for stage in STAGES:
        game = None if str(stage.number) in again else still_won(stage, stored.get(stage.name, ""))
        if game is None:
            game = Solver(stage.level, stage.seed, width=FIRST_WIDTH, most_work=MOST_WORK).run()
            print(
                f"{stage.number:2} {stage.name:18} {game.tick if game else '?':4} steps", flush=True
            )
        if game is None:
            unsolved.append(stage.name)
            continue
        rows.append(f'    "{stage.name}": {par_for(game.tick, game.rules.twists)},\n')
        replays[stage.name] = str(game.replay())
    heading = '"""The steps that earn three stars. Written by tools/solve_campaign.py."""\n\n'
    PARS_FILE.write_text(heading + "PARS = {\n" + "".join(rows) + "}\n", encoding="utf-8")
    REPLAYS_FILE.write_text(json.dumps(replays, indent=2) + "\n", encoding="utf-8")
    if unsolved:
        sys.exit(f"found no way through {', '.join(unsolved)}")


if __name__ == "__main__":
    main(sys.argv[1:])
