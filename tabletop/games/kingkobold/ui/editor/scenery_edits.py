"""The edits of a piece of scenery, each with its guess, its sound and its words."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tabletop.games.kingkobold.board.editing import scenery
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.shown import Piece, ShownBoard, TileArt
from tabletop.games.kingkobold.ui.editor.stamps import name_of
from tabletop.i18n.translate import mark, tr


def move(bench: Workbench, moved: Piece) -> None:
    edit = partial(scenery.move, to=moved.centre)
    _change(bench, moved, edit, "marker-down", mark("Moved: {thing}"))


def flip(bench: Workbench, piece: Piece) -> None:
    assert isinstance(piece.art, TileArt)
    flips = "".join(each for each in "dhv" if (each in piece.art.flips) != (each == "h"))
    flipped = piece._replace(art=replace(piece.art, flips=flips))
    _change(bench, flipped, scenery.flip, "swap", mark("Flipped: {thing}"))


def resize(bench: Workbench, piece: Piece, factor: float) -> None:
    side = max(piece.size) * factor / scenery.scenery_scale(bench.survey.draft.board)
    if side > scenery.LARGEST if factor > 1 else side < scenery.SMALLEST:
        bench.app.sound.play("refuse")
        return
    (width, height), edit = piece.size, partial(scenery.resize, factor=factor)
    resized = piece._replace(size=(width * factor, height * factor))
    resized = resized.moved(0, height * (1 - factor) / 2)
    if factor > 1:
        _change(bench, resized, edit, "hop-5", mark("Made larger: {thing}"))
    else:
        _change(bench, resized, edit, "hop-1", mark("Made smaller: {thing}"))


def _change(
    bench: Workbench,
    changed: Piece,
    edit: Callable[[MapDocument, int], None],
    sound: str,
    words: str,
) -> None:
    def guess(board: ShownBoard) -> ShownBoard:
        if (old := bench.find(changed.id, board)) is None:
            return board
        return board.without(old).with_piece(changed._replace(id=old.id), old in board.above)

    says = tr(words, thing=name_of(changed))
    bench.edit(lambda doc: edit(doc, bench.saved_id(changed.id)), guess, sound=sound, says=says)
    bench.effects.settle()
    bench.effects.bounce(bench.app.now, [changed])


def puff(bench: Workbench, piece: Piece) -> None:
    """As it goes from sight."""
    bench.app.sound.play("discard")
    bench.effects.settle()
    bench.effects.burst(bench.app.now, "kobold/puff", piece.centre, max(piece.size) / 2)


def remove(bench: Workbench, pieces: Sequence[Piece]) -> None:
    ids = [piece.id for piece in pieces]

    def change(doc: MapDocument) -> None:
        for id in ids:
            scenery.remove(doc, bench.saved_id(id))

    names = ", ".join(dict.fromkeys(map(name_of, pieces)))
    bench.edit(change, partial(without, bench, ids), says=tr("Removed: {thing}", thing=names))


def without(bench: Workbench, ids: Sequence[int], board: ShownBoard) -> ShownBoard:
    for id in ids:
        board = board.without(piece) if (piece := bench.find(id, board)) else board
    return board
