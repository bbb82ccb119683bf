"""What the Word tab asks the user."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from wordspread.corpus.query import MAX_QUERY
from wordspread.records import MAX_NAME, Corpus
from wordspread_gui.dialogs import Question, paragraph
from wordspread_gui.widgets import Part, choices, choose, number


def ask_label(
    parent: QWidget,
    headline: str,
    now: Counter[str],
    known: Iterable[str],
    chosen: Callable[[str], object],
) -> None:
    field = QComboBox()
    field.setEditable(True)
    field.setAccessibleName("Label")
    field.addItems(sorted(known))
    field.setEditText(next(iter(now)) if len(now) == 1 else "")
    line = field.lineEdit()
    if line is not None:
        line.setMaxLength(MAX_NAME)
        line.selectAll()
    # It would otherwise complete "river" to "river bank", which is another label.
    field.setCompleter(None)  # type: ignore[arg-type]
    have = now.total() - now[""]
    hint = f"This replaces what is written on {have:,} of them. " * bool(have and len(now) > 1)
    content: list[Part] = [field, paragraph(f"{hint}Edit › Undo takes it back.", "muted")]
    answers = {"Remove": lambda: chosen("")} if have else {}
    answers["Save"] = lambda: chosen(field.currentText())
    save = Question(parent, headline, content, answers).answers["Save"]
    field.editTextChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
    field.editTextChanged.emit(field.currentText())
    field.setFocus()


def ask_second(
    parent: QWidget,
    query: str,
    corpus: Corpus,
    corpora: Sequence[Corpus],
    chosen: Callable[[str | None, Corpus | None], object],
) -> None:
    """Gives `None` for whichever is left as it is."""
    word, place = QLineEdit(query), choices({one.id: one.name for one in corpora})
    word.setMaxLength(MAX_QUERY)
    choose(place, corpus.id)
    form = QFormLayout()
    form.addRow("Word", word)
    form.addRow("Corpus", place)

    def second() -> tuple[str | None, Corpus | None]:
        other, text = corpora[place.currentIndex()], word.text().strip()
        return None if text in ("", query) else text, None if other.id == corpus.id else other

    hint = paragraph("Change the word, the corpus or both. The selected run’s model reads both.")
    answers = {"Compare": lambda: chosen(*second())}
    go = Question(parent, "Share the map", [hint, form], answers).answers["Compare"]
    for signal in (word.textChanged, place.currentIndexChanged):
        signal.connect(lambda: go.setEnabled(any(second())))
    go.setEnabled(False)
    word.setFocus()
    word.selectAll()


def ask_number(
    parent: QWidget,
    headline: str,
    hint: str,
    values: range,
    now: int,
    chosen: Callable[[int], object],
) -> None:
    field = number(values.start, hint, most=values.stop - 1)
    field.setAccessibleName(headline)
    field.setKeyboardTracking(True)
    field.setValue(now)
    Question(parent, headline, [paragraph(hint), field], {"Go On": lambda: chosen(field.value())})
    field.setFocus()
    field.selectAll()
