"""What a hint draws in the room."""

import pygame

from game.geometry.pose import Pose
from game.ui.play.hints.hint_controller import HintController
from game.ui.widgets.widget import Look
from game.view.handles import outline_sprite
from game.view.room import RoomView


def draw_hint_marks(surface: pygame.Surface, hints: HintController, view: RoomView, look: Look) -> None:
    poses = view.game.board.poses

    def outline(index: int, pose: Pose, color: str, strength: float) -> None:
        piece = view.game.puzzle.pieces[index]
        if pose.placed and piece.room == view.room:
            outline_sprite(piece, pose, view.camera, view.area, color, strength).draw(surface)

    ghosts = dict(hints.playback.ghosts)
    if hints.piece is not None:
        ghosts[hints.piece] = hints.ghost or poses[hints.piece]
    for index, ghost in ghosts.items():
        outline(index, poses[index], look.theme.good, 0.4)  # to tell whose ghost this is
        outline(index, ghost, look.theme.good, 1.0)
