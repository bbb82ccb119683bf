"""Train a lexeme model, after Asahara, Nishiuchi & Kato (2020).

Only `network` and `loop` import torch, and they run in processes of their own.
"""
