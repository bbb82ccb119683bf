"""A sentence cut at each of its points, with the segment task's score in each cut."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QWidget

from wordspread.core.errors import WordspreadError
from wordspread.core.settings import model_title
from wordspread.core.wording import tr
from wordspread.export.charts import export_chart
from wordspread.text.languages import is_unspaced
from wordspread.vectors.segment_scores import CAVEAT, MAX_CHARACTERS, Cuts, scoring_cuts
from wordspread_gui.background.jobs import Latest
from wordspread_gui.dialogs.common import Dialog, paragraph
from wordspread_gui.dialogs.exporting import FIGURES, TABLES, save_as
from wordspread_gui.state.session import Session
from wordspread_gui.widgets.choices import text_field
from wordspread_gui.widgets.controls import button, label
from wordspread_gui.widgets.layouts import column, grow, row
from wordspread_gui.widgets.table_model import Index, RowModel
from wordspread_gui.widgets.tables import plain_table

_SCORE = 1
_SIDE_TOKENS = 40


class _Rows(RowModel):
    def __init__(self) -> None:
        titles = tr("Before the cut"), tr("Score"), tr("After the cut")
        super().__init__(titles, (0, _SCORE))

    def show_cuts(self, cuts: Cuts) -> None:
        join = ("" if is_unspaced(cuts.sentence) else " ").join
        self.show_rows(
            [
                (
                    join(cuts.tokens[max(0, cut - _SIDE_TOKENS) : cut]),
                    f"{score:.3f}",
                    join(cuts.tokens[cut : cut + _SIDE_TOKENS]),
                )
                for cut, score in enumerate(cuts.scores.tolist(), 1)
            ]
        )


class _Cells(QStyledItemDelegate):
    """The text beside a cut stays in sight, and a score has a bar from 0.5."""

    def initStyleOption(self, option: Any, index: Index) -> None:
        super().initStyleOption(option, index)
        if index.column() < _SCORE:
            option.textElideMode = Qt.TextElideMode.ElideLeft

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        super().paint(painter, option, index)
        if index.column() == _SCORE:
            room = option.rect.adjusted(12, 5, -option.fontMetrics.horizontalAdvance("00.000"), -5)
            middle, size = room.center().x(), round((float(index.data()) - 0.5) * room.width())
            bar = QRect(middle + min(size, 0), room.top(), abs(size), room.height())
            ink = option.palette.text().color()
            ink.setAlphaF(0.12)
            painter.fillRect(room, ink)
            ink.setAlphaF(0.65)
            painter.fillRect(bar, ink)
            painter.fillRect(QRect(middle, option.rect.top(), 1, option.rect.height()), ink)


class CutsDialog(Dialog):
    """The dialog that scores each cut point of a sentence."""

    def __init__(
        self, parent: QWidget, session: Session, model: str, revision: str | None, device: str
    ) -> None:
        super().__init__(parent, tr("Cut points"))
        self._session, self._with = session, (model, revision, device)
        self.cuts: Cuts | None = None
        self._work = Latest(session.jobs, self._show, self._failed, session.model_process)
        self.sentence = text_field(tr("Sentence"), tr("Type a sentence, and press Enter"))
        self.sentence.setMaxLength(2 * MAX_CHARACTERS)
        score = button(tr("Score It"), lambda: self.score(self.sentence.text()))
        score.setDefault(True)
        self.rows = _Rows()
        self.table = plain_table(tr("Cut points"), self.rows)
        self.table.setItemDelegate(_Cells(self.table))
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setSectionResizeMode(_SCORE, QHeaderView.ResizeMode.Fixed)
        self.table.setColumnWidth(_SCORE, 210)
        self.said = label(role="muted", wrap=True)
        self.export = button(tr("Export…"), self._export)
        self.export.setEnabled(False)
        bottom = row(grow(self.said), self.export, button(tr("Close"), self.reject))
        top = row(self.sentence, score)
        self.setLayout(column(top, paragraph(CAVEAT), self.table, bottom, margin=18, spacing=10))
        self.resize(900, 600)
        self.finished.connect(self._work.cancel)
        self.open()

    def score(self, sentence: str) -> None:
        self.sentence.setText(sentence)
        self.sentence.setCursorPosition(0)
        self._clear(tr("Scoring the cuts…"))
        self._work.start(partial(scoring_cuts, sentence, *self._with))

    def _clear(self, said: str) -> None:
        self.cuts = None
        self.rows.show_rows(())
        self.export.setEnabled(False)
        self.said.setText(said)

    def _failed(self, error: WordspreadError) -> None:
        self._clear(error.message)

    def _show(self, cuts: Cuts) -> None:
        self.cuts = cuts
        self.rows.show_cuts(cuts)
        self.export.setEnabled(True)
        unknown = [one for one, known in zip(cuts.lexemes, cuts.known, strict=True) if not known]
        said = tr("Scored by {}.").format(model_title(self._with[0]))
        if unknown:
            some = " ".join(list(dict.fromkeys(unknown))[:12])
            said += tr(" Unknown to it: {:,}, such as {}").format(len(unknown), some)
        self.said.setText(said)

    def _export(self) -> None:
        if (cuts := self.cuts) is not None:
            write = partial(export_chart, cuts.chart(), about=cuts.describe())
            save_as(self, self._session, tr("Export"), tr("Cut points"), TABLES | FIGURES, write)
