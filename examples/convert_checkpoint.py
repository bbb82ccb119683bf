"""Convert NWJC-BERT's TensorFlow checkpoint to a folder, nwjc-bert, that transformers reads.

Run it in the checkpoint's folder, in an environment of its own:

    pip install tensorflow-cpu safetensors

It was tried with TensorFlow 2.22 on a small checkpoint with BERT's variable names. Every weight
equals what the converter of transformers 4 gives.
"""

import json
import re
import shutil
from pathlib import Path

import tensorflow as tf
from safetensors.numpy import save_file

checkpoint, folder = tf.train.load_checkpoint("./model.ckpt-2000000"), Path("nwjc-bert")
weights = {}
for name in checkpoint.get_variable_to_shape_map():
    if re.match("bert/|cls/", name) and "adam" not in name.lower():
        value = checkpoint.get_tensor(name)
        key = re.sub("/(kernel|gamma|output_weights)$", "/weight", name)
        key = re.sub("/(beta|output_bias)$", "/bias", key)
        key = key.replace("_embeddings", "_embeddings/weight").replace("layer_", "layer/")
        weights[key.replace("/", ".")] = value.T.copy() if name.endswith("kernel") else value
config = json.loads(Path("bert_config.json").read_text())
config["model_type"] = "bert"
config["vocab_size"] = len(weights["bert.embeddings.word_embeddings.weight"])
folder.mkdir()
save_file(weights, folder / "model.safetensors", {"format": "pt"})
(folder / "config.json").write_text(json.dumps(config))
shutil.copy("vocab.txt", folder)
