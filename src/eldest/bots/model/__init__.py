"""The one model: what it sees of a position, its network, and the policy that they make. It knows no game."""
