"""Why a beam that is being dragged does not get to the pointer."""

from game.rules.aiming.steering import Hindrance
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    Hindrance.RANGE: "The {kind} turns no further.",
    Hindrance.STEPS: "The {kind} turns only in steps.",
    Hindrance.COLLISION: "The {kind} has no room to turn.",
    Hindrance.BENDS_NO_FURTHER: "The {kind} sends it no further this way.",
    Hindrance.LEAVES_ITS_WAY: "Any further, and it would be lost at the {kind}.",
    Hindrance.STOPPED: "The {kind} is in the way.",
}
