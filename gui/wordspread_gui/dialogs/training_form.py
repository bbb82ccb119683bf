"""The choices for a training."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from wordspread.core.records import Corpus
from wordspread.core.settings import MAX_WORKERS, expanded
from wordspread.core.wording import tr
from wordspread.training.folder import begun
from wordspread.training.recipe import MAX_BATCH, SHAPES, TRAINING_PRESETS, TrainSettings
from wordspread_gui.dialogs.common import ask_paths
from wordspread_gui.dialogs.path_choice import PathChoice, unidic_choice
from wordspread_gui.preferences import places
from wordspread_gui.widgets.choices import choices, choose, number
from wordspread_gui.widgets.controls import button, label, tip
from wordspread_gui.widgets.layouts import panel, row

_RATES = (2e-5, 5e-5, 1e-4, 2e-4, 5e-4, 1e-3)


@dataclass(frozen=True)
class Choices:
    """What the user has chosen for a training."""

    corpus: Corpus
    folder: Path
    settings: TrainSettings
    word_list: str | None
    unidic: str | None
    workers: int


class TrainingForm(QWidget):
    """The form for a training's corpus, folder and settings."""

    changed = Signal()

    def __init__(self, corpora: Sequence[Corpus], corpus: Corpus, folder: Path) -> None:
        super().__init__()
        self._corpora = {one.id: one for one in corpora}
        self._base = TrainSettings()
        self.resuming = False
        self.corpus = choices({one.id: one.name for one in corpora})
        choose(self.corpus, corpus.id)
        self.folder = QLineEdit(str(places.short(folder)))
        self.folder.setToolTip(tip(tr("A new or empty folder, or that of a paused training.")))
        self.preset = choices(
            {"default": tr("Small corpus, short run"), "paper": tr("As in the paper")},
            tr("The paper trains BERT base for two million steps, which needs a GPU for days."),
        )
        self.model_size = choices(
            {
                name: tr("{}: {} layers of {}").format(name, shape.layers, shape.width)
                for name, shape in SHAPES.items()
            },
            tr("A larger model needs far more text and time."),
        )
        automatic = tr("Automatic")
        self.steps = number(0, tr("Automatic reads the corpus 20 times."), lowest_means=automatic)
        self.steps.setSingleStep(1000)
        self.steps.setGroupSeparatorShown(True)
        self.words = PathChoice(
            tr("The corpus’s lexemes"),
            tr("A list of lexemes…"),
            [tr("All files (*)")],
            tr("A list has a lexeme on each line, or is WLSP2UniDic. Function words are added."),
        )
        self.min_frequency = number(1, tr("Rarer lexemes are unknown to the model."))
        self.unidic = unidic_choice(
            tr("WLSP2UniDic gives lexemes by their ids, which UniDic has from version 2.2 on.")
        )
        self.batch_size = number(1, tr("The sentences in each step."), most=MAX_BATCH)
        self.rate = choices(
            {None: automatic} | {rate: f"{rate:.5f}".rstrip("0") for rate in _RATES}
        )
        self.seed = number(0, tr("Decides the first weights, and the held-out sentences."))
        self.workers = number(1, tr("One for each GPU."), most=MAX_WORKERS)
        self._rows = QFormLayout()
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        browse = button(tr("Choose…"), self._browse)
        browse.setAutoDefault(False)
        self._frozen: dict[str, QWidget] = {
            tr("Preset"): self.preset,
            tr("Size"): self.model_size,
            tr("Steps"): self.steps,
            tr("Vocabulary"): self.words,
            tr("Minimum frequency"): self.min_frequency,
            tr("Ids from"): self.unidic,
            tr("Batch size"): self.batch_size,
            tr("Learning rate"): self.rate,
            tr("Seed"): self.seed,
        }
        place = panel(row(self.folder, browse))
        place.setFocusProxy(self.folder)
        self.folder.setAccessibleName(tr("Folder"))
        fields = {tr("Corpus"): self.corpus, tr("Folder"): place}
        for title, field in (fields | self._frozen | {tr("Workers"): self.workers}).items():
            name = label(title)
            name.setBuddy(field)
            self._rows.addRow(name, field)
        self.setLayout(self._rows)

        self.preset.activated.connect(
            lambda: self._show(TRAINING_PRESETS[self.preset.currentData()])
        )
        self.folder.editingFinished.connect(self.look_in_folder)
        for box in (self.corpus, self.model_size, self.rate):
            box.currentIndexChanged.connect(self.changed)
        for spinner in (self.steps, self.min_frequency, self.batch_size, self.seed, self.workers):
            spinner.valueChanged.connect(self.changed)
        self.unidic.changed.connect(self.changed)
        self.words.changed.connect(self._show_rows)
        self._looked_in: Path | None = None
        self._show(self._base)
        self.look_in_folder()

    @property
    def choices(self) -> Choices:
        corpus = self._corpora[self.corpus.currentData()]
        settings = replace(
            self._base,
            size=self.model_size.currentData(),
            steps=self.steps.value() or None,
            min_frequency=self.min_frequency.value(),
            batch_size=self.batch_size.value(),
            learning_rate=self.rate.currentData(),
            seed=self.seed.value(),
        )
        words = None if self.resuming else self.words.path
        unidic = self.unidic.path or corpus.settings.unidic
        return Choices(corpus, self._path, settings, words, unidic, self.workers.value())

    @property
    def _path(self) -> Path:
        return expanded(self.folder.text().strip()).absolute()

    def look_in_folder(self, *, again: bool = False) -> None:
        """Show what the chosen folder holds.

        An unfinished training there keeps its own corpus and settings.
        """
        if self._path == self._looked_in and not again:
            return
        self._looked_in, recipe = self._path, begun(self._path)
        with QSignalBlocker(self):
            if recipe is not None:
                self._show(recipe.settings)
                self.corpus.setCurrentText(recipe.corpus)
            elif self.resuming:
                self._show(TRAINING_PRESETS[self.preset.currentData()])
            self.resuming = recipe is not None
            for field in self._frozen.values():
                field.setEnabled(not self.resuming)
        self._show_rows()

    def _show(self, settings: TrainSettings) -> None:
        with QSignalBlocker(self):
            self._base = settings
            choose(self.model_size, settings.size)
            self.steps.setValue(settings.steps or 0)
            self.min_frequency.setValue(settings.min_frequency)
            self.batch_size.setValue(settings.batch_size)
            choose(self.rate, settings.learning_rate)
            self.seed.setValue(settings.seed)
        self._show_rows()

    def _show_rows(self) -> None:
        kept = len(self._base.words)
        listed = bool(kept) if self.resuming else self.words.path is not None
        own = tr("A list of {:,}").format(kept) if kept else tr("The corpus’s lexemes")
        self.words.setItemText(0, own)
        self._rows.setRowVisible(self.min_frequency, not listed)
        self._rows.setRowVisible(self.unidic, listed and not self.resuming)
        self.changed.emit()

    def _browse(self) -> None:
        def chosen(paths: list[Path]) -> None:
            """Take the chosen folder.

            A folder that is in use for other things gets a new one inside it.
            """
            place = paths[0]
            if (
                not begun(place)
                and not (place / "config.json").exists()
                and any(place.glob("[!.]*"))
            ):
                place = places.unused(place, self._path.name)
            self.folder.setText(str(places.short(place)))
            self.look_in_folder()

        ask_paths(self.window(), tr("Choose a folder for the model"), None, chosen)
