"""Gather all that the installer holds in one folder, laid out as it is on the user's computer."""

import asyncio
import io
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

import rattler

HERE = Path(__file__).absolute().parent
PROJECT = HERE.parents[1]
EXTRAS = "cluster,ja,th,train,zh"

_UNUSED_OF_PYTHON = (
    *("Lib/test", "Lib/idlelib", "Lib/tkinter", "Lib/turtledemo", "Lib/ensurepip", "Lib/venv"),
    *("DLLs/_tkinter.pyd", "DLLs/tcl*", "DLLs/tk*", "DLLs/_test*"),
)
_UNUSED_OF_PACKAGES = (
    *("bin", ".lock", "wordspread-*/direct_url.json", "wordspread-*/uv_*.json"),
    *("torch/include", "torch/share", "torch/bin/protoc.exe", "**/*.lib"),
    *("numpy/**/tests", "scipy/**/tests", "pandas/tests", "matplotlib/tests", "sympy/**/tests"),
    *("networkx/**/tests", "dask/**/tests", "pyqtgraph/examples"),
    *("PySide6/*.exe", "PySide6/qml", "PySide6/metatypes", "PySide6/include", "PySide6/resources"),
    *("PySide6/*Quick*", "PySide6/*Qml*", "PySide6/*Labs*", "PySide6/*Designer*"),
    *("PySide6/plugins/qml*", "PySide6/plugins/designer", "PySide6/plugins/sqldrivers"),
)


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


def _remove(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)


async def _fetch_python(prefix: Path) -> None:
    windows = rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
    records = await rattler.solve(
        ["conda-forge"],
        _lines(HERE / "python-pins.txt"),
        platforms=["win-64", "noarch"],
        virtual_packages=[rattler.GenericVirtualPackage(*windows)],
    )
    await rattler.install(
        records,
        prefix,
        platform=rattler.Subdir("win-64"),
        execute_link_scripts=False,
        show_progress=False,
    )


def add_python(stage: Path, prefix: Path) -> None:
    asyncio.run(_fetch_python(prefix))
    python = stage / "python"
    for folder in ("DLLs", "Lib"):
        shutil.copytree(prefix / folder, python / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for file in (*prefix.glob("*.dll"), *prefix.glob("python*.exe")):
        shutil.copy(file, python)
    # Windows looks for a module's libraries beside it, so these need no PATH.
    for file in prefix.glob("Library/bin/*.dll"):
        if not (python / file.name).exists():
            shutil.copy(file, python / "DLLs")
    _remove(python, _UNUSED_OF_PYTHON)
    for file in prefix.glob("conda-meta/*.json"):
        record = rattler.PrefixRecord.from_path(file)
        if (texts := Path(record.extracted_package_dir) / "info/licenses").exists():
            shutil.copytree(texts, stage / "licences" / record.name.normalized)


def install_packages(target: Path, *wanted: str) -> None:
    """Install the wheels for Windows, at the pinned versions."""
    own = _lines(HERE / "pins.txt")
    replaced = tuple(line.partition("==")[0] + "==" for line in own)
    pins = [line for line in _lines(HERE.parent / "pins.txt") if not line.startswith(replaced)]
    subprocess.run(
        [
            *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy"),
            *("--python", sys.executable, "--python-platform", "x86_64-pc-windows-msvc"),
            *("--constraint", "-", "--target", str(target), *wanted),
        ],
        input="\n".join(own + pins),
        text=True,
        check=True,
    )


def add_packages(stage: Path) -> None:
    packages = stage / "python/Lib/site-packages"
    # pip is there to fetch PyTorch's build for a GPU.
    install_packages(packages, "--refresh-package", "wordspread", f"{PROJECT}[{EXTRAS}]", "pip")
    _remove(packages, _UNUSED_OF_PACKAGES)
    # With this file, Python ignores any other Python's settings and packages on the computer.
    # The first folder exists once the user has fetched PyTorch's build for a GPU.
    torch = next(distributions(name="torch", path=[str(packages)])).version
    folders = rf"..\cuda-torch\{torch}", "DLLs", "Lib", r"Lib\site-packages"
    (stage / "python/python311._pth").write_text("\n".join(folders) + "\n")


def add_command(stage: Path) -> None:
    """Make wordspread.exe as pip would, but so that it finds Python wherever it is installed."""
    launcher = Path(str(distribution("distlib").locate_file("distlib/t64.exe")))
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr(
            "__main__.py", "from wordspread.cli import main\n\nmain(prog_name='wordspread')\n"
        )
    (stage / "bin").mkdir()
    python = b"#!<launcher_dir>\\..\\python\\python.exe\r\n"
    (stage / "bin/wordspread.exe").write_bytes(launcher.read_bytes() + python + script.getvalue())
    shutil.copy(HERE / "prompt.cmd", stage / "bin")


def add_icon(stage: Path) -> None:
    from PIL import ImageQt
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(PROJECT / "resources/wordspread_resources/icon.svg"))
    reader.setScaledSize(reader.size() * 4)
    ImageQt.fromqimage(reader.read()).save(stage / "wordspread.ico")


def _licence(package: Distribution) -> str:
    about = package.metadata
    kinds = [one for one in about.get_all("Classifier", []) if one.startswith("License ::")]
    named = about["License-Expression"] or ", ".join(one.rpartition(" :: ")[2] for one in kinds)
    return named or (about["License"] or "see its folder").strip().splitlines()[0]


def add_licences(stage: Path) -> None:
    licences = stage / "licences"
    shutil.copy(PROJECT / "LICENSE", licences / "Wordspread.txt")
    for name in ("LGPL-3", "GPL-3", "Apache-2.0"):  # Some wheels name these, and lack their texts.
        shutil.copy(f"/usr/share/common-licenses/{name}", licences / f"{name}.txt")
    packages = distributions(path=[str(stage / "python/Lib/site-packages")])
    listed = sorted(f"{one.name} {one.version}: {_licence(one)}".strip() for one in packages)
    text = (HERE / "licences.txt").read_text() + "\n" + "\n".join(listed) + "\n"
    (licences / "README.txt").write_text(text, "utf-8", newline="\r\n")


def compile_all(stage: Path) -> None:
    """Compile the modules now. On the user's computer that would slow the first start."""
    options = "-qq", "-j0", "--invalidation-mode", "unchecked-hash", "-s", str(stage)
    # Not checked: some packages hold files that are not meant to compile.
    subprocess.run([sys.executable, "-m", "compileall", *options, str(stage)], check=False)


def gather(stage: Path, prefix: Path) -> None:
    if sys.version_info[:2] != (3, 11):
        sys.exit("The installer holds Python 3.11, and is compiled by it: make PYTHON=python3.11")
    shutil.rmtree(stage, ignore_errors=True)
    add_python(stage, prefix)
    for add in (add_packages, add_command, add_icon, add_licences, compile_all):
        add(stage)
