"""How soon the Word tab shows a very frequent word's lines, and a map's first points.

    python benchmarks/word_tab.py          (on a display; without one, under xvfb-run)

The corpus is the State of the Union addresses since 1790, twice over. Its study is temporary.
"""

import statistics
import tempfile
import time
from pathlib import Path

from machine import describe_machine
from window import open_window, wait

ROUNDS = 3
MAPPED_WORDS = ("right", "state", "bank", "power", "the")


def make_study(folder: Path):
    """With a BERT base run that was stopped at once: it has no vectors, so the model reads maps."""
    import threading

    import wordspread

    addresses = sorted(wordspread.sample_paths()[0].parent.glob("*.txt"))
    for copy in ("a", "b"):
        (folder / "text" / copy).mkdir(parents=True)
        for address in addresses:
            (folder / "text" / copy / address.name).write_bytes(address.read_bytes())
    study, stop = wordspread.Study(folder / "large.wordspread"), threading.Event()
    study.add(
        folder / "text", wordspread.ReadSettings(language="en", sentences="fast", include="*")
    )
    wordspread.finish(study.running(stop=stop), lambda progress: progress.run and stop.set())


class Stalls:
    """The longest gap between the ticks of a 2 ms timer."""

    def __init__(self) -> None:
        from PySide6.QtCore import Qt, QTimer

        self.timer = QTimer(timeout=self.tick, timerType=Qt.TimerType.PreciseTimer)
        self.timer.start(2)
        self.longest, self.last = 0.0, time.perf_counter()

    def tick(self) -> None:
        now = time.perf_counter()
        self.longest, self.last = max(self.longest, now - self.last), now

    def timed(self, window, act, done) -> tuple[float, float]:
        """Seconds until it is done and painted, and the longest stall until then."""
        self.longest, self.last = 0.0, time.perf_counter()
        started = self.last
        act()
        wait(done)
        window.repaint()
        self.tick()
        return self.last - started, self.longest


def report(name: str, results: list[tuple[float, float]]) -> None:
    seconds, stalls = zip(*results, strict=True)
    print(
        f"{name:<34} median {statistics.median(seconds):6.2f} s, longest {max(seconds):6.2f} s;"
        f" longest stall {1000 * max(stalls):4.0f} ms",
        flush=True,
    )


def time_the_lines(window, stalls: Stalls) -> None:
    from wordspread.uses.text import Text

    tab, browser = window.workspace.word, window.session.browser
    listing, table = tab.listing, tab.lines.table

    def idle() -> bool:
        return not window.session.jobs.running

    browser.select(browser.corpus)
    window.commands["word"].trigger()
    wait(idle)
    found: dict[str, list] = {}
    for _ in range(ROUNDS):
        for name, act, done in (
            ("first lines of 'the'", lambda: tab.ask("the"), lambda: len(listing.rows) > 200_000),
            ("  the rest of its summary", lambda: None, idle),
            ("  jump to the last line", table.scrollToBottom, idle),
            ("  sort by right context", lambda: listing.sort("right"), idle),
            ("  select them all", table.selectAll, idle),
            ("  corpus order again", lambda: listing.sort(None), idle),
            ("phrase 'of the *'", lambda: tab.ask("of the *", True), lambda: len(listing.rows)),
            ("pattern '*ing'", lambda: tab.ask("*ing", True), lambda: len(listing.rows)),
        ):
            found.setdefault(name, []).append(stalls.timed(window, act, done))
    print(f"{browser.corpus.size}; 'the' has {len(browser.study.concordance('the')):,} hits")
    for name, results in found.items():
        report(name, results)

    started = time.perf_counter()
    text = Text(browser.study.path, browser.corpus, keep_case=True)
    print(f"(on opening, {len(text.lexicon.forms):,} forms are read in", end=" ")
    print(f"{time.perf_counter() - started:.2f} s)")


def time_the_maps(window, stalls: Stalls) -> None:
    tab, browser = window.workspace.word, window.session.browser

    def drawn() -> bool:
        return len(tab.plots.map.points) > 1

    tab.ask("people")
    cold = stalls.timed(window, lambda: browser.select(browser.runs[0]), drawn)
    report("first points, loading the model", [cold])
    wait(lambda: not window.session.jobs.running)
    first, rest = [], []
    for word in MAPPED_WORDS:
        first.append(stalls.timed(window, lambda word=word: tab.ask(word), drawn))
        seconds, stall = stalls.timed(window, lambda: None, lambda: tab.mapper.whole)
        rest.append((first[-1][0] + seconds, stall))
    report("first points, model loaded", first)
    report("all 300, with clusters", rest)


def main() -> None:
    import multiprocessing

    print(describe_machine())
    with tempfile.TemporaryDirectory() as folder:
        # In another process, since the window's own never holds torch.
        maker = multiprocessing.get_context("spawn").Process(target=make_study, args=[Path(folder)])
        maker.start()
        maker.join()
        _, window = open_window(folder)
        window.session.open(Path(folder) / "large.wordspread")
        wait(lambda: window.session.browser.view.run and not window.session.jobs.running)
        time.sleep(10)  # The helper for runs is importing torch.
        stalls = Stalls()
        time_the_lines(window, stalls)
        time_the_maps(window, stalls)
        window.close()


if __name__ == "__main__":
    main()
