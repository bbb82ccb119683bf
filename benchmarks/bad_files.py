"""How soon, and with how much memory, an import passes over a small file that unpacks hugely.

python benchmarks/bad_files.py
"""

import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from machine import describe_machine

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from writers import swelling_pdf, swollen, zipped

SIZE = 300 * 10**6
# With a megabyte that cannot be packed, these stay under the limit on an archive's ratio.
NOISE = b"<!--" + random.Random(0).randbytes(10**6).hex().encode() + b"-->"
WORD = "docx", "word/document.xml", b"<w:sectPr"
EXCEL = "xlsx", "xl/sharedStrings.xml", b"</sst>"
FILES = {
    "300 MB.pdf": lambda: swelling_pdf(SIZE),
    "300 MB.docx": lambda: swollen(*WORD, b"<w:p/>" * (SIZE // 6)),
    "300 MB.xlsx": lambda: swollen(*EXCEL, b"<si><t>a</t></si>" * (SIZE // 17)),
    "300 MB.zip": lambda: zipped({"a.txt": b"The bank shut. " * (SIZE // 15)}),
    "90 MB.docx": lambda: swollen(*WORD, NOISE + b"<w:p/>" * 15_000_000),
    "90 MB.xlsx": lambda: swollen(*EXCEL, NOISE + b"<si><t>a</t></si>" * 5_300_000),
}


def time_the_import(folder: Path) -> tuple[float, float]:
    """Return the seconds, and the peak megabytes of all its processes together."""
    command = [Path(sys.executable).with_name("wordspread"), "add", f"{folder}.wordspread", folder]
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as adding:
        own = psutil.Process(adding.pid)
        while adding.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in [own, *own.children()]))
            time.sleep(0.01)
    return time.perf_counter() - started, peak / 1e6


if __name__ == "__main__":
    import wordspread

    print(describe_machine())
    for name, make in FILES.items():
        with tempfile.TemporaryDirectory() as scratch:
            (folder := Path(scratch) / "texts").mkdir()
            (folder / "good.txt").write_text("We sat on the bank.")
            size = (folder / name).write_bytes(make())
            seconds, megabytes = time_the_import(folder)
            bad, good = wordspread.Study(f"{folder}.wordspread").files()
            assert good.words == 5
            print(
                f"{name:<12} from {size / 1e6:.1f} MB: {seconds:4.1f} s, {megabytes:5,.0f} MB.",
                bad.skipped,
            )
