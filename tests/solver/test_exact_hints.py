import random
from collections import Counter

from enumeration import appearance, winning_arrangements
from helpers import CASES
from socket_rooms import small_room

from game.puzzle.xml.reader import load
from game.rules.moves.choices import choices_of
from game.rules.moves.ordering import order_moves, with_moves
from game.rules.time.simulator import Simulator, with_poses
from game.solver.budget import Budget
from game.solver.hints.hints import HINT_WORK, find_hint
from game.solver.proof.advice import Claim, advise
from game.solver.proof.prover import Prover


def played_at_random(rng, simulator):
    moment = simulator.start
    puzzle = simulator.puzzle
    for index in rng.sample(puzzle.movable, rng.randint(0, len(puzzle.movable))):
        pose = rng.choice(list(choices_of(puzzle, puzzle.pieces[index]).poses()))
        moment = with_moves(simulator, moment, order_moves(simulator, moment, {index: pose}) or [])
    return moment


def check_claim(puzzle, poses, hint, wins):
    def look(index, pose):
        return pose.placed and appearance(puzzle.pieces[index], pose)

    def keeping(*pieces):
        return [win for win in wins if all(look(index, win[index]) == look(index, poses[index]) for index in pieces)]

    def all_have(index, pose, arrangements):
        return all(look(index, pose) in {look(*each) for each in win.items()} for win in arrangements)

    moved = [index for index, pose in poses.items() if look(index, pose) != look(index, puzzle.pieces[index].start)]
    if hint.claim in (Claim.MISPLACED, Claim.MISTURNED):
        assert hint.piece in moved
        assert not keeping(hint.piece)
        may_stay = any(win[hint.piece][:2] == poses[hint.piece][:2] for win in wins)
        assert may_stay == (hint.claim == Claim.MISTURNED)
    elif hint.claim == Claim.CLASH:
        assert all(keeping(index) for index in moved)
        assert not keeping(hint.piece, *hint.others)
        assert all(keeping(hint.piece, *set(hint.others) - {other}) for other in hint.others)
    elif hint.claim == Claim.FORCED:
        assert keeping(*moved)
        assert all_have(hint.piece, hint.ghost, keeping(*moved))
    else:
        assert hint.claim == Claim.OPEN
        standing = {look(*each) for each in poses.items()}
        to_set = [each for each in keeping(*moved)[0].items() if each[1].placed and look(*each) not in standing]
        assert not any(all_have(*each, keeping(*moved)) for each in to_set)


def test_each_claim_is_borne_out_by_plain_enumeration():
    claims = Counter()
    for seed in range(200, 240):
        puzzle = small_room(seed)
        simulator = Simulator(puzzle)
        wins = [poses for poses, _ in winning_arrangements(puzzle)]
        rng = random.Random(seed)
        for _ in range(5 if wins else 0):
            moment = played_at_random(rng, simulator)
            if simulator.wins(moment):
                continue
            hint = find_hint(puzzle, moment, Budget(HINT_WORK))
            assert simulator.wins(moment, hint.steps), seed
            check_claim(puzzle, moment.poses, hint, wins)
            claims[hint.claim] += 1
    assert claims.keys() == set(Claim) - {Claim.NONE, Claim.POSSIBLE}


def test_following_the_hints_wins_a_board_one_piece_at_a_time():
    puzzle = load(CASES / "boards" / "board-06-a.xml")
    simulator = Simulator(puzzle)
    moment = simulator.start
    for _ in range(6):
        hint = find_hint(puzzle, moment, Budget(HINT_WORK))
        assert hint.claim in (Claim.FORCED, Claim.OPEN)
        moment = with_poses(moment, {hint.piece: hint.ghost})
    assert simulator.wins(moment)


def test_with_little_work_it_claims_less():
    simulator = Simulator(load(CASES / "boards" / "board-06-b.xml"))
    claims = []
    for work in (0, *(4000 * 2**doubling for doubling in range(8))):
        prover = Prover(simulator)
        assert prover.is_ready(Budget())
        advice = advise(prover, simulator, simulator.start, Budget(work))
        claims.append(advice and advice.claim)
    assert list(dict.fromkeys(claims)) == [None, Claim.POSSIBLE, Claim.OPEN]
