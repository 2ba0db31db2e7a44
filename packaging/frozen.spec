# PyInstaller's recipe. Run it through build.py.

import argparse
import json
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import contents
from tabletop import COMMAND, __version__

parser = argparse.ArgumentParser()
parser.add_argument("--onefile", action="store_true")
parser.add_argument("--script", help="freeze this in the game's place, for comparison")
options = parser.parse_args()

found = Analysis(
    [options.script or str(contents.HERE / "entry.py")],
    pathex=[str(contents.ROOT)],
    datas=[] if options.script else contents.bundled_data(),
    binaries=[] if options.script else contents.speech_libraries(),
    hiddenimports=[] if options.script else [*contents.modules(), "_cffi_backend"],
    excludes=contents.excluded_modules(),
)
# This hook imports multiprocessing at every start. entry.py runs it only when it may be needed.
HOOK = "pyi_rth_multiprocessing"
scripts = [entry for entry in found.scripts if entry[0] != HOOK]
found.pure += [(name, file, "PYMODULE") for name, file, _ in found.scripts if name == HOOK]
binaries = [
    entry
    for entry in found.binaries
    if not Path(entry[0]).name.lower().startswith(contents.SYSTEM_LIBRARIES)
]

sources = [source for _, source, _ in (*found.pure, *binaries, *found.datas)]
Path(DISTPATH, "sources.json").write_text(json.dumps(sources), encoding="utf-8")
if sys.platform == "linux":
    binaries = [(to, contents.stripped(file, workpath), kind) for to, file, kind in binaries]

icon = None if sys.platform == "linux" else str(contents.ICON)
is_app = sys.platform == "darwin" and not options.onefile
program = EXE(
    PYZ(found.pure),
    scripts,
    *([binaries, found.datas] if options.onefile else []),
    name=COMMAND,
    exclude_binaries=not options.onefile,
    console=sys.platform != "win32" and not is_app,
    icon=icon,
    upx=False,  # Virus scanners dislike it.
)
if not options.onefile:
    folder = COLLECT(program, binaries, found.datas, name=COMMAND, upx=False)
if is_app:
    BUNDLE(
        folder,
        name=f"{COMMAND}.app",
        icon=icon,
        version=__version__,
        bundle_identifier=contents.BUNDLE_IDENTIFIER,
        info_plist=contents.info_plist(),
    )
