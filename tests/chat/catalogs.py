"""The catalogs as syntax trees, and every way in which a message can come out."""

from functools import cache
from itertools import product

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from mysterium_service.chat.catalog import LOCALES


@cache
def entries(language):
    files = sorted(LOCALES.glob(f"{language}.*"))
    return [entry for path in files for entry in FluentParser().parse(path.read_text("utf-8")).body]


@cache
def messages(language):
    return {e.id.name: e.value for e in entries(language) if isinstance(e, ast.Message)}


def find(sort, pattern):
    found = []

    class Finder(Visitor):
        def generic_visit(self, node):
            if isinstance(node, sort):
                found.append(node)
            super().generic_visit(node)

    Finder().visit(pattern)
    return found


def variables(pattern):
    return {reference.id.name for reference in find(ast.VariableReference, pattern)}


def keys(select):
    """A number for an exact match, else a name."""
    return {
        int(variant.key.value) if isinstance(variant.key, ast.NumberLiteral) else variant.key.name
        for variant in select.variants
    }


def choices(pattern):
    """For each variable that chooses a variant, the keys that it has."""
    found = {}
    for select in find(ast.SelectExpression, pattern):
        found.setdefault(select.selector.id.name, set()).update(keys(select))
    return found


def wordings(pattern, fill):
    """The text of every variant, with `fill(name)` for each variable."""

    def ways(element):
        if isinstance(element, ast.TextElement):
            return [element.value]
        inner = element.expression
        if isinstance(inner, ast.SelectExpression):
            return [text for variant in inner.variants for text in wordings(variant.value, fill)]
        return [inner.value if isinstance(inner, ast.StringLiteral) else fill(inner.id.name)]

    return ["".join(parts) for parts in product(*map(ways, pattern.elements))]
