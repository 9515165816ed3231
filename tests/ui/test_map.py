"""The building, and the scenes between its rooms."""

from pathlib import Path

import pygame
import pytest
from saving import write_room

from game.puzzle.model.moves import Rotate
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Chapter, MapRoom
from game.rules.replay import replay
from game.ui.map.world_map import WorldMap
from game.ui.play.play import Play
from game.ui.story.scene import Scene
from game.view.theme import STANDARD_THEME
from game.view.world.marks import Standing, badge
from game.view.world.picture_queue import PictureQueue
from game.view.world.plan import Plan, Shape

MANIFEST = """<pack format="1" title="P" ending="The end." epilogue="All.">
<chapter title="Dawn" opening="&lt;b>{Hello}" closing="Done."><room file="0.xml" x="0" y="0"/></chapter>
<chapter title="Noon"><room file="1.xml" x="3" y="0"/></chapter>
<chapter title="Attic" after="Dawn"><room file="2.xml" x="0" y="1"/></chapter>
</pack>"""


@pytest.fixture
def story(tmp_path):
    for at in range(3):
        write_room(tmp_path / f"{at}.xml", 2 + at)
    (tmp_path / "pack.xml").write_text(MANIFEST)
    return tmp_path


def win(application, at):
    game = application.progress.game(at)
    replay(game, [Rotate("m", 45)])
    application.progress.record_win(at, game)


def go_on(driver, application, at):
    application.journey.go_on(at, lambda _: None, application.show_title)
    driver.wait(0.5)


def settle(driver):
    driver.wait(1, 5)
    while driver.screen.view.is_busy:
        driver.wait(0.1, 1)


def test_the_story_is_told_in_order_and_only_once(driver, begin, story):
    application = begin(story)
    driver.choose("Begin")
    assert driver.screen.script.words == "<b>{Hello}"
    driver.choose("Go in")
    assert isinstance(driver.screen, Play)
    application.save()
    application = begin(story)
    driver.choose("Continue")
    assert isinstance(driver.screen, Play)

    win(application, 0)
    go_on(driver, application, 0)
    assert driver.screen.script.words == "Done."
    driver.choose("Go on")
    assert driver.screen.script.title == "Attic"
    driver.choose("Go on")
    assert application.room_session.at == 1

    win(application, 1)
    go_on(driver, application, 1)
    assert (driver.screen.widgets(), driver.screen.view.lights[:2]) == ([], [0, 0])
    driver.key("return")
    assert [button.text for button in driver.screen.widgets()] == ["The wings", "Daily", "Title screen"]
    assert (driver.screen.view.lights[:2], driver.window.context.sounds.music.mood.fullness) == ([1, 1], 1)
    assert application.journey.tally().endswith("2 of 2 solved")
    go_on(driver, application, 0)
    assert isinstance(driver.screen, WorldMap)

    win(application, 2)
    go_on(driver, application, 2)
    assert driver.screen.script.words == "All."
    assert application.journey.tally().endswith("2 of 2 solved, and 1 beyond")


def test_with_reduced_motion_an_ending_is_lit_at_once(driver, begin, story):
    application = begin(story)
    driver.window.context.settings.reduced_motion = True
    win(application, 0)
    win(application, 1)
    go_on(driver, application, 1)
    assert isinstance(driver.screen, Scene)
    assert (driver.screen.view.lights[:2], len(driver.screen.widgets())) == ([1, 1], 3)


def test_the_map_tells_of_a_wing_and_won_rooms_shine(driver, begin, story):
    application = begin(story)
    win(application, 0)
    application.show_map(application.show_title)
    assert "Attic" in driver.window.context.notice
    driver.key("f")
    settle(driver)
    surface = driver.window.native.get_surface()
    won, waiting = (driver.screen.view.rect_of(spot) for spot in ((0, 0), (0, 1)))
    brightness = [sum(pygame.transform.average_color(surface, rect.scale_by(1.25))[:3]) for rect in (won, waiting)]
    assert brightness[0] > 1.3 * brightness[1]


def test_the_map_remembers_its_zoom(driver, begin, story):
    widths = []
    for key in ("f", "x"):
        application = begin(story)
        driver.choose("Map")
        widths.append(driver.screen.view.width)
        driver.key(key)
        driver.wait(0.5, 3)
        application.save()
    assert widths[1] < widths[0]


def test_every_room_of_the_campaign_is_reached_by_a_corridor():
    rooms = [room for room in open_pack(None).rooms if room.entry is not None]
    plan = Plan(rooms)
    reached = {corridor.later for spot in plan.lit_by for corridor in plan.corridors_at(spot)}
    assert reached == set(range(1, len(rooms)))
    assert plan.block_at(rooms[plan.finale].spot).shape == Shape.GREAT_DOME


def test_corridors_go_round_rooms_and_not_to_the_ends_of_the_map():
    chapter = Chapter()
    plan = Plan([MapRoom(Path(), spot, chapter) for spot in ((1, 0), (0, 0), (1, 1), (9000, -9000))])
    assert plan.lit_by.keys() - plan.room_at.keys() == {(0, 1)}
    assert plan.block_at((0, 1)).doors == {(0, -1), (1, 0)}


def test_badges_differ_without_their_colours():
    badges = [badge(standing, is_hard, 10, STANDARD_THEME) for standing in Standing for is_hard in (False, True)]
    assert len({(pygame.surfarray.array_green(each) > 90).tobytes() for each in badges}) == len(badges)


def test_pictures_out_of_sight_are_let_go():
    def make():
        yield
        return pygame.Surface((1000, 1000))

    picture_queue = PictureQueue()
    for key in range(12):
        while not picture_queue.picture(key, (1000, 1000), make):
            picture_queue.work(is_resting=False)
    assert [key for key in range(12) if picture_queue.picture(key, (1000, 1000), make)] == [6, 7, 8, 9, 10, 11]
