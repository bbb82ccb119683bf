"""What an experiment, or the report, needs to be told."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from wordspread.errors import SettingsError
from wordspread.records import Corpus, counted
from wordspread.settings import parse_layers
from wordspread_gui.dialogs import Question, paragraph
from wordspread_gui.widgets import Part, choices, choose

_SIZE = "Frequencies depend on a corpus’s size. Cutting takes a seeded sample of its sentences."


def _of(corpus: Corpus) -> Part:
    return paragraph(f"On “{corpus.name}”, with the settings on the left.")


def ask_sizes(parent: QWidget, corpus: Corpus, chosen: Callable[[], object]) -> None:
    text = (
        f"This queues six runs on “{corpus.name}”, from BERT tiny to BERT large, with the other "
        "settings on the left. The models are about 2 GB to download. Together they take about "
        "five times as long as BERT base, so consider a quick run."
    )
    Question(parent, "The six model sizes", [paragraph(text)], {"Queue Them": chosen})


def ask_field(
    parent: QWidget,
    corpus: Corpus,
    counts: dict[str, int],
    likely: str,
    chosen: Callable[[str, bool], object],
) -> None:
    field = choices({name: f"{name} ({counted(n, 'value')})" for name, n in counts.items()})
    field.setAccessibleName("Field")
    choose(field, likely if likely in counts else next(iter(counts)))
    equal = QCheckBox("Cut each part to the size of the smallest")
    content: list[Part] = [_of(corpus), field, equal, paragraph(_SIZE, "muted")]
    answers = {"Queue Them": lambda: chosen(field.currentData(), equal.isChecked())}
    Question(parent, "A run for each value of a field", content, answers)


def ask_layers(parent: QWidget, corpus: Corpus, chosen: Callable[[str], object]) -> None:
    field = QLineEdit("all")
    field.setAccessibleName("Layers")
    hint = "Type all, or such as 0, 4, 9-12. 0 is the embeddings. They share one pass of the model."
    answers = {"Queue Them": lambda: chosen(field.text())}
    go = Question(
        parent, "A run for each layer", [_of(corpus), field, paragraph(hint, "muted")], answers
    )

    def check(text: str) -> None:
        try:
            parse_layers(text)
        except SettingsError:
            go.answers["Queue Them"].setEnabled(False)
        else:
            go.answers["Queue Them"].setEnabled(True)

    field.textChanged.connect(check)
    field.setFocus()
    field.selectAll()


def ask_corpora(
    parent: QWidget, corpora: Sequence[Corpus], chosen: Callable[[list[Corpus]], object]
) -> None:
    listed = QListWidget()
    listed.setAccessibleName("Corpora")
    items = [
        QListWidgetItem(f"{one.name} ({counted(one.words, 'word')})", listed) for one in corpora
    ]
    for item, corpus in zip(items, corpora, strict=True):
        item.setCheckState(Qt.CheckState.Unchecked if corpus.source_id else Qt.CheckState.Checked)

    def ticked() -> list[Corpus]:
        both = zip(corpora, items, strict=True)
        return [corpus for corpus, item in both if item.checkState() == Qt.CheckState.Checked]

    content: list[Part] = [listed, paragraph(f"Each is cut to the smallest. {_SIZE}", "muted")]
    answers = {"Queue Them": lambda: chosen(ticked())}
    go = Question(parent, "Corpora of the same size", content, answers).answers["Queue Them"]
    listed.itemChanged.connect(lambda: go.setEnabled(len(ticked()) > 1))
    go.setEnabled(len(ticked()) > 1)


def ask_report(
    parent: QWidget,
    ticked: int,
    runs: int,
    dictionary: str | None,
    chosen: Callable[[bool, bool, bool], object],
) -> None:
    """Gives whether it is of all the runs, quotes the corpus, and has the dictionary test."""
    scope = choices({False: f"The ticked runs ({ticked:,})"} if ticked else {})
    if runs > ticked:
        scope.addItem(f"All the runs ({runs:,})", True)
    scope.setAccessibleName("Runs")
    quote = QCheckBox("Quote sentences for the words farthest from the line")
    senses = QCheckBox(f"Add the dictionary test, with {dictionary}".replace("&", "&&"))
    hint = (
        "One HTML file, with the figures, checks, settings, a methods paragraph and the commands."
    )
    content: list[Part] = [paragraph(hint), scope, quote, *[senses] * bool(dictionary)]
    answers = {"Save…": lambda: chosen(scope.currentData(), quote.isChecked(), senses.isChecked())}
    Question(parent, "Write a report", content, answers)
