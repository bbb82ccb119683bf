"""The models on this computer: download one ahead of need, or free its space."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from wordspread.core.errors import WordspreadError
from wordspread.core.names import describe_bytes
from wordspread.core.progress import Progress, StopFlag, Work
from wordspread.core.settings import RunSettings, suggested_models
from wordspread.core.wording import tr
from wordspread.models import cache, hub
from wordspread.text.languages import language_name
from wordspread_gui.background.helper import Helper
from wordspread_gui.background.jobs import Jobs, Latest
from wordspread_gui.dialogs.common import Dialog, Question, paragraph
from wordspread_gui.preferences import places
from wordspread_gui.widgets.choices import text_field
from wordspread_gui.widgets.controls import button, label, show_progress
from wordspread_gui.widgets.layouts import column, row
from wordspread_gui.widgets.table_model import RowModel
from wordspread_gui.widgets.tables import plain_table

_Stock = tuple[list[cache.Listed], str]


def _changed(add: str | None, remove: str | None, stop: StopFlag) -> Work[_Stock]:
    if remove:
        cache.remove(remove)
    if add:
        yield from hub.fetch_or_mend(RunSettings(model=add).for_language("en").model, stop)
    return [*cache.own(), *cache.listed()], str(places.short(cache.folder()))


class _Rows(RowModel):
    def cell(self, row: cache.Listed, column: int) -> str:
        known = suggested_models().get(row.name)
        if column == 0:
            own = hub.is_folder(row.name) and str(places.short(Path(row.name)))
            return known.title if known else own or row.name
        if column == 2 and hub.is_folder(row.name):
            return tr("Your own")
        if column == 1:
            return (
                (language_name(known.language) if known.language else tr("Many")) if known else ""
            )
        if column == 2:
            return tr("Downloaded") if row.whole else tr("Incomplete") if row.size > 1e7 else ""
        return describe_bytes(row.size) if row.size > 5e5 else ""


class ModelDialog(Dialog):
    """The dialog that downloads and removes models."""

    def __init__(self, parent: QWidget, jobs: Jobs, download: str | None = None) -> None:
        super().__init__(parent, tr("Models"))
        self._busy, self._problem = False, ""
        self._work = Latest(jobs, self._show, self._failed, Helper(), self._progressed)
        self.rows = _Rows((tr("Model"), tr("Language"), tr("State"), tr("On disk")), (3,))
        self.table = plain_table(tr("Models"), self.rows, (0, 100, 130, 90), wide=0)
        self.table.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.name = text_field(tr("Or another model’s name on Hugging Face"))
        self.download = button(tr("Download"), self._download)
        self.download.setDefault(True)
        self.remove = button(tr("Remove…"), self._ask_remove)
        self.stop = button(tr("Cancel"), self._start, "link")
        self.said, self.bar = label(role="muted", wrap=True), QProgressBar(textVisible=False)
        tools = row(self.name, self.download, self.remove, button(tr("Close"), self.reject))
        hint = tr("A run downloads its model by itself. After that, it needs no network.")
        progress = row(self.bar, self.stop)
        self.setLayout(column(paragraph(hint), self.table, self.said, progress, tools, margin=18))
        self.resize(720, 560)
        self.table.selectionModel().selectionChanged.connect(self._selected)
        self.name.textChanged.connect(self._enable)
        self.finished.connect(self._work.close)
        self._start(add=download)
        self.open()

    @property
    def _chosen(self) -> cache.Listed | None:
        rows = self.table.selectionModel().selectedRows()
        return self.rows.rows[rows[0].row()] if rows and not self.name.text().strip() else None

    def _selected(self) -> None:
        self.name.clear()
        self._enable()

    def _enable(self) -> None:
        chosen = self._chosen
        wanted = not chosen.whole if chosen else bool(self.name.text().strip())
        self.download.setEnabled(wanted and not self._busy)
        self.remove.setEnabled(bool(chosen and chosen.size) and not self._busy)

    def _start(self, add: str | None = None, remove: str | None = None) -> None:
        self._busy = True
        self.bar.setRange(0, 0)
        self.bar.show()
        self.stop.setVisible(add is not None)
        self._enable()
        self._work.start(partial(_changed, add, remove))

    def _download(self) -> None:
        self._start(add=self._chosen.name if self._chosen else self.name.text().strip())

    def _ask_remove(self) -> None:
        if (chosen := self._chosen) is not None:
            text = tr(
                "This frees {}. Your results stay, and a run or a map that needs the model "
                "downloads it again. Other programs on this computer may use it too."
            ).format(describe_bytes(chosen.size))
            if hub.is_folder(chosen.name):
                text = tr("It only leaves this list. Its folder stays as it is.")
            answers = {tr("Remove"): partial(self._start, remove=chosen.name)}
            title = tr("Remove “{}”?").format(self.rows.cell(chosen, 0))
            Question(self, title, [paragraph(text)], answers, cautious=True)

    def _progressed(self, progress: Progress) -> None:
        self.said.setText(progress.stage)
        show_progress(self.bar, progress)

    def _failed(self, error: WordspreadError) -> None:
        again, self._problem = not self._problem, error.message
        if again:
            self._start()  # A download may have left a part.
        else:
            self._show(([], ""))

    def _show(self, stock: _Stock) -> None:
        total = describe_bytes(sum(one.size for one in stock[0] if not hub.is_folder(one.name)))
        self.said.setText(self._problem or tr("{} in all, in {}").format(total, stock[1]))
        self._busy, self._problem = False, ""
        self.rows.show_rows(stock[0])
        self.bar.hide()
        self.stop.hide()
        self._enable()
