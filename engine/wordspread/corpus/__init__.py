"""Files -> documents -> sentences -> tokens. No model is involved."""
