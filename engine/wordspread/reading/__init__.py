"""Turn users' files into sentences, and read their lists and tables.

`survey` lists the files, through archives, and finds the language and each file's format. A reader
in `formats` is a generator from an `Input` to the starts of documents, passages of text, and
sentences of tokens. `sentences.Cutter` turns passages into sentences. PDF, Word and Excel files are
unpacked in another process, within `limits`.

To add a format, write its reader, list it in `formats` and in `core.settings.Format`, teach
`formats.recognition` its sign, and give it a writer in tests/writers.py. The common tests and the
benchmark then cover it.

XML goes through expat and not lxml, so that the limits on entities are ours.
"""
