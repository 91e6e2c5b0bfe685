import hashlib
import json

import pytest

from greedysnake.site import export
from greedysnake.site.atomic import write_whole
from greedysnake.site.export import export_site
from greedysnake.site.manifest import NAME, ExportError

OLD = {"index.html": b"old page", "assets/1/python/core.json": b"old code"}
NEW = {"index.html": b"new page", "assets/2/python/core.json": b"new code"}


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def contents(directory):
    return {
        file.relative_to(directory).as_posix(): file.read_bytes()
        for file in directory.rglob("*")
        if file.is_file()
    }


def site_in(directory):
    return {path: content for path, content in contents(directory).items() if path != NAME}


def assert_refused(out, reason):
    """The export fails and changes nothing, inside the directory or beside it."""
    before = sorted(out.parent.rglob("*")), contents(out.parent)
    with pytest.raises(ExportError, match=reason):
        export_site(NEW, out)
    assert (sorted(out.parent.rglob("*")), contents(out.parent)) == before


def test_missing_directories_are_made(out):
    export_site(NEW, out / "games/snake")
    assert site_in(out / "games/snake") == NEW


def test_exported_files_are_as_readable_as_any_other(out):
    (out / "CNAME").write_text("mine")
    export_site(NEW, out)
    assert (out / "index.html").stat().st_mode == (out / "CNAME").stat().st_mode


def test_exporting_twice_changes_nothing(out):
    export_site(NEW, out)
    before = contents(out)
    export_site(NEW, out)
    assert contents(out) == before


def test_a_new_release_replaces_the_old_one(out):
    export_site(OLD, out)
    export_site(NEW, out)
    assert site_in(out) == NEW
    assert not (out / "assets/1").exists()


def test_a_deleted_file_is_written_again(out):
    export_site(NEW, out)
    (out / "index.html").unlink()
    export_site(NEW, out)
    assert site_in(out) == NEW


@pytest.mark.parametrize("path", ["CNAME", "assets/1/python/mine.txt", "assets/1/python/core.json"])
def test_added_files_and_edited_stale_ones_stay(out, path):
    export_site(OLD, out)
    (out / path).write_bytes(b"mine")
    export_site(NEW, out)
    assert site_in(out) == {**NEW, path: b"mine"}


@pytest.mark.parametrize("path", ["index.html", "assets", "index.html/inside"])
def test_someone_elses_file_is_not_overwritten(out, path):
    write_whole(out / path, b"mine")
    assert_refused(out, path.split("/")[0])


def test_an_edited_file_is_not_overwritten(out):
    export_site(OLD, out)
    (out / "index.html").write_text("edited")
    assert_refused(out, "has been changed")


def test_the_target_must_be_a_directory(tmp_path):
    (tmp_path / "file").write_text("mine")
    assert_refused(tmp_path / "file", "not a directory")


@pytest.mark.parametrize("path", ["index.html", "assets", NAME])
def test_a_dangling_link_is_not_followed(out, path):
    (out / path).symlink_to(out.parent / "elsewhere")
    assert_refused(out, path)


@pytest.mark.parametrize("path", ["index.html", "assets", NAME])
def test_a_link_to_an_exported_file_is_the_users(out, path):
    export_site(OLD, out)
    (out / path).symlink_to((out / path).rename(out.parent / "moved"))
    assert_refused(out, path)


def test_stale_files_are_not_removed_through_a_link(out):
    export_site(OLD, out)
    (out / "assets/1").symlink_to((out / "assets/1").rename(out.parent / "archive"))
    export_site(NEW, out)
    assert contents(out.parent / "archive") == {"python/core.json": b"old code"}


@pytest.mark.parametrize(
    "manifest",
    [b"", b"\xff", b"[]", b'{"version": 1}', b'{"version": 1, "files": {"index.html": [""]}}'],
)
def test_a_damaged_manifest_is_refused(out, manifest):
    (out / NAME).write_bytes(manifest)
    assert_refused(out, "not a valid manifest")


def test_a_newer_manifest_is_refused(out):
    (out / NAME).write_text('{"version": 2}')
    assert_refused(out, "newer greedysnake")


@pytest.mark.parametrize("path", ["../mine", "{parent}/mine"])
def test_a_manifest_cannot_claim_files_outside_the_directory(out, path):
    (out.parent / "mine").write_bytes(b"mine")
    files = {path.format(parent=out.parent): [hashlib.sha256(b"mine").hexdigest()]}
    (out / NAME).write_text(json.dumps({"version": 1, "files": files}))
    assert_refused(out, "not a valid manifest")


@pytest.mark.parametrize("last_written", ["core.json", "index.html"])
def test_an_interrupted_export_can_be_run_again(out, monkeypatch, last_written):
    def write_then_fail(file, content):
        write_whole(file, content)
        if file.name == last_written:
            raise OSError("disk full")

    export_site(OLD, out)
    with monkeypatch.context() as patch:
        patch.setattr(export, "write_whole", write_then_fail)
        with pytest.raises(OSError, match="disk full"):
            export_site(NEW, out)
    export_site(NEW, out)
    assert site_in(out) == NEW
