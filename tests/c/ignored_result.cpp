// Each call here must draw a warning.

#include "seabattle.hpp"

void careless(seabattle::Game &game, seabattle::Coord cell) {
    game.lock();
    game.fire(seabattle::Player::P1, cell);
}
