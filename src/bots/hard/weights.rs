//! What the numbers that `hard` plays by mean. `benches/strength/fit.rs` finds them, and writes `fitted.rs`.

/// All of them.
#[derive(Clone, Debug)]
pub struct Weights {
    /// For choosing a shot.
    pub shooting: Shooting,
    /// For looking ahead to the sinking of the wounded ships.
    pub finishing: Finishing,
    /// For choosing a shot where no sinking is told.
    pub hit_or_miss: Shooting,
    /// For choosing a shot where ships may not touch, while a ship of one cell is hidden.
    pub gain_ratio: GainRatio,
    /// For learning where an opponent's ships lie.
    pub learning: Learning,
    /// For placing a fleet against anyone.
    pub hiding: Hiding,
    /// For placing a fleet against an opponent whose shots are known.
    pub dodging: Dodging,
}

/// A weight for ships of up to 2 cells, of 3, of 4, and of 5 or more.
pub(super) type ByLength = [f32; 4];

pub(super) fn of_length(weights: &ByLength, length: usize) -> f32 {
    weights[length.clamp(2, 5) - 2]
}

/// For choosing a shot.
#[derive(Clone, Debug)]
pub struct Shooting {
    /// What the best searching shot is worth, where a sure hit is worth 1.
    pub search: f32,
    /// What each further hidden ship adds to that.
    pub search_per_ship: f32,
    /// The bonus for a shot at a wounded ship that also serves the search.
    pub hit_and_search: f32,
    /// How much any hidden ship matters.
    pub priority: f32,
    /// How that grows with the shots that it takes to find.
    pub priority_slope: f32,
    /// How firmly the best parity class is preferred to the next best.
    pub parity_sharpness: f32,
    /// The gain, as a share of a typical one, at which a cell is half in the plan.
    pub threshold: f32,
    /// The greatest chance that the plan gives any cell. It must be under 1.
    pub max_inclusion: f32,
    /// How far one round moves the plan.
    pub step_size: f32,
    /// What it is worth to find a hidden ship anywhere.
    pub anywhere: ByLength,
    /// To find it in its best parity class, for each ship that is hidden.
    pub on_parity: ByLength,
    /// To find it where the rest of the plan would miss it.
    pub unplanned: ByLength,
}

/// For looking ahead to the sinking of the wounded ships.
#[derive(Clone, Debug)]
pub struct Finishing {
    /// The penalty for each shot that a poor way to finish the wounded ships would lose.
    pub regret: f32,
    /// The shots won back when a miss on a wounded ship finds another.
    pub discovery_bonus: f32,
    /// The least that a miss costs, however well it serves the search.
    pub least_miss_cost: f32,
}

/// For choosing a shot where ships may not touch, while a ship of one cell is hidden.
#[derive(Clone, Debug)]
pub struct GainRatio {
    /// What it is worth to hit a wounded ship.
    pub wounded: f32,
    /// To find a hidden ship of 1 cell, of 2, of 3, and of 4 or more.
    pub find: [f32; 4],
    /// What each open cell at a corner adds to that, for a ship that will not sink at once.
    pub corner: f32,
    /// What a miss costs in the margin of a wounded ship.
    pub wounded_margin: f32,
    /// In that of a hidden ship, by the same lengths.
    pub margin: [f32; 4],
    /// In no margin, on a cell that would otherwise have been left unshot.
    pub open_water: f32,
}

/// The common ways to place a fleet. The first five fields are prior weights, where uniform placing has 1.
/// Each has one value for `Habits::new` or no habits, and one for `Habits::people`.
#[derive(Clone, Debug)]
pub struct Styles {
    /// Placing as people do on average.
    pub people: [f32; 2],
    /// Placing on the rim.
    pub rim: [f32; 2],
    /// Keeping off the rim.
    pub inland: [f32; 2],
    /// Placing all ships in one direction, for each direction.
    pub aligned: [f32; 2],
    /// Keeping the ships apart.
    pub apart: [f32; 2],
    /// The weight of a placement that breaks the style `rim`, where the others have 1.
    pub off_rim: f32,
    /// The same for `inland`.
    pub on_rim: f32,
    /// The same for `aligned`.
    pub crosswise: f32,
    /// The same for `apart`: for a ship side by side with another, and for one that meets it at a corner.
    pub touching: [f32; 2],
}

/// For learning where an opponent's ships lie. A pair is for a long horizon and for a short one.
#[derive(Clone, Debug)]
pub struct Learning {
    /// What is expected before any game.
    pub styles: Styles,
    /// The exponential decay of the counts, for each game.
    pub decay: [f32; 2],
    /// How many ships' worth the counts by zone start with.
    pub zone_pseudocount: f32,
    /// How many fleets' worth the counts by cell start with.
    pub cell_pseudocount: [f32; 2],
    /// How many the counts by placement start with.
    pub placement_pseudocount: [f32; 2],
    /// How many the counts of ships that touch start with.
    pub touch_pseudocount: f32,
    /// How firmly an opponent who avoids the bot's shots does so.
    pub avoidance: [f32; 2],
    /// The prior weight of the common styles together, where each learnt model has 1.
    pub weight_of_styles: f32,
    /// The chance after each game that the opponent changes their ways.
    pub switch_probability: f32,
    /// The chance that an earlier fleet comes again, before any has.
    pub initial_repeat_probability: f32,
    /// How far one game moves that chance.
    pub repeat_learning_rate: f32,
    /// The chance that a ship is moved in a fleet that comes again.
    pub mutation_rate: f32,
}

/// For placing a fleet against anyone.
#[derive(Clone, Debug)]
pub struct Hiding {
    /// How firmly a ship keeps to the placements that make all cells alike.
    pub evenness: ByLength,
    /// The weight of a placement that lies side by side with another ship, where others have 1.
    pub touching: f32,
}

/// For placing a fleet against an opponent whose shots are known.
#[derive(Clone, Debug)]
pub struct Dodging {
    /// The exponential decay of the counts, for each game.
    pub decay: f32,
    /// How many games' worth of zero the time to find a placement starts with.
    pub pseudocount: f32,
    /// How much longer a placement that was never shot would have lasted, as a share of the unshot cells.
    pub censored_share: f32,
    /// How firmly a placement is preferred for each shot that it lasts.
    pub inverse_temperature: ByLength,
    /// The shots that it seems to lose by lying where the bot's ships lately lay.
    pub reuse_penalty: f32,
    /// The exponential decay of that, for each game.
    pub reuse_decay: f32,
}
