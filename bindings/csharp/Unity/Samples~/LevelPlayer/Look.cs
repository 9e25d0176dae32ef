#nullable enable
using System;

namespace Tilefall.Samples
{
    /// <summary>How to draw a tile at one moment, in world units with y upward. A cell is one unit wide.</summary>
    public readonly struct Look
    {
        private const string Symbols = "RYGBPO";
        private static readonly int[] Palette = { 0xf0506e, 0xffd23f, 0x3ddc84, 0x4aa8ff, 0xb980ff, 0xff9440 };

        public Look(TileSprite sprite, Layout layout, bool isMarked)
        {
            var tile = sprite.Tile;
            (X, Y) = (sprite.X, -sprite.Y * RowHeight(layout));
            Size = (isMarked ? 1.1f : sprite.Layer == Layer.Tile ? 0.85f : 0.96f) * sprite.Motion switch
            {
                TileMotion.Popping or TileMotion.Leaving => 1 - sprite.Progress,
                TileMotion.Appearing or TileMotion.Arriving => sprite.Progress,
                _ => 1,
            };
            Rgb = tile.Colour is char colour ? Palette[(Symbols.IndexOf(colour) is var known and >= 0 ? known : colour) % Palette.Length]
                : tile.Sort == Sort.Floor ? 0x2a2d47
                : tile.Sort == Sort.Wall ? 0x555a70
                : tile.Sort == Sort.Blocker && sprite.Layer == Layer.Tile ? 0xa9713c
                : 0xffffff;
            var isVeil = sprite.Layer is not (Layer.Tile or Layer.Floor) && !tile.Hides;
            // New tiles fall in from above the board.
            Opacity = (isVeil ? 0.4f : 1) * Math.Clamp(sprite.Y + 1, 0, 1);
        }

        public float X { get; }

        public float Y { get; }

        public float Size { get; }

        /// <summary>A tint, as 0xRRGGBB.</summary>
        public int Rgb { get; }

        public float Opacity { get; }

        /// <summary>Rows of hexagons lie closer together.</summary>
        public static float RowHeight(Layout layout) => layout.Parity == null ? 1 : 0.866f;

        /// <summary>The place on the board that is drawn at a place in the world.</summary>
        public static Point OnBoard(float x, float y, Layout layout) => new Point(x, -y / RowHeight(layout));
    }
}
