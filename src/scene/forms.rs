//! The small shapes that a scene is made of.

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::board::Coord;
use crate::rules::Player;

/// The items as a list, with no room taken for them.
pub(super) struct Each<I>(pub(super) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0.clone().count()))?;
        self.0
            .clone()
            .try_for_each(|item| list.serialize_element(&item))?;
        list.end()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) struct ForBoth<T> {
    p1: T,
    p2: T,
}

impl<T> ForBoth<T> {
    pub(super) fn of(value: impl Fn(Player) -> T) -> Self {
        Self {
            p1: value(Player::P1),
            p2: value(Player::P2),
        }
    }
}

/// A row and a column, which a client can use without reading a cell's name.
#[derive(Serialize)]
pub(super) struct RowColumn(usize, usize);

impl RowColumn {
    pub(super) const fn of(cell: Coord) -> Self {
        Self(cell.row(), cell.column())
    }
}
