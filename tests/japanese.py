"""Made-up Japanese, and a lexeme model of random weights in the shape that NWJC-BERT has."""

import random

WHO = ["私は", "君は", "猫が", "先生は", "子供が", "母も"]
WHERE = ["山で", "近い店で", "川で", "学校で", "長い道で", "パリで", "庭で"]
WHAT = ["本を読んだ", "手紙を書いた", "勉強をした", "話をしない", "ライトを見て", "魚を食べます"]
THEN = ["。", "が、夏は短かった。", "ので、夜は長くない。", "と、駅は近かった。", "が、冬は長い。"]
CONTROL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
LEXEMES = """は が も で を だ た て ない ます の と 。 、 私-代名詞 君-代名詞 猫 先生 子供
母 山 近い 店 川 学校 長い 道 パリ-Paris 本 読む 手紙 書く 勉強 為る 話 見る 魚 食べる
夏 短い 夜 無い 駅 冬"""
"""Not 庭 or ライト."""


def sentences(count, seed=0):
    rng = random.Random(seed)
    return ["".join(map(rng.choice, (WHO, WHERE, WHAT, THEN))) for _ in range(count)]


def foreign_model(folder, lexemes=LEXEMES, *, heads=True):
    """Only weights, config.json and vocab.txt, with the control tokens in an order of its own."""
    import torch
    import transformers

    entries = [*lexemes.split()[:3], *reversed(CONTROL), *lexemes.split()[3:]]
    config = transformers.BertConfig(
        vocab_size=len(entries),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=64,
        initializer_range=0.2,
    )
    torch.manual_seed(0)
    kind = transformers.BertForPreTraining if heads else transformers.BertModel
    kind(config).save_pretrained(folder)
    (folder / "vocab.txt").write_text("\r\n".join(entries) + "\r\n", "utf-8", newline="")
    return folder
