"""Makes the bots' weights. It needs PyTorch and SciPy, and is not in the wheel."""
