"""Windows that each have a home folder of their own, as on two computers."""

from itertools import count

from tabletop.base.paths import home


def with_own_homes(window, monkeypatch):
    """The home folder in force is that of the window that made the last frame."""
    folders = (home().with_name(f"home-{number}") for number in count())

    def open_one(beside=None, **options):
        """`beside` is a window whose folder it shares, as after a restart."""
        folder = beside.home if beside else next(folders)
        monkeypatch.setenv("KOBOLD_BOMBA_HOME", str(folder))
        user = window(**options)
        frame = user.tick

        def tick(events):
            monkeypatch.setenv("KOBOLD_BOMBA_HOME", str(folder))
            frame(events)

        user.tick, user.home = tick, folder
        return user

    return open_one
