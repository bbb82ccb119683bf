"""Build the installer for Windows, on Linux. `make installer` runs this."""

import subprocess
import sys
import tomllib
from pathlib import Path, PureWindowsPath

from PIL import Image

from gather import HERE, PROJECT, gather

WORK = PROJECT / "build/windows"
STAGE = WORK / "stage"
_MOST_BYTES = 600 * 10**6
_LONGEST_PATH = 259
"""Unless an administrator has allowed longer ones."""


def _quoted(path: Path) -> str:
    return '"$INSTDIR\\' + str(PureWindowsPath(path.relative_to(STAGE))).replace("$", "$$") + '"'


def removal_script() -> str:
    """Name every file to remove, so that nothing which the user has put among them goes too."""
    paths = sorted(STAGE.rglob("*"), reverse=True)  # A folder comes after what it holds.
    paths.remove(STAGE / "wordspread.ico")  # The script removes it last of all.
    return "".join(f"{'RMDir' if one.is_dir() else 'Delete'} {_quoted(one)}\n" for one in paths)


def draw_side_picture(path: Path) -> None:
    """Draw what stands beside the first and the last page: the icon, on its own colour."""
    icon = Image.open(STAGE / "wordspread.ico")
    picture = Image.new("RGB", (2 * 164, 2 * 314), icon.getpixel((icon.width // 2, 4))[:3])
    picture.paste(icon, ((picture.width - icon.width) // 2, 100), icon)
    picture.save(path)


def main() -> None:
    version = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
    installer = PROJECT / f"dist/Wordspread-{version}-setup.exe"
    gather(STAGE, WORK / "python")
    (WORK / "remove.nsh").write_text(removal_script(), "utf-8")
    draw_side_picture(WORK / "side.bmp")
    files = [path for path in STAGE.rglob("*") if path.is_file()]
    longest = max(len(str(path.relative_to(STAGE))) for path in files)
    definitions = {
        "VERSION": version,
        "OUTPUT": installer,
        "STAGE": STAGE,
        "REMOVAL": WORK / "remove.nsh",
        "SIDE_PICTURE": WORK / "side.bmp",
        "KILOBYTES": sum(path.stat().st_size for path in files) // 1024,
        "LONGEST_FOLDER": _LONGEST_PATH - longest - 1,
    }
    installer.parent.mkdir(exist_ok=True)
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    script = HERE / "installer.nsi"
    subprocess.run(
        ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, script], check=True
    )
    if (size := installer.stat().st_size) > _MOST_BYTES:
        sys.exit(f"{installer} has {size / 1e6:.0f} MB, which is too many.")
    sys.stdout.write(f"Wrote {installer.relative_to(PROJECT)}, {size / 1e6:.0f} MB.\n")


if __name__ == "__main__":
    main()
