#nullable enable
using System.Collections.Generic;

namespace Seabattle
{
    public sealed partial class OceanGrid
    {
        /// <summary>What to draw in <paramref name="cell"/>.</summary>
        public CellState CellState(Coord cell) => (CellState)CallCellState(cell).Kind;

        /// <summary>The ship that is known to lie on <paramref name="cell"/>, if one is.</summary>
        public Ship? ShipAt(Coord cell) => CallCellState(cell).Ship is >= 0 and int ship ? (Ship)ship : null;

        /// <summary>What to draw in each cell, as <c>[row][column]</c>.</summary>
        public IReadOnlyList<IReadOnlyList<CellState>> ToList() => Rules.StatesByRow(CallCellStates());
    }
}
