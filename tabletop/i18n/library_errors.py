"""The system's errors, in the reader's language."""

import errno

from tabletop.i18n.translate import mark, tr

_SYSTEM = {
    errno.ENOENT: mark("no such file or directory"),
    errno.EACCES: mark("permission denied"),
    errno.EPERM: mark("permission denied"),
    errno.ENOSPC: mark("no space left on device"),
    errno.EDQUOT: mark("no space left on device"),
    errno.EFBIG: mark("the file is too large for this disk"),
    errno.EROFS: mark("read-only file system"),
    errno.EEXIST: mark("file exists"),
    errno.ENOTDIR: mark("not a directory"),
    errno.EISDIR: mark("is a directory"),
    errno.ENAMETOOLONG: mark("file name too long"),
    errno.EIO: mark("input/output error"),
    errno.EADDRINUSE: mark("address already in use"),
    errno.EADDRNOTAVAIL: mark("this computer has no such address"),
}
_WINDOWS = {
    32: mark("another program has the file open; close it there"),
    33: mark("another program has the file open; close it there"),
    123: mark("the name has a character that Windows doesn't allow"),
}


def system_words(error: OSError) -> str:
    """By its number, as the system's own sentence differs from one system to the next."""
    if known := _WINDOWS.get(getattr(error, "winerror", 0)) or _SYSTEM.get(error.errno or 0):
        return tr(known)
    detail = (error.strerror or str(error)).lower()
    # A translation leaves out the detail, which is in English.
    return tr("{detail} (system error {number})", detail=detail, number=error.errno or "?")
