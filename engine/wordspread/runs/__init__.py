"""Find, plan, measure and save runs.

`next_step` decides whether to start, resume, copy or deepen a run. A `Plan` says which uses it
wants and keeps. If other runs have them all, no model is loaded. The `Route` parts each stretch
into uses to encode and uses to reuse, and a reused vector is listed again but never copied. `local`
and `remote` measure the stretches, here or on Dask's workers. Several layers travel side by side as
one wide sum, and are parted when they are saved.

Tallies are taken in order, so a run's state is one position. One transaction adds the sums and the
kept uses, and moves that position. A lock file admits one writer, and the transaction also checks
the old position, in case a network drive ignores the lock.
"""
