using System;
using System.IO;
using System.Linq;

namespace Tilefall.Tests
{
    /// <summary>Levels and games for the tests, which run in the checkout's root.</summary>
    internal static class Given
    {
        internal const string Room = "#######\n#@ $ .#\n#######";

        internal static readonly string[] Board = Enumerable.Repeat("???????", 7).ToArray();

        internal static readonly Kind[] Kinds = (Kind[])Enum.GetValues(typeof(Kind));

        internal static string SampleLevel => File.ReadAllText("bindings/csharp/Unity/Samples~/LevelPlayer/Level.txt");

        internal static string LevelOf(Kind kind) => kind == Kind.Sokoban ? Room : LevelTools.StandardLevel(kind);

        internal static Game Started(Kind kind = Kind.Match3, long seed = 7) => Game.Start(kind, LevelOf(kind), seed);
    }
}
