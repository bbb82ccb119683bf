"""What the Ratings tab asks about a file."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from wordspread.core.errors import ColumnsError
from wordspread.core.wording import tr
from wordspread.text.languages import NAMES
from wordspread_gui.dialogs.common import Question, paragraph
from wordspread_gui.dialogs.import_dialog import ENCODINGS
from wordspread_gui.tabs.ratings.trial import Trial
from wordspread_gui.widgets.choices import choices, choose


def ask_columns(parent: QWidget, trial: Trial, error: ColumnsError) -> None:
    listed = QListWidget()
    listed.setAccessibleName(tr("Columns of ratings"))
    items = [QListWidgetItem(name, listed) for name in error.choices]
    for item in items:
        item.setCheckState(Qt.CheckState.Unchecked)

    def ticked() -> tuple[str, ...]:
        return tuple(item.text() for item in items if item.checkState() == Qt.CheckState.Checked)

    hint = paragraph(tr("{} Tick one, or one for each rater.").format(error.problem))
    answers = {tr("Import"): lambda: trial.again(rating_columns=ticked())}
    go = Question(parent, tr("Which columns hold the ratings?"), [hint, listed], answers).answers[
        tr("Import")
    ]
    listed.itemChanged.connect(lambda: go.setEnabled(bool(ticked())))
    go.setEnabled(False)


def ask_options(parent: QWidget, trial: Trial) -> None:
    if trial.source is None:
        return
    path, now = trial.source
    language = choices({None: tr("Automatic")} | NAMES)
    encoding = choices({None: tr("Automatic")} | ENCODINGS)
    choose(language, now.language)
    choose(encoding, now.encoding)
    columns = QLineEdit(", ".join(now.rating_columns))
    undecided = QLineEdit(" ".join(now.undecided))
    columns.setPlaceholderText(tr("Automatic. Separate names with commas"))
    undecided.setPlaceholderText(tr("Such as 0. Words like NA are known already"))
    skip = QCheckBox(tr("Leave out the rows that cannot be read, and count them"))
    skip.setChecked(now.skip_bad_rows)
    form = QFormLayout()
    form.addRow(tr("Language"), language)
    form.addRow(tr("Encoding"), encoding)
    form.addRow(tr("Columns of ratings"), columns)
    form.addRow(tr("“Cannot decide” is"), undecided)
    form.addRow(skip)

    def again() -> None:
        trial.again(
            language=language.currentData(),
            encoding=encoding.currentData(),
            rating_columns=tuple(filter(None, map(str.strip, columns.text().split(",")))),
            undecided=tuple(undecided.text().split()),
            skip_bad_rows=skip.isChecked(),
        )

    Question(parent, tr("How to read {}").format(path.name), [form], {tr("Read Again"): again})
