import pytest

from spanmaze import SpanmazeError
from spanmaze.base.files import replacing, write_whole


@pytest.mark.parametrize(
    "trouble, seen", [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "Full"), SpanmazeError)]
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, trouble, seen):
    path = tmp_path / "maze.txt"
    path.write_text("old")
    with pytest.raises(seen), replacing(path) as file:
        file.write(b"half")
        raise trouble
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_whole(link, b"new")
    assert link.is_symlink() and target.read_bytes() == b"new"
    assert target.stat().st_mode & 0o777 == 0o600
