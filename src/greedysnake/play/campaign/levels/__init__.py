"""The text of each level file beside this one, by the file's name without its ending.

The page has no files to read, so `site/packs.py` ships the finished table in place of this code.
"""

from pathlib import Path

TEXTS = {
    file.stem: file.read_text(encoding="utf-8") for file in Path(__file__).parent.glob("[!.]*.txt")
}
