"""No edit changes what another reference means. Where one would, the reference is rewritten to mean the same."""

from collections.abc import Iterator

from game.editing.refusals import EditTrouble, refuse
from game.editing.text.attributes import value_of
from game.editing.text.source import Source, Texts
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label, Meaning, Reference, words_in
from game.puzzle.xml.parsing import Node, tag_of
from game.puzzle.xml.references import REFERABLE


def keep_meanings(contents: Contents) -> None:
    """Follow an edit, and mend its references. Raises ProblemError if no word could say what one of them said."""
    contents.meanings.earlier = {}
    contents.follow()
    # All the words of one list are replaced at once, since one may take the spelling that another gives up.
    replacements: dict[tuple[Node, str], dict[str, str | None]] = {}
    for reference, earlier in contents.meanings.earlier.items():
        if reference in contents.meanings.now:
            word = _word_that_keeps(contents, reference, earlier)
            if word != reference.word:
                replacements.setdefault((reference.node, reference.attribute), {})[reference.word] = word
    for (node, attribute), words in replacements.items():
        # A swap may have gone already, with the first of its two pieces.
        if node.getparent() is not None or node is contents.source.root:
            replace_words(contents.source, node, attribute, words)
    contents.follow()


def replace_words(source: Source, node: Node, attribute: str, replacements: dict[str, str | None]) -> None:
    """A word that is replaced by None goes, and with the last one goes what makes no sense without it."""
    words = [replacements.get(word, word) for word in words_in(node, attribute)]
    text = " ".join(filter(None, words))
    if not text and attribute in ("piece", "other"):
        source.remove(node)
        return
    texts: Texts = {attribute: text or None}
    if not text and attribute == "wire":
        texts["invert"] = None
    source.set_attributes(node, texts)


def words_for(contents: Contents, target: Label, holder: Label, node: Node, attribute: str) -> Iterator[str]:
    """The ways to name a thing in an attribute of the holder's element, from the most general to its whole id."""
    name = contents.name_of(target)
    is_a_list = isinstance(value_of(node, attribute), tuple)
    if is_a_list and (" " in name or "," in name):
        return
    for suffix in contents.suffixes_of(holder):
        word = name.removesuffix(suffix)
        if name.endswith(suffix) and contents.resolve(holder, attribute, word) == target:
            yield word


def word_for(contents: Contents, target: Label, holder: Label, node: Node, attribute: str) -> str:
    """Raises ProblemError if every way to name it would mean something else there."""
    word = next(words_for(contents, target, holder, node, attribute), None)
    if word is None:
        refuse(EditTrouble.CANNOT_BE_NAMED, name=contents.name_of(target))
    return word


def _word_that_keeps(contents: Contents, reference: Reference, earlier: Meaning) -> str | None:
    """None if all that it named has gone."""
    node, attribute, old_word = reference
    keywords = REFERABLE[attribute].keywords
    holders = contents.meanings.now[reference]
    named = {holder: target for holder, target in earlier.items() if target and holder in holders}
    wanted = {
        holder: target if target in contents.sites or target in keywords else "" for holder, target in named.items()
    }
    if wanted and not any(wanted.values()):
        return None
    candidates = [old_word]
    for holder, target in wanted.items():
        if target in contents.sites:
            candidates += words_for(contents, target, holder, node, attribute)
            break

    def fits(word: str) -> bool:
        return all(contents.resolve(holder, attribute, word) == target for holder, target in wanted.items())

    fitting = next(filter(fits, candidates), None)
    if fitting is None:
        refuse(EditTrouble.REFERENCE_WOULD_CHANGE, name=attribute, word=old_word, holder=tag_of(node))
    return fitting
