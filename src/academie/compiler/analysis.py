"""What can be known of a value without running it, and the small rewritings that this allows."""

from collections.abc import Iterable, Iterator

from academie.compiler import ir
from academie.compiler.ir import FALSE, STATE, TRUE, Value
from academie.language import primitives
from academie.language.primitives import Primitive
from academie.language.types import MAY_BE_UNSET, TRUTH

# These give nothing unset, and a list that they give has an order, whatever they are given.
_SOUND = frozenset(
    (
        *(primitives.PLAYERS, primitives.SEAT, primitives.AFTER, primitives.BEFORE),
        *(primitives.FROM, primitives.FOLLOWING, primitives.FULL_PACK, primitives.SUITS),
        *(primitives.KINDS, primitives.SUIT, primitives.RUN, primitives.RANGE),
        *(primitives.RANKS, primitives.NAMED_RANK, primitives.CARD_OF, primitives.ENDS),
        *(primitives.SQUARES, primitives.ROWS, primitives.COLUMNS),
    )
)


def operands_of(value: Value) -> tuple[Value, ...]:
    match value:
        case ir.Constant() | ir.Local():
            return ()
        case ir.Apply():
            return (STATE, *value.operands) if value.primitive.reads_state else value.operands
        case ir.Invoke():
            return value.operands
        case ir.Load():
            return STATE, value.address
        case ir.Address():
            return (value.owner,) if value.owner else ()
        case ir.Required() | ir.Within() | ir.Once():
            return (value.value,)
        case ir.Either():
            return value.test, value.then, value.otherwise
        case ir.Share():
            return value.value, value.body
    sources = (source for _, source in value.loops)
    return *sources, value.test, value.result, value.like or ir.NONE


def parts_in(value: Value) -> Iterator[Value]:
    pending = [value]
    while pending:
        yield (part := pending.pop())
        pending += operands_of(part)


def free_locals(value: Value) -> list[ir.Local]:
    used, bound = {}, set()
    for part in parts_in(value):
        if isinstance(part, ir.Local):
            used[part.name] = part
        elif isinstance(part, ir.Share):
            bound.add(part.local.name)
        elif isinstance(part, ir.Collect):
            bound.update(local.name for local, _ in part.loops)
    return [local for name, local in used.items() if name not in bound]


def cannot_stop(value: Value) -> bool:
    """Whether it may be evaluated early, late or never, with no difference but in time."""
    return not any(
        isinstance(part, ir.Invoke | ir.Required)
        or (isinstance(part, ir.Apply) and part.primitive.can_stop)
        for part in parts_in(value)
    )


def is_fixed(value: Value) -> bool:
    """Whether it is cheap to repeat, and no step can change it."""
    if isinstance(value, ir.Address):
        return not value.owner or is_fixed(value.owner)
    if isinstance(value, ir.Apply) and value.primitive is primitives.POCKET:
        return is_fixed(value.operands[0])
    return isinstance(value, ir.Constant | ir.Local)


def is_lookup(value: Value) -> bool:
    """Whether it is cheap to repeat within one expression."""
    return is_fixed(value.address if isinstance(value, ir.Load) else value)


def is_certain(value: Value) -> bool:
    """Whether neither it nor anything in it can be unset."""
    if value.type.innermost not in MAY_BE_UNSET:
        return True
    match value:
        case ir.Local() | ir.Load():
            return value.certain
        case ir.Apply(primitive=primitives.PLUS):
            return all(map(is_certain, value.operands))
        case ir.Apply():
            return value.primitive in _SOUND
        case ir.Within():
            return is_certain(value.value)
        case ir.Either():
            return is_certain(value.then) and is_certain(value.otherwise)
        case ir.Collect():
            return is_certain(value.result)
    return isinstance(value, ir.Constant | ir.Required)


def has_order(value: Value) -> bool:
    """Whether the list is sure not to come from a face-down pile."""
    match value:
        case ir.Apply():
            return value.primitive in _SOUND or value.primitive in (
                primitives.LIST,
                primitives.PLUS,
            )
        case ir.Within():
            return has_order(value.value)
        case ir.Either():
            return has_order(value.then) and has_order(value.otherwise)
        case ir.Collect():
            return value.like is ir.NO_ITEMS
    return isinstance(value, ir.Constant) or (isinstance(value, ir.Load) and value.certain)


def required(value: Value) -> Value:
    return value if is_certain(value) else ir.Required(value.type, value)


def _joined(joining: Primitive, tests: Iterable[Value], idle: Value, decisive: Value) -> Value:
    kept = []
    for test in tests:
        if test != idle:
            kept.append(test)
        if test == decisive:
            break
    return ir.Apply(TRUTH, joining, tuple(kept)) if len(kept) > 1 else kept[0] if kept else idle


def all_of(tests: Iterable[Value]) -> Value:
    return _joined(primitives.AND, tests, TRUE, FALSE)


def any_of(tests: Iterable[Value]) -> Value:
    return _joined(primitives.OR, tests, FALSE, TRUE)


def negated(test: Value) -> Value:
    if isinstance(test, ir.Constant):
        return FALSE if test.value else TRUE
    return ir.Apply(TRUTH, primitives.NOT, (test,))


def either(test: Value, then: Value, otherwise: Value) -> Value:
    if isinstance(test, ir.Constant):
        return then if test.value else otherwise
    if then == TRUE:
        return any_of([test, otherwise])
    return ir.Either(then.type, test, then, otherwise)


def equal(one: Value, other: Value) -> Value:
    if isinstance(one, ir.Constant) and isinstance(other, ir.Constant) and not one.type.is_list:
        return TRUE if one.value == other.value else FALSE
    return ir.Apply(TRUTH, primitives.IS, (one, other))
