"""How fast each format is imported, and how time and memory grow with the input.

Every import has a process of its own. Starting Python and loading libraries is not timed.
"""

import argparse
import re
import resource
import shutil
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import wordspread
from machine import describe_machine
from wordspread import ReadSettings, Study
from wordspread.text.splitters import fast_cuts, split_sentences

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from writers import WRITERS

FILE_SENTENCES = 2000
JAPANESE = [
    "｜川岸《かわぎし》を歩いていると、向こうから古い友人がやって来た。",
    "今年の夏はとても短かったので、海へ行く暇もなかった。",
    "銀行の窓口は午後三時に閉まるから、急いだほうがよいと母は言った。",
    "図書館で借りた本を読み終えるまでに、三週間ほどかかってしまった。",
]


def english() -> list[str]:
    """All the State of the Union addresses, about two million words."""
    paths = sorted(wordspread.sample_paths()[0].parent.glob("*.txt"))
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    # The PDF writer has only cp1252, and < would be taken for a tag in some formats.
    plain = (" ".join(re.sub(r"[^ -;?-~’“”—]", " ", line).split()) for line in lines)
    return [one for line in plain if line for one in split_sentences(line, fast_cuts, "en")]


def write(folder: Path, writer, sentences: list[str], size: int = FILE_SENTENCES) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for start in range(0, len(sentences), size):
        content = writer(sentences[start : start + size])
        (folder / f"f{start}").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
    return folder


def _import(folder: Path, warm_up: Path, settings: ReadSettings) -> tuple[int, float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        Study(Path(scratch) / "a.wordspread").add(warm_up, settings)
        started = time.perf_counter()
        corpus = Study(Path(scratch) / "b.wordspread").add(folder, settings)
        seconds = time.perf_counter() - started
    assert corpus.skipped == 0
    return corpus.words, seconds, _peak_megabytes()


def _peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # On Linux, getrusage would include the parent's peak.
        return int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) / 1000
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def measure(folder: Path, warm_up: Path, splitter: str) -> tuple[int, float, float]:
    """Words, seconds and peak megabytes."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        settings = ReadSettings(sentences=splitter, side="original", include="*")  # Copies too.
        return pool.submit(_import, folder, warm_up, settings).result()


def rates(scratch: Path, sentences: list[str], rounds: int) -> None:
    some, japanese = sentences[-24_000:], JAPANESE * 5000
    cases = {f"{name}, fast": (writer, some, "fast") for name, writer in WRITERS.items()} | {
        "text, lines": ("\n".join, some, "lines"),
        "text, pysbd": (WRITERS["text"], some[:6000], "pysbd"),
        "aozora, fast": ("\n".join, japanese, "fast"),
        "aozora, pysbd": ("\n".join, japanese, "pysbd"),
    }
    print(f"{'Format, splitter':<18}{'words':>10}{'words/s':>10}{'of plain':>10}")
    plain = None
    for name, (writer, text, splitter) in cases.items():
        folders = write(scratch / "in", writer, text), write(scratch / "warm", writer, text[:200])
        results = [measure(*folders, splitter) for _ in range(rounds)]
        rate = median(words / seconds for words, seconds, _ in results)
        plain = plain or rate
        print(f"{name:<18}{results[0][0]:>10,}{rate:>10,.0f}{rate / plain:>10.2f}", flush=True)


def growth(scratch: Path, sentences: list[str], rounds: int) -> None:
    print(f"\n{'Ten times the input':<26}{'words':>11}{'time':>8}{'peak MB':>14}")
    some = sentences[-40_000:]
    for name, writer, text, one_file in (
        ("text, more files", "text", some, False),
        ("text, one file", "text", some, True),
        ("conllu, one file", "conllu", some[:15_000], True),
        ("csv, one file", "csv", some[:15_000], True),
    ):
        size = len(text) * 10 if one_file else FILE_SENTENCES
        warm = write(scratch / "warm", WRITERS[writer], text[:200])
        small = write(scratch / "in", WRITERS[writer], text, size)
        large = write(scratch / "large", WRITERS[writer], text * 10, size)
        pairs = [[measure(one, warm, "fast") for one in (small, large)] for _ in range(rounds)]
        ratio = median(after[1] / before[1] for before, after in pairs)
        before, after = pairs[0]
        print(
            f"{name:<26}{after[0]:>11,}{ratio:>7.1f}×{before[2]:>7.0f} →{after[2]:>5.0f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    print(describe_machine())
    sentences = english()
    with tempfile.TemporaryDirectory() as scratch:
        rates(Path(scratch), sentences, rounds)
        growth(Path(scratch), sentences, rounds)


if __name__ == "__main__":
    main()
