import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import tilefall
from tilefall import Game, TilefallError
from tilefall.envs import IDS, TilefallEnv, TilefallVectorEnv

each_kind = pytest.mark.parametrize("kind", IDS)


def pick(rng, mask):
    return (rng.random(mask.shape) + mask).argmax(-1)


def episode(env, seed, steps=150):
    """Yields what each random step gives."""
    rng, (_, info) = np.random.default_rng(seed), env.reset(seed=seed)
    for _ in range(steps):
        step = env.step(pick(rng, info["action_mask"]))
        info = step[4]
        yield step
        if step[2]:
            return


def plane(env, observation, name):
    return observation["board"][env.plane_names.index(name)]


@each_kind
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check_passes(kind):
    check_env(gym.make(IDS[kind]).unwrapped)


@each_kind
def test_a_masked_action_is_never_refused_and_the_rewards_add_up_to_a_score_that_verifies(kind):
    level = "#####\n#@$.#\n#####\n" if kind == "sokoban" else None
    env = TilefallEnv(kind, level, reward="score")
    for seed in range(5):
        steps = list(episode(env, seed))
        for observation, *_, info in steps:
            assert observation in env.observation_space
            assert not info["is_refused"]
            assert info["action_mask"].any()
        verdict = tilefall.verify(kind, level, env.game().save(), seed=seed)
        assert verdict.score == sum(step[1] for step in steps)
        assert (verdict.status != "playing", verdict.status == "won") == (steps[-1][2], info["is_success"])


@pytest.mark.parametrize("kind", ["match3", "collapse", "samegame", "bubble", "sokoban"])
def test_the_mask_has_one_action_for_each_legal_move(kind):
    env = TilefallEnv(kind)
    for _, _, terminated, _, info in episode(env, 1, 20):
        assert info["action_mask"].sum() == len(env.game().legal_moves()) + terminated


@pytest.mark.parametrize("kind", ["match3", "collapse", "link", "bubble"])
def test_generated_levels_are_shown_and_played_to_their_end(kind):
    env = TilefallEnv(kind, tilefall.generate(kind, count=6, games=30, seed=2))
    for seed in range(6):
        for observation, *_, info in episode(env, seed, 1000):
            assert not info["is_refused"]
            game = env.game()
            assert observation["counters"][0] == game.state.moves_left
        assert game.status != "playing"


@pytest.mark.parametrize("kind", ["match3", "collapse", "link", "samegame", "bubble"])
def test_the_colours_are_those_of_the_view(kind):
    env = TilefallEnv(kind)
    observation = list(episode(env, 3, 4))[-1][0]
    expected = np.zeros_like(plane(env, observation, "colour"))
    for placed in env.game().view().tiles:
        if placed.tile.colour and 0 <= placed.at.y < len(expected):
            expected[placed.at.y, placed.at.x] = int(placed.tile.colour, 36) + 1
    np.testing.assert_array_equal(plane(env, observation, "colour"), expected)


@pytest.mark.parametrize("kind", ["match3", "collapse", "link"])
def test_games_that_differ_only_in_the_tiles_to_come_look_alike(kind):
    level = {"board": ["0011", "2203", "1132", "0123"], "moves": 9}
    env = TilefallEnv(kind, level)
    assert data_equivalence(env.reset(seed=1), env.reset(seed=2), exact=True)
    futures = set()
    for seed in range(6):
        game = Game.start(kind, level, seed=seed)
        game.apply(game.legal_moves()[0])
        futures.add(str(game))
    assert len(futures) > 1


def test_what_a_cover_hides_is_not_shown():
    def seen(hidden):
        fog = {"name": "fog", "layer": "over", "hides": True, "at": ["3,2"]}
        level = {"board": ["0012", "2203", f"113{hidden}"], "blockers": [fog]}
        env = TilefallEnv("match3", level, render_mode="ansi")
        return env.reset(seed=0), env.render(), env.game()._repr_svg_()

    assert data_equivalence(seen(1), seen(2), exact=True)


@pytest.mark.parametrize("kind", ["match3", "collapse", "link"])
def test_the_mask_does_not_tell_a_hidden_colour(kind):
    fog = {"name": "fog", "layer": "over", "hides": True, "at": ["0,0"]}
    levels = [{"board": [f"{it}1213", "33100", "22330"], "blockers": [fog]} for it in "012"]
    first, *others = (TilefallEnv(kind, level).reset(seed=0) for level in levels)
    np.testing.assert_equal(others, [first, first])


def test_a_ropes_hit_points_are_shown():
    env = TilefallEnv("match3", {"board": ["????"] * 4, "edges": ["2,1-1,1:3", "0,2-0,3:2"]})
    observation = env.reset(seed=0)[0]
    assert (plane(env, observation, "rope_right")[1, 1], plane(env, observation, "rope_down")[2, 0]) == (3, 2)


@pytest.mark.parametrize(
    ("kind", "level"), [("sokoban", "#######\n#@$$..#\n#######"), ("samegame", "12\n21")]
)
def test_a_game_without_a_move_ends_at_its_first_step(kind, level):
    env = TilefallEnv(kind, level)
    (action,) = np.flatnonzero(env.reset()[1]["action_mask"])
    assert env.step(action)[2]


def test_the_seed_picks_a_level_of_several_and_the_smaller_is_padded():
    rooms = "#####\n#@$.#\n#####\n\n###\n#@#\n#$#\n#.#\n###\n"
    env = TilefallEnv("sokoban", rooms)
    for seed, action, box in [(0, 1, [1, 2]), (1, 2, [2, 1]), (2, 1, [1, 2])]:
        boxes = plane(env, env.reset(seed=seed)[0], "box")
        assert (boxes.shape, np.argwhere(boxes).tolist()) == ((5, 5), [box])
        assert (env.step(action)[2], env.game().status) == (True, "won")
    assert TilefallEnv("sokoban", rooms, index=1).reset(seed=0)[0]["board"].shape == (4, 5, 3)


def test_a_refused_action_changes_nothing():
    env = TilefallEnv("match3")
    before, _ = env.reset(seed=0)
    after, reward, terminated, _, info = env.step(0)
    assert (info["is_refused"], reward, terminated) == (True, 0, False)
    assert data_equivalence(before, after, exact=True)


@pytest.mark.parametrize(("reward", "expected"), [(None, [0.5, 0, 0.5]), ("win", [0, 0, 1])])
def test_progress_pays_for_each_goal_and_win_only_at_the_end(reward, expected):
    env = TilefallEnv("sokoban", "#######\n#.$@$.#\n#######\n", reward=reward)
    env.reset()
    assert [env.step(action)[1] for action in (1, 3, 3)] == expected


@each_kind
@pytest.mark.parametrize("copies", [True, False])
def test_the_vector_plays_as_gymnasiums_own_does(kind, copies):
    options = {"num_envs": 3, "max_episode_steps": 12}
    ours = gym.make_vec(IDS[kind], copy=copies, **options)
    theirs = gym.make_vec(IDS[kind], vectorization_mode="sync", **options)
    assert isinstance(ours, TilefallVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    rng, got, expected = np.random.default_rng(0), ours.reset(seed=5), theirs.reset(seed=5)
    for step in range(60):
        np.testing.assert_equal(got, expected)
        if step == 30:
            some = np.array([True, False, True])
            got, expected = (it.reset(options={"reset_mask": some})[0] for it in (ours, theirs))
            np.testing.assert_equal(got, expected)
        actions = pick(rng, ours.action_masks())
        got, expected = ours.step(actions), theirs.step(actions)


@pytest.mark.parametrize("copies", [True, False])
def test_the_arrays_are_the_same_ones_only_without_copy(copies):
    envs = TilefallVectorEnv("match3", num_envs=2, copy=copies)
    first, second = envs.reset(seed=0)[0], envs.step([0, 0])[0]
    assert np.shares_memory(first["board"], second["board"]) != copies


def test_gymnasiums_wrappers_count_the_episodes():
    envs = gym.wrappers.vector.RecordEpisodeStatistics(gym.make_vec(IDS["collapse"], 4))
    rng, (_, info) = np.random.default_rng(0), envs.reset(seed=0)
    while "episode" not in info:
        info = envs.step(pick(rng, info["action_mask"]))[4]
    np.testing.assert_array_equal(*(it[info["_episode"]] for it in (info["episode"]["r"], info["score"])))


@each_kind
@pytest.mark.parametrize("twin", [lambda it: pickle.loads(pickle.dumps(it)), copy.deepcopy])
def test_a_pickle_or_a_copy_goes_on_alike(kind, twin):
    env = twin(TilefallEnv(kind))
    action = list(episode(env, 1, 3))[-1][4]["action_mask"].argmax()
    other = twin(env)
    np.testing.assert_equal(other.step(action), env.step(action))
    np.testing.assert_equal(other.reset(), env.reset())


@each_kind
def test_the_frames_of_an_episode_have_one_size(kind):
    env = TilefallEnv(kind, render_mode="rgb_array")
    assert len({env.render().shape for _ in episode(env, 0, 12)}) == 1


def started(env):
    env.reset(seed=0)
    return env


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: TilefallEnv("diamond_dash"), TilefallError, "no environment"),
        (lambda: TilefallEnv("match3", "board = 5"), TilefallError, "line 1"),
        (lambda: TilefallEnv("match3", reward="win"), ValueError, "without goals"),
        (lambda: TilefallEnv("match3", []), ValueError, "no level"),
        (lambda: TilefallEnv("match3").reset(options={"index": 1}), ValueError, "no option 'index'"),
        (lambda: TilefallEnv("match3", reward="fun"), ValueError, "progress"),
        (lambda: TilefallEnv("match3", render_mode="human"), ValueError, "rgb_array"),
        (lambda: TilefallEnv("match3").step(0), gym.error.ResetNeeded, "reset"),
        (lambda: TilefallEnv("match3").reset(seed=2**64), ValueError, "seed"),
        (lambda: started(TilefallEnv("sokoban")).step(4), ValueError, "0 to 3, and not 4"),
        (lambda: started(TilefallEnv("sokoban")).step(-1), ValueError, "not -1"),
        (lambda: started(TilefallEnv("sokoban")).step(0.5), TypeError, "whole number"),
        (lambda: started(TilefallEnv("sokoban")).step([0, 1]), ValueError, "one number"),
        (lambda: TilefallVectorEnv("match3", num_envs=0), ValueError, "num_envs"),
        (lambda: TilefallVectorEnv("match3", num_envs=10**9), ValueError, "4 GiB"),
        (lambda: TilefallVectorEnv("match3", num_envs=2).reset(seed=[1]), ValueError, "2 entries"),
        (lambda: started(TilefallVectorEnv("match3", num_envs=2)).step([1]), ValueError, r"\(2,\)"),
        (lambda: started(TilefallVectorEnv("match3", num_envs=2)).game(2), IndexError, "range"),
    ],
)
def test_a_wrong_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
