import base64

from tabletop.session.session import resume_session
from tabletop.storage.save_format import read_save
from tests.support.photos import exif, quarters, saved
from tests.support.samples import begin, edit_save, play


def test_an_old_save_loses_its_original_photos_once_it_is_played_on(tmp_path):
    photo = base64.b64encode(saved(quarters((64, 48)), "JPEG", exif=exif(6)))

    def add_photo(lines):
        lines[0]["kit"]["pictures"] = {"own/1": photo.decode()}
        lines[0]["kit"]["deck"]["card"][0]["picture"] = "own/1"

    begin("kingkobold", path := tmp_path / "a.kbsave", moves=3)
    edit_save(path, add_photo)
    session = resume_session(path)
    assert photo in path.read_bytes()
    play(session, 2)
    assert photo not in path.read_bytes()
    save = read_save(path)
    assert (save.steps, save.setup.kit) == (session.match.steps, session.setup.kit)
    assert not save.upgraded
    assert not session.notices
