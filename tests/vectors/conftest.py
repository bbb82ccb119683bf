from functools import cache

import pytest

from small_models import build


@pytest.fixture(scope="session")
def model_folder(tmp_path_factory):
    return cache(lambda architecture: build(architecture, tmp_path_factory.mktemp(architecture)))
