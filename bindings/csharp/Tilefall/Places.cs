#nullable enable
using System;

namespace Tilefall
{
    public readonly partial struct Pos : IEquatable<Pos>
    {
        /// <summary>The cell in a column and a row.</summary>
        public Pos(int x, int y) => (X, Y) = (x, y);

        /// <summary>Whether they are one cell.</summary>
        public static bool operator ==(Pos left, Pos right) => left.Equals(right);

        /// <summary>Whether they are two cells.</summary>
        public static bool operator !=(Pos left, Pos right) => !left.Equals(right);

        /// <summary>Its column and its row.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Pos other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Pos other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <summary>As in a move, such as <c>3,4</c>.</summary>
        public override string ToString() => FormattableString.Invariant($"{X},{Y}");
    }

    public readonly partial struct Point
    {
        /// <summary>The place at so many columns and rows.</summary>
        public Point(double x, double y) => (X, Y) = (x, y);

        /// <summary>Its columns and its rows.</summary>
        public void Deconstruct(out double x, out double y) => (x, y) = (X, Y);

        /// <summary>Such as <c>(3.5, 4)</c>.</summary>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}
