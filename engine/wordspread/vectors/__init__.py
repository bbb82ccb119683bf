"""Load a model, align words with its tokens, encode and sum.

torch takes seconds to import, so the rest of the engine imports the modules that use it only at
the moment that it needs a model.
"""

SLOW_IMPORTS = (
    "wordspread.vectors.streams",
    "transformers.models.auto.modeling_auto",
    "transformers.models.auto.tokenization_auto",
    "transformers.models.bert.modeling_bert",
)
"""What a process can import in advance, so that a run starts at once."""
