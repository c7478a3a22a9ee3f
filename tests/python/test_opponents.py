"""Exact odds, sampled fleets and bots."""

import pickle

import pytest

import seabattle as sb
from positions import P1, refusal


def test_the_empty_grid_has_the_published_count():
    odds = sb.analyze(sb.TargetGrid())
    assert odds.fleets == 30_093_975_536
    assert sum(map(sum, odds.cell_counts)) == 17 * odds.fleets
    assert round(odds.probability("A1"), 4) == 0.08
    assert round(odds.cell_count("E5") / odds.fleets, 4) == 0.2136


def test_odds_print_as_a_heat_map():
    odds = sb.analyze(sb.TargetGrid(sb.Rules(grid=(1, 3), fleet=[2])))
    assert odds.probabilities == [[0.5, 1.0, 0.5]]
    assert "A 50 100 50" in " ".join(str(odds).split())


def test_a_sampled_fleet_agrees_with_the_answers(played):
    target = played.target(P1)
    fleet = sb.sample_fleet(target, seed=1)
    target.audit(fleet)
    assert sb.sample_fleet(target, seed=1) == fleet
    assert len({sb.sample_fleet(target).to_bytes() for _ in range(5)}) > 1


def test_the_odds_of_each_ship_add_up_to_those_of_the_fleet(played):
    target = played.target(P1)
    each = [sb.analyze_ship(target, ship) for ship in target.rules.ships]
    assert sum(odds.to_numpy() for odds in each) == pytest.approx(sb.analyze(target).to_numpy())
    assert sb.analyze_ship(target, "carrier") == each[0] == pickle.loads(pickle.dumps(each[0]))
    assert refusal(sb.analyze_ship, target, 5).code == "unknown_ship"


def test_the_russian_game_has_odds_and_samples_from_the_first_shot():
    target = sb.TargetGrid(sb.Rules.RUSSIAN)
    assert sb.analyze(target).fleets == 534_397_241_903_552_640
    fleets = sb.sample_fleets(target, 1000, seed=1)
    assert len({fleet.to_bytes() for fleet in fleets}) == 1000
    assert sb.sample_fleets(target, 0) == []
    for count in (-1, 10**6 + 1):
        assert refusal(sb.sample_fleets, target, count).code == "invalid_argument"


def test_no_fleet_fits_a_lie_and_a_bot_still_moves():
    target = sb.TargetGrid()
    for cell in ("A1", "J10"):
        target.mark(cell, sb.Outcome("hit", "carrier"))
    assert (sb.analyze(target).fleets, sb.sample_fleet(target)) == (0, None)
    assert sb.sample_fleets(target, 3) == []
    assert sb.Bot("hard").choose(target) in target.legal_shots()


def shots_to_win(bot, seed):
    solo = sb.Solo(sb.Fleet.random(seed=seed))
    while not solo.is_over:
        solo.fire(bot.choose(solo.target))
    assert refusal(bot.choose, solo.target).code == "game_over"
    return len(solo.target.shots)


def test_each_level_is_stronger_than_the_one_before():
    assert sb.Bot.LEVELS == ("random", "easy", "medium", "hard")
    totals = [
        sum(shots_to_win(sb.Bot(level, seed), seed) for seed in range(60))
        for level in sb.Bot.LEVELS
    ]
    assert totals == sorted(set(totals), reverse=True)


@pytest.mark.parametrize("level", sb.Bot.LEVELS)
def test_a_bot_is_its_level_and_seed(level, played):
    bot, rules = sb.Bot(level, 7), sb.Rules(grid=(6, 7), fleet=(3, 2))
    twin = sb.Bot(bot.level, bot.seed)
    assert twin == bot != sb.Bot(level)
    assert twin.choose(played.target(P1)) == bot.choose(played.target(P1))
    assert twin.fleet(rules) == bot.fleet(rules)
    assert (bot.fleet(rules).is_complete, bot.fleet(rules).rules) == (True, rules)


@pytest.mark.parametrize("count", [0, 101])
def test_a_salvo_that_cannot_be_is_refused(count):
    error = refusal(sb.Bot("easy").choose_salvo, sb.TargetGrid(), count)
    assert (error.code, error.actual) == ("wrong_shot_count", count)


def test_hard_learns_a_fleet_that_comes_again():
    habits, fleet, bot = sb.Habits(), sb.Fleet.random(seed=3), sb.Bot("hard", 1)
    for _ in range(4):
        game = sb.Game()
        game.place_fleet(P1, bot.fleet(habits=habits))
        game.place_fleet("P2", fleet)
        game.resign(P1)
        habits.note(game.view(P1), game.revealed_fleet("P2"))
    target = sb.TargetGrid()
    assert habits.games == 4
    assert bot.choose(target, habits=habits) in fleet.cells
    assert bot.choose_salvo(target, 3, habits=habits) <= fleet.cells
    assert sb.Habits.from_bytes(habits.to_bytes()) == habits == pickle.loads(pickle.dumps(habits))


def test_habits_refuse_another_grid_and_a_fleet_that_does_not_fit(played):
    habits, bot = sb.Habits(sb.Rules(grid=(9, 9))), sb.Bot("easy")
    for call in (bot.choose, bot.scores):
        assert refusal(call, sb.TargetGrid(), habits=habits).code == "rules_mismatch"
    assert refusal(bot.fleet, habits=habits).code == "rules_mismatch"
    assert refusal(habits.note, played.view(P1)).code == "rules_mismatch"
    habits = sb.Habits()
    assert refusal(habits.note, played.view(P1), sb.Fleet.random(seed=1)).code == "wrong_answer"
    assert habits == sb.Habits() != sb.Habits.people()
    with pytest.raises(TypeError):
        bot.choose(sb.TargetGrid(), habits={})


def test_scores_have_the_shape_of_the_grid_and_peak_at_the_choice():
    target, bot = sb.TargetGrid(sb.Rules(grid=(6, 8))), sb.Bot("hard", 1)
    target.mark("C3", sb.Outcome("hit", "carrier"))
    scores, cell = bot.scores(target), bot.choose(target)
    assert (len(scores), len(scores[0]), scores[2][2]) == (6, 8, 0)
    assert scores[cell.row][cell.column] == 1
