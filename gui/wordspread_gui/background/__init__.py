"""Do slow work in threads and processes, so that the window keeps moving.

Helpers run at the lowest priority, so a run takes only the processor time that other programs
leave. A process keeps one language, which is why a change of language needs a restart, and why the
report is written by a helper of its own.
"""
