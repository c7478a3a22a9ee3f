// Events, peers, solo games and land. The core's tests have their rules.

#include <cstring>

#include "check.h"
#include "seabattle.hpp"

using namespace seabattle;

namespace {

Coord cell(std::string_view name) { return *Coord::parse(name); }

const char *const ISLANDS = "classic grid=4x4 fleet=2,1 land=D4";

Fleet island_fleet() { return *Fleet::parse("A1-A2; C1", *Rules::parse(ISLANDS)); }

/// The side that begins, and the other.
std::pair<Peer, Peer> ready_peers() {
    Peer host = *Peer::invite(*Rules::parse(ISLANDS), Salt{1});
    Peer guest = *Peer::accept(host.message(), Salt{2});
    CHECK(host.place_fleet(island_fleet()) && guest.place_fleet(island_fleet()));
    CHECK(host.receive(guest.message()) && guest.receive(host.message()));
    CHECK(host.receive(guest.message()));
    return host.legal_shots().is_empty() ? std::pair(guest, host) : std::pair(host, guest);
}

} // namespace

TEST(a_call_is_answered_by_an_event) {
    auto [shooter, other] = ready_peers();
    CHECK(shooter.fire(cell("C1")));
    const std::vector<Event> heard = *other.receive(shooter.message());
    CHECK(heard == *shooter.receive(other.message()) && heard.size() == 1);
    CHECK(heard[0].kind() == EventKind::Shot && heard[0].index() == 0);
    CHECK(heard[0].shot()->outcome().is_sunk() && heard[0].player() == shooter.player());
    CHECK(shooter.phase() == Phase::Firing && !shooter.winner() && !shooter.to_game());
}

TEST(a_peer_waits_for_its_answer_and_an_old_save_is_behind) {
    auto [shooter, other] = ready_peers();
    Peer restored = shooter;
    const auto progress = shooter.progress();
    CHECK(!shooter.is_waiting() && shooter.fire(cell("A1")) && shooter.is_waiting());
    CHECK(shooter.receive(other.message() + "\r\n") && shooter.progress() == progress);
    CHECK(other.receive(shooter.message())->at(0).check().has_value());
    CHECK(shooter.receive(other.message()) && shooter.progress() > progress);
    CHECK(restored.receive(other.message()).error().reason() == "behind");
}

TEST(a_buffer_that_is_too_short_loses_no_event) {
    auto [shooter, other] = ready_peers();
    CHECK(shooter.fire(cell("A1")));
    seabattle_peer peer = other.native();
    const std::string message = shooter.message();
    std::size_t count = 0;
    CHECK_STATUS(seabattle_peer_receive(&peer, TEXT(message.c_str()), nullptr, 0, &count, nullptr),
                 "buffer_too_small");
    CHECK(count == 1 && std::memcmp(&peer, &other.native(), sizeof peer) == 0);
}

TEST(a_solo_game_on_a_map_ends_at_its_limit) {
    CHECK(!Solo::create(island_fleet(), 0) && !Solo::create(island_fleet())->limit());
    Solo solo = *Solo::create(island_fleet(), 1);
    CHECK(solo.fire(cell("D4")).error().kind() == ErrorKind::OnLand);
    CHECK(solo.fire(cell("A1")) && solo.ending() == Ending::OutOfShots);
    CHECK(solo.revealed_fleet() == island_fleet());
    CHECK(solo.reopen()->cell() == cell("A1") && !solo.revealed_fleet());
}

TEST(land_is_set_by_the_builder) {
    const Rules rules = *Rules::parse(ISLANDS);
    CHECK(rules.land().len() == 1 && rules.land().contains(cell("D4")));
    CHECK(*Rules::builder().grid(4, 4).fleet({2, 1}).land(rules.land()).build() == rules);
}

TEST(a_client_reads_a_refusal_back) {
    const Error error = Solo::create(island_fleet())->fire(cell("D4")).error();
    const std::optional<Error> twin = Error::from_json(error.to_json());
    CHECK(twin && twin->kind() == ErrorKind::OnLand && twin->cell() == cell("D4"));
    CHECK(!Error::from_json("{}"));
}
