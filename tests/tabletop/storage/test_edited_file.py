"""Every edit is saved at once and can be undone, and no change from outside is overwritten."""

import errno
import os
import subprocess
import sys
import time
from random import Random

import pytest

from tabletop.base.change import Change
from tabletop.base.errors import UserError
from tabletop.base.paths import home
from tabletop.storage import library
from tabletop.storage.edited_file import EditedFile
from tests.support.paths import ROOT
from tests.support.samples import kind_named, png, write

DECK = '# Mine\n[[card]]\nid = "a"\ntitle = "A"\neffects = [{ kind = "swap" }]\n'


def adding(text, **files):
    return lambda path, data: Change(data + text.encode(), files)


@pytest.fixture
def deck(tmp_path):
    file = EditedFile(kind_named("kingkobold"), write(tmp_path / "deck/a.toml", DECK))
    file.read()
    return file


def text(file):
    return file.path.read_text(encoding="utf-8")


def test_an_edit_is_on_the_disk_at_once_with_its_new_pictures(deck):
    read = deck.apply(adding('picture = "new/a.png"\n', **{"new/a.png": png(4, 4)}))
    assert text(deck) == f'{DECK}picture = "new/a.png"\n'
    assert read.content.card[0].picture in read.album
    assert not read.stale
    assert sorted(path.name for path in deck.path.parent.iterdir()) == ["a.toml", "new"]


def test_a_file_that_lies_beside_it_is_never_replaced(deck):
    theirs = write(deck.path.with_name("a.png"), png(2, 2))
    deck.apply(adding("# more\n", **{"a.png": png(4, 4)}))
    assert theirs.read_bytes() == png(2, 2)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_edits_undos_and_redos_passes_through_the_same_bytes(deck, seed):
    chance, texts, at = Random(seed), [DECK], 0
    for number in range(40):
        step = chance.choice(("edit", "undo", "undo", "redo"))
        if step == "edit":
            deck.apply(adding(f"# {number}\n"))
            texts[at + 1 :], at = [f"{texts[at]}# {number}\n"], at + 1
        else:
            getattr(deck, step)()
            at = max(0, at - 1) if step == "undo" else min(len(texts) - 1, at + 1)
        assert text(deck) == texts[at]
        assert (deck.can_undo, deck.can_redo) == (at > 0, at < len(texts) - 1)


def reopened(file):
    again = EditedFile(file.kind, file.path)
    again.read()
    return again


def test_undo_outlasts_a_restart(deck):
    for line, merge in ("1", None), ("2", "title"), ("3", "title"), ("4", None):
        deck.apply(adding(f"#{line}\n"), merge)
    deck.undo()
    undone = []
    while (deck := reopened(deck)).can_undo:
        deck.undo()
        undone.append(text(deck).removeprefix(DECK))
    assert undone == ["#1\n", ""]


@pytest.mark.parametrize("spoilt", ["the file", "the step"])
def test_no_kept_step_is_applied_after_a_change_from_outside_or_damage(deck, spoilt):
    deck.apply(adding("# 1\n"))
    [step] = (home() / "undo").glob("*/*")
    write(deck.path if spoilt == "the file" else step, f"{DECK}# theirs\n")
    assert not reopened(deck).can_undo


def test_the_kept_steps_are_bounded(deck, monkeypatch):
    monkeypatch.setattr("tabletop.storage.undo_steps.MOST_KEPT_STEPS", 3)
    monkeypatch.setattr("tabletop.storage.undo_steps.MOST_KEPT_FILES", 2)
    for name in "bcd":
        other = EditedFile(deck.kind, write(deck.path.with_stem(name), DECK))
        for _ in range(5):
            other.apply(adding("#\n"))
    assert len(list((home() / "undo").glob("*/*"))) == 2 * 3


def test_typing_undoes_as_one_until_something_else_is_done(deck):
    for line, merge in ("1", "title"), ("2", "title"), ("3", None), ("4", "title"):
        deck.apply(adding(f"#{line}\n"), merge)
    undone = []
    while deck.can_undo:
        deck.undo()
        undone.append(text(deck).removeprefix(DECK))
    assert undone == ["#1\n#2\n#3\n", "#1\n#2\n", ""]


def test_an_edit_that_changes_nothing_writes_nothing(deck):
    os.utime(deck.path, ns=(0, 0))
    deck.apply(adding(""))
    assert (deck.path.stat().st_mtime_ns, deck.can_undo) == (0, False)


def test_an_edit_that_would_not_play_is_refused(deck):
    with pytest.raises(UserError, match="copies"):
        deck.apply(adding("copies = 0\n"))
    assert (text(deck), deck.can_undo) == (DECK, False)
    assert [path.name for path in deck.path.parent.iterdir()] == ["a.toml"]


def test_an_edit_is_made_on_top_of_a_change_from_outside(deck):
    deck.apply(adding("# ours\n"))
    write(deck.path, f"{DECK}# theirs\n")
    deck.apply(adding("# ours again\n"))
    assert text(deck) == f"{DECK}# theirs\n# ours again\n"
    deck.undo()
    deck.undo()
    assert text(deck) == f"{DECK}# theirs\n"


@pytest.mark.parametrize("step", ["undo", "redo"])
def test_no_step_overwrites_a_change_from_outside(deck, step):
    deck.apply(adding("# 1\n"))
    deck.apply(adding("# 2\n"))
    deck.undo()
    write(deck.path, f"{DECK}# theirs\n")
    getattr(deck, step)()
    assert text(deck) == f"{DECK}# theirs\n"


def test_a_change_from_outside_in_the_middle_of_an_edit_wins(deck):
    def slow(path, data):
        write(path, f"{DECK}# theirs\n")
        return Change(data + b"# ours\n")

    with pytest.raises(UserError, match="another program"):
        deck.apply(slow)
    assert text(deck) == f"{DECK}# theirs\n"


def test_a_full_disk_loses_neither_the_file_nor_its_undo(deck, monkeypatch):
    def refuse(file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    deck.apply(adding("# 1\n"))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        for change in (deck.undo, lambda: deck.apply(adding("# 2\n"))):
            with pytest.raises(UserError, match=r"a\.toml"):
                change()
    assert text(deck) == f"{DECK}# 1\n"
    deck.undo()
    assert text(deck) == DECK


EDITING_FOR_EVER = """
import sys
from pathlib import Path
from tabletop.base.change import Change
from tabletop.storage.edited_file import EditedFile
from tests.support.samples import kind_named

file = EditedFile(kind_named("kingkobold"), Path(sys.argv[1]))
while True:
    file.apply(lambda path, data: Change(data + b"# more\\n"))
    print(flush=True)
"""


@pytest.mark.long
def test_a_kill_loses_at_most_the_edit_under_way():
    item, chance = library.begin_new(kind_named("kingkobold")), Random(1)
    for _ in range(8):
        before = item.path.read_bytes()
        command = [sys.executable, "-c", EDITING_FOR_EVER, item.path]
        hushed = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, env=hushed) as editor:
            editor.stdout.readline()
            time.sleep(chance.random() / 20)
            editor.kill()
            made = 1 + len(editor.stdout.readlines())
        assert item.path.read_bytes() in (before + b"# more\n" * n for n in (made, made + 1))
        assert [each for each in library.items(item.kind) if not each.shipped_as] == [item]
