"""Solves every campaign level, and writes the pars and the replays that prove them.

Run it after changing a level or a twist: python tools/solve_campaign.py
"""

import json
from pathlib import Path

from solver import solve

from greedysnake.play.campaign.stages import STAGES

ROOT = Path(__file__).parents[1]
PARS_FILE = ROOT / "src/greedysnake/play/campaign/pars.py"
REPLAYS_FILE = ROOT / "tests/campaign/replays.json"

SLACK_PERCENT = 30
# The solver sees in the dark, and foresees bounces, prizes and jumps. A player does not.
WIDER_SLACK_PERCENT = {"dark": 80, "drift": 50, "bonus": 50, "portals": 50}
SPARE_STEPS = 10
ROUNDED_TO = 5


def par_for(steps: int, twists: tuple[str, ...]) -> int:
    slack = max([SLACK_PERCENT, *(WIDER_SLACK_PERCENT.get(twist, 0) for twist in twists)])
    allowed = steps + steps * slack // 100 + SPARE_STEPS
    return allowed + -allowed % ROUNDED_TO


def main() -> None:
    rows, replays = [], {}
    for stage in STAGES:
        game = solve(stage.level, stage.seed)
        par = par_for(game.tick, game.rules.twists)
        rows.append(f'    "{stage.name}": {par},\n')
        replays[stage.name] = str(game.replay())
        print(f"{stage.number:2} {stage.name:16} {game.tick:4} steps, par {par}", flush=True)
    heading = '"""The steps that earn three stars. Written by tools/solve_campaign.py."""\n\n'
    PARS_FILE.write_text(heading + "PARS = {\n" + "".join(rows) + "}\n", encoding="utf-8")
    REPLAYS_FILE.write_text(json.dumps(replays, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
