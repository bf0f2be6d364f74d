"""Makes the pseudo-locale from the English."""

import string

from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor

_ACCENTED = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
# These are read by the program or by other messages, and never shown.
_UNSHOWN = ("gender", "typed", "letter")


class _Accenting(Visitor):
    def visit_TextElement(self, node: ast.TextElement) -> None:
        node.value = node.value.translate(_ACCENTED)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        if node.id.name not in _UNSHOWN:
            self.generic_visit(node)


def accented(source: str) -> str:
    resource = FluentParser(with_spans=False).parse(source)
    _Accenting().visit(resource)
    return FluentSerializer().serialize(resource)
