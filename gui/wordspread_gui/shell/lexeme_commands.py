"""The menu entries for lexeme models."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordspread.core.records import Corpus
from wordspread.core.wording import tr
from wordspread.models import folders
from wordspread.models.declaration import reads_lexemes
from wordspread.study import Study
from wordspread.training.folder import begun
from wordspread.uses.concordance import Concordance
from wordspread_gui.background.helper import unstoppable
from wordspread_gui.background.jobs import Latest
from wordspread_gui.dialogs.cuts_dialog import CutsDialog
from wordspread_gui.dialogs.training_dialog import TrainingDialog
from wordspread_gui.preferences import places
from wordspread_gui.preferences.theme import Colours, Theme
from wordspread_gui.shell.workspace import Workspace


def _sentence(line: Concordance) -> str:
    return line.excerpts().sentences.texts[0]


def _first_folder(study: Study, corpus: Corpus) -> Path:
    """Return the folder of a paused training on this corpus, or else a new one beside the study."""
    recipes = ((folder, begun(folder)) for folder in reversed(folders.remembered()))
    paused = (folder for folder, recipe in recipes if recipe and recipe.corpus == corpus.name)
    name = places.file_name(f"{corpus.name} lexemes")
    return next(paused, None) or places.unused(study.path.absolute().parent, name)


class LexemeCommands:
    """The commands that train a lexeme model and score cut points."""

    def __init__(self, parent: QWidget, space: Workspace, theme: Theme) -> None:
        self._parent, self._space, self._theme = parent, space, theme
        self._session = session = space.session
        self.training: TrainingDialog | None = None
        self._reading = Latest(session.jobs, self._show_cuts, session.report)
        self.slots: dict[str, Callable[[], object]] = {"train": self._train, "cuts": self._cuts}
        theme.changed.connect(self._set_colours)

    def _set_colours(self, colours: Colours) -> None:
        if self.training is not None:
            self.training.set_colours(colours)

    def _train(self) -> None:
        browser, settings = self._session.browser, self._space.settings
        study, corpus = browser.study, browser.corpus
        if self.training is None and study is not None and corpus is not None:
            chosen = browser.corpora, corpus, _first_folder(study, corpus)
            device = settings.device.currentData
            self.training = TrainingDialog(self._parent, self._session, study, *chosen, device)
            self.training.set_colours(self._theme.colours)
            self.training.model_chosen.connect(self._use)
            self.training.finished.connect(lambda: setattr(self, "training", None))
        if self.training is not None:
            self.training.show()
            self.training.raise_()
            self.training.activateWindow()

    def _use(self, model: str) -> None:
        self._space.settings.choose_model(model)
        self._session.say(tr("The model is chosen. Press Start to measure."))

    @property
    def _model(self) -> tuple[str, str | None] | None:
        """The selected run's, or else the one that is chosen for the next."""
        run, coming = self._session.browser.view.run, self._space.settings.settings.model
        if run is not None and run.coverage:
            return run.settings.model, run.revision
        return (coming, None) if reads_lexemes(coming) else None

    def _cuts(self) -> None:
        listing = self._space.word.listing
        if self._model is None:
            said = tr("Cut points need a lexeme model. Choose one, or train one under Run.")
            self._session.say(said)
        elif listing.lines is not None and len(listing.selection):
            line = listing.lines.take(listing.selection[:1])
            self._reading.start(partial(unstoppable, partial(_sentence, line)))
        else:
            self._show_cuts("")

    def _show_cuts(self, sentence: str) -> None:
        if (model := self._model) is not None:
            device = self._space.settings.device.currentData()
            dialog = CutsDialog(self._parent, self._session, *model, device)
            if sentence:
                dialog.score(sentence)
