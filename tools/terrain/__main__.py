"""Write the terrain's pictures and tilesets. Usage: python -m tools.terrain [KIND ...]"""

import sys

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.terrain.kinds import KINDS
from tools.terrain.sheets import write_sheet
from tools.terrain.tilesets import write_tileset

for name in sys.argv[1:] or KINDS:
    write_sheet(KINDS[name], shipped(f"maps/images/terrain-{name}.png"))
    write_tileset(KINDS[name], shipped(f"maps/terrain/{name}.tsx"))
