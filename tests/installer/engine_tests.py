"""Run the engine's tests under Wine, with the installer's Python. `make wine-test` runs this.

Any arguments go to pytest, in place of the usual folders.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from wine import fresh_windows

PROJECT = Path(__file__).absolute().parents[2]
sys.path.append(str(PROJECT / "packaging/windows"))
_NOT_OF_THE_ENGINE = ("window", "shipping/test_launcher.py", "test_install.py")


def install(folder):
    """Copy what the installer holds, with the engine as it is now, and add pytest."""
    from gather import install_packages

    shutil.copytree(PROJECT / "build/windows/stage", folder, copy_function=os.link)
    shutil.copy(folder / "bin/wordspread.exe", folder / "python")
    packages = folder / "python/Lib/site-packages"
    for package in ("engine/wordspread", "resources/wordspread_resources"):
        shutil.rmtree(packages / Path(package).name)
        shutil.copytree(PROJECT / package, packages / Path(package).name)
    install_packages(packages, "hypothesis", "pytest", "pytest-timeout", "pytest-xdist", "pyyaml")
    # On Windows, Dask waits until its clock gives the same time twice. Wine's is too fine for that.
    text = (clock := packages / "distributed/metrics.py").read_text()
    for shared in (clock, *clock.parent.glob("__pycache__/metrics.*")):
        shared.unlink()
    clock.write_text(text.replace("if WINDOWS and", "if False and"))


def main():
    usual = [f"--ignore=tests/{name}" for name in _NOT_OF_THE_ENGINE]
    with (
        tempfile.TemporaryDirectory(dir=PROJECT / "build/windows") as name,
        fresh_windows(Path(name) / "wine") as windows,
    ):
        install(windows.prefix / "drive_c/Wordspread")  # pytest-xdist needs ASCII here.
        # The tests' own files are UTF-8. The programs that they start keep Windows' code page.
        python = "C:/Wordspread/python/python.exe", "-u", "-X", "utf8"
        worker = f"popen//python={' '.join(python)}"
        workers = "--dist=worksteal", "--max-worker-restart=0", f"--tx=2*{worker}"
        pytest = "-m", "pytest", "-p", "no:cacheprovider", "--timeout", "600", *workers
        with windows.start(*python, *pytest, *sys.argv[1:] or usual, cwd=PROJECT) as process:
            process.stdin.close()
            shutil.copyfileobj(process.stdout, sys.stdout, 1)
            sys.stderr.write(process.stderr.read())
    sys.exit(process.returncode)


if __name__ == "__main__":
    main()
