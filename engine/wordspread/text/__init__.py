"""Find the sentences, tokens, words and lemmas of text, in each language."""
