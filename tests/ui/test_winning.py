import pygame
import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, game_of, saved

from game.audio.music.music import Mood
from game.ui.play.traced_light import TracedLight
from game.ui.play.winning import occasions
from game.ui.play.winning.light_run import LightRun

TWO_AND_A_DARK_ONE = """
<laser x="2" y="8" color="green"/><target x="6" y="8"/><target x="28" y="16" needs="dark"/>
"""


def run_of(body, attributes=""):
    return LightRun(TracedLight(game_of(body, attributes)), pace=1)


def win(driver):
    driver.key("q", times=25)
    driver.wait(0.7, 4)
    assert driver.screen.celebration.is_running != driver.window.context.settings.reduced_motion


@pytest.fixture
def heard(driver, monkeypatch):
    sounds = []
    monkeypatch.setattr(driver.window.context.sounds, "ring", lambda notes: notes and sounds.append(notes))
    monkeypatch.setattr(driver.window.context.sounds, "play", sounds.append)
    return sounds


@pytest.mark.parametrize("width", [6, 32, 400])
def test_the_run_takes_about_as_long_in_any_room(width):
    run = run_of(f'<laser x="1" y="2"/><target x="{width - 1}" y="2"/>', f'width="{width}"')
    assert 1.7 <= run.seconds <= 3
    assert [strike.seconds for strike in run.strikes] == [pytest.approx(run.seconds)]


def test_targets_of_one_colour_are_struck_by_distance_and_make_a_chord():
    clear = "".join(f'<target x="{x}" y="4" radius="0.5" clear="true"/>' for x in (12, 7))
    run = run_of(f'<laser x="2" y="4" color="red"/><target x="22" y="4" radius="0.5"/>{clear}')
    first, second, third = (strike.seconds * run.speed for strike in run.strikes)
    assert [strike.target for strike in run.strikes] == [3, 2, 1]
    assert (second - first, third - second) == pytest.approx((5, 10))
    assert [peal.notes for peal in run.peals] == [(0,), (2,), (4,)]


def test_a_crowd_of_targets_does_not_hold_up_the_chord():
    run = run_of("".join(f'<laser x="2" y="{y}"/><target x="9" y="{y}" radius="0.3"/>' for y in range(1, 17)))
    assert len(run.strikes) == 16
    assert 3 <= len(run.peals) <= 5


def test_a_room_of_dark_targets_has_a_run_too():
    run = run_of('<laser x="2" y="4"/><target x="9" y="9" needs="dark"/>')
    assert (run.strikes, len(run.ways), run.seconds > 2) == ([], 1, True)


def test_the_notes_come_before_the_chord_and_nothing_goes_on_by_itself(driver, begin, pack, heard):
    application = begin(pack)
    application.play(0)
    win(driver)
    heard.clear()
    celebration = driver.screen.celebration
    driver.wait(1, 4)
    assert (celebration.front > 0, celebration.alight, heard) == (True, 0, [])
    driver.wait(20, 40)
    assert (celebration.front, celebration.alight, heard) == (None, 1, [(0,), "solved"])
    assert (application.room_session.at, driver.screen.lively) == (0, False)
    driver.key("return")
    assert application.room_session.at == 1


@pytest.mark.parametrize(
    "skip",
    [
        lambda driver: driver.key("return"),
        lambda driver: driver.key("escape"),
        lambda driver: driver.key("q"),
        lambda driver: driver.key("f9"),
        lambda driver: driver.pad(pygame.CONTROLLER_BUTTON_A),
        lambda driver: driver.click(driver.at(16, 4)),
        lambda driver: driver.click(driver.screen.hud.go_on_rect.center),
        lambda driver: driver.send(pygame.MOUSEWHEEL, precise_y=1),
    ],
)
def test_any_input_skips_to_the_chord_and_does_nothing_else(driver, begin, pack, heard, undrawn, skip):
    begin(pack).play(0)
    play = driver.screen
    win(driver)
    skip(driver)
    assert (driver.screen, play.game.solved, play.piece_controller.selected) == (play, True, None)
    assert (play.celebration.is_showing, play.celebration.alight, heard.count("solved")) == (False, 1, 1)


def test_an_undone_win_goes_dark_and_the_next_is_a_repeat(driver, begin, pack, undrawn):
    begin(pack).play(0)
    win(driver)
    assert driver.screen.occasion == occasions.FIRST
    driver.key("r")
    driver.wait(1)
    assert (driver.screen.celebration.busy, driver.screen.celebration.alight) == (False, 0)
    win(driver)
    assert driver.screen.occasion == occasions.AGAIN


def test_a_room_that_was_shown_is_then_earned():
    shown = occasions.Record().after_win(is_shown=True)
    earned = shown.after_win(is_shown=False)
    assert (shown.occasion(True), shown.occasion(False)) == (occasions.SHOWN, occasions.EARNED)
    assert (earned.occasion(True), earned.occasion(False)) == (occasions.SHOWN_AFTER_EARNING, occasions.AGAIN)


def test_a_room_of_a_bonus_chapter_is_a_masterwork(driver, begin, tmp_path, undrawn):
    for name in "ab":
        saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER, f"{name}.xml")
    (tmp_path / "pack.xml").write_text(
        '<pack format="1"><chapter><room file="a.xml" x="0" y="0"/></chapter>'
        '<chapter bonus="true" look="foundry"><room file="b.xml" x="1" y="0"/></chapter></pack>'
    )
    begin(tmp_path).play(1)
    win(driver)
    assert (driver.screen.occasion, driver.screen.mood.look) == (occasions.MASTERWORK, "foundry")


def test_with_reduced_motion_a_win_is_heard_and_holds_still(driver, play, heard):
    driver.window.context.settings.reduced_motion = True
    play(FIRST_LIGHT)
    win(driver)
    celebration = driver.screen.celebration
    assert (celebration.front, celebration.alight, celebration.nameplate_opacity) == (None, 1, 1)
    driver.wait(4)
    assert heard[-2:] == [(0,), "solved"]


def test_the_music_follows_the_lit_targets_and_stops_while_the_window_is_hidden(driver, play, undrawn):
    sounds = driver.window.context.sounds
    play(FIRST_LIGHT + TWO_AND_A_DARK_ONE)
    driver.wait(0.1)
    assert sounds.music.mood == Mood("gatehouse", 0.5)
    win(driver)
    driver.wait(0.1)
    assert (sounds.music.mood.fullness < 1, sounds.music.mood.loudness < 1) == (True, True)
    driver.wait(10, 40)
    assert sounds.music.mood == Mood("gatehouse", 1)
    for event, is_paused in ((pygame.WINDOWMINIMIZED, True), (pygame.WINDOWRESTORED, False)):
        driver.send(event)
        assert sounds.speaker.is_paused == is_paused


def test_a_pointer_left_in_a_won_room_explains_nothing_until_it_clicks(driver, begin, pack, undrawn):
    begin(pack).play(0)
    win(driver)
    driver.wait(20, 40)
    play = driver.screen
    target = play.game.puzzle.pieces[next(iter(play.game.targets))]
    spot = driver.at(target.x, target.y)
    driver.point(spot)
    driver.wait(1, 4)
    assert play.explainer.card.description is None
    driver.click(spot)
    driver.wait(0.2, 2)
    assert play.explainer.card.description.name == "target"
