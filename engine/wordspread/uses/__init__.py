"""One word at a time: its concordance, the vectors of its uses, and their clusters.

The index holds each token's place, at about 4 bytes a token, so counting, paging, sampling and
phrases read no sentence. A `Concordance` is only arrays of places, and reads the lines that are
asked for. It finds forms through the same `Lexicon` that counts them, so its length is the
frequency. A map's vectors come from the kept uses, and the model reads only the missing ones.
"""
