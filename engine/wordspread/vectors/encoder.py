"""A loaded model that turns token ids into one layer's vectors, by the fastest way that is right.

Each shortcut is tried on a few sentences when the model is loaded, and kept only if it gives the
vectors of the model's own forward pass.
"""

import weakref
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
import torch
import transformers

from wordspread.core.arrays import Ints, places_in
from wordspread.core.errors import ModelError, SettingsError
from wordspread.core.progress import StopFlag, check
from wordspread.core.settings import Precision, model_title
from wordspread.core.wording import tr
from wordspread.models.declaration import declared
from wordspread.models.hub import ModelFiles
from wordspread.vectors import (
    cards,
    devices,
    fused_gelu,
    in_place,
    last_layer,
    onednn,
    packing,
    strassen,
)
from wordspread.vectors.lexeme_model import LexemeModel
from wordspread.vectors.loading import (
    first_position,
    load_model,
    load_tokenizer,
    loading,
    window_of,
)
from wordspread.vectors.marked import aligner_for

Batching = Literal["packed", "padded", "equal lengths"]

_PROBE = "The old bank by the river shut its doors, and we left."
_REMEMBER_EACH_SHAPE = ("mps",)
"""These devices keep a compiled graph for every shape of batch, and never free one."""
_TOLERANCE = {"float32": 1e-4, "float16": 2e-2, "bfloat16": 6e-2}


class _Reached(Exception):  # noqa: N818 (not an error)
    """Carries the wanted vectors out of the forward pass, so that later layers do not run."""


class Encoder:
    """A loaded model, which turns token ids into vectors."""

    def __init__(
        self,
        files: ModelFiles,
        *,
        layer: int | None = None,
        device: str = "auto",
        precision: Precision = "auto",
        several: Sequence[int] | Literal["all"] = (),
    ) -> None:
        """Load the model.

        With `several` layers in place of one, their vectors come side by side.
        """
        self.files, self._several = files, several
        declaration = declared(files.folder)
        self.lexemes = LexemeModel(files.folder, declaration) if declaration else None
        """Where the model reads lexemes, its aligner must be given text that this has spelt."""
        self.device = devices.choose_device(device)
        self.batch_tokens = devices.BATCH_TOKENS[self.device.type]
        self.sums_device = torch.device("cpu") if self.device.type == "mps" else self.device
        """Where the sums are held. Apple's GPUs have no float64, and others may lack the room."""
        self._few_shapes = self.device.type in _REMEMBER_EACH_SHAPE
        if self.device.type == "cuda":
            cards.stay_on_the_card(self.device)
        self.stop: StopFlag | None = None
        """Looked at before every layer, since one batch can take seconds."""
        self._wanted_layer, self._may_convert = layer, True
        self.load(devices.choose_precision(precision, self.device))
        self.first_precision = self.precision

    def load(self, precision: str) -> None:
        self.precision = precision
        self.model: Any = None
        self.checked: dict[str, str] = {}
        """What was found of a lower precision."""
        self._is_narrowed = False
        self.converted, self._kernel = "", packing.varlen_kernel(self.device)
        devices.release_memory(self.device)
        with loading(self.files), torch.inference_mode():
            self.model = load_model(self.files, devices.DTYPES[precision]).to(self.device)
            tokenizer = load_tokenizer(self.files)
            known = [one for one in self.lexemes.ids if one.isalpha()] if self.lexemes else []
            text = " ".join(known[:12] * 12) or _PROBE
            probe = np.array(tokenizer(text, add_special_tokens=False)["input_ids"][:12])
            self._inspect(probe)
            window = window_of(self.model, tokenizer)
            self.aligner = aligner_for(self.files.name, tokenizer, window, causal=self.causal)
            if self.aligner.vocabulary_size > self.model.get_input_embeddings().weight.shape[0]:
                raise ModelError(
                    tr("The tokenizer of {} has more tokens than the model knows.").format(
                        self.files.name
                    ),
                    tr("Give the model its own tokenizer."),
                )
            self._choose_shortcuts(probe)
        if self._overflows:  # Then nothing that was learnt above can be trusted.
            self.load("float32")
        elif self.converted and not self._may_convert:
            self.load(precision)

    @property
    def environment(self) -> dict[str, str]:
        ways = [self.batching, self._kernel and "variable-length", self.converted]
        return self.checked | {
            "device": devices.describe(self.device),
            "precision": self.precision,
            "batching": ", ".join(str(way) for way in ways if way),
            "torch": str(torch.__version__),
            "transformers": transformers.__version__,
        }

    @torch.inference_mode()
    def encode(self, tokens: Ints, lengths: Ints, rows: Ints | None = None) -> torch.Tensor:
        """Return the vectors of sentences that lie end to end: of these rows, or of every token."""
        if rows is not None and self._is_narrowed:
            filled = np.append(rows, np.zeros(self._spare(len(rows)), dtype=np.int64))
            with last_layer.only(devices.upload(filled, self.device)):
                return self._encode_packed(tokens, lengths)[: len(rows)]
        if self.batching == "packed":
            states = self._encode_packed(tokens, lengths)[: len(tokens)]
        else:
            states = self._encode_padded(tokens, lengths)
        if rows is None:
            return states
        return states.index_select(0, devices.upload(rows, states.device))

    def _spare(self, rows: int) -> int:
        """Return how many rows to add, so that the layers get a number that suits them."""
        step = {"oneDNN": onednn.ROW_STEP, "in place": 2}.get(self.converted, 1)
        return -rows % step if rows else step

    def _encode_packed(self, tokens: Ints, lengths: Ints) -> torch.Tensor:
        spare = self._spare(len(tokens))
        tokens = np.append(tokens, np.full(spare, self.aligner.padding))
        lengths = np.append(lengths, np.ones(spare, dtype=np.int64))
        positions = places_in(lengths) + first_position(self.model)
        ids, places = (devices.upload(row[None], self.device) for row in (tokens, positions))
        with packing.packed(lengths, self.device, self._kernel, causal=self.causal):
            return self._forward(ids, position_ids=places)[0]

    def _encode_padded(self, tokens: Ints, lengths: Ints) -> torch.Tensor:
        count, width = len(lengths), int(lengths.max())
        if self._few_shapes and self.batching == "padded":
            width = min(_rounded_up(width), self.aligner.window)
            lengths = np.append(lengths, np.ones(_rounded_up(count) - count, dtype=np.int64))
        mask = np.arange(width) < lengths[:, None]
        rows, real = np.full(mask.shape, self.aligner.padding), np.flatnonzero(mask[:count])
        rows.flat[real] = tokens
        ids, attended = (devices.upload(one, self.device) for one in (rows, mask.astype(np.int64)))
        states = self._forward(ids, attention_mask=attended)
        states = (states.cpu() if self._few_shapes else states)[:, :width].flatten(0, 1)
        return states.index_select(0, devices.upload(real, states.device))

    def _forward(self, ids: torch.Tensor, **inputs: torch.Tensor) -> torch.Tensor:
        check(self.stop)
        if len(self.kept) > 1:
            output = self.model(input_ids=ids, output_hidden_states=True, **inputs)
            states = [*output.hidden_states[:-1], output.last_hidden_state]
            return torch.cat([states[layer] for layer in self.kept], dim=-1)
        last = self.layer == self.layers
        try:
            output = self.model(input_ids=ids, output_hidden_states=not last, **inputs)
        except _Reached as reached:
            vectors: torch.Tensor = reached.args[0]
        else:
            vectors = output.last_hidden_state if last else output.hidden_states[self.layer]
        return vectors

    def _inspect(self, probe: Ints) -> None:
        """Learn the model's depth, width and direction from its behaviour."""
        ids = torch.from_numpy(np.stack([probe, np.r_[probe[:1], probe[:0:-1] // 2]]))
        output = self.model(input_ids=ids.to(self.device), output_hidden_states=True)
        self.layers = len(output.hidden_states) - 1
        one = self.layers if self._wanted_layer is None else self._wanted_layer
        self.kept = list(range(self.layers + 1) if self._several == "all" else self._several) or [
            one
        ]
        self.layer = max(self.kept)
        if self.layer > self.layers:
            raise SettingsError(
                tr("{} has no layer {}.").format(model_title(self.files.name), self.layer),
                tr("Choose a layer from 0, the embeddings, to {}.").format(self.layers),
                "--layer",
            )
        states = [*output.hidden_states[:-1], output.last_hidden_state]
        self.dimensions = int(states[self.layer].shape[-1])
        if any(states[layer].shape != states[self.layer].shape for layer in self.kept):
            raise ModelError(
                tr("The layers of {} differ in shape.").format(self.files.name),
                tr("Run each of them by itself."),
            )
        # In a decoder, the first token's vector does not depend on the tokens that follow.
        first, other = output.last_hidden_state[:, 0].float()
        self.causal = bool((first - other).norm() <= _TOLERANCE[self.precision] * first.norm())
        self._overflows = self.precision != "float32" and not first.isfinite().all()

    def _choose_shortcuts(self, probe: Ints) -> None:
        sentences = [self.aligner.frame(part) for part in (probe[:3], probe[-3:], probe)]
        tokens, lengths = np.concatenate(sentences), np.array([len(ids) for ids in sentences])
        self.batching: Batching = "equal lengths"
        plain = torch.cat([self.encode(ids, np.array([len(ids)])) for ids in sentences]).float()

        def agrees(vectors: torch.Tensor) -> bool:
            if vectors.shape != plain.shape:
                return False
            error = (vectors - plain).norm(dim=1) / plain.norm(dim=1)
            return bool((error < _TOLERANCE[self.precision]).all())

        def works() -> bool:
            backwards = np.arange(len(tokens))[::-1].copy()
            try:
                return agrees(self.encode(tokens, lengths, backwards).flip(0))
            except (AttributeError, RuntimeError, TypeError, ValueError):
                return False

        own_attention = self.model.config._attn_implementation
        ways: list[Batching] = ["packed", "padded"]
        packable = self.model.config.model_type in packing.PACKABLE and not self._few_shapes
        for way in ways if packable else ways[1:]:
            self.batching = way
            attention = packing.NAME if way == "packed" else own_attention
            self.model.config._attn_implementation = attention
            if way != "packed" or (self._kernel is not None and not works()):
                self._kernel = None
            if agrees(self.encode(tokens, lengths)):
                break
        else:
            self.batching = "equal lengths"
        convertible = self.batching == "packed" and self._may_convert
        conversions = {"oneDNN": onednn, "in place": in_place, "fused GELU": fused_gelu}
        for name, layers in conversions.items():
            if convertible and layers.pays(self.device, self.precision):
                layers.convert(self.model)
                self.converted = name
                self._may_convert = works()
                if not self._may_convert:
                    return  # It is loaded again.
        if self.device.type == "cpu":
            # Strassen gives each product half the rows, and bfloat16 gives each row half the bytes.
            wants_more = self.precision == "bfloat16" or strassen.has_converted(self.model)
            self.batch_tokens = devices.BATCH_TOKENS["cpu"] * (2 if wants_more else 1)

        blocks = self._blocks()
        if self.layer < len(blocks) and len(self.kept) == 1:
            hook = blocks[self.layer].register_forward_pre_hook(_reach, with_kwargs=True)
            try:
                keep = agrees(
                    torch.cat([self.encode(ids, np.array([len(ids)])) for ids in sentences])
                )
            except (IndexError, RuntimeError):
                keep = False  # Its layers hold their vectors in some other shape.
            if keep:
                del blocks[self.layer + 1 :]
            else:
                hook.remove()
        may_narrow = self.batching == "packed" and len(self.kept) == 1
        if may_narrow and 0 < self.layer <= len(blocks):
            narrowing = last_layer.narrow(blocks[self.layer - 1])
            self._is_narrowed = narrowing is not None
            if narrowing is not None and not works():
                self._is_narrowed = False
                narrowing.remove()
        encoder = weakref.proxy(self)  # A cycle would keep the weights in memory after the run.
        for block in blocks:
            block.register_forward_pre_hook(lambda *_: check(encoder.stop))

    def _blocks(self) -> torch.nn.ModuleList:
        """Return the model's layers, or none where it has no plain list of them."""
        for module in self.model.modules():
            if isinstance(module, torch.nn.ModuleList) and len(module) == self.layers:
                return module
        return torch.nn.ModuleList()


def _rounded_up(size: int) -> int:
    """Return the next of 1, 2, 3, 4, 6, 8, 12, 16 and so on."""
    step = 1 << max(0, (size - 1).bit_length() - 2)
    return -(-size // step) * step


def _reach(_: torch.nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
    """Stop the forward pass with what enters layer k + 1, which is the output of layer k."""
    raise _Reached(args[0] if args else kwargs.get("hidden_states", torch.empty(0)))
