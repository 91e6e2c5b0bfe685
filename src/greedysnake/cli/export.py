"""`greedysnake export`: writes the game as a static site."""

from pathlib import Path
from typing import Annotated

import typer

from ..site.build import build_site
from ..site.export import export_site
from ..site.link_preview import at_address
from ..site.manifest import ExportError
from .mod_option import ModFiles, loaded
from .terminal import fail, say


def export(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    mod: ModFiles = None,
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where the site will be, so that links show a picture."),
    ] = None,
) -> None:
    """Write the game as a static site, for any web host."""
    with loaded(mod, for_page=True) as mods:
        site = build_site(mods=mods)
    if address is not None:
        try:
            site["index.html"] = at_address(site["index.html"], address)
        except ValueError as error:
            fail(f"--address: {error}")
    try:
        export_site(site, directory)
    except ExportError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot export to {directory}: {error.strerror}.")
    say(f"Wrote {len(site)} files to {directory}")
