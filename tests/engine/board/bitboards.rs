use std::collections::BTreeSet;

use proptest::prelude::*;
use seabattle::{Bitboard, Coord, Placement};

use crate::support::{code, seeded, set};

type Plain = BTreeSet<Coord>;

fn any_cell() -> impl Strategy<Value = Coord> {
    (0..100_usize).prop_map(|index| Coord::from_index(index).unwrap())
}

fn any_cells() -> impl Strategy<Value = Plain> {
    prop_oneof![
        prop::collection::btree_set(any_cell(), 0..3),
        prop::collection::btree_set(any_cell(), 0..70)
    ]
}

fn board(cells: &Plain) -> Bitboard {
    cells.iter().copied().collect()
}

#[test]
fn cells_64_apart_do_not_cancel_out() {
    assert!(!set("A1 G5").is_empty());
}

#[test]
fn no_spare_bit_can_be_set() {
    assert_eq!((!Bitboard::EMPTY).bits(), (1 << 100) - 1);
    assert_eq!(Bitboard::from_bits((1 << 100) - 1), Ok(Bitboard::FULL));
    assert_eq!(code(Bitboard::from_bits(1 << 100)), "off_grid");
    assert_eq!(Bitboard::FULL.shifted(i32::MIN, i32::MAX), Bitboard::EMPTY);
    assert_eq!(format!("{:?}", set("J10 A1")), "{A1, J10}");
}

#[test]
fn a_placement_is_the_cells_between_two_ends_in_one_line() {
    let within = |it: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&it);
    for a in Bitboard::FULL {
        for b in Bitboard::FULL {
            let cells = Placement::from_ends(a, b).map(Placement::cells);
            if a.row() == b.row() || a.column() == b.column() {
                let between = Bitboard::FULL.iter().filter(|it| {
                    within(it.row(), a.row(), b.row())
                        && within(it.column(), a.column(), b.column())
                });
                assert_eq!(cells, Ok(between.collect()));
            } else {
                assert_eq!(code(cells), "invalid_argument");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_bitboard_acts_as_a_set(a in any_cells(), b in any_cells(), cell in any_cell()) {
        let (x, y) = (board(&a), board(&b));
        assert!(x.into_iter().eq(a.iter().copied()));
        assert_eq!((x.len(), x.iter().len(), x.is_empty(), x.first()), (a.len(), a.len(), a.is_empty(), a.first().copied()));
        assert_eq!([x | y, x & y, x - y, x ^ y], [&a | &b, &a & &b, &a - &b, &a ^ &b].each_ref().map(board));
        assert_eq!((x.is_subset(y), x.is_superset(y), x.is_disjoint(y)), (a.is_subset(&b), a.is_superset(&b), a.is_disjoint(&b)));
        assert_eq!((x.contains(cell), (!x).contains(cell)), (a.contains(&cell), !a.contains(&cell)));

        let (mut with, mut without, mut toggled) = (x, x, x);
        with.insert(cell);
        without.remove(cell);
        toggled ^= y;
        assert_eq!((with, without, toggled), (x | cell.into(), x - cell.into(), x ^ y));
    }

    #[test]
    fn neighbours_are_one_step_away_and_outside_the_set(cells in any_cells()) {
        let steps = |a: Coord, b: Coord| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        let nearest = |cell| cells.iter().map(|&other| steps(cell, other)).min();
        let expected = Bitboard::FULL.iter().filter(|&cell| nearest(cell) == Some(1));
        assert_eq!(board(&cells).neighbours(), expected.collect());
    }

    #[test]
    fn shifting_never_wraps_a_row(cells in any_cells(), rows in -11..=11, columns in -11..=11) {
        let step = |from: usize, by: i32| from.checked_add_signed(by as isize);
        let moved = cells.iter().filter_map(|cell| Coord::new(step(cell.row(), rows)?, step(cell.column(), columns)?).ok());
        assert_eq!(board(&cells).shifted(rows, columns), moved.collect());
    }
}
