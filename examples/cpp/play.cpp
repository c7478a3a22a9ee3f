// A short terminal game against the computer, with both fleets placed at random.

#include <iostream>
#include <random>

#include <seabattle.hpp>

namespace sb = seabattle;

int main() {
    std::random_device entropy;
    std::uniform_int_distribution<std::uint64_t> seed;
    const sb::Player you = sb::Player::P1, computer = sb::Player::P2;
    const sb::Bot bot(sb::Level::Hard, seed(entropy));

    sb::Game game(sb::Rules::classic(), you);
    game.fill(you, seed(entropy)).value();
    game.place_fleet(computer, bot.fleet(game.rules())).value();

    while (!game.is_over()) {
        if (game.turn() == computer) {
            const sb::Coord cell = *bot.choose(game.target(computer));
            std::cout << "The computer fires at " << cell << ": " << *game.fire(computer, cell)
                      << "\n";
            continue;
        }
        std::string line;
        std::cout << game.view(you) << "\nA cell such as D4, or quit: ";
        if (!std::getline(std::cin, line) || line == "quit") {
            return 0;
        }
        const sb::Result<sb::Coord> cell = sb::Coord::parse(line);
        const sb::Result<sb::Outcome> outcome = cell ? game.fire(you, *cell) : cell.error();
        if (outcome) {
            std::cout << *outcome << "\n";
        } else {
            std::cout << "No: " << outcome.error() << ".\n";
        }
    }
    std::cout << game.view(you) << "\n";
}
