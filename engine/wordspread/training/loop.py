"""Train with transformers' Trainer, in the process of one worker."""

import math
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from loky import cpu_count
from safetensors import SafetensorError

from wordspread.core.errors import ModelError, SettingsError, first_line
from wordspread.core.progress import Progress, StopFlag
from wordspread.core.wording import tr
from wordspread.training import folder, network, outlook
from wordspread.training.curves import Curves, Learning
from wordspread.training.examples import Batch, baselines, held_out_batches, training_batches
from wordspread.training.launch import MADE, Job
from wordspread.vectors import devices
from wordspread.vectors.loading import lexeme_tokenizer

CHECKPOINT_SECONDS = 300
_REPORT_SECONDS = 0.5

Report = Callable[[Progress], None]


def work(job: Job, meeting: Path, stop: StopFlag, report: Report) -> None:
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    device = _join(job, meeting)
    try:
        watch = _Watch(job, device, stop, report)
        if watch.first and (note := devices.why_the_cpu(job.device)):
            report(Progress(tr("Timing the model"), note=note))
        if watch.first:
            report(outlook.Foreseen(tr("Timing the model"), outlook=watch.foresee()))
        if not job.only_timing:
            _train(job, watch)
    except (RuntimeError, MemoryError, OSError, SafetensorError) as error:
        if devices.is_out_of_memory(error):
            raise ModelError(
                tr("The {} has too little memory for this training.").format(
                    devices.describe(device)
                ),
                tr("Close other programs, or choose a smaller size or batch."),
            ) from error
        raise ModelError(
            tr("The training failed ({}).").format(first_line(error)),
            tr("Starting it again goes on from its last checkpoint."),
        ) from error


def _join(job: Job, meeting: Path) -> torch.device:
    """Join the other workers, and return this one's device.

    Workers meet through a file, so that none listens for a store on the network.
    """
    kind, colon, number = job.device.partition(":")
    # `launch` has hidden the other GPUs.
    device = devices.choose_device(kind if not colon or number.isdecimal() else job.device)
    if job.workers == 1:
        return device
    rank = int(os.environ["RANK"])
    if device.type == "cuda" and torch.cuda.device_count() >= job.workers:
        torch.cuda.set_device(device := torch.device("cuda", rank))
    elif device.type == "cpu":
        torch.set_num_threads(max(1, cpu_count(only_physical_cores=True) // job.workers))
    else:
        raise SettingsError(
            tr("Each worker needs a GPU, and this computer has {}.").format(
                torch.cuda.device_count() or 1
            ),
            tr("Choose one for each GPU."),
            "--workers",
        )
    os.chdir(meeting)  # torch cannot open a path that has letters outside Windows' code page.
    torch.distributed.init_process_group(
        "nccl" if device.type == "cuda" and torch.distributed.is_nccl_available() else "gloo",
        store=torch.distributed.FileStore("store", job.workers),  # type: ignore[attr-defined]
        rank=rank,
        world_size=job.workers,
    )
    return device


class _Watch(transformers.TrainerCallback):
    """Feeds the batches, tests on the held-out sentences, reports, and calls for checkpoints."""

    def __init__(self, job: Job, device: torch.device, stop: StopFlag, report: Report) -> None:
        self.job, self.device, self._stop, self._report = job, device, stop, report
        self.rank, self.steps = int(os.environ.get("RANK", "0")), job.settings.steps or 0
        self.first = self.rank == 0
        self.half = device.type == "cuda" and devices.has_bfloat16(device)
        self.name = (f"{job.workers} × " if job.workers > 1 else "") + devices.describe(device)
        self._held_out = held_out_batches(job.material, job.settings)
        latest = folder.latest_checkpoint(job.work)
        self.checkpoint = str(latest[0]) if latest else None
        self.curves: Curves = latest[1] if latest else baselines(job.material, self._held_out)
        self._test_every = min(max(50, self.steps // 40), 10_000)
        self._began = self.curves
        self._started = self._saved = self._reported = time.monotonic()
        self._tokens = 0

    def batches(self) -> Iterator[Batch]:
        """Yield this worker's rows of each batch."""
        job = self.job
        for batch in training_batches(job.material, job.settings, self.curves.step):
            self._tokens += int(batch["attention_mask"].sum())
            yield {name: rows[self.rank :: job.workers] for name, rows in batch.items()}

    def foresee(self) -> outlook.Outlook:
        material, settings = self.job.material, self.job.settings
        some = [batch for batch, _ in zip(self.batches(), range(32), strict=False)]
        self._tokens, size = 0, np.mean([batch["input_ids"].size for batch in some])
        usual = min(some, key=lambda batch: abs(batch["input_ids"].size - size))
        step = network.time_step(network.build(material, settings), usual, self.device, self.half)
        left = self.steps - self.curves.step
        # A test makes no gradients, which are two thirds of the work.
        test = sum(batch["input_ids"].size for batch in self._held_out) / 3
        tokens = left * size + (1 + math.ceil(left / self._test_every)) * test
        seconds = float(tokens * step / usual["input_ids"].size)
        said = outlook.facts(material, settings), outlook.caution(material, settings)
        return outlook.Outlook(settings, self.curves, seconds, self.name, *said)

    def on_train_begin(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        used = {
            name: version(name) for name in ("wordspread", "torch", "transformers", "accelerate")
        }
        used |= {"device": self.name, "precision": "bfloat16" if self.half else "float32"}
        if used not in self.curves.environments:
            self.curves = replace(self.curves, environments=(*self.curves.environments, used))
        self._started = self._saved = time.monotonic()
        if not self.curves.points:
            self._test(parts["model"])
        self._tell()

    def on_step_begin(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        # For dropout, which then depends on the step alone.
        entropy = np.random.SeedSequence([self.job.settings.seed, state.global_step, self.rank])
        torch.manual_seed(int(entropy.generate_state(1)[0]))

    def on_step_end(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        now, step = time.monotonic(), state.global_step
        self.curves = replace(
            self.curves,
            step=step,
            seconds=self._began.seconds + now - self._started,
            tokens=self._began.tokens + self._tokens,
        )
        if tested := step % self._test_every == 0 or step == self.steps:
            self._test(parts["model"])
        wishes = [self._stop.is_set(), now - self._saved > CHECKPOINT_SECONDS]
        if self.job.workers > 1:  # They must all stop, or save, at the same step.
            shared = torch.tensor(wishes, dtype=torch.int32, device=self.device)
            torch.distributed.all_reduce(shared)
            wishes = shared.bool().tolist()
        control.should_training_stop = wishes[0] or step == self.steps
        control.should_save = wishes[1] or control.should_training_stop
        if tested or now - self._reported > _REPORT_SECONDS:
            self._tell()

    def on_save(self, args: Any, state: Any, control: Any, **parts: Any) -> None:
        if self.first:
            folder.seal_checkpoint(self.job.work, self.curves)
        self._saved = time.monotonic()

    def _test(self, model: Any) -> None:
        if not self.first:
            return
        point = network.test(model, self._held_out, self.curves, self.device)
        if not math.isfinite(point.word_loss + point.segment_loss):
            raise ModelError(
                tr("The training broke down: its loss is no longer a number."),
                tr("Begin again in another folder, with a lower learning rate."),
                "--learning-rate",
            )
        self.curves = replace(self.curves, points=(*self.curves.points, point))

    def _tell(self) -> None:
        self._reported = time.monotonic()
        step, elapsed = self.curves.step, self._reported - self._started
        made = step - self._began.step
        left = elapsed * (self.steps - step) / made if made > 10 else None
        stage = tr("Training: step {:,} of {:,}").format(step, self.steps)
        speed = self._tokens / elapsed if made else None
        if self.first:
            self._report(
                Learning(stage, step / self.steps, speed, left, self.name, curves=self.curves)
            )


class _Batches(torch.utils.data.IterableDataset[Batch]):
    def __init__(self, watch: _Watch) -> None:
        self._watch = watch

    def __iter__(self) -> Iterator[Batch]:
        return self._watch.batches()


class _Trainer(transformers.Trainer):
    def get_train_dataloader(self) -> Any:
        """Return the batches, which come made and already shared out among the workers."""
        return torch.utils.data.DataLoader(self.train_dataset, batch_size=None)  # type: ignore[arg-type]

    def floating_point_ops(self, inputs: dict[str, Any]) -> int:
        return 0  # Trainer would count the parameters at every step.


def _train(job: Job, watch: _Watch) -> None:
    settings, entries = job.settings, job.material.vocabulary.entries
    arguments = transformers.TrainingArguments(
        str(job.work),
        max_steps=watch.steps,
        learning_rate=settings.learning_rate or 0,
        warmup_steps=settings.warmup_steps or 0,
        **network.ADAM,
        seed=settings.seed,
        use_cpu=watch.device.type == "cpu",
        bf16=watch.half,
        ignore_data_skip=True,
        ddp_find_unused_parameters=False,
        ddp_broadcast_buffers=False,
        save_strategy="no",
        logging_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    model = network.build(job.material, settings)
    if watch.curves.step < watch.steps:
        trainer = _Trainer(model, arguments, train_dataset=_Batches(watch), callbacks=[watch])
        trainer.train(watch.checkpoint)
    else:  # Only the moving of its files into place had failed.
        model = type(model).from_pretrained(str(watch.checkpoint))
    if watch.first and watch.curves.step == watch.steps:
        model.save_pretrained(job.work / MADE)
        ids = {entry: place for place, entry in enumerate(entries)}
        lexeme_tokenizer(ids, settings.length).save_pretrained(job.work / MADE)
