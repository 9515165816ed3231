"""What is wrong with a value. Each of these is the {cause} or the {advice} of a sentence that names the value."""

from game.puzzle.model.values import Advice, ValueProblem
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    ValueProblem.NOT_A_NUMBER: "is not a finite number; write digits, such as 2.5",
    ValueProblem.DECIMAL_COMMA: "has a decimal comma; write {mended!q} with a point",
    ValueProblem.OUT_OF_RANGE: "is out of range; use a number from {least:g} to {most:g}",
    ValueProblem.FRACTION: "has a fraction; use a whole number",
    ValueProblem.TOO_LONG: "is too long; use at most {most} characters",
    ValueProblem.NO_WORD: "is empty; {advice}",
    ValueProblem.UNKNOWN_WORD: "has the unknown word {word!q}; {advice}",
    ValueProblem.WORD_STANDS_ALONE: 'mixes "{word}" with other words; "{word}" stands alone',
    ValueProblem.INTENSITY_AMONG_COLORS: "has an intensity among its colours; write it as min-intensity={least!q}",
    ValueProblem.NOT_A_FLAG: 'is neither true nor false; write "true" or "false"',
    ValueProblem.NO_COMMA: 'has no comma in {point!q}; write a point as "1.5,2", or as "3@45" for radius and bearing',
    ValueProblem.NAME_FOR_A_RAIL: "is no list of points; to name a <rail>, write on-rail",
    ValueProblem.STRAY_COMMA: (
        "has a decimal comma or a stray comma in {point!q}; "
        'write a point as "1.5,2", or as "3@45" for radius and bearing'
    ),
    ValueProblem.BAD_NUMBER_IN_POINT: "has a number in {point!q} that {cause}",
    ValueProblem.TOO_MANY_POINTS: "has too many points; use at most {most:,}",
    ValueProblem.TOO_FEW_POINTS: 'has too few different points; give at least {fewest}, as "x,y x,y ..."',
    ValueProblem.CROSSES_ITSELF: "crosses or touches itself; list the corners in order round the outline",
    ValueProblem.NO_AREA: "encloses no area; move the corners apart",
    ValueProblem.GRID_TOO_LARGE: "has too large a grid; use at most {most:,} tiles each way",
    ValueProblem.SPACE_IN_ROW: "has a space in row {row}, which could be a tile or not; use . for an empty tile",
    ValueProblem.UNKNOWN_TILE: "has {character!q} in row {row}; use # for a wall and . for none",
    Advice.DID_YOU_MEAN: 'did you mean "{word}"?',
    Advice.USE_ONE_OF: "use one of: {known}",
    Advice.REMOVE_IT: "remove it",
}
