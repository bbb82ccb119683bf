"""Load a model and its tokenizer from a folder, without running code from it."""

import logging
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import tokenizers
import torch
import transformers

from wordspread.core.errors import ModelError, WordspreadError, first_line
from wordspread.core.wording import tr
from wordspread.models.declaration import check_undeclared, declared, read_entries
from wordspread.models.hub import ModelFiles, damaged
from wordspread.text.lexemes import CONTROL_TOKENS
from wordspread.text.unidic import missing_extra
from wordspread.vectors.devices import is_out_of_memory
from wordspread.vectors.offsets import uses_mecab

# Attention costs the square of the length, and hardly any sentence is longer than this.
MAX_WINDOW = 2048
_LOCAL: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}


@contextmanager
def loading(files: ModelFiles) -> Iterator[None]:
    """Keep transformers from printing, and turn whatever it raises into one message."""
    log = transformers.logging
    verbosity, bars = log.get_verbosity(), log.is_progress_bar_enabled()
    log.set_verbosity(logging.CRITICAL)
    log.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except WordspreadError:
        raise
    except Exception as error:
        raise _explain(files, error) from error
    finally:
        log.set_verbosity(verbosity)
        if bars:
            log.enable_progress_bar()  # type: ignore[no-untyped-call]


def _explain(files: ModelFiles, error: Exception) -> ModelError:
    if is_out_of_memory(error):
        return ModelError(
            tr("There is not enough memory for {}.").format(files.name),
            tr("Close other programs, or choose a smaller model or another device."),
        )
    if "trust_remote_code" in str(error):
        return _unusable(files, tr("needs code of its own, which Wordspread never runs"))
    return ModelError(
        tr("The model {} cannot be loaded as a text model ({}).").format(
            files.name, first_line(error)
        ),
        tr("If its files are damaged, get them again. Otherwise choose another model."),
        "--model",
    )


def _unusable(files: ModelFiles, reason: str) -> ModelError:
    return ModelError(
        tr("The model {} {}.").format(files.name, reason), tr("Choose another model."), "--model"
    )


def load_config(files: ModelFiles) -> Any:
    config = transformers.AutoConfig.from_pretrained(files.folder, **_LOCAL)
    if getattr(config, "quantization_config", None):
        raise _unusable(files, tr("is quantised, which distorts its vectors"))
    return config


def lexeme_tokenizer(ids: Mapping[str, int], length: int) -> Any:
    """Make a tokenizer with one token for each lexeme, which changes no letter."""
    pad, unknown, cls, sep, mask = CONTROL_TOKENS
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel(dict(ids), unknown))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    backend.post_processor = tokenizers.processors.BertProcessing((sep, ids[sep]), (cls, ids[cls]))
    return transformers.PreTrainedTokenizerFast(  # type: ignore[no-untyped-call]
        tokenizer_object=backend,
        model_max_length=length,
        model_input_names=["input_ids", "token_type_ids", "attention_mask"],
        pad_token=pad,
        unk_token=unknown,
        cls_token=cls,
        sep_token=sep,
        mask_token=mask,
    )


def load_tokenizer(files: ModelFiles) -> Any:
    if (declaration := declared(files.folder)) is not None:
        return lexeme_tokenizer(read_entries(files.folder), declaration.length)
    check_undeclared(files.folder)
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(files.folder, **_LOCAL)
    except ImportError as error:
        if "fugashi" in str(error) or "unidic_lite" in str(error):
            raise missing_extra() from None
        raise
    if not getattr(tokenizer, "is_fast", False) and not uses_mecab(tokenizer):
        raise _unusable(
            files, tr("has a tokenizer that does not say where its tokens lie in the text")
        )
    # Without its files, transformers quietly builds a tokenizer that knows no word.
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 2:
        raise _unusable(files, tr("lacks its tokenizer's files"))
    return tokenizer


def load_weights(
    files: ModelFiles, kind: Any, dtype: torch.dtype, attention: str
) -> tuple[Any, list[str]]:
    """Return the model, and the names of the missing weights that transformers made up."""
    model, report = kind.from_pretrained(
        files.folder,
        dtype=dtype,
        # Left to the model's configuration, this could name a kernel to fetch and run.
        attn_implementation=attention,
        weights_only=True,
        output_loading_info=True,
        **_LOCAL,
    )
    return model, sorted(report["missing_keys"])


def load_model(files: ModelFiles, dtype: torch.dtype) -> Any:
    """Load the encoder or decoder alone, without its heads."""
    config = load_config(files)
    fast = getattr(transformers.MODEL_MAPPING[type(config)], "_supports_sdpa", False)
    model, absent = load_weights(files, transformers.AutoModel, dtype, "sdpa" if fast else "eager")
    unused = ("pooler.", "decoder.") if config.is_encoder_decoder else ("pooler.",)
    if missing := [key for key in absent if not key.startswith(unused)]:
        raise _unusable(
            files, tr("lacks {} of its weights, such as {}").format(len(missing), missing[0])
        )
    for name, weights in model.named_parameters():
        # A real model's small tables may be all zeros, but never a large one.
        if (
            weights.ndim == 2
            and min(weights.shape) > 8
            and not (weights[-1].any() or weights.any())
        ):
            raise damaged(files.name, name)
    model = model.get_encoder() if config.is_encoder_decoder else model
    model.config.use_cache = False
    return model.eval().requires_grad_(False)


def first_position(model: Any) -> int:
    """Return the number of a sentence's first position.

    RoBERTa and its kin count positions from after their padding index.
    """
    positions = getattr(getattr(model, "embeddings", None), "position_embeddings", None)
    padding = getattr(positions, "padding_idx", None)
    return 0 if padding is None else int(padding) + 1


def window_of(model: Any, tokenizer: Any) -> int:
    """Return the most tokens that the model reads at once, its own control tokens included."""
    positions = getattr(model.config, "max_position_embeddings", None) or 0
    by_positions = positions - first_position(model) if positions > 0 else MAX_WINDOW
    return int(min(by_positions, tokenizer.model_max_length, MAX_WINDOW))
