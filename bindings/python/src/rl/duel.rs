//! A game for two agents. P1 places all ships, then P2 does, and then they fire a shot a step.

use seabattle::{
    Bitboard, Bot, Coord, Direction, Error, FireError, Fleet, Game, Player, Ship, TargetGrid, View,
};

use super::seeds::Seeds;

/// Gives `player` a fleet that has to be complete.
pub(super) fn seat(game: &mut Game, player: Player, fleet: &Fleet) -> Result<(), Error> {
    // An audit of no shots refuses just a fleet that is for other rules or incomplete.
    TargetGrid::new(game.rules()).audit(fleet)?;
    Ok(game.place_fleet(player, fleet)?)
}

/// The cells that the player to move may choose, across and down. Shots count as across.
type Legal = [Bitboard; 2];

/// The starts of `ship` that leave room for the rest of the fleet, so no agent is led into a dead
/// end. The seed plays no part in the game.
fn starts_with_room(fleet: &Fleet, ship: Ship, direction: Direction) -> Bitboard {
    let leaves_room = |&start: &Coord| {
        let mut trial = fleet.clone();
        trial.place_from(ship, start, direction).is_ok() && trial.fill(0).is_ok()
    };
    let starts = fleet.legal_starts(ship, direction);
    starts.iter().filter(leaves_room).collect()
}

fn legal(view: &View) -> Legal {
    let fleet = view.ocean().fleet();
    match fleet.unplaced().next() {
        Some(ship) if !view.is_over() => [Direction::Across, Direction::Down]
            .map(|direction| starts_with_room(fleet, ship, direction)),
        _ => [view.legal_shots(), Bitboard::EMPTY],
    }
}

/// The winner earns 1, and the loser pays it. A draw gives both 0.
pub(super) fn reward(view: &View) -> f64 {
    match view.winner() {
        None => 0.0,
        Some(winner) if winner == view.player() => 1.0,
        Some(_) => -1.0,
    }
}

/// What `bot` does for the player of `view`: place the next ship, or fire.
pub(super) fn choice(view: &View, bot: Bot) -> Result<(Coord, Direction), Error> {
    if view.is_over() {
        return Err(FireError::GameOver.into());
    }
    let mut fleet = view.ocean().fleet().clone();
    let Some(ship) = fleet.unplaced().next() else {
        return Ok((bot.choose(view.target())?, Direction::Across));
    };
    // The bot lays its own fleet, unless someone else has begun another.
    let own = bot.fleet(view.rules());
    if fleet
        .placements()
        .all(|(s, at)| own.placement(s) == Some(at))
    {
        fleet = own;
    } else {
        fleet.fill(bot.seed())?;
    }
    let placement = fleet.placement(ship).ok_or(FireError::FleetIncomplete)?;
    Ok((placement.start(), placement.direction()))
}

#[derive(Clone)]
pub(super) struct Duel {
    game: Game,
    pub(super) seeds: Seeds,
    /// Kept, because finding it for a ship takes a search.
    legal: Legal,
}

impl Duel {
    pub(super) fn new(game: Game, seeds: Seeds) -> Self {
        let mut duel = Self {
            game,
            seeds,
            legal: Legal::default(),
        };
        duel.legal = legal(&duel.game.view(duel.to_move()));
        duel
    }

    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    /// Who acts next, or the game's `turn` once it is over.
    pub(super) fn to_move(&self) -> Player {
        let placing = || {
            let mut players = Player::ALL.iter().copied();
            players.find(|&player| !self.game.is_ready(player))
        };
        let winner = self.game.winner();
        winner.or_else(placing).unwrap_or(self.game.turn())
    }

    /// Is the game on, and waiting for `player`?
    pub(super) fn awaits(&self, player: Player) -> bool {
        !self.game.is_over() && player == self.to_move()
    }

    pub(super) fn legal(&self, direction: Direction) -> Bitboard {
        self.legal[usize::from(direction == Direction::Down)]
    }

    /// Makes the move. One that is masked resigns the game.
    pub(super) fn step(&mut self, cell: Coord, direction: Direction) -> Result<(), Error> {
        let player = self.to_move();
        let to_place = self.game.view(player).ocean().fleet().unplaced().next();
        match to_place {
            _ if !self.legal(direction).contains(cell) => self.game.resign(player)?,
            Some(ship) => self.game.place_from(player, ship, cell, direction)?,
            None => self.game.fire(player, cell).map(drop)?,
        }
        self.legal = legal(&self.game.view(self.to_move()));
        Ok(())
    }
}
