"""The `print` command."""

from pathlib import Path

import pygame

from tabletop.base.sliced import run_to_end
from tabletop.i18n.translate import use_locale
from tabletop.play.protocols import BaseKit
from tabletop.screens.game_ui import ui_named
from tabletop.screens.printing.booklet import make_pdf, write_pdf
from tabletop.storage.catalogues import locale_for
from tabletop.storage.settings import stored_settings
from tabletop.ui.system.region import usual_paper


def print_set(game: str, kit: BaseKit, out: Path, paper: str | None) -> int:
    """In the window's language. Returns the number of pages."""
    pygame.font.init()
    use_locale(locale_for(stored_settings(), lambda complaint: None))
    pdf = run_to_end(make_pdf(ui_named(game).print_pages, kit, paper or usual_paper(), out))
    write_pdf(pdf, out)
    return pdf.pages
