"""`greedysnake export`: writes the game as a static site."""

from pathlib import Path
from typing import Annotated

import typer

from ..site.build import build_site
from ..site.export import export_site
from ..site.manifest import ExportError
from .mod_option import ModFiles, loaded
from .terminal import fail, say


def export(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    mod: ModFiles = None,
) -> None:
    """Write the game as a static site, for any web host."""
    with loaded(mod, for_page=True) as mods:
        site = build_site(mods=mods)
    try:
        export_site(site, directory)
    except ExportError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot export to {directory}: {error.strerror}.")
    say(f"Wrote {len(site)} files to {directory}")
