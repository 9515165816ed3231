"""What is wrong with an XML file, its elements or their attributes."""

from game.puzzle.errors import FileProblem
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    FileProblem.UNREADABLE: "cannot be read ({reason}); check the path",
    FileProblem.TOO_LARGE: "the file is over {mebibytes} MiB; split the puzzle up",
    FileProblem.NOT_XML: 'this is not XML; a puzzle starts with <puzzle format="1">',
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
}
