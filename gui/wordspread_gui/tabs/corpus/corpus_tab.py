"""The Corpus tab: its size, its documents with their metadata, and its ledger of files."""

from PySide6.QtWidgets import QTabWidget

from wordspread.core.wording import tr
from wordspread.reading.formats import READERS
from wordspread.text.languages import language_name
from wordspread_gui.state.session import Session
from wordspread_gui.state.view import View
from wordspread_gui.tabs.base import Tab
from wordspread_gui.tabs.corpus.document_chooser import DocumentChooser
from wordspread_gui.widgets.controls import figure_row, label, tip
from wordspread_gui.widgets.file_table import FileTable
from wordspread_gui.widgets.layouts import column, grow, let_shrink, panel

_FIGURES = {
    tr("Documents"): tr(
        "A file is one document, unless it marks several. So is each row of a table."
    ),
    tr("Sentences"): tr("Each is a context for the model."),
    tr("Tokens"): tr("Words, punctuation and numbers."),
    tr("Words"): tr("Tokens that are words."),
    tr("Types"): tr("Different words, or different lemmas for a run that counts those."),
}


class CorpusTab(Tab):
    """The tab that shows a corpus's size, documents and files."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.name, self.about = label(role="headline"), label(role="muted")
        for line in (self.name, self.about):
            let_shrink(line)
        cells, self.figures = figure_row(_FIGURES)
        self.documents, self.files = DocumentChooser(session), FileTable()
        self.pages = QTabWidget()
        self.pages.addTab(self.documents, tr("Documents"))
        self.pages.addTab(self.files, tr("Files"))
        card = column(self.name, self.about, 6, cells, spacing=2, margin=(16, 12, 16, 12))
        self.setLayout(column(panel(card, "card"), grow(self.pages)))

    def show_view(self, view: View) -> None:
        self.files.show_files(view.files)
        corpus = view.current.corpus if view.current else None
        self.documents.show_corpus(corpus)
        self.name.setText(corpus.name if corpus else tr("No text yet"))
        about, values, files = "", ["–"] * len(_FIGURES), tr("Files")
        if corpus is not None and view.current is not None:
            formats = ", ".join(READERS[name].title for name in corpus.formats)
            about = tr("{}. {}.").format(language_name(corpus.language), formats)
            about += (
                tr(" The documents where {}.").format(corpus.selection) if corpus.selection else ""
            )
            sizes = corpus.documents, corpus.sentences, corpus.tokens, corpus.words
            values = [f"{size:,}" for size in (*sizes, len(view.current.table))]
            files = tr("Files: {:,} read, {:,} skipped").format(corpus.files, corpus.skipped)
        self.about.setText(about)
        self.about.setToolTip(tip(about))
        self.pages.setTabText(1, files)
        for figure, value in zip(self.figures.values(), values, strict=True):
            figure.setText(value)
