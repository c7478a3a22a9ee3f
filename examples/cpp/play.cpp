// A short terminal game against the computer, with both fleets placed at random.

#include <iostream>

#include <seabattle.hpp>

namespace sb = seabattle;

int main() {
    const sb::Player you = sb::Player::P1, computer = sb::Player::P2;
    const sb::Bot bot(sb::Level::Hard);
    const sb::Notation words;

    sb::Game game(words.rules(), you);
    game.fill(you).value();
    game.place_fleet(computer, bot.fleet(game.rules())).value();

    while (!game.is_over()) {
        if (game.turn() == computer) {
            game.fire(computer, *bot.choose(game.target(computer))).value();
            std::cout << words.format(*game.transcript().last_shot()) << "\n";
            continue;
        }
        std::string line;
        std::cout << game.view(you) << "\nA cell such as D4, or quit: ";
        if (!std::getline(std::cin, line) || line == "quit") {
            return 0;
        }
        const sb::Result<sb::Coord> cell = words.parse_cell(line);
        const sb::Result<sb::Outcome> outcome = cell ? game.fire(you, *cell) : cell.error();
        std::cout << (outcome ? words.format(*outcome) : words.format(outcome.error())) << "\n";
    }
    std::cout << game.view(you) << "\n";
}
