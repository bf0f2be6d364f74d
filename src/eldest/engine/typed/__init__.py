"""Cards and moves as people type them, in every language of the catalogues."""
