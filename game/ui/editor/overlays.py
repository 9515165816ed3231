"""What the editor draws over the room."""

import pygame

from game.geometry.pose import Pose
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Piece
from game.solver.analysis.heatmap import Heatmap
from game.ui.editor.canvas import GRIP_PIXELS, Canvas
from game.view.camera import Camera
from game.view.paint.sketch import Sprite, polar
from game.view.pieces.art import world_outline
from game.view.pieces.handles import outline_sprite
from game.view.theme import ink


def draw_selection(surface: pygame.Surface, canvas: Canvas) -> None:
    camera, puzzle, radius = canvas.viewport.camera, canvas.draft.puzzle, GRIP_PIXELS * canvas.unit
    draft = canvas.draft
    faulty = (
        [t.id for t in draft.things.values() if t.line in draft.faulty and t.room == canvas.viewport.room]
        if draft.faulty
        else []
    )
    for name, color in (dict.fromkeys(canvas.selection, ink.brass) | dict.fromkeys(faulty, ink.bad)).items():
        thing = draft.things[name]
        if isinstance(thing, Area):
            corners = thing.corners
        else:
            pose = canvas.bench.shown.board.poses[puzzle.index_of[name]]
            corners = world_outline(thing, pose) if pose.placed else ()
        if len(corners) > 1:
            spots = [[min(max(value, -20_000), 20_000) for value in camera.to_screen(*corner)] for corner in corners]
            pygame.draw.aalines(surface, color, isinstance(thing, Area), spots)
    canvas.piece_controller.draw(surface)
    for grip in canvas.grips:
        if surface.get_clip().collidepoint(spot := camera.to_screen(*grip.point)):
            pygame.draw.aacircle(surface, ink.backdrop, spot, radius * (0.75 if grip.adds else 1.15))
            pygame.draw.aacircle(surface, ink.power, spot, radius * (0.55 if grip.adds else 0.9), 1 if grip.adds else 0)
    if canvas.band:
        band = pygame.Rect(canvas.band[0], pygame.Vector2(canvas.band[1]) - canvas.band[0])
        band.normalize()
        pygame.draw.rect(surface, ink.brass, band, 1)


def ghost_sprites(ghosts: list[tuple[Piece, Pose]], camera: Camera, clip: pygame.Rect) -> list[Sprite]:
    return [outline_sprite(piece, pose, camera, clip, ink.good, 1) for piece, pose in ghosts if pose.placed]


def heat_sprite(heat: Heatmap, piece: Piece, camera: Camera, clip: pygame.Rect) -> Sprite:
    """A dot at each place that wins; or for a piece that cannot slide, its outline in each pose that does."""
    image, color = pygame.Surface(clip.size, pygame.SRCALPHA), pygame.Color(ink.good)
    color.a, camera = 130, camera._replace(left=camera.left - clip.left, bottom=camera.bottom - clip.top)
    for pose in heat.poses:
        if heat.slides:
            pygame.draw.circle(image, color, camera.to_screen(pose.x, pose.y), max(camera.scale * 0.24, 2))
        else:
            pointer = [pose[:2], polar(2.5, pose.angle, pose[:2])]
            pygame.draw.lines(
                image, color, False, [camera.to_screen(*p) for p in (*pointer[::-1], *world_outline(piece, pose))], 2
            )
    return Sprite(image, clip)
