"""Documents in memory: changed one at a time, stored before anyone hears, and pushed to those who follow."""
