/// Why the fleets were not locked, or a fleet was not committed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LockError {
    /// `fleet_incomplete`: a ship is not placed yet.
    #[error("every ship must be placed first")]
    FleetIncomplete,
}

/// Why a resignation was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ResignError {
    /// `game_over`: the game is already over.
    #[error("the game is over")]
    GameOver,
}
