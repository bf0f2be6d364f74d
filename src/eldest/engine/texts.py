"""How a game or an option keeps its words: as one message, with others whose ids follow from it."""

from eldest.messages import Message, Text


class English:
    """A dataclass's field that is given a `Text`, and reads as its English. The text itself is in `vars()`."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> str:
        return "" if instance is None else str(vars(instance)[self._name])

    def __set__(self, instance: object, text: Text) -> None:
        vars(instance)[self._name] = text


def beside(text: Text, ending: str, otherwise: str) -> Text:
    """The message whose id is this one's with an ending. A game from another package has plain texts instead."""
    return Message(f"{text.id}-{slug(ending)}") if isinstance(text, Message) else otherwise


def slug(words: str) -> str:
    return "-".join("".join(letter if letter.isalnum() else " " for letter in words.lower()).split())
