"""The measurements behind loadtest/compare and loadtest/measure."""
