"""What is wrong with an XML file, its elements or their attributes."""

from game.problems import Problem
from game.puzzle.errors import FileProblem
from game.puzzle.xml.attributes import ElementProblem
from game.wording.sentences import Sentences


def _missing(problem: Problem) -> str:
    if problem.place.attribute == "format":
        return '<{tag}> is missing format; add format="1"'
    return '<{tag}> is missing {attribute}; add {attribute}="..."'


SENTENCES: Sentences = {
    FileProblem.UNREADABLE: "cannot be read ({reason}); check the path",
    FileProblem.TOO_LARGE: "the file is over {mebibytes} MiB; split the puzzle up",
    FileProblem.NOT_XML: 'this is not XML; a puzzle starts with <puzzle format="1">',
    FileProblem.IS_A_ZIP: (
        "this is a zipped pack, and no single puzzle; name a room in it (pack.zip/one.xml), or unpack it to edit it"
    ),
    FileProblem.MALFORMED: "this is not well-formed XML: {reason}",
    FileProblem.WRONG_ENCODING: "the file is not in the encoding that it declares (UTF-8 if none); save it as UTF-8",
    FileProblem.DOCTYPE: "a puzzle cannot have a DOCTYPE or entities; remove them and write the values out",
    FileProblem.BARE_AMPERSAND: "the text has a bare &; write it as &amp;",
    FileProblem.BARE_LESS_THAN: "a value has a bare <; write it as &lt;",
    FileProblem.UNQUOTED_VALUE: 'a value is not in straight quotes; write it as name="value"',
    FileProblem.LATE_DECLARATION: "the <?xml ...?> line must come first; remove what is before it",
    FileProblem.TOO_MANY_ELEMENTS: "the file has more than {most:,} elements; split it up",
    FileProblem.TOO_MANY_ATTRIBUTES: "this element has far too many attributes; remove some",
    FileProblem.NEWER_FORMAT: "format {version} is newer than this Beamwright, which reads format {known}; upgrade it",
    FileProblem.MORE_FOLLOW: "more problems follow; mend the ones above first",
    ElementProblem.BAD_VALUE: "<{tag}> {attribute}={text!q} {cause}",
    ElementProblem.BAD_CONTENT: "<{tag}> {cause}",
    ElementProblem.UNKNOWN_ATTRIBUTE: "<{tag}> has no attribute {written!q}; {advice}",
    ElementProblem.MISSING_ATTRIBUTE: _missing,
    ElementProblem.ATTRIBUTE_TWICE: '<{tag}> has "{attribute}" twice, in different case; keep one',
    ElementProblem.POSITION_IN_TRAY: "<{tag}> is in the tray, so it has no position; remove {attribute}",
    ElementProblem.TWO_POSITIONS: "<{tag}> has two positions; keep either at, or x and y",
    ElementProblem.NOTHING_TO_STEP: (
        'in a copy of this <{tag}>, {attribute} has no value to step from; add {attribute}="..."'
    ),
    ElementProblem.BAD_STEPPED_VALUE: "in a copy of this <{tag}>, {attribute} {cause}",
    ElementProblem.STRAY_TEXT: "the text {text!q} is outside any tag; remove it or make it a comment",
    ElementProblem.MISPLACED: "<{tag}> cannot be inside <{parent}>; move it into {home}",
    ElementProblem.UNKNOWN_ELEMENT: "unknown element {written!q}; {advice}",
}
