"""Read steps, checks and the procedures that are made of them."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, get_args

from fordwright.core.errors import InputError
from fordwright.core.words import choose, quoted
from fordwright.rules.dice import FAILS, PASSES
from fordwright.rules.formulas import Formula, Scope, Sort, Template
from fordwright.rules.notation import ENDLESS, MOST_FACES, DiceSpec, TotalRange
from fordwright.rules.packs.parts import Part
from fordwright.rules.specs import MARKS, Mark, TraitSpec
from fordwright.rules.steps import (
    DESTROYED,
    MOST_REPEATS,
    Block,
    End,
    Finish,
    Measure,
    ProcedureStep,
    Repeat,
    Result,
    Roll,
    RollSpec,
    Say,
    Set,
    When,
)
from fordwright.serialization.scalars import parse_bool

MOST_STEPS = 5000
"""In all the packs, with every `do` written out."""
MOST_DEPTH = 24
MOST_WORK = 50_000
"""Steps that one turn can come to, with every repeat and every total of a roll."""

ENDS: tuple[End, ...] = get_args(End)

_TEST = ("at-most", "at-least", "passes-when")
_ACTIONS = {
    "check": ("for", "difficulty", "modifier", "pass", "fail"),
    "roll": ("for", *_TEST, "pass", "fail", "results", "otherwise", "then"),
    "repeat": ("until", "then"),
    "do": (),
    "then": (),
}
_ANY_STEP = ("when", "else", "rule", "mark", "say", "set", "destroy", "end")
_RESULT = ("range", "at-most", "at-least", "means", "then")
_ZERO, _NO, _YES = Formula.constant(0), Formula.constant(False), Formula.constant(True)


@dataclass
class Library:
    """What steps can call on, and how many have been read."""

    rule_ids: Collection[str]
    checks: Mapping[str, Part]
    procedures: Mapping[str, Part]
    steps_read: int = 0


@dataclass(frozen=True)
class StepReader:
    library: Library
    scope: Scope
    settable: Mapping[str, TraitSpec] = field(default_factory=dict)
    ends: tuple[End, ...] = ENDS
    rule: str = "C2"
    """What the log cites, until a step names another."""
    mark: Mark | None = None
    depth: int = 0
    names: set[str] = field(default_factory=set)
    """Those read so far by formulas that can affect a result."""
    work: list[int] = field(default_factory=list)

    def block(self, part: Part) -> Block:
        if self.depth > MOST_DEPTH:
            remedy = "See that no procedure does itself, and flatten the steps."
            raise part.error(f"Steps are nested more than {MOST_DEPTH} deep.", remedy)
        inner = replace(self, names=set(), depth=self.depth + 1)
        steps = tuple(step for item in part.items for step in inner._step(item))
        self.names.update(inner.names)
        return Block(steps, tuple(sorted(inner.names)))

    def formula(self, part: Part, sort: Sort) -> Formula:
        formula = part.read(lambda text: self.scope.formula(text, sort))
        self.names.update(formula.names)
        return formula

    def named_check(self, name: str, passed: ProcedureStep, failed: ProcedureStep) -> Roll:
        check = self.library.checks[name].only(("rule", "for", "roll", *_TEST))
        return self._citing(check)._test(check, passed, failed)

    def _citing(self, part: Part) -> "StepReader":
        reader = (
            replace(self, rule=part["rule"].choice(self.library.rule_ids), mark=None)
            if part["rule"]
            else self
        )
        return replace(reader, mark=part["mark"].choice(tuple(MARKS))) if part["mark"] else reader

    def _step(self, step: Part) -> list[ProcedureStep]:
        self.library.steps_read += 1
        if self.library.steps_read > MOST_STEPS:
            raise step.error(f"The packs come to more than {MOST_STEPS:,} steps.", "Use fewer.")
        self.work.append(1)
        step = replace(step, name="a step")
        action = next((key for key in _ACTIONS if key in step.entries), "")
        step.only((*_ANY_STEP, action, *_ACTIONS[action]) if action else (*_ANY_STEP, *_ACTIONS))
        reader = self._citing(step)
        steps = reader._effects(step)
        if action:
            steps.append(reader._action(action, step))
        if step["end"]:
            steps.append(Finish(reader._end(step["end"])))
        if not step["when"] and not step["else"]:
            return steps
        condition = self.formula(step.needed("when"), "condition")
        return [
            When(condition, steps[0] if len(steps) == 1 else Block(tuple(steps)), reader.block(step["else"]))
        ]

    def _end(self, part: Part) -> End:
        end = part.choice(ENDS)
        if end not in self.ends:
            remedy = (
                f"Use one of: {', '.join(self.ends)}." if self.ends else "Move it to the steps under “each”."
            )
            raise part.error(f"These steps can't end in {quoted(end)}.", remedy)
        return end

    def _effects(self, step: Part) -> list[ProcedureStep]:
        steps: list[ProcedureStep] = [self._set(part) for part in step["set"].entries.values()]
        if step["say"]:
            steps.append(Say(self.rule, step["say"].read(self.scope.template), self.mark))
        if step["destroy"].read_or(parse_bool, False):
            steps.append(Set(DESTROYED, _YES))
        return steps

    def _set(self, part: Part) -> Set:
        settable = [key for key in self.settable if key in self.scope.variables]
        with part.blamed():
            spec = self.settable[choose(part.name, settable, "trait of this kind")]
        sort = self.scope.variables[spec.key].sort
        if sort == "word":
            return Set(spec.key, Formula.constant(str(part.read(spec.read))))
        value = self.formula(part, sort)
        return Set(spec.key, Formula.applying(sort, lambda raw: _fitted(raw, spec), value))

    def _action(self, action: str, step: Part) -> ProcedureStep:
        if action == "check":
            return self._check(step)
        if action == "roll":
            return self._roll(step)
        if action == "repeat":
            return self._repeat(step)
        if action == "do":
            return self.block(
                self.library.procedures[step["do"].choice(self.library.procedures, "procedure")]
            )
        return self.block(step["then"])

    def _check(self, step: Part) -> Roll:
        given = {
            key: self.formula(step[key], "number") if step[key] else _ZERO
            for key in ("difficulty", "modifier")
        }
        name = step["check"].choice(self.library.checks)
        reader = replace(self, scope=self.scope.having(**given))
        roll = reader.named_check(name, self.block(step["pass"]), self.block(step["fail"]))
        purpose = step["for"].read_or(reader.scope.template, roll.throw.purpose)
        rule = roll.throw.rule if self.rule == StepReader.rule else self.rule
        return replace(roll, throw=replace(roll.throw, purpose=purpose, rule=rule, mark=self.mark))

    def _roll(self, step: Part) -> ProcedureStep:
        base = (*_ANY_STEP, "roll", "for")
        if step["results"]:
            step.only((*base, "results", "otherwise"))
            results = tuple(map(self._result, step["results"].items))
            return Roll(self._throw(step), results, Block(), step["otherwise"].text)
        if any(step[key] for key in (*_TEST, "pass", "fail")):
            step.only((*base, *_TEST, "pass", "fail"))
            return self._test(step, self.block(step["pass"]), self.block(step["fail"]))
        throw = self._throw(step.only((*base, "then")))
        then, work = self._looped(step["then"], "total")
        totals = MOST_FACES if throw.dice.names else len(throw.dice.of({}).totals)
        self._charge(step, work * (totals if "total" in then.names else 1))
        return Measure(throw, then)

    def _repeat(self, step: Part) -> Repeat:
        times = self.formula(step["repeat"], "number")
        until = self.formula(step["until"], "condition") if step["until"] else _NO
        then, work = self._looped(step.needed("then"), "count")
        self._charge(
            step, work * (MOST_REPEATS if times.names else max(0, min(math.ceil(times.of({})), MOST_REPEATS)))
        )
        return Repeat(times, until, then)

    def _looped(self, part: Part, name: str) -> tuple[Block, int]:
        """Steps that can read one more number, and the work of one pass through them."""
        scope = self.scope.having(**{name: Formula.variable(name, "number")})
        inner = replace(self, scope=scope, names=set(), work=[1])
        block = inner.block(part)
        self.names.update(inner.names - {name})
        return block, sum(inner.work)

    def _charge(self, step: Part, work: int) -> None:
        self.work.append(work)
        if sum(self.work) > MOST_WORK:
            raise step.error(
                "These steps have too many branches for exact odds.", "Nest fewer repeats and rolls."
            )

    def _throw(self, part: Part) -> RollSpec:
        roll = part.needed("roll")
        dice = self._literal(roll, DiceSpec, "dice")
        return RollSpec(
            self.rule, dice, part["for"].read_or(self.scope.template, Template(("the crossing",))), self.mark
        )

    def _literal(self, part: Part, notation: type[DiceSpec] | type[TotalRange], sort: Sort) -> Formula:
        """Dice or a range, written out or named by a formula."""
        try:
            return Formula.constant(notation.parse(part.text))
        except InputError as error:
            if "." not in part.text:
                raise part.error(error.cause, error.remedy) from None
            return self.formula(part, sort)

    def _test(self, part: Part, passed: ProcedureStep, failed: ProcedureStep) -> Roll:
        span = self._span(part, ("at-most", "at-least"))
        if part["passes-when"]:
            sure = self.formula(part["passes-when"], "condition")
            span = Formula.applying(
                "range", lambda holds, span: TotalRange(-ENDLESS, ENDLESS) if holds else span, sure, span
            )
        return Roll(self._throw(part), (Result(span, PASSES, passed),), failed, FAILS)

    def _result(self, part: Part) -> Result:
        part = replace(part, name="a result").only(_RESULT)
        span = self._span(part, ("range", "at-most", "at-least"))
        return Result(span, part.needed("means").text, self.block(part["then"]))

    def _span(self, part: Part, keys: tuple[str, ...]) -> Formula:
        given = [key for key in keys if part[key]]
        if len(given) != 1:
            listed = ", ".join(key.replace("-", "_") for key in keys)
            raise part.error(
                "This roll must say which totals count, and only once.", f"Give it one of: {listed}."
            )
        if given == ["range"]:
            return self._literal(part["range"], TotalRange, "range")
        return Formula.applying(
            "range", _at_most if given == ["at-most"] else _at_least, self.formula(part[given[0]], "number")
        )


def _at_most(target: Fraction) -> TotalRange:
    return TotalRange(-ENDLESS, math.floor(target))


def _at_least(target: Fraction) -> TotalRange:
    return TotalRange(math.ceil(target), ENDLESS)


def _fitted(value: Any, spec: TraitSpec) -> Any:
    """A trait stays within its type and bounds, whatever a step sets it to."""
    if spec.type == "flag":
        return bool(value)
    if spec.type == "whole":
        return max(math.ceil(spec.low), min(math.floor(value), math.floor(spec.high)))
    return Fraction(f"{float(max(spec.low, min(value, spec.high))):.6f}")
