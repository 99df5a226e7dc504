"""A formula in x. Python's parser reads it, and nothing in it is ever executed."""

import ast
import math
import unicodedata
import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from labreport.errors import suggestion

CONSTANTS = {"pi": (math.pi, r"\pi"), "e": (math.e, "e")}
# By the name that is typed: NumPy's name, and the TeX.
FUNCTIONS = {
    **{name: (name, rf"\{name}\left(#\right)") for name in ("sin", "cos", "tan", "exp")},
    **{name: (name, rf"\{name}\left(#\right)") for name in ("sinh", "cosh", "tanh")},
    **dict.fromkeys(("ln", "log"), ("log", r"\ln\left(#\right)")),
    **dict.fromkeys(("atan", "arctan"), ("arctan", r"\arctan\left(#\right)")),
    "sqrt": ("sqrt", r"\sqrt{#}"),
    "abs": ("abs", r"\left\lvert #\right\rvert"),
    "sign": ("sign", r"\operatorname{sign}\left(#\right)"),
}
OPERATORS = {
    ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide", ast.Pow: "power",
    ast.USub: "negative", ast.UAdd: "positive",
}  # fmt: skip
TYPED_AS = {"^": "**", "²": "**2", "³": "**3", "π": "pi", "−": "-", "×": "*", "·": "*"}
LARGEST = 1e300
SUM, PRODUCT, POWER, ATOM = range(4)


@dataclass(frozen=True)
class Formula:
    text: str

    @cached_property
    def _tree(self) -> ast.expr:
        plain = unicodedata.normalize("NFKC", self.text.translate(str.maketrans(TYPED_AS)))
        with warnings.catch_warnings(action="ignore"):  # about what is refused anyway
            return ast.parse(plain.strip().lower(), mode="eval").body

    def fault(self) -> str:
        """What keeps it from being a formula, or ""."""
        try:
            self.tex()
        except (SyntaxError, RecursionError):
            return "Write each product with *, as in 25*x^2, and close each bracket"
        except ValueError as error:
            return str(error).rstrip(".")
        return ""

    def tex(self) -> str:
        return _tex(self._tree)

    def __call__(self, x: Any) -> Any:
        import numpy as np  # only now, since settings are read without it

        def value(node: ast.expr) -> Any:
            match node:
                case ast.BinOp(left, op, right):
                    return getattr(np, OPERATORS[type(op)])(value(left), value(right))
                case ast.UnaryOp(sign, operand):
                    return getattr(np, OPERATORS[type(sign)])(value(operand))
                case ast.Call(ast.Name(name), [argument]):
                    return getattr(np, FUNCTIONS[name][0])(value(argument))
                case ast.Name(name):
                    return x if name == "x" else CONSTANTS[name][0]
            return float(ast.literal_eval(node))

        with np.errstate(all="ignore"):
            return value(self._tree) + 0 * x


def _tex(node: ast.expr, within: int = SUM) -> str:
    """In brackets, if it binds less tightly than what it stands within."""
    binds = ATOM
    match node:
        case ast.Constant(int(number) | float(number)) if number < LARGEST:
            digits, _, power = repr(number).removesuffix(".0").partition("e")
            text, binds = (
                (rf"{digits} \times 10^{{{int(power)}}}", PRODUCT) if power else (digits, ATOM)
            )
        case ast.Name(name) if name == "x" or name in CONSTANTS:
            text = CONSTANTS.get(name, (0, "x"))[1]
        case ast.Call(ast.Name(name), [argument], []) if name in FUNCTIONS:
            text, binds = FUNCTIONS[name][1].replace("#", _tex(argument)), POWER
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            text, binds = "-" * isinstance(sign, ast.USub) + _tex(operand, PRODUCT), SUM
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
            text, binds = (
                f"{_tex(left)} {'-+'[isinstance(op, ast.Add)]} {_tex(right, PRODUCT)}",
                SUM,
            )
        case ast.BinOp(left, ast.Mult(), right):
            second = _tex(right, PRODUCT)
            joint = r" \cdot " if second[0].isdigit() or second.startswith(r"\frac") else " "
            first = _tex(left, SUM if isinstance(left, ast.UnaryOp) else PRODUCT)
            text, binds = first + joint + second, SUM if first.startswith("-") else PRODUCT
        case ast.BinOp(left, ast.Div(), right):
            text, binds = rf"\frac{{{_tex(left)}}}{{{_tex(right)}}}", POWER
        case ast.BinOp(left, ast.Pow(), right):
            text, binds = f"{_tex(left, ATOM)}^{{{_tex(right)}}}", POWER
        case ast.Name(name) | ast.Call(ast.Name(name)) if name not in {"x", *CONSTANTS, *FUNCTIONS}:
            raise ValueError(
                f"'{name}' is unknown. {suggestion(name, ['x', *CONSTANTS, *FUNCTIONS])}"
            )
        case _:
            raise ValueError(
                "Use only numbers, x, + - * / ^ and functions of one value, as in sin(x)"
            )
    return text if binds >= within else rf"\left({text}\right)"
