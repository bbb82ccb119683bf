"""Choose the words that a run's fit takes: by part of speech, and by lists."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QGridLayout, QPlainTextEdit, QWidget

from wordspread.analysis.result import Result
from wordspread.core.settings import CONTENT_POS, FitOptions
from wordspread.core.wording import tr
from wordspread.reading.word_lists import english_function_words, read_word_list, words_in
from wordspread_gui.background.helper import unstoppable
from wordspread_gui.background.jobs import Jobs, Latest
from wordspread_gui.dialogs.common import Question, ask_paths, paragraph
from wordspread_gui.widgets.controls import button, label
from wordspread_gui.widgets.layouts import Part, column, row

_TITLES = {
    "NOUN": tr("Nouns"),
    "VERB": tr("Verbs"),
    "ADJ": tr("Adjectives"),
    "ADV": tr("Adverbs"),
    "PROPN": tr("Proper nouns"),
    "PRON": tr("Pronouns"),
    "DET": tr("Determiners"),
    "ADP": tr("Adpositions"),
    "AUX": tr("Auxiliaries"),
    "CCONJ": tr("Coordinators"),
    "SCONJ": tr("Subordinators"),
    "PART": tr("Particles, affixes"),
    "NUM": tr("Numerals"),
    "INTJ": tr("Interjections"),
    "SYM": tr("Symbols"),
    "PUNCT": tr("Punctuation"),
    "X": tr("Other"),
}
_MOST_BOXES = 32


class FilterDialog(Question):
    """The dialog that chooses which words a fit takes."""

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        result: Result,
        options: FitOptions,
        chosen: Callable[[dict[str, Any]], object],
    ) -> None:
        self.language, self.chosen = result.corpus.language, chosen
        words = Counter(filter(None, result.table.vocabulary.pos))
        names = [pos for pos in _TITLES if pos in words]
        names += [pos for pos, _ in words.most_common() if pos not in _TITLES]
        self.boxes = {
            pos: QCheckBox(f"{_TITLES.get(pos, pos).replace('&', '&&')} ({words[pos]:,})")
            for pos in dict.fromkeys([*names[:_MOST_BOXES], *options.pos])
        }
        grid = QGridLayout()
        for place, (pos, box) in enumerate(self.boxes.items()):
            box.setChecked(pos in options.pos)
            grid.addWidget(box, place % 4, place // 4)
        self.content = button(tr("Content words"), self._choose_content, "link")
        self.content.setEnabled(bool(words))
        hint = tr(
            "A word counts under its commonest part of speech. With none ticked, all are fitted."
        )
        if not words:
            hint = tr("This corpus has no tags. Only tagged formats and Japanese have them.")
        self.keep = QPlainTextEdit("\n".join(options.keep_words))
        self.drop = QPlainTextEdit("\n".join(options.drop_words))
        self.function_words = button(
            tr("English function words"),
            lambda: self.drop.appendPlainText("\n".join(english_function_words())),
            "link",
        )
        self.problem = paragraph("")
        self._loaded = self.keep
        self._lists = Latest(
            jobs,
            lambda found: self._loaded.setPlainText("\n".join(found)),
            lambda error: self.problem.setText(error.message),
        )
        extra: list[Part] = [self.function_words] if self.language == "en" else []
        content: list[Part] = [
            paragraph(
                tr("This applies to the selected run alone. Nothing is measured again."), "muted"
            ),
            row(label(tr("Parts of speech"), "heading"), None, self.content),
            grid,
            paragraph(hint, "muted"),
            row(
                self._list(tr("Keep only these words"), self.keep),
                self._list(tr("Leave out these words"), self.drop, *extra),
                spacing=16,
            ),
            self.problem,
        ]
        answers = {tr("Fit All Words"): self._clear, tr("Apply"): self._apply}
        super().__init__(parent, tr("Which words to fit"), content, answers)
        self.finished.connect(self._lists.close)

    def _list(self, title: str, field: QPlainTextEdit, *extra: Part) -> Part:
        field.setAccessibleName(title)
        field.setPlaceholderText(tr("A word on each line"))
        field.setMinimumWidth(280)
        field.setFixedHeight(130)

        def load(paths: list[Path]) -> None:
            self._loaded = field
            self._lists.start(
                partial(unstoppable, partial(read_word_list, paths[0], self.language))
            )

        kinds = [tr("Word lists (*.txt *.csv *.xlsx)"), tr("All files (*)")]
        from_file = button(tr("From a file…"), lambda: ask_paths(self, title, kinds, load), "link")
        return column(label(title, "heading"), field, row(from_file, None, *extra), spacing=3)

    def _choose_content(self) -> None:
        for pos, box in self.boxes.items():
            box.setChecked(pos in CONTENT_POS)

    def _clear(self) -> None:
        self.chosen({"pos": (), "keep_words": (), "drop_words": ()})

    def _apply(self) -> None:
        self.chosen(
            {
                "pos": tuple(pos for pos, box in self.boxes.items() if box.isChecked()),
                "keep_words": words_in(self.keep.toPlainText()),
                "drop_words": words_in(self.drop.toPlainText()),
            }
        )
