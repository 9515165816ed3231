"""What a puzzle's text means, kept in step with it at the cost of what each edit touches."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.editing.text.source import Source
from game.editing.text.text_tree import Touched
from game.editing.upkeep.meanings import THE_ROOM, Label, Meaning, Meanings, Reference, family_of
from game.editing.upkeep.seats import Seats
from game.geometry.points import Point
from game.problems import Problem
from game.puzzle.errors import Problems
from game.puzzle.model.element import Element
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.rails import Rail
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.xml.attributes import read_values
from game.puzzle.xml.grammar import CLASSES, IN_PIECE
from game.puzzle.xml.layout import Layout, Site, SiteKey, Tally, Thing
from game.puzzle.xml.names import Names
from game.puzzle.xml.parsing import Node, tag_of
from game.puzzle.xml.reader import LARGEST_ROOM
from game.puzzle.xml.references import REFERABLE, linked

OneKind = TypeVar("OneKind", bound=Thing)


class Overlooked(Problems):
    """A draft's problems come from reading it afresh. Here only what stops the reading matters."""

    def note(self, problem: Problem) -> None:
        pass


class Contents:
    """Things go by label: in their own `id`, and wherever one refers to another.

    An id in the file would not do, since removing one unnamed mirror renumbers all that follow it.
    """

    def __init__(self, source: Source) -> None:
        """Raises PuzzleError if the puzzle is past a limit."""
        self.source = source
        self.room = LARGEST_ROOM  # the puzzle's own attributes, without what is in it
        self.things: dict[Label, Thing] = {}
        self.sites: dict[Label, Site] = {}  # of things that cannot be read, too
        self.names = Names()
        self.seats = Seats(self.things)
        self.meanings = Meanings(self._meaning_of)
        self.written_families: Counter[str] = Counter()
        self.changed: dict[Label, None] = {}  # since this was last cleared
        self._labels: dict[SiteKey, Label] = {}
        self._labels_at: dict[Node, list[Label]] = {}
        self._edges = 0
        root = source.root
        source.touched = Touched({root: None}, [(child, root) for child in source.children_of(root)])
        self.follow()

    @property
    def unreadable(self) -> int:
        return len(self.sites) - len(self.things)

    def node_of(self, label: Label) -> Node:
        return self.sites[label].node if label != THE_ROOM else self.source.root

    def labels_at(self, node: Node) -> list[Label]:
        """One for each copy of an element."""
        return self._labels_at.get(node, [])

    def name_of(self, label: Label) -> str:
        """The id that it has when the file is read."""
        return self.names.name_of(self.sites[label]) if label != THE_ROOM else ""

    def label_named(self, name: str) -> Label | None:
        found = dict(self.names.spelled_like(name)).get(name)
        return self._labels[found.key] if found else None

    def in_file_order(self, labels: Iterable[Label]) -> list[Label]:
        return sorted(labels, key=lambda label: self.sites[label].order)

    def outermost_nodes_of(self, labels: Iterable[Label]) -> list[Node]:
        """In the order of the file, without twins, and without those that lie inside others."""
        nodes = dict.fromkeys(map(self.node_of, self.in_file_order(labels)))
        return [node for node in nodes if not any(above in nodes for above in node.iterancestors())]

    def things_of_kind(self, kind: type[OneKind], room: Label | None = None) -> list[OneKind]:
        """In one room or in all, in the order of the file."""
        things = (self.things.get(self._labels[site.key]) for site in self.names.sites_tagged(kind.tag))
        return [thing for thing in things if isinstance(thing, kind) and room in (None, thing.room)]

    def rail_of(self, piece: Piece) -> Rail | None:
        """The one that it names, if that has a shape and lies in its room."""
        rail = self.things.get(piece.on_rail)
        if isinstance(rail, Rail) and rail.room == piece.room and not any(rail.problems()):
            return rail
        return None

    def riders_of(self, labels: Iterable[Label]) -> list[Piece]:
        """The pieces on the rails among these."""
        rails = {label for label in labels if isinstance(self.things.get(label), Rail)}
        if not rails:
            return []
        return [thing for thing in self.things.values() if isinstance(thing, Piece) and thing.on_rail in rails]

    def size_of(self, room: Label) -> tuple[float, float]:
        box = self.things.get(room)
        if isinstance(box, Chamber):
            return box.width * box.zoom, box.height * box.zoom
        return self.room.width, self.room.height

    def middle_of(self, room: Label) -> Point:
        width, height = self.size_of(room)
        return width / 2, height / 2

    def resolve(self, holder: Label, attribute: str, word: str) -> str:
        """What a word would mean in an attribute of this thing: a label, a keyword, or "" for nothing."""
        tags, keywords = REFERABLE[attribute]
        if site := self.names.find(word, tags, self.suffixes_of(holder)):
            return self._labels[site.key]
        return word.lower() if word.lower() in keywords else ""

    def suffixes_of(self, holder: Label) -> tuple[str, ...]:
        return self.sites[holder].copy.suffixes if holder != THE_ROOM else ("",)

    def follow(self) -> None:
        """Catch up with the source. Raises PuzzleError, and stays as it was, if the puzzle is now past a limit."""
        singles, subtrees = self._to_lay_out(self.source.touched)
        nodes = dict.fromkeys([*singles, *(node for subtree in subtrees for node in subtree.iter("*"))])
        old_sites = [self.sites[label] for node in nodes for label in self.labels_at(node)]
        new_sites = self._lay_out(singles, subtrees, old_sites)

        drives = [child for node in singles for child in node.iterchildren("*") if tag_of(child) in IN_PIECE]
        holders = [*nodes, *drives, *self.source.touched.rewritten]
        room_is_touched = self.source.root in self.source.touched.rewritten
        self.source.touched = Touched()

        old_labels = [self._labels[site.key] for site in old_sites]
        old_riders = self.riders_of(old_labels)
        families = self._exchange(old_sites, new_sites)
        stale = dict.fromkeys(self._labels[site.key] for site in new_sites)
        stale |= dict.fromkeys(self.meanings.follow(holders, families))
        if family_of(Chamber.tag) in families:
            stale |= dict.fromkeys(self._labels[site.key] for site in self.names.sites_tagged(Chamber.tag))
        if room_is_touched:
            stale[THE_ROOM] = None
        stale |= dict.fromkeys(user for label in stale for user in self.seats.users_of(label) if user in self.sites)
        stale |= dict.fromkeys(piece.id for piece in old_riders if piece.id in self.sites)
        for label in stale:
            self._link(label)
        self._lay_rails(stale)
        self.seats.follow([*old_labels, *stale])

    def _to_lay_out(self, touched: Touched) -> tuple[list[Node], list[Node]]:
        """The elements whose own sites are stale, and those under which all are."""
        singles: dict[Node, None] = {}
        subtrees: dict[Node, None] = {}
        for node, parent in touched.moved:
            subtrees[node] = None
            if tag_of(node) in IN_PIECE:
                singles[parent] = None
        for node in touched.rewritten:
            if tag_of(node) == "repeat":
                subtrees[node] = None
            elif tag_of(node) in IN_PIECE and (carried := node.getparent()) is not None:
                singles[carried] = None
            elif tag_of(node) in CLASSES:
                singles[node] = None

        def is_covered(node: Node) -> bool:
            return any(above in subtrees for above in node.iterancestors())

        return (
            [node for node in singles if node not in subtrees and not is_covered(node)],
            [node for node in subtrees if not is_covered(node)],
        )

    def _lay_out(self, singles: list[Node], subtrees: list[Node], old_sites: list[Site]) -> list[Site]:
        old_edges = sum(site.thing.complexity for site in old_sites if site.thing)
        tally = Tally(len(self.sites) - len(old_sites), self._edges - old_edges)
        layout = Layout(Overlooked(self.source.path), tally, self.source.rank_of)
        sites = [layout.site_of(node, each) for node in singles for each in layout.surroundings_of(node)]
        for node in subtrees:
            for each in layout.surroundings_of(node):
                sites += layout.sites_under([node], each)
        self._edges = tally.edges
        return sorted(sites, key=lambda site: site.order)

    def _exchange(self, old_sites: list[Site], new_sites: list[Site]) -> set[str]:
        """Returns the families of ids in which something may have another name now."""
        old_claims = set(map(self._claim_of, old_sites))
        for site in reversed(old_sites):
            self._take_out(site)
        for site in new_sites:
            self._put_in(site)
        new_claims = set(map(self._claim_of, new_sites))
        families = set()
        for key, name, _ in old_claims ^ new_claims:
            # A site that is refused its id, or now gets it, loses or gains an implied one.
            rivals = [rival.node for rival in self.names.claimants(name)[:2]]
            families |= {family_of(name), *(family_of(tag_of(node)) for node in (key.node, *rivals))}
        return families

    def _claim_of(self, site: Site) -> tuple[SiteKey, str, object]:
        """All that a site's name, and those of the others, depend on."""
        return site.key, self.names.written_for(site), site.order

    def _take_out(self, site: Site) -> None:
        label = self._labels[site.key]
        self.written_families[family_of(self.names.written_for(site))] -= 1
        self.names.remove(site)
        del self.sites[label]
        self.things.pop(label, None)
        self._labels_at.pop(site.node, None)
        self.changed[label] = None

    def _put_in(self, site: Site) -> None:
        label = self._labels.setdefault(site.key, f"#{len(self._labels)}")
        self.names.add(site)
        self.written_families[family_of(self.names.written_for(site))] += 1
        self.sites[label] = site
        self._labels_at.setdefault(site.node, []).append(label)

    def _link(self, label: Label) -> None:
        self.changed[label] = None
        resolve = partial(self._resolve_for, label)
        if label == THE_ROOM:
            values = read_values(self.source.root, Puzzle.attributes(), Overlooked(self.source.path))
            self.room = linked(Puzzle(**values), resolve) if values else LARGEST_ROOM
            return
        site = self.sites[label]
        room = self._labels[site.chamber] if site.chamber else THE_ROOM
        if site.thing and (room == THE_ROOM or room in self.things):
            thing = replace(site.thing, id=label, room=room)
            if isinstance(thing, Chamber):
                thing = replace(thing, shown_as=self.name_of(label))
            self.things[label] = linked(thing, resolve)

    def _lay_rails(self, linked_afresh: Collection[Label]) -> None:
        """Give pieces the paths of the rails that they name, once those have been read."""
        pieces = [thing for label in linked_afresh if isinstance(thing := self.things.get(label), Piece)]
        for piece in [*pieces, *self.riders_of(linked_afresh)]:
            if not piece.rail and (rail := self.rail_of(piece)):
                self.things[piece.id] = replace(piece, rail=rail.path)
                self.changed[piece.id] = None

    def _resolve_for(self, holder: Label, _: Element, attribute: str, word: str) -> str:
        return self.resolve(holder, attribute, word)

    def _meaning_of(self, reference: Reference) -> Meaning:
        holders = self._holders_of(reference.node)
        return {holder: self.resolve(holder, reference.attribute, reference.word) for holder in holders}

    def _holders_of(self, node: Node) -> list[Label]:
        """A drive's references belong to its piece, and a solution's to the room."""
        parent = node.getparent()
        if parent is None:
            return [THE_ROOM] if node is self.source.root else []
        if tag_of(parent) == "solution" and parent.getparent() is self.source.root:
            return [THE_ROOM]
        return self.labels_at(parent if tag_of(node) in IN_PIECE else node)
