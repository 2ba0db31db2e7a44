"""What goes into a build, as the source has it."""

import glob
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HERE = ROOT / "packaging"
sys.path.insert(0, str(ROOT))  # This checkout is built, whichever version may be installed.

PACKAGES = ("bomba", "kingkobold", "tabletop")
ICON = ROOT / "assets/sprites/menu/icon.png"
# macOS keeps the player's permissions under this name, so it must never change.
BUNDLE_IDENTIFIER = "games.tabletop.kobold-bomba"
OLDEST_MACOS = "11.0"  # As prismatoid's wheels ask.

# The self-check imports every module of the game, so it fails if one comes to need any of these.
EXCLUDED_MODULES = (
    # For development, and pulled in only by other packages' optional imports.
    *("numpy", "OpenGL", "cv2", "yaml", "setuptools", "pkg_resources", "pytest"),
    *("_distutils_hack", "typing_extensions", "pygame.surfarray", "pygame.sndarray"),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb"),
    # The tests' relay brings these.
    *("twisted", "cryptography", "OpenSSL", "attr", "attrs"),
    # Each would bring a system library. hashlib has its own SHA-256 without OpenSSL.
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline", "_uuid", "sqlite3"),
)
# Pillow opens only these kinds of file here. An iPhone's JPEG is an "Mpo".
PILLOW_PLUGINS = ("Bmp", "Gif", "Jpeg", "Mpo", "Png", "Tiff", "WebP")
# Its AVIF and font libraries are large, and on a Mac the latter have the same names as pygame's.
UNUSED_PILLOW = (
    *("_avif", "_imagingft", "_imagingmorph", "_imagingtk", "_tkinter_finder", "features"),
    *("ImageQt", "ImageShow", "ImageTk", "ImageWin"),
)
# Every desktop has these. An old libstdc++ would keep a newer system's graphics driver from
# loading, and Windows 10 uses its own C runtime whatever a program brings.
SYSTEM_LIBRARIES = ("libstdc++.", "libgcc_s.", "libz.so", "ucrtbase.", "api-ms-win-")


def excluded_modules() -> list[str]:
    import PIL

    plugins = (file.stem for file in Path(PIL.__file__).parent.glob("*ImagePlugin.py"))
    unused = (name for name in plugins if name.removesuffix("ImagePlugin") not in PILLOW_PLUGINS)
    return [*EXCLUDED_MODULES, *(f"PIL.{name}" for name in (*unused, *UNUSED_PILLOW))]


def data_files() -> list[str]:
    files = (file for folder in ("assets", "maps") for file in (ROOT / folder).rglob("*"))
    return sorted(
        file.relative_to(ROOT).as_posix()
        for file in files
        if file.is_file() and not file.name.startswith(".")
    )


def modules() -> list[str]:
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def bundled_data() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes to in the frozen program."""
    from bomba.tactics.net import WEIGHTS
    from tabletop.content.letters.typefaces import FONT_FILES

    data = [(ROOT / name, Path("tabletop/data", name).parent) for name in data_files()]
    data.append((WEIGHTS, WEIGHTS.parent.relative_to(ROOT)))
    fonts = [(font, Path(*font.parts[-3:-1])) for font in FONT_FILES]
    # PyInstaller takes each for a pattern, and a variable font has brackets in its name.
    return [(glob.escape(str(file)), str(folder)) for file, folder in data + fonts]


def info_plist() -> dict[str, object]:
    """What a Mac's app declares. From macOS 15 it needs leave to use the local network."""
    from tabletop import PRODUCT
    from tabletop.net.discovery import SERVICE

    return {
        "CFBundleDisplayName": PRODUCT,
        "CFBundleName": PRODUCT,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSBonjourServices": [SERVICE.removesuffix(".local.")],
        "NSLocalNetworkUsageDescription": "To host a game on your network, or find and join one.",
    }


def speech_libraries() -> list[tuple[str, str]]:
    """prism puts their folder on its own path when it runs, so PyInstaller doesn't find them."""
    spec = find_spec("prism")
    assert spec and spec.origin
    return [(str(file), "prism/_native") for file in Path(spec.origin).parent.glob("_native/*.*")]


def stripped(library: str, folder: str) -> str:
    """pyenv's Python and conda's have about 25 MB of debugging symbols.

    Wheels' libraries are left alone: they have been patched in a way that `strip` can ruin.
    """
    file = Path(library)
    if not (file.name.startswith("libpython") or file.parent.name == "lib-dynload"):
        return library
    if not file.is_file():  # A link that PyInstaller has yet to make.
        return library
    copy = Path(folder, file.name)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, file], check=True)
    return str(copy)
