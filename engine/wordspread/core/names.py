"""Names for corpora and runs, and sizes, as people read them."""

from collections.abc import Collection, Sequence

MAX_NAME = 200


def describe_bytes(size: int) -> str:
    if size >= 995_000_000:
        return f"{size / 1e9:,.1f} GB"
    return f"{size / 1e6:.0f} MB" if size >= 10_000_000 else f"{size / 1e6:.1f} MB"


def distinctive(names: Sequence[str]) -> list[str]:
    """Return runs' names without the parts that they all have, as long as each keeps one."""
    parts = [name.split(", ") for name in names]
    common = set.intersection(*map(set, parts)) if parts else set()
    for keep in ([], [part for part in (parts[0] if parts else ()) if part in common][:1]):
        short = [", ".join(p for p in own if p not in common or p in keep) for own in parts]
        if all(short) and len(set(short)) == len(names):
            return short
    return list(names)


def unused_name(wanted: str, taken: Collection[str]) -> str:
    numbered = (f"{wanted} ({number})" for number in range(2, len(taken) + 2))
    return wanted if wanted not in taken else next(name for name in numbered if name not in taken)
