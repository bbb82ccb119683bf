"""What a run must know of its model, from the loaded model or else from the study's other runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from wordspread.core.records import Corpus
from wordspread.core.settings import RunSettings
from wordspread.models import hub
from wordspread.models.declaration import declared
from wordspread.store import known_uses
from wordspread.store.connection import Database
from wordspread.vectors.lexeme_model import LexemeModel

if TYPE_CHECKING:
    from wordspread.vectors.encoder import Encoder

Layers = Sequence[int] | Literal["all"]
"""The layers of one pass. None at all stands for the layer of the run's settings."""


@dataclass(frozen=True, eq=False)
class Model:
    """A model's identity and shape. Its `encoder` is loaded only if it has something to read."""

    revision: str
    depth: int
    layers: tuple[int, ...]
    dimensions: int
    lexemes: LexemeModel | None
    encoder: "Encoder | None" = None

    @classmethod
    def loaded(cls, encoder: "Encoder") -> "Model":
        shape = encoder.layers, tuple(encoder.kept), encoder.dimensions
        return cls(encoder.files.revision, *shape, encoder.lexemes, encoder)


def model_from_runs(
    db: Database, corpus: Corpus, settings: RunSettings, revision: str | None, several: Layers
) -> Model | None:
    """Describe the model without importing torch, if every layer has a run to take vectors from."""
    if settings.fresh or not known_uses.lenders(db, corpus, settings, revision):
        return None
    if hub.is_folder(settings.model):
        folder: Path | None = Path(settings.model)
        revision = revision or hub.folder_revision(settings.model)
    else:
        folder = hub.cached(settings.model, revision)
        revision = folder.name if folder else revision
    if not (lenders := known_uses.lenders(db, corpus, settings, revision)):
        return None
    first = lenders[0]
    if first.keeping is None or (first.coverage is not None and folder is None):
        return None
    depth = first.keeping.model_layers
    own = depth if settings.layer is None else settings.layer
    layers = tuple(range(depth + 1) if several == "all" else several) or (own,)
    widths = {run.layer: run.dimensions for run in lenders if run.revision == first.revision}
    if not widths.keys() >= set(layers):
        return None
    declaration = declared(folder) if folder else None
    lexemes = LexemeModel(folder, declaration) if folder and declaration else None
    return Model(first.revision, depth, layers, widths[layers[0]], lexemes)
