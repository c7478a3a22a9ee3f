#nullable enable
using System;
using System.Collections.Generic;

namespace Seabattle
{
    public static unsafe partial class Analysis
    {
        /// <summary>Draws <paramref name="count"/> independent fleets that agree with every answer, or none if no fleet
        /// does. It is far quicker than drawing them one by one.</summary>
        /// <exception cref="SeabattleException">Codes: <c>invalid_argument</c> beyond a million, <c>too_complex</c>,
        /// <c>out_of_memory</c>.</exception>
        public static IReadOnlyList<Fleet> SampleFleets(TargetGrid target, int count, ulong? seed = null)
        {
            Raw.TargetGrid grid = (target ?? throw new ArgumentNullException(nameof(target))).ToRaw();
            // A count that will be refused needs no room.
            var fleets = new Raw.Fleet[count is >= 0 and <= Native.MaxSamples ? count : 0];
            nuint length;
            Raw.Error error;
            fixed (Raw.Fleet* buffer = fleets)
            {
                int status = Native.seabattle_sample_fleets(
                    &grid, count, seed ?? Native.seabattle_random_seed(), buffer, (nuint)fleets.Length, &length, &error);
                Native.Check(status, &error);
                return Native.ListOf(buffer, length, item => new Fleet(item));
            }
        }
    }
}
