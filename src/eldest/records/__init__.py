"""Reading records. `Match.record` writes them."""

from eldest.records.reader import read_record

__all__ = ["read_record"]
