"""Read steps, checks and the procedures that are made of them."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Literal, get_args

from fordwright.core.errors import InputError
from fordwright.core.words import choose, fold, quoted
from fordwright.model.party import LEVEL
from fordwright.rules import effects
from fordwright.rules.dice import FAILS, PASSES
from fordwright.rules.effects import AddRations, ChangeLevel, Draw, ForMembers, Spend
from fordwright.rules.formulas import Formula, Scope, Sort, Template
from fordwright.rules.journey_specs import ConditionSpec
from fordwright.rules.notation import ENDLESS, MOST_FACES, DiceSpec, TotalRange
from fordwright.rules.packs.parts import Part
from fordwright.rules.packs.traits import traveller_kinds, traveller_scope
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
    "each": ("rollers",),
    "best": ("rollers", "then"),
    "then": (),
}
_ON_THE_PARTY = ("table", "encounter", "spend", "rations", "give", "take-off", "suggest", "lost", "halt")
_ANY_STEP = ("when", "else", "rule", "mark", "secret", "say", "set", "destroy", *_ON_THE_PARTY, "end")
_ONLY_AT_EVENTS = ("each", "best", "encounter", "lost", "halt")
_ONLY_AT_CROSSINGS = ("destroy", "suggest", "end")
_RESULT = ("range", "at-most", "at-least", "means", "then")
_ZERO, _NO, _YES = Formula.constant(0), Formula.constant(False), Formula.constant(True)


@dataclass
class Library:
    """The checks and procedures that steps can call, and a count of the steps read so far."""

    rule_ids: Collection[str]
    checks: Mapping[str, Part]
    procedures: Mapping[str, Part]
    attributes: Mapping[str, TraitSpec]
    conditions: Mapping[str, ConditionSpec]
    steps_read: int = 0
    procedures_called: set[str] = field(default_factory=set)
    tables_called: set[str] = field(default_factory=set)

    @property
    def personal(self) -> frozenset[str]:
        """The keys that belong to a traveller."""
        return frozenset((*self.attributes, *(LEVEL + key for key in self.conditions)))


@dataclass(frozen=True)
class StepReader:
    library: Library
    scope: Scope
    settable: Mapping[str, TraitSpec] = field(default_factory=dict)
    ends: tuple[End, ...] = ENDS
    rule: str = "C2"
    """What the log cites, until a step names another."""
    mark: Mark | None = None
    secret: bool = False
    subject: Literal["crossing", "party"] = "crossing"
    """Whether these are the steps of a crossing or of an event."""
    purpose: str = "the crossing"
    """What a roll is for, unless it says."""
    writes: set[str] = field(default_factory=set)
    """The keys that the steps read so far can change."""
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
        if part["secret"]:
            reader = replace(reader, secret=part["secret"].read(parse_bool))
        return replace(reader, mark=part["mark"].choice(tuple(MARKS))) if part["mark"] else reader

    def _step(self, step: Part) -> list[ProcedureStep]:
        self.library.steps_read += 1
        if self.library.steps_read > MOST_STEPS:
            raise step.error(f"The packs come to more than {MOST_STEPS:,} steps.", "Use fewer.")
        self.work.append(1)
        step = replace(step, name="a step")
        action = next((key for key in _ACTIONS if key in step.entries), "")
        step.only((*_ANY_STEP, action, *_ACTIONS[action]) if action else (*_ANY_STEP, *_ACTIONS))
        self._refuse_misplaced(step)
        reader = self._citing(step)
        steps = [*reader._effects(step), *reader._on_the_party(step)]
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

    def _refuse_misplaced(self, step: Part) -> None:
        at_event = self.subject == "party"
        for key in filter(step.entries.__contains__, _ONLY_AT_CROSSINGS if at_event else _ONLY_AT_EVENTS):
            home = "a kind of crossing" if at_event else "an event"
            raise step[key].error(
                f"{quoted(step[key].name)} can't be used here.", f"It is for the steps of {home}."
            )
        if self._is_personal and (inner := step["each"] or step["best"]):
            raise inner.error("These steps are already taken by one traveller.", "Move this one out of them.")

    @property
    def _is_personal(self) -> bool:
        return "kind" in self.scope.variables

    def _on_the_party(self, step: Part) -> list[ProcedureStep]:
        steps: list[ProcedureStep] = []
        if step["table"]:
            self.library.tables_called.add(fold(step["table"].text))
            steps.append(Draw(self.rule, fold(step["table"].text), self.secret))
        if step["encounter"].read_or(parse_bool, False):
            self.writes.add(effects.ENCOUNTER)
            steps.append(Draw(self.rule, "", secret=True))
        if step["spend"]:
            steps.append(Spend(self.formula(step["spend"], "number")))
        if step["rations"]:
            self.writes.add(effects.RATIONS)
            steps.append(AddRations(self.formula(step["rations"], "number")))
        steps += [self._level(part, 1) for part in step["give"].items]
        steps += [self._level(part, -1) for part in step["take-off"].items]
        if step["suggest"]:
            suggested = step["suggest"].choice(self.library.conditions, "condition")
            steps.append(Set(effects.SUGGESTED, Formula.constant(suggested)))
        if step["lost"]:
            steps.append(Set(effects.LOST, Formula.constant(step["lost"].read(parse_bool))))
        if step["halt"].read_or(parse_bool, False):
            steps.append(Set(effects.HALT, _YES))
        return steps

    def _level(self, part: Part, by: int) -> ProcedureStep:
        """Read a step that gives or removes a condition.

        At an event, outside `each`, it is for every person.
        """
        spec = self.library.conditions[part.choice(self.library.conditions, "condition")]
        self.writes.update((LEVEL + spec.id, LEVEL + spec.becomes, *spec.attributes))
        change = ChangeLevel(spec.id, by, spec.most)
        if self._is_personal:
            return change
        if self.subject == "crossing":
            raise part.error(
                "These steps are not one traveller's.", "Move it to steps that each traveller takes."
            )
        return ForMembers(("person",), Block((change,)), self.library.personal)

    def _for_members(self, step: Part) -> ForMembers:
        attributes = self.library.attributes
        own = replace(
            self, scope=traveller_scope(self.scope, attributes), settable={**self.settable, **attributes}
        )
        score = own.formula(step["best"], "number") if step["best"] else None
        then = own.block(step.needed("then") if score else step["each"])
        return ForMembers(traveller_kinds(step["rollers"]) or ("person",), then, self.library.personal, score)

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
            steps.append(Say(self.rule, step["say"].read(self.scope.template), self.mark, self.secret))
        if step["destroy"].read_or(parse_bool, False):
            steps.append(Set(DESTROYED, _YES))
        return steps

    def _set(self, part: Part) -> Set:
        settable = [key for key in self.settable if key in self.scope.variables]
        what = "trait of this kind" if self.subject == "crossing" else "counter or attribute here"
        with part.blamed():
            spec = self.settable[choose(part.name, settable, what)]
        self.writes.add(spec.key)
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
            name = step["do"].choice(self.library.procedures, "procedure")
            self.library.procedures_called.add(name)
            return self.block(self.library.procedures[name])
        if action in ("each", "best"):
            return self._for_members(step)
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
        purpose = part["for"].read_or(self.scope.template, Template((self.purpose,)))
        return RollSpec(self.rule, dice, purpose, self.mark, self.secret)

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
    """Round and clamp a value to a trait's type and bounds."""
    if spec.type == "flag":
        return bool(value)
    if spec.type == "whole":
        return max(math.ceil(spec.low), min(math.floor(value), math.floor(spec.high)))
    return Fraction(f"{float(max(spec.low, min(value, spec.high))):.6f}")
