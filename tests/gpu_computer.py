"""The installer's Python on a computer with an NVIDIA card, and an index of PyTorch on the disk."""

import zipfile
from importlib.metadata import version

from wordspread.vectors import cuda_build

RELEASE = version("torch").partition("+")[0]
WORKING = "import numpy\ndef ones(shape, device): return numpy.ones(shape)"
FAILING = "def ones(shape, device): raise RuntimeError('The NVIDIA driver is too old')"


def pretend(monkeypatch, folder, torch=WORKING):
    """Return where the fetched build belongs. `torch` is that build's code, if it is on offer."""
    monkeypatch.setattr(cuda_build, "ask_driver", lambda _: "NVIDIA GeForce RTX 4060, 8.9, 581.2")
    monkeypatch.setattr(cuda_build, "find_spec", lambda _: None)
    monkeypatch.setattr(cuda_build, "NEEDED_BYTES", 10**6)
    monkeypatch.setattr(cuda_build, "INDEX", (folder / "index").as_uri())
    monkeypatch.syspath_prepend(target := folder / "cuda-torch" / "own")
    (page := folder / "index/cu130/torch").mkdir(parents=True)
    name = f"torch-{RELEASE}+cu130"
    (page / "index.html").write_text(
        f'<a href="{name}-py3-none-any.whl">torch</a>' if torch else ""
    )
    with zipfile.ZipFile(page / f"{name}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("torch/__init__.py", torch or "")
        about = f"Metadata-Version: 2.1\nName: torch\nVersion: {RELEASE}+cu130\n"
        wheel.writestr(f"{name}.dist-info/METADATA", about)
        wheel.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{name}.dist-info/RECORD", "")
    return target
