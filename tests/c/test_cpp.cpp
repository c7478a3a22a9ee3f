// The C++ API, built with no exceptions and no RTTI.

#include <algorithm>
#include <sstream>

#include "check.h"
#include "seabattle.hpp"

using namespace seabattle;

static_assert(std::is_trivially_copyable_v<Game> && sizeof(Game) == sizeof(seabattle_game));
static_assert(!std::is_convertible_v<int, Player> && !std::is_convertible_v<int, Coord>);
static_assert((~Bitboard()).is_superset(Bitboard::full()) && (~Bitboard::full()).is_empty());

namespace {

Coord cell(std::string_view name) { return *Coord::parse(name); }

template <class T>
std::string_view code(const Result<T> &result) {
    return result ? "ok" : result.error().code();
}

template <class T>
std::string printed(const T &value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

/// As `fleet_in_rows`.
Fleet in_rows(const Rules &rules) {
    Fleet fleet(rules);
    for (const Ship ship : rules.ships()) {
        const Coord start = *Coord::at(2 * static_cast<int>(ship), 0);
        CHECK(fleet.place_from(ship, start, Direction::Across));
    }
    return fleet;
}

Game played(std::string_view text, std::initializer_list<const char *> shots) {
    const Rules rules = *Rules::parse(text);
    Game game(rules);
    CHECK(game.place_fleet(Player::P1, in_rows(rules)));
    CHECK(game.place_fleet(Player::P2, in_rows(rules)));
    for (const char *shot : shots) {
        CHECK(game.fire(game.turn(), cell(shot)));
    }
    return game;
}

template <class T>
void check_saves(const T &value) {
    CHECK(*T::from_json(value.to_json()) == value);
    CHECK(*T::from_bytes(value.to_bytes()) == value);
    CHECK(code(T::from_json("[]")) == "bad_record");
    CHECK(printed(value) == value.to_text() && !value.to_text().empty());
}

template <class T>
void check_value(const T &value, const Rules &rules) {
    check_saves(value);
    CHECK(value.rules() == rules && value.svg().find("<svg") != std::string::npos);
}

template <class T>
void check_second_shot_of_p2(const T &value) {
    CHECK(value.first() == Player::P1 && value.turn() == Player::P2 && value.shots_left() == 4);
    CHECK(!value.winner() && !value.ending() && value.is_locked());
    CHECK(value.after(1)->turn() == Player::P1 && *value.after(1) != value);
    CHECK(code(value.after(-1)) == "invalid_argument");
}

template <class Grid>
void check_sunk_patrol_boat(const Grid &grid) {
    CHECK(grid.hits() == Bitboard{cell("I1"), cell("I2"), cell("A1")});
    CHECK(grid.misses() == Bitboard{cell("J10")} && grid.last_shot() == cell("J10"));
    CHECK(grid.is_sunk(Ship::PatrolBoat) && !grid.is_sunk(Ship::Carrier));
    CHECK(grid.ships_afloat() == 4 && grid.hits_on(Ship::Carrier) == 1);
    CHECK(grid.cell_state(cell("I1")).kind() == CellKind::Sunk);
    CHECK(grid.cell_state(cell("A1")).ship() == Ship::Carrier);
}

} // namespace

TEST(cpp_makes_a_placement_and_finds_its_neighbours) {
    const Placement ship = *Placement::from_ends(cell("A2"), cell("A1"));
    CHECK(ship == *Placement::from_ends(cell("A1"), cell("A2")));
    CHECK(ship != *Placement::from_ends(cell("A1"), cell("A3")));
    CHECK(ship.cells().neighbours() == Bitboard({cell("A3"), cell("B1"), cell("B2")}));
    CHECK(code(Placement::from_ends(cell("A1"), cell("B2"))) == "invalid_argument");
}

TEST(a_coord_is_always_on_the_grid) {
    CHECK(cell("d-7").row() == 3 && cell("7D").column() == 6 && cell("D7").index() == 36);
    CHECK(*Coord::from_index(99) == cell("J10") && cell("A2") < cell("B1"));
    for (const int index : {-1, -10, 100, INT32_MAX}) {
        CHECK(code(Coord::from_index(index)) == "off_grid");
    }
    CHECK(Coord::parse({}).error().kind() == ErrorKind::BadCoordinate);
    CHECK(Coord::parse("?").value_or(cell("A1")) == cell("A1"));
}

TEST(a_bitboard_is_a_set_and_a_range) {
    Bitboard cells{cell("J10"), cell("A2"), cell("G5")};
    std::string names;
    for (const Coord each : cells) {
        names += each.to_text();
    }
    CHECK(names == "A2G5J10" && cells.len() == 3 && cells.first() == cell("A2"));
    CHECK((~cells).len() == 97 && std::distance(cells.begin(), cells.end()) == 3);
    CHECK(*cells.begin()++ == cell("A2") && !Bitboard().first());

    const Bitboard other{cell("A2"), cell("B2")};
    CHECK((cells | other).len() == 4 && (cells & other).len() == 1 && (cells ^ other).len() == 3);
    CHECK((cells - other).is_disjoint(other) && (cells & other).is_subset(other));
    cells -= other;
    cells.remove(cell("G5"));
    CHECK(cells.shifted(-9, -9).contains(cell("A1")) && cells.shifted(0, 1).is_empty());
}

TEST(a_builder_checks_its_options_when_it_builds) {
    const RulesBuilder builder = Rules::builder().shots(Shots::UntilMiss).reveal(Reveal::Never);
    const Rules rules = *builder.touching(Touching::Forbidden).grid(6, 8).fleet({3, 1}).build();
    CHECK(printed(rules) == "classic shots=until-miss reveal=never touching=forbidden grid=6x8 "
                            "fleet=3,1");
    CHECK(rules.rows() == 6 && rules.columns() == 8 && rules.cells().len() == 48);
    CHECK(rules.fleet() == std::vector<int>{3, 1} && rules.touching() == Touching::Forbidden);
    CHECK(*rules.ship_name(Ship{1}) == "ship2" && *rules.ship_named("ship2") == Ship{1});
    CHECK(code(rules.ship_name(Ship{2})) == "unknown_ship" && *rules.ship_length(Ship{0}) == 3);
    CHECK(code(builder.fleet(std::vector<int>(10, 1)).build()) == "ok");
    CHECK(code(builder.fleet(std::vector<int>(11, 1)).build()) == "bad_rules");
    CHECK(code(builder.grid(4, 4).build()) == "bad_rules");
    CHECK(Rules::salvo().shots() == Shots::Salvo && Rules::classic() != Rules::salvo());
}

TEST(enums_print_and_parse) {
    CHECK(printed(Player::P2) == "P2" && to_text(Ending::FleetSunk) == "fleet-sunk");
    CHECK(*parse<Level>("HARD") == Level::Hard && *parse<Direction>("down") == Direction::Down);
    CHECK(code(parse<Reveal>("soon")) == "bad_rules");
    CHECK(*to_player(1) == opponent(Player::P1) && code(to_player(2)) == "invalid_argument");
    CHECK(*to_ship(9) == Ship{9} && code(to_ship(10)) == "unknown_ship");
    CHECK(code(to_ship(-1)) == "unknown_ship");
    CHECK(*Outcome::parse("sunk") == Outcome::sunk() && printed(Outcome::miss()) == "miss");
    CHECK(version() == SEABATTLE_VERSION);
}

TEST(an_error_has_only_the_fields_of_its_kind) {
    Fleet fleet = in_rows(Rules());
    const Error error = fleet.place(Ship::Destroyer, cell("A1"), cell("A2")).error();
    CHECK(error.kind() == ErrorKind::WrongLength && error.ship() == Ship::Destroyer);
    CHECK(error.expected() == 3 && error.actual() == 2 && error.other_cell() == cell("A2"));
    CHECK(!error.other_ship() && !error.turn() && !error.answer() && !error.clause());
    CHECK(error.to_json().find(R"({"code":"wrong_length",)") == 0);
    CHECK(fleet == in_rows(Rules()));

    const Error in_record = Game::from_record("seabattle 1\nannul").error();
    CHECK(in_record.line() == 2 && printed(in_record) == "line 2: " + in_record.message());
    CHECK(played("classic", {}).fire(Player::P2, cell("A1")).error().turn() == Player::P1);
}

TEST(a_fleet_helps_a_placement_screen) {
    Fleet fleet = in_rows(Rules());
    CHECK(fleet.lift(Ship::Battleship) && !fleet.is_complete());
    CHECK(fleet.unplaced() == std::vector<Ship>{Ship::Battleship});
    CHECK(!fleet.placement(Ship::Battleship) && fleet.placements().size() == 4);
    const Placement carrier = *fleet.placement(Ship::Carrier);
    CHECK(carrier.end() == cell("A5") && carrier.length() == 5 && carrier.start() == cell("A1"));
    CHECK(fleet.ship_at(cell("A5")) == Ship::Carrier && !fleet.ship_at(cell("A6")));

    const Preview blocked = fleet.preview(Ship::Battleship, cell("A2"), Direction::Down);
    CHECK(blocked.error()->other_ship() == Ship::Carrier && blocked.cells().len() == 4);
    for (const Coord start : fleet.legal_starts(Ship::Battleship, Direction::Down)) {
        CHECK(!fleet.preview(Ship::Battleship, start, Direction::Down).error());
    }
    CHECK(fleet.fill(1) && fleet.cells().len() == 17 && fleet.cells_of(Ship::Carrier).len() == 5);
}

TEST(a_game_is_set_up_played_and_copied) {
    Game game;
    CHECK(game.place(Player::P1, Ship::Carrier, cell("A1"), cell("A5")));
    CHECK(game.place_from(Player::P2, Ship::Carrier, cell("A1"), Direction::Down));
    CHECK(game.lift(Player::P1, Ship::Carrier) && code(game.lock()) == "fleet_incomplete");
    CHECK(game.fill(Player::P1, 1) && game.fill(Player::P2, 2) && game.is_ready(Player::P2));
    CHECK(game.view(Player::P1).ocean().fleet() == Fleet::random(Rules(), 1));

    const Game copy = game;
    CHECK(*game.fire(Player::P1, cell("E1")) == Outcome::hit(Ship::Carrier));
    CHECK(game != copy && code(game.set_first(Player::P2)) == "ships_locked");
    CHECK(game.transcript().last_shot() == game.transcript().shots().front());
    CHECK(game.annul()->cell() == cell("E1") && game.legal_shots().len() == 100);
    CHECK(!game.revealed_fleet(Player::P1) && game.resign(Player::P1));
    CHECK(game.winner() == Player::P2 && game.ending() == Ending::Resignation);
    CHECK(game.revealed_fleet(Player::P1) == Fleet::random(Rules(), 1));
}

TEST(a_salvo_is_any_range_of_cells) {
    Game game = played("salvo fleet=2,1", {});
    View view = game.view(Player::P2);
    const std::vector<Coord> cells{cell("C1"), cell("B1")};
    CHECK(code(game.fire_salvo(Player::P1, {cell("A1")})) == "wrong_shot_count");
    const std::vector<Outcome> expected{Outcome::sunk(Ship{1}), Outcome::miss()};
    CHECK(*game.fire_salvo(Player::P1, cells) == expected && *view.answer_salvo(cells) == expected);
    for (const Outcome outcome : *game.fire_salvo(Player::P2, Bitboard{cell("A1")})) {
        CHECK(outcome.is_hit() && !outcome.is_sunk() && outcome.ship() == Ship{0});
    }
}

TEST(games_views_and_transcripts_agree_and_save) {
    const Game game = played("salvo", {"A1", "A2", "A3", "A4", "B5", "C1"});
    const View view = game.view(Player::P2);
    check_second_shot_of_p2(game);
    check_second_shot_of_p2(view);
    check_second_shot_of_p2(game.transcript());
    CHECK(view.player() == Player::P2 && view.target() == game.transcript().target(Player::P2));
    CHECK(*Game::from_record(game.to_record()) == game);

    const Rules rules = Rules::salvo();
    check_saves(rules);
    check_value(game, rules);
    check_value(view, rules);
    check_value(view.transcript(), rules);
    check_value(view.ocean(), rules);
    check_value(view.target(), rules);
    check_value(view.ocean().fleet(), rules);
}

TEST(both_grids_show_the_same_shots) {
    const Rules rules = *Rules::parse("classic touching=forbidden");
    OceanGrid ocean(in_rows(rules));
    TargetGrid target(rules);
    for (const char *shot : {"I1", "I2", "A1", "J10"}) {
        CHECK(target.mark(cell(shot), *ocean.answer(cell(shot))));
    }
    check_sunk_patrol_boat(ocean);
    check_sunk_patrol_boat(target);
    CHECK(target.wreck_cells().len() == 2 && target.ruled_out().contains(cell("B2")));
    CHECK(target.shots()[1].outcome().is_sunk() && target.audit(ocean.fleet()));
    CHECK(target.annul()->cell() == cell("J10") && target.legal_shots().len() == 97);
}

TEST(peers_commit_compare_and_audit) {
    const Fleet fleet = in_rows(Rules());
    View mine(fleet, Player::P1, Player::P1), theirs(fleet, Player::P2, Player::P1);
    const Salt salt{1, 2, 3};
    const Commitment promise = *theirs.commit("game", salt);
    CHECK(*Commitment::parse(promise.to_text()) == Commitment::from_bytes(promise.to_bytes()));
    CHECK(mine.lock() && !*mine.compare(theirs.transcript()));
    CHECK(mine.check_shot(cell("A1")) && theirs.legal_shots().is_empty());

    const Outcome truth = *theirs.answer(cell("A1"));
    CHECK(mine.mark(cell("A1"), Outcome::miss()));
    const Dispute dispute = **mine.compare(theirs.transcript());
    CHECK(dispute.shot_index() == 0 && dispute.ruling() == dispute.theirs());
    CHECK(dispute.ours() != dispute.theirs() && mine.audit(fleet).error().true_answer() == truth);

    CHECK(mine.annul() && mine.mark(cell("A1"), truth) && mine.resign(Player::P2));
    CHECK(mine.audit_committed(fleet, promise, "game", salt));
    CHECK(code(mine.audit_committed(fleet, promise, "other", salt)) == "commitment_mismatch");
}

TEST(odds_and_bots_see_a_target_grid) {
    TargetGrid target(*Rules::parse("classic grid=1x4 fleet=2"));
    const Odds odds = *analyze(target);
    CHECK(odds.fleets() == 3 && odds.cell_count(cell("A2")) == 2 && odds == *analyze(target));
    CHECK(odds.probability(cell("A1")) == 1.0 / 3 && odds.rules() == target.rules());
    CHECK(printed(odds).find("67") != std::string::npos && !odds.svg().empty());

    CHECK(target.mark(cell("A2"), Outcome::miss()));
    CHECK(sample_fleet(target, 1)->value().cells() == Bitboard{cell("A3"), cell("A4")});
    CHECK(sample_fleets(target, 3, 1)->size() == 3 && sample_fleets(target, 0, 1)->empty());
    CHECK(sample_fleets(target, 3, 1)->back() == *sample_fleet(target, 1).value());
    CHECK(code(sample_fleets(target, SEABATTLE_MAX_SAMPLES + 1, 1)) == "invalid_argument");
    CHECK(analyze_ship(target, Ship{0})->cell_count(cell("A4")) == 1);
    CHECK(code(analyze_ship(target, Ship{1})) == "unknown_ship");
    const Bot bot(Level::Hard, 9);
    CHECK(bot.level() == Level::Hard && bot.seed() == 9 && bot.choose(target)->column() >= 2);
    CHECK(bot.choose_salvo(target, 3)->len() == 3 && bot.fleet(Rules()).is_complete());
}

TEST(habits_are_a_value_that_a_bot_takes) {
    const Game game = played("classic", {});
    const Bot bot(Level::Hard, 1);
    Habits habits = Habits::people();
    CHECK(habits.note(game.view(Player::P1)) && habits != Habits::people());
    CHECK(habits.note(game.view(Player::P1), Fleet::random(Rules(), 1)) && habits.games() == 2);
    CHECK(*Habits::from_json(habits.to_json()) == *Habits::from_bytes(habits.to_bytes()));

    const TargetGrid target{Rules()};
    const Coord best = *bot.choose_with(target, habits);
    CHECK((*bot.scores_with(target, habits))[best.row()][best.column()] > 0.999);
    CHECK(bot.choose_salvo_with(target, 2, habits)->contains(best) && bot.scores(target)[0][0] < 1);
    CHECK(bot.fleet_with(habits.rules(), habits)->is_complete());
    CHECK(code(bot.fleet_with(Rules::russian(), habits)) == "rules_mismatch");
}

TEST(a_number_cast_to_an_enum_that_lacks_it_is_refused_and_shows_nothing) {
    Game game = played("classic", {});
    const Player nobody{7};
    CHECK(code(game.fire(nobody, cell("A1"))) == "invalid_argument" && !game.is_ready(nobody));
    View view = game.view(nobody);
    CHECK(view.to_json().empty() && view.to_bytes().empty() && !view.winner());
    CHECK(view.ocean().fleet().placements().empty() && code(view.lock()) == "invalid_argument");
    CHECK(code(Bot(Level{4}, 1).choose(TargetGrid())) == "invalid_argument");
    CHECK(Fleet().preview(Ship{10}, cell("A1"), Direction::Down).error()->code() == "unknown_ship");
}

TEST(cpp_loads_bytes_from_any_container_of_bytes) {
    const Game game;
    const std::vector<std::uint8_t> bytes = game.to_bytes();
    std::vector<std::byte> raw(bytes.size());
    memcpy(raw.data(), bytes.data(), bytes.size());
    CHECK(*Game::from_bytes(std::string(bytes.begin(), bytes.end())) == game);
    CHECK(*Game::from_bytes(std::vector<char>(bytes.begin(), bytes.end())) == game);
    CHECK(*Game::from_bytes(raw) == game);
    static_assert(!std::is_convertible_v<std::vector<int>, Bytes>);
}

TEST(cpp_a_dispute_has_a_kind_and_no_ruling_on_a_cell) {
    View mine(Fleet::random(Rules(), 1), Player::P1, Player::P1);
    View theirs(Fleet::random(Rules(), 2), Player::P2, Player::P1);
    mine.mark(*Coord::parse("A1"), Outcome::miss()).value();
    CHECK(mine.compare(theirs.transcript()).value()->kind() == DisputeKind::PeerBehind);
    CHECK(to_text(theirs.compare(mine.transcript()).value()->kind()) == "we-are-behind");
    theirs.answer(*Coord::parse("A2")).value();
    const Dispute moved = **mine.compare(theirs.transcript());
    CHECK(moved.kind() == DisputeKind::Cell && !moved.ruling());
}

TEST(cpp_plays_a_fixed_salvo_with_equal_turns_to_a_draw) {
    const Rules rules =
        *Rules::builder().shots(Shots::Two).turns(Turns::Equal).grid(1, 2).fleet({2}).build();
    CHECK(rules.to_text() == "classic shots=2 grid=1x2 fleet=2 turns=equal");
    CHECK(rules.turns() == Turns::Equal && *RulesBuilder(rules).build() == rules);
    CHECK(Rules::builder().turns(Turns{7}).build().error().kind() == ErrorKind::BadRules);
    CHECK(Rules::builder().shots(Shots{3}).build().error().kind() == ErrorKind::BadRules);
    CHECK(Rules::russian() == *Rules::parse("russian"));

    Game game(rules);
    game.fill(Player::P1, 1).value();
    game.fill(Player::P2, 2).value();
    while (!game.is_over()) {
        game.fire_salvo(game.turn(), game.legal_shots()).value();
    }
    CHECK(game.ending() == Ending::Draw && !game.winner());
    CHECK(game.view(Player::P1).is_over() && game.transcript().is_over());
    const auto turns = game.transcript().shots_by_turn();
    CHECK(turns.size() == 2 && turns[1].size() == 2 && turns[1][0].player() == Player::P2);
}
