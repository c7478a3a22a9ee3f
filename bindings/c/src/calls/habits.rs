//! Habits: what the level `hard` learns of an opponent.

use seabattle::Habits;

use crate::types::*;

const _: () = assert!(Habits::MAX_BYTES == SEABATTLE_HABITS_MAX_BYTES);

exports! {
    /// Habits of which nothing is known yet. They serve any rules with the same grid and ships.
    /// Statuses: `bad_rules`.
    fn seabattle_habits_init(rules: *const seabattle_rules = classic) -> (habits: seabattle_habits) {
        Habits::new(rules)
    }

    /// Habits that start from what people tend to do.
    /// Statuses: `bad_rules`.
    fn seabattle_habits_people(rules: *const seabattle_rules = classic) -> (habits: seabattle_habits) {
        Habits::people(rules)
    }

    /// Learns from a game, given the bot's own view of it, and the enemy's fleet if that was shown.
    /// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
    fn seabattle_habits_note(
        habits: *mut seabattle_habits,
        view: *const seabattle_view,
        enemy_fleet: seabattle_fleet_or_null = none,
    ) fails {
        habits.note(view, enemy_fleet)?
    }

    /// How many games it remembers: the latest that were noted, up to 200.
    fn seabattle_habits_games(habits: *const seabattle_habits) -> (count: i32) {
        habits.games()
    }

    /// As `seabattle_bot_choose`, against an opponent with these habits. Only `hard` uses them.
    /// Statuses: `rules_mismatch`, `game_over`.
    fn seabattle_bot_choose_with(
        bot: *const seabattle_bot,
        target: *const seabattle_target_grid,
        habits: *const seabattle_habits,
    ) -> (cell: seabattle_coord) fails {
        bot.choose_with(target, habits)?
    }

    /// As `seabattle_bot_choose_salvo`, against an opponent with these habits.
    /// Statuses: `rules_mismatch`, and as that call.
    fn seabattle_bot_choose_salvo_with(
        bot: *const seabattle_bot,
        target: *const seabattle_target_grid,
        count: i32,
        habits: *const seabattle_habits,
    ) -> (cells: seabattle_bitboard) fails {
        bot.choose_salvo_with(target, super::bot::shot_count(count)?, habits)?
    }

    /// As `seabattle_bot_scores`, against an opponent with these habits.
    /// Statuses: `rules_mismatch`.
    fn seabattle_bot_scores_with(
        bot: *const seabattle_bot,
        target: *const seabattle_target_grid,
        habits: *const seabattle_habits,
    ) -> (scores: seabattle_scores) fails {
        bot.scores_with(target, habits)?
    }

    /// As `seabattle_bot_fleet`, against an opponent with these habits.
    /// Statuses: `bad_rules`, `rules_mismatch`.
    fn seabattle_bot_fleet_with(
        bot: *const seabattle_bot,
        rules: *const seabattle_rules,
        habits: *const seabattle_habits,
    ) -> (fleet: seabattle_fleet) fails {
        bot.fleet_with(rules, habits)?
    }
}

value_exports!(habits: seabattle_habits => seabattle_habits_equal, seabattle_habits_rules);
save_exports!(habits: seabattle_habits as Habits => seabattle_habits_to_json, seabattle_habits_from_json,
    seabattle_habits_to_bytes, seabattle_habits_from_bytes, 9515 <= SEABATTLE_HABITS_MAX_BYTES, "It holds the bot's past fleets.");
heap_exports!(habits: seabattle_habits => seabattle_habits_clone, seabattle_habits_free);
