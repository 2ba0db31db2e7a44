"""Names for files and folders that Windows, macOS and Linux can all hold."""

import re
import sys
import unicodedata

from tabletop.base.errors import printable
from tabletop.base.graphemes import cut_to

LONGEST_NAME = 60  # Letters. Windows allows a whole path only 260.
_MOST_BYTES = 200
_WITH_ENDING = re.compile(r"(.+)\.([A-Za-z0-9]{1,8})", re.DOTALL)
_DEVICE = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|\Z)", re.IGNORECASE
)


def is_device(name: str) -> bool:
    """Whether Windows takes it for a printer or a port, whatever its ending."""
    return bool(_DEVICE.match(name))


def safe_name(text: str) -> str:
    """As near to the text as it can be. It is never empty, and never hidden."""
    name = re.sub(r"[:/\\|]", "-", re.sub(r'[<>"?*]', "", printable(text)))
    name = cut_to(unicodedata.normalize("NFC", name).strip(". "), LONGEST_NAME)
    codec = sys.getfilesystemencoding()  # An old locale's lacks most letters.
    name = name.encode(codec, "replace")[:_MOST_BYTES].decode(codec, "ignore").replace("?", "_")
    name = name.rstrip(". ") or "_"
    device = _DEVICE.match(name)
    return safe_name(f"{device[1]}_{name[device.end(1) :]}") if device else name


def safe_file_name(name: str) -> str:
    """Its ending is kept, however long the rest is."""
    if not _WITH_ENDING.fullmatch(name):
        name = safe_name(name)  # It may then have one.
    found = _WITH_ENDING.fullmatch(name)
    return f"{safe_name(found[1])}.{found[2]}" if found else name
