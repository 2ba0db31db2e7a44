from tabletop.ui.widgets.skin import MENU

SKIN = MENU
