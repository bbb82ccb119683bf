"""Train a lexeme model, after Asahara, Nishiuchi & Kato (2020).

Only `network` and `loop` import torch, and they run in processes of their own.

`launch` starts a process for each worker, since transformers' Trainer keeps global state. Batches
and dropout depend only on the seed and the step, so a checkpoint needs no replay.
"""
