"""Load a model, align words with its tokens, encode and sum.

torch takes seconds to import, so the rest of the engine imports `encoder` and `measure` only at the
moment that it needs a model.
"""
