"""Formulas: the arithmetic and conditions in a pack.

Python's parser reads their grammar, but nothing is executed: each of a few allowed forms becomes a small
function of the values in play, and anything else is refused.
"""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from fordwright.core.errors import InputError
from fordwright.core.words import choose, fold, quoted, suggestion
from fordwright.model.party import LEVEL
from fordwright.rules.notation import DiceSpec, TotalRange

Sort: TypeAlias = Literal["number", "condition", "word", "dice", "range"]
NumberValue: TypeAlias = int | Fraction | DiceSpec | TotalRange | str
Values: TypeAlias = Mapping[str, Any]

LONGEST_FORMULA = 300

_SIGNS = str.maketrans(
    {
        "−": "-",
        "–": "-",
        "×": "*",
        "÷": "/",
        "≤": "<=",
        "≥": ">=",
        "≠": "!=",
        "“": '"',
        "”": '"',
        "‘": "'",
        "’": "'",
    }
)
_TRUTHS = {"true": True, "yes": True, "always": True, "false": False, "no": False, "never": False}
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda top, bottom: Fraction(top, bottom) if bottom else 0,
    ast.Mod: lambda top, bottom: top % bottom if bottom else 0,
}
_ORDER: dict[type, Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS: dict[str, tuple[tuple[Sort, ...], Callable[..., Any]]] = {
    "min": (("number", "number"), min),
    "max": (("number", "number"), max),
    "ceil": (("number",), math.ceil),
    "floor": (("number",), math.floor),
    "abs": (("number",), abs),
    "lowest": (("dice",), operator.attrgetter("low")),
    "highest": (("dice",), operator.attrgetter("high")),
}
_UNSET: dict[Sort, Any] = {"number": 0, "condition": False, "word": ""}


@dataclass(frozen=True, slots=True, eq=False)
class Formula:
    sort: Sort
    of: Callable[[Values], Any]
    names: frozenset[str] = frozenset()
    """The values that it reads."""
    choices: tuple[str, ...] = ()
    """All that a word can be, where that is known."""

    @classmethod
    def constant(cls, value: NumberValue) -> "Formula":
        sorts: dict[type, Sort] = {bool: "condition", str: "word", DiceSpec: "dice", TotalRange: "range"}
        return cls(sorts.get(type(value), "number"), lambda _: value)

    @classmethod
    def variable(cls, name: str, sort: Sort, choices: tuple[str, ...] = ()) -> "Formula":
        unset = _UNSET[sort]
        return cls(sort, lambda values: values[name] or unset, frozenset({name}), choices)

    @classmethod
    def applying(cls, sort: Sort, function: Callable[..., Any], *parts: "Formula") -> "Formula":
        names = names_in(parts)
        if len(parts) == 2:  # The usual case, and odds evaluate it thousands of times.
            left, right = parts[0].of, parts[1].of
            return cls(sort, lambda values: function(left(values), right(values)), names)
        return cls(sort, lambda values: function(*[part.of(values) for part in parts]), names)


def names_in(formulas: Iterable[Formula | None]) -> frozenset[str]:
    return frozenset(name for formula in formulas if formula for name in formula.names)


@dataclass(frozen=True, slots=True)
class Template:
    """Text with formulas in braces, which are replaced by their values."""

    parts: tuple[str | Formula, ...] = ()

    def fill(self, values: Values) -> str:
        return "".join(part if isinstance(part, str) else shown(part.of(values)) for part in self.parts)


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction) and value.denominator != 1:
        decimal = f"{value.numerator * 1000 / value.denominator / 1000:.12g}" if abs(value) < 1e12 else "0"
        return decimal if Fraction(decimal) == value else str(value)
    return str(value)


@dataclass(frozen=True)
class Scope:
    """What the formulas in one part of a pack can name."""

    variables: Mapping[str, Formula]
    numbers: Mapping[str, NumberValue]
    conditions: tuple[str, ...] = ()
    """The ids that `has` and `level` take."""
    built_in: Mapping[str, Formula] = field(default_factory=dict)
    """Names such as `hour`. They give way to a pack's own traits and words, which may be older."""

    def knowing(self, built_in: Mapping[str, Formula]) -> "Scope":
        return replace(self, built_in={**self.built_in, **built_in})

    def level_of(self, condition: str) -> Formula:
        return Formula.variable(LEVEL + choose(condition, self.conditions, "condition"), "number")

    def having(self, **variables: Formula) -> "Scope":
        return replace(self, variables={**self.variables, **variables})

    def formula(self, text: str, sort: Sort | None = None) -> Formula:
        return self._as(_parsed(text), sort)

    def template(self, text: str) -> Template:
        pieces = re.split(r"\{([^{}]*)\}", " ".join(text.split()))
        return Template(tuple(self.formula(piece) if odd % 2 else piece for odd, piece in enumerate(pieces)))

    def _as(self, node: ast.expr, sort: Sort | None) -> Formula:
        formula = self._compiled(node)
        if sort and formula.sort != sort:
            raise InputError(
                f"{quoted(ast.unparse(node))} is {_a(formula.sort)}, but {_a(sort)} is needed here.",
                "Compare it with something." if sort == "condition" else f"Put {_a(sort)} in its place.",
            )
        return formula

    def _compiled(self, node: ast.expr) -> Formula:
        match node:
            case ast.Constant() | ast.Name() | ast.Attribute() | ast.Subscript():
                return self._term(node)
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                sides = self._as(left, "number"), self._as(right, "number")
                return Formula.applying("number", _ARITHMETIC[type(sign)], *sides)
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                function = operator.neg if isinstance(sign, ast.USub) else operator.pos
                return Formula.applying("number", function, self._as(operand, "number"))
            case ast.UnaryOp(ast.Not(), operand):
                return Formula.applying("condition", operator.not_, self._as(operand, "condition"))
            case ast.BoolOp(word, operands):
                join = all if isinstance(word, ast.And) else any
                parts = [self._as(operand, "condition") for operand in operands]
                return Formula.applying("condition", lambda *truths: join(truths), *parts)
            case ast.Compare(left, [sign], [right]):
                return self._comparison(left, sign, right)
            case ast.IfExp(test, body, otherwise):
                first = self._compiled(body)
                parts = [self._as(test, "condition"), first, self._as(otherwise, first.sort)]
                return Formula.applying(first.sort, lambda holds, this, that: this if holds else that, *parts)
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name.lower(), arguments)
        raise _not_allowed(node)

    def _term(self, node: ast.expr) -> Formula:
        match node:
            case ast.Constant(int(value)):
                return Formula.constant(value)
            case ast.Constant(float(value)) if abs(value) < 1e12:
                return Formula.constant(Fraction(f"{value:.9f}"))
            case ast.Constant(str(value)):
                return Formula.constant(fold(value))
            case ast.Name(name) if name.lower() in _TRUTHS:
                return Formula.constant(_TRUTHS[name.lower()])
            case ast.Name(name):
                known = {**self.built_in, **self.variables}
                return known[choose(name, known, "name here")]
            case ast.Attribute(ast.Name(rule), name):
                path = f"{rule.upper()}.{name.lower()}"
                if path not in self.numbers:
                    raise InputError(
                        f"No rule has the number {quoted(path)}.", suggestion(path, self.numbers)
                    )
                return Formula.constant(self.numbers[path])
            case ast.Subscript(ast.Attribute(ast.Name(rule), name), key):
                return self._row(f"{rule.upper()}.{name.lower()}.", self._as(key, "word"))
        raise _not_allowed(node)

    def _row(self, prefix: str, key: Formula) -> Formula:
        rows = {
            path.removeprefix(prefix): value
            for path, value in self.numbers.items()
            if path.startswith(prefix)
        }
        if not rows or not all(isinstance(value, int | Fraction) for value in rows.values()):
            raise InputError(f"{quoted(prefix[:-1])} is not a table of numbers.", "Check its name.")
        return Formula.applying("number", lambda word: rows.get(word, 0), key)

    def _comparison(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Formula:
        if type(sign) in _ORDER:
            sides = self._as(left, "number"), self._as(right, "number")
            return Formula.applying("condition", _ORDER[type(sign)], *sides)
        subject = self._compiled(left)
        wanted = not isinstance(sign, ast.NotEq | ast.IsNot | ast.NotIn)
        listed = right.elts if isinstance(right, ast.List | ast.Tuple) else [right]
        options = [self._option(subject, option) for option in listed]
        return Formula.applying("condition", lambda it, *these: (it in these) == wanted, subject, *options)

    def _option(self, subject: Formula, node: ast.expr) -> Formula:
        """Compile what a word is compared with, where a bare name such as well-kept is a word too."""
        text = ast.unparse(node).strip("'\"")
        named = isinstance(node, ast.Attribute) or (text in self.variables and text not in subject.choices)
        if subject.sort != "word" or (named and not isinstance(node, ast.Constant)):
            return self._as(node, subject.sort)
        return Formula.constant(choose(text, subject.choices, "choice") if subject.choices else fold(text))

    def _call(self, name: str, arguments: list[ast.expr]) -> Formula:
        name = choose(name, [*_FUNCTIONS, "known", "has", "level"], "function")
        if name in ("has", "level"):
            if len(arguments) != 1:
                raise InputError(f"{name} takes the name of one condition.", f"Write it like {name}(hurt).")
            level = self.level_of(ast.unparse(arguments[0]).strip("'\""))
            return level if name == "level" else Formula.applying("condition", bool, level)
        if name == "known":
            if len(arguments) != 1 or not isinstance(arguments[0], ast.Name):
                raise InputError("known takes the name of one trait.", "Write it like known(rotten).")
            names = self._term(arguments[0]).names
            return Formula("condition", lambda values: all(values[key] is not None for key in names), names)
        sorts, function = _FUNCTIONS[name]
        if len(arguments) != len(sorts):
            raise InputError(f"{name} has the wrong number of values.", f"Give it {len(sorts)}.")
        return Formula.applying("number", function, *map(self._as, arguments, sorts))


def _parsed(text: str) -> ast.expr:
    if len(text) > LONGEST_FORMULA:
        raise InputError(f"A formula can't be longer than {LONGEST_FORMULA} characters.", "Shorten it.")
    tidied = re.sub(r"(?<![<>=!])=(?!=)", "==", " ".join(text.translate(_SIGNS).split()))
    try:
        with warnings.catch_warnings(action="error"):
            tree = ast.parse(tidied, mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        remedy = "Write one like “reflexes + 2” or “season == spring”."
        raise InputError(f"{quoted(text)} is not a formula.", remedy) from None
    if sum(isinstance(node, ast.expr) for node in ast.walk(tree)) > LONGEST_FORMULA // 5:
        raise InputError(f"{quoted(text)} has too many parts.", "Shorten it.")
    return tree


def _a(sort: Sort) -> str:
    return "a roll of dice" if sort == "dice" else f"a {sort}"


def _not_allowed(node: ast.expr) -> InputError:
    remedy = "Use numbers, names, + - * / %, one comparison at a time, and, or, not, and if with else."
    return InputError(f"A formula can't contain {quoted(ast.unparse(node))}.", remedy)
