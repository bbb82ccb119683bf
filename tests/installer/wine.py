"""A fresh Windows, played by Wine on a screen of its own, for a user with a Japanese name."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

USER = "山田 花子"
_WINE = shutil.which("wine64") or "/usr/lib/wine/wine64"
_CLASSES = r"HKLM\Software\Microsoft\WindowsRuntime\ActivatableClassId"
_FOR_WINE_8 = {
    # It lacks some of the C library, which the installer has a copy of. The rest stops dialogs.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
    "KMP_AFFINITY": "disabled",  # It cannot tell torch which core is which.
    "HF_HUB_DISABLE_SYMLINKS": "1",  # It says that it has made a link, and makes none.
    "HF_HUB_ETAG_TIMEOUT": "300",  # A longer one from Linux may not fit Windows' sockets.
}


class Windows:
    def __init__(self, prefix, display):
        self.prefix, self.display = prefix, display
        self.home = prefix / "drive_c/users" / USER
        ours = ("HF_HOME", "HF_HUB_CACHE", "PYTHON", "WIN_PD", "XDG_")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            **_FOR_WINE_8,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "DISPLAY": display,
            "USER": USER,
            "LC_ALL": "C.UTF-8",  # Windows then has code page 1252, which has no Japanese.
        }

    def set_up(self):
        # Its services outlive this first command, and would keep a pipe open for ever.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run([_WINE, "wineboot", "--init"], env=self.environment, check=True, **quiet)
        # So would its desktop, which lasts as long as some program has a window.
        subprocess.Popen([_WINE, "notepad"], env=self.environment, **quiet)
        self.on_screen("search", "--sync", "--onlyvisible", "--name", "Notepad", "windowunmap")
        self.run("winecfg", "-v", "win10")
        for link in self.home.iterdir():  # Wine leads Documents and the like to the real ones.
            if link.is_symlink():
                link.unlink()
                link.mkdir()
        library = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        source = Path(__file__).with_name("missing.c")
        subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", library, source], check=True)
        settings = rf"{_CLASSES}\Windows.UI.ViewManagement.UISettings"
        self.run("reg", "add", settings, "/v", "DllPath", "/d", library)

    def path(self, path):
        """Spell a path as Windows does."""
        drive, root = "C:", self.prefix / "drive_c"
        if not path.is_relative_to(root):
            drive, root = "Z:", Path("/")
        return "\\".join([drive, *path.relative_to(root).parts])

    def start(self, *command, cwd=None):
        words = [self.path(word) if isinstance(word, Path) else str(word) for word in command]
        # Microsoft's C library takes only pipes for its streams here.
        return subprocess.Popen(
            [_WINE, *words],
            env=self.environment,
            cwd=cwd,
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *command, status=0, cwd=None):
        with self.start(*command, cwd=cwd) as process:
            try:
                output, errors = process.communicate(timeout=900)
            finally:
                process.kill()
        assert process.returncode == status, output + errors
        return subprocess.CompletedProcess(command, status, output, errors)

    def server(self, option):
        subprocess.run(["wineserver", option], env=self.environment, check=False, timeout=600)

    def on_screen(self, *arguments):
        """Give xdotool a command."""
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout


@contextmanager
def fresh_windows(prefix):
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        windows = Windows(prefix, f":{int(server.stdout.readline())}")
        prefix.mkdir(exist_ok=True)
        try:
            windows.server("--persistent")
            windows.set_up()
            yield windows
        finally:
            windows.server("--kill")
            server.terminate()
