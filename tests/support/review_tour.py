"""Visits each moment of a review, from a chart that has been worked out."""


def review_stops(player):
    for moment in player.app.scene.review.moments:
        player.clicks(("moment", moment.number + 1))
        yield player
        if player.offers("better move"):
            player.clicks("better move")
            player.until(lambda: player.scene.tip, play=False)
            yield player
            player.clicks("back")
    player.clicks("watch")
    yield player
    player.clicks("chart")
