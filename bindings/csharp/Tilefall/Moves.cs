#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Tilefall
{
    /// <summary>Between cells and the text of moves.</summary>
    public static class Moves
    {
        // A minus after a digit joins two cells.
        private const string Cell = @"(?<![0-9])(-?[0-9]{1,9}),(-?[0-9]{1,9})(?![0-9])";

        /// <summary>A swap of two cells, for match-3.</summary>
        public static string Swap(Pos from, Pos to) => $"{from}-{to}";

        /// <summary>A tap on a cell, for collapse and SameGame. After <c>hammer:</c> it is where that booster strikes.</summary>
        public static string Tap(Pos at) => at.ToString();

        /// <summary>
        /// In match-3, collapse or link with a time limit: a move that is made so long after the start.
        /// With no move, only time passes. Play that once, when the time is up.
        /// </summary>
        public static string Timed(string? move, TimeSpan elapsed) =>
            FormattableString.Invariant($"{move}@{WholeMilliseconds(elapsed)}");

        /// <summary>The cells that a move names, as for showing a hint.</summary>
        public static IReadOnlyList<Pos> CellsOf(string move)
        {
            static int Number(Group digits) => int.Parse(digits.Value, CultureInfo.InvariantCulture);
            var pairs = Regex.Matches(move ?? throw new ArgumentNullException(nameof(move)), Cell);
            return pairs.Cast<Match>().Select(pair => new Pos(Number(pair.Groups[1]), Number(pair.Groups[2]))).ToArray();
        }

        internal static uint WholeMilliseconds(TimeSpan elapsed) =>
            elapsed >= TimeSpan.Zero && elapsed.TotalMilliseconds <= uint.MaxValue
                ? (uint)elapsed.TotalMilliseconds
                : throw new ArgumentOutOfRangeException(nameof(elapsed), elapsed, "It must be from 0 to 49 days.");
    }
}
