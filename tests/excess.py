"""Files that are past a limit."""

from helpers import document

MEMORY_CAP = 2**30

_ENTITIES = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
_ZIGZAG = " ".join(f"{n / 100},{n % 2 + 1}" for n in range(998)) + " 10,0 0,0"

EXCESSES = {
    "a huge file": lambda: document(" " * 40_000_000),
    "too many pieces": lambda: document('<wall x="1" y="1"/>' * 700_000),
    "too many corners": lambda: document(f'<pit x="1" y="1" points="{_ZIGZAG}"/>' * 1500),
    "deep nesting": lambda: document('<repeat count="1">' * 100_000 + "</repeat>" * 100_000),
    "entity expansion": lambda: f"<!DOCTYPE puzzle [{_ENTITIES}]>" + document("", 'title="&e12;"'),
    "nested repeats": lambda: document(
        '<repeat count="50000" step="0.0001,0">' * 9 + '<ball x="1" y="1"/>' + "</repeat>" * 9
    ),
    "an enormous wait": lambda: document('<solution><wait seconds="1e15"/></solution>'),
    "a manifest that leaves its pack": lambda: (
        '<pack format="1"><chapter><room file="../../x.xml" x="0" y="0"/></chapter></pack>'
    ),
}
