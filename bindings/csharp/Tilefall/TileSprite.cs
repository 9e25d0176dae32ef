#nullable enable

namespace Tilefall
{
    /// <summary>A tile at one moment, ready to be drawn.</summary>
    public readonly struct TileSprite
    {
        private readonly NativeSprite sprite;

        internal TileSprite(NativeSprite sprite, Tile tile) => (this.sprite, Tile) = (sprite, tile);

        /// <summary>Which tile it is, as in the events.</summary>
        public ulong Id => sprite.Id;

        /// <summary>The tile. Within a game, those that look alike are one object, so it can be the key of a picture.</summary>
        public Tile Tile { get; }

        /// <summary>Its layer.</summary>
        public Layer Layer => (Layer)sprite.Layer;

        /// <summary>Its centre, in columns.</summary>
        public float X => sprite.X;

        /// <summary>Its centre, in rows. They grow downward, unlike Unity's y.</summary>
        public float Y => sprite.Y;

        /// <summary>What is happening to it.</summary>
        public TileMotion Motion => (TileMotion)sprite.Motion;

        /// <summary>How far that has come, from 0 to 1, after easing.</summary>
        public float Progress => sprite.Progress;
    }
}
