"""The English catalogue, in parts that follow the product."""

from cardwar.text.en import loading, narration, rules, sheets, table

CATALOGUE: dict[str, str | tuple[str, str]] = {
    "list": "{others} and {last}",
    **rules.MESSAGES,
    **loading.MESSAGES,
    **narration.MESSAGES,
    **table.MESSAGES,
    **sheets.MESSAGES,
}
