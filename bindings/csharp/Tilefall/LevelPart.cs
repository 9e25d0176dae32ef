#nullable enable

namespace Tilefall
{
    /// <summary>A typed level, or a part of one. Its properties are the fields of a level file.</summary>
    public abstract class LevelPart
    {
        private protected LevelPart() { }

        /// <summary>It as JSON. The line in an error about a typed level is a line of this text.</summary>
        public sealed override string ToString() => JsonWriter.Write(this);

        internal abstract JsonObject Entries();

        internal virtual object ToJson() => Entries();
    }

    /// <summary>A typed level of any game. It can stand wherever the text of a level is asked for.</summary>
    public abstract class AnyLevel : LevelPart
    {
        private protected AnyLevel() { }

        /// <summary>The level as JSON.</summary>
        public static implicit operator string(AnyLevel level) => level?.ToString()!;
    }
}
