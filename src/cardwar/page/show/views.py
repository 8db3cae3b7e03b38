"""A view maps an element's id to what it should hold. web/js/paint.js puts it on the page.

The parts are `text`, `html` (art only), a `template` to fill it from, `items` of a list, a field's
`value` (or `typed`, which leaves it alone while it has the focus), a menu's `options`, the `chosen`
and `barred` choices of a group, whether a dialog is `modal`, a `--variable`, or an attribute, which
None removes. Words are messages.
"""

View = dict[str, dict[str, object]]


def shown(visible: object) -> dict[str, object]:
    return {"hidden": None if visible else ""}


def flag(value: object) -> str:
    return "true" if value else "false"
