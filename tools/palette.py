"""Reduces a sprite to 256 colours, where that doesn't show.

The art is flat colours with smooth edges. Nearly all of its thousands of colours are on those
edges, where a small error can't be seen, but they take half of a file's bytes.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]

COLOURS = 256
ROUNDS = 8
FLAT = 0.002  # A colour with this share of the pixels stays exactly as it is.
# In levels out of 255. A gradient in steps is wrong over whole patches, and an edge is not.
WORST_PATCH, PATCH, WORST_MEAN = 1.9, 6, 1.2


def _premultiplied(colours: NDArray[np.uint8]) -> Floats:
    made = colours.astype(np.float32)
    made[..., :3] *= made[..., 3:] / 255
    return made


def _nearest(points: Floats, palette: Floats) -> NDArray[np.intp]:
    return np.asarray(((palette**2).sum(1) - 2 * points @ palette.T).argmin(1))


def _reduced(picture: Image.Image) -> Image.Image:
    """By k-means, from the flat colours and then those that are served worst."""
    pixels = np.asarray(picture)
    packed, places, counts = np.unique(
        pixels.view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    if len(packed) <= COLOURS:
        return picture
    colours = packed.view(np.uint8).reshape(-1, 4)
    points, commonest = _premultiplied(colours), np.argsort(-counts, kind="stable")
    flat = max(1, min(COLOURS // 3, int((counts >= FLAT * counts.sum()).sum())))
    chosen = [int(index) for index in commonest[:flat]]
    errors = ((points - points[chosen][_nearest(points, points[chosen])]) ** 2).sum(1)
    while len(chosen) < COLOURS:
        chosen.append(int((errors * counts).argmax()))
        errors = np.minimum(errors, ((points - points[chosen[-1]]) ** 2).sum(1))
    palette = points[chosen]
    for _ in range(ROUNDS):
        nearest = _nearest(points, palette)
        weights = np.bincount(nearest, counts, COLOURS)
        moves = (weights > 0) & (np.arange(COLOURS) >= flat)
        for channel in range(4):
            sums = np.bincount(nearest, counts * points[:, channel], COLOURS)
            palette[moves, channel] = sums[moves] / weights[moves]
    straight = palette.copy()
    straight[:, :3] *= 255 / np.maximum(palette[:, 3:], 1e-3)
    table = straight.round().clip(0, 255).astype(np.uint8)
    table[:flat] = colours[chosen[:flat]]
    nearest = _nearest(points, _premultiplied(table))
    return Image.fromarray(table[nearest][places].reshape(pixels.shape))


def _differs_visibly(picture: Image.Image, other: Image.Image) -> bool:
    error = _premultiplied(np.asarray(picture)) - _premultiplied(np.asarray(other))
    rows, columns = (side // PATCH for side in error.shape[:2])
    patches = error[: rows * PATCH, : columns * PATCH].reshape(rows, PATCH, columns, PATCH, 4)
    worst = np.quantile(np.abs(patches.mean((1, 3))).max(2), 0.995) if patches.size else 0
    return bool(worst > WORST_PATCH or np.sqrt((error**2).mean()) > WORST_MEAN)


def in_few_colours(picture: Image.Image) -> Image.Image:
    """Of an RGBA picture. One with long gradients comes back as it is."""
    reduced = _reduced(picture)
    return picture if _differs_visibly(picture, reduced) else reduced
