"""Words as data. Whatever is said to a person is a `Message` until the edge, where a Fluent catalogue words it."""

from eldest.messages.catalogues import ENGLISH, LANGUAGES, PSEUDO, page_catalogue
from eldest.messages.message import Argument, Listing, Message, Text, render, said, sentences

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "PSEUDO",
    "Argument",
    "Listing",
    "Message",
    "Text",
    "page_catalogue",
    "render",
    "said",
    "sentences",
]
