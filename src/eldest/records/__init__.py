"""Reading records as people type them. `Match.record` writes them."""

from eldest.records.checking import check
from eldest.records.decoding import LARGEST
from eldest.records.faults import Fault, Penalty
from eldest.records.reader import examine, read_record

__all__ = ["LARGEST", "Fault", "Penalty", "check", "examine", "read_record"]
