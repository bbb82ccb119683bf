"""The Ledger tab: what became of each token and each file, and the settings of the run."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from wordspread.analysis.ledger import ledger
from wordspread.core.wording import tr
from wordspread.text.languages import language_name
from wordspread_gui.state.view import View
from wordspread_gui.tabs.base import Tab
from wordspread_gui.widgets.controls import label, selectable, tip
from wordspread_gui.widgets.file_table import FileTable
from wordspread_gui.widgets.layouts import clear, column, grow, panel, row
from wordspread_gui.widgets.table_model import LEFT, RIGHT

_REPEATS = tr(
    "These sentences have the same text as an earlier one. They count in the frequencies, but "
    "only the first is compared across documents."
)


class LedgerTab(Tab):
    """The tab that accounts for each token and each file."""

    def __init__(self) -> None:
        super().__init__()
        self.tokens, self.settings = QGridLayout(), QGridLayout()
        self.tokens.setColumnStretch(0, 1)
        self.settings.setColumnStretch(1, 1)
        cards = row(spacing=8)
        for title, grid in ((tr("Tokens"), self.tokens), (tr("Run"), self.settings)):
            grid.setVerticalSpacing(3)
            grid.setHorizontalSpacing(14)
            cards.addWidget(
                panel(column(label(title, "heading"), grid, None, margin=12), "card"), 1
            )
        self.summary = label(role="muted")
        self.files = FileTable()
        top = row(label(tr("Files"), "heading"), None, self.summary)
        self.setLayout(column(cards, 4, top, grow(self.files)))
        self._view = View()

    def show_view(self, view: View) -> None:
        self._view = view
        super().show_view(view)

    def refresh(self) -> None:
        view, result = self._view, self._view.current
        self.files.show_files(view.files)
        clear(self.tokens)
        clear(self.settings)
        if result is None:
            self.summary.clear()
            return
        corpus = result.corpus
        self.summary.setText(
            tr("{:,} read, {:,} skipped. Language: {}.").format(
                corpus.files, corpus.skipped, language_name(corpus.language)
            )
        )
        account = ledger(corpus, view.run, result.table.counts)
        lines = [(name, count, "" if count else "muted") for name, count in account.lines().items()]
        lines.append((tr("Total"), account.total, "heading"))
        for line, (name, count, role) in enumerate(lines):
            for place, text in enumerate((name, f"{count:,}", f"{count / account.total:.1%}")):
                self.tokens.addWidget(label(text, role), line, place, RIGHT if place else LEFT)
        repeats = label(tr("Repeated: {}.").format(corpus.repeats), "muted", wrap=True)
        repeats.setToolTip(tip(_REPEATS))
        self.tokens.addWidget(repeats, len(lines), 0, 1, 3)
        described = view.run.describe() if view.run else {tr("State"): tr("not measured yet")}
        for line, (name, text) in enumerate(described.items()):
            short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 230)
            in_full = view.run is not None and text == str(view.run.coverage)
            value = selectable(label(text, wrap=True) if in_full else label(short))
            value.setToolTip(tip(text))
            self.settings.addWidget(label(name, "muted"), line, 0, Qt.AlignmentFlag.AlignTop)
            self.settings.addWidget(value, line, 1)
