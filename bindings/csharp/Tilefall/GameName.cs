#nullable enable

namespace Tilefall
{
    /// <summary>
    /// One of the seven games. Give a <see cref="Kind"/>, or a name: <c>match3</c>, <c>collapse</c>,
    /// <c>link</c>, <c>bubble</c>, <c>samegame</c>, <c>diamond_dash</c> or <c>sokoban</c>.
    /// </summary>
    public readonly struct GameName
    {
        private readonly string name;

        private GameName(string name) => this.name = name;

        /// <summary>The game of a name, in any letter case.</summary>
        public static implicit operator GameName(string name) => new GameName(name);

        /// <summary>The game of a kind.</summary>
        public static implicit operator GameName(Kind kind) => new GameName(kind.ToString());

        /// <summary>The name as it was given.</summary>
        public override string ToString() => name ?? "";

        /// <summary>Whatever is done first, but for loading a save, names a game.</summary>
        internal byte[] ToNative()
        {
            Native.CheckRelease();
            return Native.Text(name, "kind", ErrorCode.Argument);
        }
    }
}
