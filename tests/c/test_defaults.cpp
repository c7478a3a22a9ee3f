// The obvious program is the safe one.

#include "check.h"
#include "seabattle.hpp"

using namespace seabattle;

TEST(a_seed_or_a_secret_that_is_left_out_comes_from_the_system) {
    const Rules rules;
    const Bot bot(Level::Hard), seeded(Level::Hard, bot.seed());
    CHECK(Fleet::random(rules) != Fleet::random(rules));
    CHECK(Peer::invite(rules)->message() != Peer::invite(rules)->message());
    CHECK(!bot.is_seeded() && bot.fleet(rules) != bot.fleet(rules));
    CHECK(seeded.is_seeded() && seeded.fleet(rules) == seeded.fleet(rules));
}

TEST(a_bot_that_makes_only_mistakes_plays_as_random_does) {
    const Bot strong(Level::Hard, 7), weak = *strong.with_mistakes(100);
    const TargetGrid target{Rules()};
    CHECK(weak.mistakes() == 100 && strong.mistakes() == 0);
    CHECK(*weak.choose(target) == *Bot(Level::Random, 7).choose(target));
    CHECK(strong.with_mistakes(-1).error().kind() == ErrorKind::InvalidArgument);
}

TEST(c_draws_seeds_and_secrets) {
    uint8_t one[SEABATTLE_SECRET_SIZE] = {0}, other[sizeof one] = {0};
    OK(seabattle_random_secret(one, sizeof one, nullptr, nullptr));
    OK(seabattle_random_secret(other, sizeof other, nullptr, nullptr));
    CHECK(memcmp(one, other, sizeof one) != 0);
    CHECK_STATUS(seabattle_random_secret(one, 16, nullptr, nullptr), "buffer_too_small");
    CHECK(seabattle_random_seed() != seabattle_random_seed() && seabattle_random_seed() >> 53 == 0);
}

TEST(only_reopen_resumes_a_finished_game) {
    Game game = *Game::from_native(game_in_rows("grid=1x1 fleet=1"));
    CHECK(game.reopen().error().kind() == ErrorKind::InvalidArgument);
    CHECK(game.fire(Player::P1, Coord()) && game.annul().error().kind() == ErrorKind::GameOver);
    CHECK(game.reopen() && !game.is_over());
}

TEST(an_error_from_a_later_release_keeps_its_message) {
    const auto error = Error::from_json(R"({"code":"flooded","message":"the deck is wet"})");
    CHECK(error && error->kind() == ErrorKind::Unknown && error->message() == "the deck is wet");
}
