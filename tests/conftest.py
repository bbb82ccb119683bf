import os
import uuid

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # Two workers share the cores.

import pytest
from hypothesis import HealthCheck, settings

import wordspread
from history import write_years
from support import TINY, prose
from wordspread.models import hub

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The window's helpers have the lowest priority, and would starve beside the other worker.
if hasattr(os, "nice"):
    os.nice(19)


@pytest.fixture(autouse=True)
def _own_list_of_models_and_crash_log(tmp_path_factory, monkeypatch):
    own = str(tmp_path_factory.getbasetemp() / uuid.uuid4().hex)
    for name in ("XDG_DATA_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, own)


@pytest.fixture(scope="session")
def tiny_files():
    return wordspread.finish(hub.fetch(TINY, None, None))


@pytest.fixture
def study(tmp_path):
    return wordspread.Study(tmp_path / "test.wordspread")


@pytest.fixture
def add(study, tmp_path):
    """Add one file, from text or bytes."""

    def add(content, name="text.txt", **reading):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return study.add(path, wordspread.ReadSettings(**reading))

    return add


@pytest.fixture(scope="session")
def texts(tmp_path_factory):
    """A folder with enough text for a fit."""
    folder = tmp_path_factory.mktemp("corpus") / "essays"
    folder.mkdir()
    for seed in range(3):
        (folder / f"{seed}.txt").write_text(prose(400, seed))
    return folder


@pytest.fixture(scope="session")
def _measured(tmp_path_factory, texts):
    study = wordspread.Study(tmp_path_factory.mktemp("measured") / "essays.wordspread")
    study.add(texts)
    study.run(wordspread.RunSettings(model=TINY), name="tiny")
    return study


@pytest.fixture
def measured(_measured, tmp_path):
    """A study of `texts` with one finished run, named "tiny"."""
    _measured.save_copy(tmp_path / "essays.wordspread")
    return wordspread.Study(tmp_path / "essays.wordspread")


@pytest.fixture(scope="session")
def _dated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dated")
    study = wordspread.Study(folder / "years.wordspread")
    study.add(write_years(folder / "years"), wordspread.ReadSettings(sentences="fast"))
    study.run(wordspread.RunSettings(model=TINY), name="tiny")
    return study


@pytest.fixture
def dated(_dated, tmp_path):
    """A study of the forty years in `history`, with one finished run, named "tiny"."""
    _dated.save_copy(tmp_path / "years.wordspread")
    return wordspread.Study(tmp_path / "years.wordspread")
