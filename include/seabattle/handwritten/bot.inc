// The members of `Bot` that are written by hand.

/// A bot for real games. It places a new, unpredictable fleet at each call of `fleet`.
explicit Bot(Level level) : Bot(detail::get<Bot>(seabattle_bot_unseeded, level)) {}
