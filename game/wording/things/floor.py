"""What is marked on the floor: zones, pits, sockets and rails."""

from game.geometry.points import Point
from game.puzzle.model.areas import Area, Pit, Zone
from game.puzzle.model.sockets import SocketSet
from game.rules.game import Game
from game.wording.things.phrases import Description, counted, own_words


def area_description(game: Game, area: Area) -> Description:
    if isinstance(area, Pit):
        return Description("pit", "", ("No piece can be put here.", "Light crosses it freely."))
    if not isinstance(area, Zone):
        return Description(area.spoken(), "", (own_words(type(area)),))
    kept = [piece.spoken() for piece in game.puzzle.pieces if piece.zone == area.id]
    rule = f"It keeps {counted(kept)} within its edge." if kept else "No piece is bound to it."
    return Description("zone", "", (rule, "Light crosses it freely."))


def socket_description(game: Game, socket_set: SocketSet, socket: Point) -> Description:
    pieces = game.puzzle.pieces
    is_taken = bool(game.referee.plugs.holders(socket_set.room, socket))
    users = [pieces[index].spoken() for index in game.puzzle.plugged if pieces[index].sockets == socket_set.id]
    sentences = ["It holds one piece, and does nothing to light."]
    if users:
        sentences.append(f"It fits {counted(users)}.")
    return Description("socket", "taken" if is_taken else "empty", tuple(sentences))


def rail_description(game: Game, index: int) -> Description:
    rule = f"The {game.puzzle.pieces[index].spoken()} slides along it, and cannot leave it."
    return Description("rail", "", (rule, "Light crosses it freely."))
