"""The `print` command."""

from contextlib import closing
from pathlib import Path

import pygame

from tabletop.base.errors import BadFileError
from tabletop.base.sliced import run_to_end
from tabletop.i18n.translate import use_locale
from tabletop.play.protocols import BaseKit
from tabletop.screens.game_ui import ui_named
from tabletop.screens.printing.booklet import Booklet, Choices
from tabletop.screens.printing.pdf import make_pdf, write_pdf
from tabletop.screens.printing.press import Press
from tabletop.storage.catalogues import locale_for
from tabletop.storage.settings import stored_settings
from tabletop.ui.system.region import usual_paper


def print_set(
    game: str,
    kit: BaseKit,
    out: Path,
    paper: str | None,
    *,
    one_sided: bool = False,
    low_ink: bool = False,
    only: str | None = None,
) -> int:
    """In the window's language. Returns the number of pages."""
    pygame.font.init()
    use_locale(locale_for(stored_settings(), lambda complaint: None))
    booklet = Booklet(Choices(paper or usual_paper(), not one_sided, low_ink, only))
    try:
        run_to_end(ui_named(game).print_pages(booklet, kit))
        with closing(Press(kit.pictures, sharp=True, waits=True)) as press:
            pdf = run_to_end(make_pdf(booklet, press))
    except ValueError as error:
        raise BadFileError(out, str(error)) from error
    write_pdf(pdf, out)
    return len(booklet.pages)
