"""Level files as people type them, well and badly. tests/level checks what they should give."""

from greedysnake.engine.level import Level, LevelError

NAME = "庭 あ à Ω <b>🐍"
KEYS = "name: " + NAME + "\ngoal: 5\nspeed: 120\nwrap: on\ntwists: dark, portals\n"
GRID = "########\n#..>..*#\n#.^..v.#\n#*...<.#\n########\n"
CLEAN = KEYS + GRID
ROOMS = "version: 2\nauthor: 李 Ann\n######\n#>   #\n#..1.#\n######\n#  1 #\n#*   #\n######\n"


def full_width(text):
    return "".join([chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text])


def swap(text, old, new):
    for one, other in zip(old, new):  # noqa: B905  (MicroPython has no `strict`)
        text = text.replace(one, other)
    return text


VARIANTS = [
    CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"),
    "\ufeff" + CLEAN,
    CLEAN.replace("\n", " \t\u3000\n"),
    "\n" + CLEAN.replace("\n", "\n\n"),
    "  " + CLEAN.replace("\n", "\n  "),
    CLEAN.rstrip("\n"),
    KEYS + GRID.replace(".", " "),
    "Author Tom\n1234\n" + CLEAN,
    GRID + KEYS,
    "version: 1\n" + CLEAN,
    KEYS + "# the grid: eight by five\n" + GRID,
    swap(CLEAN, ["name:", "goal", "dark", ": on", "v."], ["NAME :", "Goal", "Dark", ":Yes", "V."]),
    swap(CLEAN, ["120", "dark, portals"], ["120 ms", "portals、dark"]),
    full_width("name:") + NAME + "\n" + full_width(CLEAN.partition("\n")[2]),
    KEYS + swap(GRID, ".><^", ["。", "》", "《", "……"]),
]
TITLES = [
    "My level",
    "# Mine",
    "#1",
    "### Maze ###",
    "Level 1: Hi",
    "Speed trap",
    "第一关\uff1a花园",
]
VARIANTS += [title + "\n" + CLEAN for title in TITLES]
VARIANTS += ["Corridor\n" + GRID + KEYS, "# A maze\n" + GRID + KEYS]
VARIANTS += [top + GRID + KEYS for top in ("The maze\n========\n", "-----\n", "== 迷宫 ==\n")]
VARIANTS += [
    "--------\n" + CLEAN,
    CLEAN.replace("name:", "name"),
    "Name of the game\n" + CLEAN,
    CLEAN.replace("*#\n", "*#\n\n"),
]

# The text, then the reason, the line and the column.
FAULTS = [
    (CLEAN.replace("#.^..v.#", "#.^..v#"), "ragged", 8, 8),
    (CLEAN.replace("#.^..v.#", "  #.^..v...#"), "ragged", 8, 11),
    (GRID[1:], "ragged", 1, 8),
    (CLEAN.replace("v.", "v苹"), "unknown-character", 8, 7),
    (CLEAN.replace("^..v.", "……..vq"), "unknown-character", 8, 8),
    (">...\n. ..\n....\n....", "unknown-character", 2, 2),
    ("\n".join([" ".join(row) for row in GRID.split()]), "unknown-character", 1, 2),
    (ROOMS.replace("#  1 #", "# 1 #"), "ragged", 7, 6),
    (ROOMS.replace("#  1 #", "#    #"), "lone-warp", 5, 4),
    (ROOMS.replace("#  1 #", "# 11 #"), "lone-warp", 7, 4),
    (">1#.\n..#2\n.1#.\n..#2", "unreachable-piece", 2, 4),
    ("#>1#..\n####1#\n......\n......", "stuck", 1, 2),
    (">.1#..\n####1#\n....#*\n.....#", "unreachable", 3, 6),
    ("author: " + "长" * 61 + "\n" + GRID, "long-author", 1, 9),
    ("dark.hours: 3\n" + GRID, "unknown-key", 1, 1),
    ("###q" + GRID[4:], "unknown-character", 1, 4),
    ("#oooooo#" + GRID[8:], "unknown-character", 1, 2),
    ("My maze\n" + "XXXXXXXX\n" * 2 + GRID, "unknown-character", 2, 1),
    (swap(GRID, "#", "X"), "unknown-character", 1, 1),
    (("+------+" + GRID[8:]).replace("\n", "\n\n"), "unknown-character", 1, 1),
    (KEYS + "#======#" + GRID[8:], "unknown-character", 6, 2),
    (GRID + "\n" + GRID, "two-grids", 7, 1),
    (GRID + "goal: 5\n" + swap(GRID, "><^v", "...."), "two-grids", 7, 1),
    ((">...\n" + "....\n" * 3 + "\n") * 2, "two-grids", 6, 1),
    (GRID + "\n>...\n....", "two-grids", 7, 1),
    ("####\n#>##\n####\n####", "stuck", 2, 2),
    (KEYS + swap(GRID, "><^v", "...."), "no-start", 6, 1),
    ("\n>.#.\n..#*\n..#.\n..#.", "unreachable", 3, 4),
    (">.#v\n..#*\n..#.\n..#.", "unreachable", 2, 4),
    ("name: caf\ufffd\n" + GRID, "not-utf8", 1, 10),
    ("n\0a\0m\0e\0", "not-utf8", 1, 2),
    ("gaol: 5\n" + GRID, "unknown-key", 1, 1),
    ("twist: dark\n" + GRID, "unknown-key", 1, 1),
    ("目标\uff1a5\n" + GRID, "unknown-key", 1, 1),
    ("goal 5\n" + GRID, "no-colon", 1, 5),
    ("twists = dark\n" + GRID, "no-colon", 1, 7),
    (CLEAN + "Goal: 6", "repeated-key", 11, 1),
    ("goal: 1.5\n" + GRID, "bad-number", 1, 7),
    ("speed: 5\n" + GRID, "bad-number", 1, 8),
    ("wrap: maybe\n" + GRID, "bad-switch", 1, 7),
    ("twists: drak\n" + GRID, "unknown-twist", 1, 9),
    ("name: " + "长" * 61 + "\n" + GRID, "long-name", 1, 7),
    ("doors: 3\nversion: 3\n" + GRID, "newer", 2, 10),
    (KEYS, "no-grid", 1, 1),
    (">..\n...\n...", "too-small", 1, 1),
    (">>>>\n>>>>\n>...\n....", "many-starts", 3, 1),
    (">" + "." * 200, "too-large", 1, 201),
    (">...\n" + "....\n" * 200, "too-large", 201, 1),
    ("." * 200_000, "too-large", 1, 201),
    (" " * 300_000, "too-big", None, None),
]
TOPS = ["XXXXXXXX", "ooooooo", "+------+", "========", "XXX  XXX", "XXXSXXXX", "|      |"]
TOPS += ["00000000", "\u250c" + "\u2500" * 6 + "\u2510", "口" * 8, "🧱" * 8]
FAULTS += [(top + GRID[8:], "unknown-character", 1, 1) for top in TOPS]
LARGEST = ">" + "." * 199 + "\n" + ("." * 100 + "#." * 50 + "\n") * 199
PIECES = (
    "hunger.health: 40\n..>.......\n........*.\n.k.c.x.m..\n..........\n.RD.g..G..\n..b.wW.AB.\n"
)
OTHER_GAMES = [
    "name=Z\nstart\n######\n# @  #\n#    #\n######\n#    #\n######\nend",
    "┏━━━━━━┓\n┃.▶..Q.┃\n┃......┃\n┃.R..r.┃\n┃......┃\n┗━━━.━━┛",
]
CASES = [CLEAN, ROOMS, PIECES, LARGEST] + OTHER_GAMES + VARIANTS + [fault[0] for fault in FAULTS]


def run(text):
    try:
        level = Level.from_text(text)
    except LevelError as error:
        return f"{error.reason} {error.cell} {error}"
    game = level.new_game(7, 5)
    game.step()
    link = level.link_text()
    return f"{Level.from_link(link)}{link}\n{game}\n{level.warnings}"
