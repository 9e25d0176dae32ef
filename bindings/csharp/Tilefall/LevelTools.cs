#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;

namespace Tilefall
{
    /// <summary>
    /// What a server and a designer do with levels. Any number of threads may call these. A level is the text
    /// of a file of levels, or a typed level such as a <see cref="Level"/>.
    /// </summary>
    public static class LevelTools
    {
        /// <summary>The level of a game's standard form, on a random board. Sokoban has none.</summary>
        public static string StandardLevel(GameName kind) => Native.Answer(Native.StandardLevel(kind.ToNative())).OptionalText()!;

        /// <summary>
        /// Lists the levels of a file: TOML or JSON, or drawn boards. One that cannot be read has an error in its
        /// own place. Whether a game can start from one is for <see cref="Check"/> to say.
        /// </summary>
        public static IReadOnlyList<Listing> ReadLevels(GameName kind, string text) =>
            Native.Answer(Native.ReadLevels(kind.ToNative(), Native.Text(text, nameof(text), ErrorCode.Level)))
                .List(static reader => new Listing(reader));

        /// <summary>Replays a player's save, and gives its true result.</summary>
        /// <param name="kind">Which game.</param>
        /// <param name="level">The server's own level.</param>
        /// <param name="save">What the player has sent.</param>
        /// <param name="attempt">The seed that the server gave out, and what this player owned.</param>
        /// <param name="trusted">Replay it however long that takes. By default the work is bounded.</param>
        /// <exception cref="TilefallException">The save is another game, or does not replay.</exception>
        public static Verdict Verify(GameName kind, string level, string save, Attempt? attempt = null, bool trusted = false) =>
            new Verdict(Native.Answer(Native.Verify(
                kind.ToNative(), Native.LevelText(level), Native.SaveText(save), Native.Options(attempt?.ToJson()), trusted)));

        /// <summary>
        /// Lists what is valid in a level but probably a mistake, the gravest first. Its trial games take
        /// milliseconds if they are won, and up to some seconds if not.
        /// </summary>
        /// <exception cref="TilefallException">No game can start from the level.</exception>
        public static IReadOnlyList<Warning> Check(GameName kind, string level, CheckOptions? options = null) =>
            Native.Answer(Native.Check(kind.ToNative(), Native.LevelText(level), Native.Options(options?.ToJson())))
                .List(static reader => new Warning(reader));

        /// <summary>The moves of a bot's game. It is the one that a report counts for the same seed, so you can watch it.</summary>
        public static IReadOnlyList<string> BotMoves(GameName kind, string level, BotOptions? options = null) =>
            Native.Answer(Native.BotMoves(kind.ToNative(), Native.LevelText(level), Native.Options(options?.ToJson()))).Texts();

        /// <summary>Lets bots play a level, and reports how often they win and why they lose. These are bots' rates, and not people's.</summary>
        public static Report Rate(GameName kind, string level, RateOptions? options = null, CancellationToken cancellation = default) =>
            Job.Rate(kind, level, options).Run(TimeSpan.MaxValue, cancellation);

        /// <summary>Sets a level's moves or goals so that a bot wins it as often as you want, and sets its stars.</summary>
        /// <exception cref="TilefallException">No numbers give that rate.</exception>
        public static NewLevel Tune(GameName kind, string level, TuneOptions options, CancellationToken cancellation = default) =>
            Job.Tune(kind, level, options).Run(TimeSpan.MaxValue, cancellation);

        /// <summary>Makes tuned levels, or sokoban levels with their solutions.</summary>
        public static NewLevels Generate(GameName kind, GenerateOptions? options = null, CancellationToken cancellation = default) =>
            Job.Generate(kind, options).Run(TimeSpan.MaxValue, cancellation);

        /// <summary>
        /// Searches from a game as it stands, and gives the best moves that it has found when the time is up.
        /// SameGame and sokoban have solvers, which plan the rest of the game. In any other, a Monte Carlo search
        /// looks for the next move, without seeing the hidden future.
        /// </summary>
        public static Plan Solve(Game game, TimeSpan time, Aim? aim = null, CancellationToken cancellation = default) =>
            time >= TimeSpan.Zero || time == Timeout.InfiniteTimeSpan
                ? Job.Solve(game, aim).Run(time < TimeSpan.Zero ? TimeSpan.MaxValue : time, cancellation)
                : throw new ArgumentOutOfRangeException(nameof(time), time, "The time cannot be negative.");

        internal static JsonObject FirstLevel(GameName kind, string text)
        {
            var first = ReadLevels(kind, text)[0];
            return Json.WithOneFormEach(JsonParser.Parse(first.Json ?? throw new TilefallException(first.Error!)));
        }
    }
}
