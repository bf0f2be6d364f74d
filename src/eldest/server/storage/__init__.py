"""Keeps documents, such as tables and score sheets, each as a header and a numbered list of entries."""
