#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Tilefall
{
    /// <summary>A character for each cell of a board. Give its text, or an array of its rows.</summary>
    public sealed class Drawing
    {
        // It is kept as it was written, so that a level that is read and written again gives the same save.
        private readonly string text;

        private Drawing(string text) => this.text = text;

        /// <summary>Its rows from the top, without indentation and blank lines.</summary>
        public IReadOnlyList<string> Rows => text.Split('\n').Select(row => row.Trim()).Where(row => row.Length > 0).ToArray();

        /// <summary>The drawing that has a row in each line.</summary>
        public static implicit operator Drawing(string text) => new Drawing(text ?? throw new ArgumentNullException(nameof(text)));

        /// <summary>The drawing that has these rows.</summary>
        public static implicit operator Drawing(string[] rows) =>
            new Drawing(string.Concat((rows ?? throw new ArgumentNullException(nameof(rows))).Select(row => row + "\n")));

        /// <summary>Its text.</summary>
        public override string ToString() => text;
    }
}
