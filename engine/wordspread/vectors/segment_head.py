"""Ask a model's segment head whether each second segment follows its first."""

from collections.abc import Iterator, Sequence

import torch
import transformers

from wordspread.analysis.segments import FOLLOWS, framed
from wordspread.core.arrays import Floats, Ints
from wordspread.core.errors import ModelError
from wordspread.core.wording import tr
from wordspread.models.hub import ModelFiles
from wordspread.vectors import devices
from wordspread.vectors.lexeme_model import LexemeModel
from wordspread.vectors.loading import load_config, load_weights, loading

_PAIRS_AT_A_TIME = 16


def chances(
    files: ModelFiles, lexemes: LexemeModel, pairs: Sequence[tuple[Ints, Ints]], device: str
) -> Iterator[Floats]:
    place, headed = devices.choose_device(device), transformers.AutoModelForNextSentencePrediction
    with loading(files):
        config, missing = load_config(files), ["the head"]
        if type(config) in transformers.MODEL_FOR_NEXT_SENTENCE_PREDICTION_MAPPING:
            model, missing = load_weights(files, headed, torch.float32, "eager")
        if missing:
            raise ModelError(
                tr("{} was saved without its head for the segment task.").format(lexemes.name),
                tr("Convert its checkpoint again, with the heads."),
                "--model",
            )
        model = model.to(place).eval()
    length = min(lexemes.declaration.length, config.max_position_embeddings)
    control = [lexemes.ids[name] for name in ("[PAD]", "[CLS]", "[SEP]")]
    for start in range(0, len(pairs), _PAIRS_AT_A_TIME):
        batch = framed(pairs[start : start + _PAIRS_AT_A_TIME], length, *control)
        with loading(files), torch.inference_mode():
            scores = model(**{name: devices.upload(rows, place) for name, rows in batch.items()})
        yield scores.logits.cpu().double().softmax(dim=1)[:, FOLLOWS].numpy()
