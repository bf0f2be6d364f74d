"""The phases that games share. A family adds those that are its own."""
