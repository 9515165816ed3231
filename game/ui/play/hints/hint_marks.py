"""What a hint draws in the room."""

from collections.abc import Mapping

import pygame

from game.geometry.pose import Pose
from game.rules.game import Game
from game.solver.hints.plans import as_it_could_be
from game.solver.proof.advice import Claim
from game.ui.play.hints.hint_controller import HintController, Offer
from game.ui.play.hints.hint_words import is_fault, tag_of
from game.ui.widgets.widget import Look
from game.view.camera import Camera
from game.view.handles import outline_sprite
from game.view.paint.pills import pill


def draw_hint_marks(
    surface: pygame.Surface, hints: HintController, game: Game, cameras: Mapping[str, Camera], look: Look
) -> None:
    area = surface.get_clip()
    theme = look.theme
    poses = game.board.poses

    def mark(index: int, pose: Pose, color: str, strength: float, claim: Claim = Claim.NONE) -> None:
        piece = game.puzzle.pieces[index]
        pose = as_it_could_be(piece, pose, poses[index])  # a ghost rides with its motor
        if not pose.placed or piece.room not in cameras:
            return
        outline = outline_sprite(piece, pose, cameras[piece.room], area, color, strength)
        outline.draw(surface)
        if words := tag_of(claim):
            tag = pill(words, color, round(14 * look.unit), theme)
            surface.blit(tag, tag.get_rect(midtop=outline.rect.midbottom).clamp(area))

    for index, ghost in hints.playback.ghosts.items():
        mark(index, poses[index], theme.good, 0.4)
        mark(index, ghost, theme.good, 1.0)
    if hints.hint is None:
        return
    if hints.offer == Offer.GO_BACK and hints.hint.cause is not None:
        mark(hints.hint.cause, poses[hints.hint.cause], theme.bad, 1.0)
    for index, ghost in hints.ghosts.items():
        if index != hints.piece:
            mark(index, ghost, theme.good, 0.55)
    if hints.piece is None:
        return
    if is_fault(hints.claim):
        for index in (hints.piece, *hints.hint.others):
            mark(index, poses[index], theme.bad, 1.0, hints.claim)
        if hints.ghost:
            mark(hints.piece, hints.ghost, theme.good, 1.0)
    elif hints.ghost:
        mark(hints.piece, poses[hints.piece], theme.good, 0.4)  # to tell whose ghost this is
        mark(hints.piece, hints.ghost, theme.good, 1.0, hints.claim)
    else:
        mark(hints.piece, poses[hints.piece], theme.good, 1.0)
