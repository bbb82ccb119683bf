"""How quickly the window appears, shows the sample's line, and answers while a run is going.

    python benchmarks/window.py            (on a display; without one, under xvfb-run)

Its settings and studies are temporary. BERT base and tiny are downloaded first.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

FITTED_WORDS = 20_000
TINY = "google/bert_uncased_L-2_H-128_A-2"


def open_window(folder: str):
    from wordspread_gui.app import start_qt

    app = start_qt()
    from PySide6.QtCore import QSettings

    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    from wordspread_gui.app import show_window

    return app, show_window(app)


def wait(condition, seconds: float = 900) -> None:
    from PySide6.QtCore import QEventLoop, QTimer

    loop, timer, end = QEventLoop(), QTimer(), time.monotonic() + seconds
    timer.timeout.connect(lambda: (condition() or time.monotonic() > end) and loop.quit())
    timer.start(10)
    loop.exec()


def sample(folder: str) -> None:
    """In a process of its own, so that its parent's clock includes Python's start."""
    _, window = open_window(folder)
    window.session.try_sample(Path(folder) / "sample.wordspread")
    browser = window.session.browser
    wait(lambda: window.windowHandle().isExposed())
    window.repaint()
    print("window", flush=True)
    wait(lambda: browser.view.run and browser.view.current.fit.line)
    print("fitted line", flush=True)
    wait(lambda: browser.runs[0].finished)
    print("first period", flush=True)
    window.close()


def time_the_sample(folder: str) -> None:
    import threading

    import psutil

    started, peak = time.perf_counter(), 0
    child = psutil.Popen([sys.executable, __file__, folder], stdout=subprocess.PIPE, text=True)

    def watch_memory() -> None:
        nonlocal peak
        while child.poll() is None:
            with suppress(psutil.Error):
                family = [child, *child.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.25)

    threading.Thread(target=watch_memory, daemon=True).start()
    for line in child.stdout:
        print(f"launch to {line.strip():<14}{time.perf_counter() - started:7.1f} s", flush=True)
    print(f"peak memory, all processes{peak / 1e9:5.2f} GB")


def write_corpus(path: Path, vocabulary: Path) -> None:
    """Seeded nonsense in which every one of BERT's whole words occurs 30 times or more."""
    words = [w for w in vocabulary.read_text("utf-8").split() if w.isascii() and w.isalpha()]
    tokens = [word for rank, word in enumerate(words) for _ in range(30 + 150_000 // (rank + 1))]
    random.Random(0).shuffle(tokens)
    sentences = (" ".join(tokens[start : start + 18]) + "." for start in range(0, len(tokens), 18))
    path.write_text("\n".join(sentences), encoding="utf-8")


def use_while_measuring(window, seconds: float) -> tuple[list[float], list[float]]:
    """Hover all the time, and zoom, search, sort or re-fit twice a second."""
    from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
    from PySide6.QtGui import QMouseEvent
    from PySide6.QtWidgets import QApplication

    space, rng = window.workspace, random.Random(0)
    plot, gaps, hovers, last = space.law.plot, [], [], time.perf_counter()
    header = space.words.table.horizontalHeader()
    actions = [
        lambda: plot.zoom(1.3),
        lambda: space.words.search.setText("ba"),
        lambda: plot.show_all(),
        lambda: header.setSortIndicator(rng.randrange(3), Qt.SortOrder.DescendingOrder),
        lambda: space.words.search.clear(),
        lambda: space.law.fit_bar.bin_size.setValue(rng.choice([50, 100, 200])),
    ]

    def beat() -> None:
        nonlocal last
        gaps.append(time.perf_counter() - last)
        last += gaps[-1]

    def hover() -> None:
        series = next((one for one in plot.series.values() if one.fit.words), None)
        if series is None:
            return
        at = QPointF(plot.pixel_of(*series.words[:, rng.randrange(series.fit.words)]))
        none, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        move = QMouseEvent(QEvent.Type.MouseMove, at, plot.mapToGlobal(at), none, none, keys)
        # What other events left to draw counts towards the stalls, not towards this hover.
        QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        QApplication.sendPostedEvents(window, QEvent.Type.UpdateRequest)
        started = time.perf_counter()
        QApplication.sendEvent(plot.viewport(), move)
        QApplication.sendPostedEvents(window, QEvent.Type.UpdateRequest)  # Paints the label.
        if plot.hover.isVisible():
            hovers.append(time.perf_counter() - started)

    def act() -> None:
        actions.append(actions.pop(0))
        actions[-1]()

    timers = []
    for slot, interval in ((beat, 2), (hover, 40), (act, 500)):
        timers.append(QTimer(timeout=slot, timerType=Qt.TimerType.PreciseTimer))
        timers[-1].start(interval)
    wait(
        lambda: window.session.browser.view.run and window.session.browser.view.run.finished,
        seconds,
    )
    for timer in timers:
        timer.stop()
    return gaps, hovers


def time_the_answers(folder: str, vocabulary: Path) -> None:
    import numpy as np

    import wordspread
    from wordspread_gui.state.request import Request

    write_corpus(Path(folder) / "corpus.txt", vocabulary)
    study = wordspread.Study(Path(folder) / "large.wordspread")
    corpus = study.add(Path(folder) / "corpus.txt", wordspread.ReadSettings(language="en"))
    _, window = open_window(folder)
    session = window.session
    session.open(study.path)
    wait(lambda: not session.jobs.running)
    # BERT tiny redraws the 20,000 words most often. BERT base, beside it, loads the cores most.
    for settings, seconds in (
        (wordspread.RunSettings(model=TINY), 600),
        (wordspread.RunSettings().for_language("en"), 45),
    ):
        session.measure(corpus, Request(settings, wordspread.FitOptions()))
        if session.browser.runs:
            wait(lambda: session.browser.view.run == session.measuring)
            session.browser.overlay(session.browser.runs[0], True)
        gaps, hovers = use_while_measuring(window, seconds)
        words = max(series.fit.words for series in window.workspace.law.plot.series.values())
        if words < FITTED_WORDS:
            sys.exit(f"Only {words:,} words were plotted.")
        print(f"{settings.model}: {words:,} words plotted, {sum(gaps):.0f} s of use")
        for name, times in (("event loop's gaps", gaps), (f"{len(hovers):,} hovers", hovers)):
            median, high, worst = 1000 * np.percentile(times, [50, 99, 100])
            print(
                f"  {name:<18} median {median:5.1f} ms, 99% {high:5.1f} ms, worst {worst:5.1f} ms"
            )
    window.close()


def main() -> None:
    import wordspread
    from machine import describe_machine
    from wordspread.models import hub

    files = [
        wordspread.finish(hub.fetch(name, None, None))
        for name in (TINY, wordspread.RunSettings().for_language("en").model)
    ]
    print(f"{describe_machine()}; Qt platform {os.environ.get('QT_QPA_PLATFORM', 'default')}")
    with tempfile.TemporaryDirectory() as folder:
        time_the_sample(folder)
        time_the_answers(folder, files[0].folder / "vocab.txt")


if __name__ == "__main__":
    sample(sys.argv[1]) if sys.argv[1:] else main()
