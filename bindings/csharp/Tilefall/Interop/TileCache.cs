#nullable enable
using System.Collections.Generic;

namespace Tilefall
{
    /// <summary>What each tile index of a game stands for. That never changes, so it is asked only once.</summary>
    internal sealed class TileCache
    {
        private readonly NativeHandle game;
        private readonly List<Tile> known = new List<Tile>();

        internal TileCache(NativeHandle game) => this.game = game;

        internal Tile this[uint index]
        {
            get
            {
                while (known.Count <= index)
                {
                    known.Add(new Tile(Native.Answer(Native.Tile(game, (uint)known.Count))));
                }
                return known[(int)index];
            }
        }
    }
}
