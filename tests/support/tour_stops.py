"""The stops that more than one tour makes."""


def pages(player, key=("page", 1)):
    yield player
    while player.app.scene.page + 1 < player.app.scene.pages:
        player.clicks(key)
        yield player


def records(player):
    """The statistics, and the saves of finished games."""
    player.app.navigate.to_statistics()
    player.tick(())
    yield player
    player.app.navigate.to_saved_games()
    player.wait(0.2)
    player.clicks(("tab", True))
    player.wait(0.3)
    yield player
