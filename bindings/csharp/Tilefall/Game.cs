#nullable enable
using System;
using System.Collections.Generic;

namespace Tilefall
{
    /// <summary>
    /// One game in play, with undo, saves and animation. A move is its text, such as <c>3,4-3,5</c> for a
    /// swap, <c>3,4</c> for a tap, <c>-12.5</c> for a shot or <c>u</c> for a step.
    /// </summary>
    /// <remarks>
    /// Each tile has an id, which it keeps through all events. After a change that comes without events,
    /// such as an undo, all tiles have new ones. Any thread may use a game, but while one is in a call,
    /// another gets an <see cref="InvalidOperationException"/>.
    /// </remarks>
    public sealed class Game : IDisposable
    {
        private readonly Reader reader;
        private State? state;
        private Timeline? timeline;

        private Game(IntPtr started)
        {
            Handle = new NativeHandle(started, nameof(Game));
            Tiles = new TileCache(Handle);
            reader = new Reader(Tiles);
            Kind = (Kind)Answer(Native.Kind(Handle)).Index();
        }

        /// <summary>Which game it is.</summary>
        public Kind Kind { get; }

        /// <summary>Whether it goes on.</summary>
        public Status Status
        {
            get
            {
                using var claim = Handle.Claimed();
                Native.Require(Native.Status(Handle, out var status));
                return (Status)status;
            }
        }

        /// <summary>The score so far.</summary>
        public long Score
        {
            get
            {
                using var claim = Handle.Claimed();
                Native.Require(Native.Score(Handle, out var score));
                return score;
            }
        }

        /// <summary>All its counters: the goals, the moves that are left, the stars, the boosters and more.</summary>
        /// <remarks>It is the same object until the game changes, so it costs nothing to read in each frame.</remarks>
        public State State
        {
            get
            {
                using var claim = Handle.Claimed();
                return state ??= new State(Answer(Native.State(Handle)));
            }
        }

        internal NativeHandle Handle { get; }

        internal TileCache Tiles { get; }

        /// <summary>Starts a game.</summary>
        /// <param name="kind">Which game.</param>
        /// <param name="level">The text of a file of levels, or a typed level such as a <see cref="Level"/>.</param>
        /// <param name="attempt">The seed, which level of the file, and what the player brings.</param>
        /// <exception cref="TilefallException">The level has a fault. The exception has its place.</exception>
        public static Game Start(GameName kind, string level, Attempt? attempt = null)
        {
            Native.Require(Native.Start(kind.ToNative(), Native.LevelText(level), Native.Options(attempt?.ToJson()), out var game));
            return new Game(game);
        }

        /// <summary>Starts the first level of a file, or a typed level, from a seed.</summary>
        /// <exception cref="TilefallException">The level has a fault. The exception has its place.</exception>
        public static Game Start(GameName kind, string level, ulong seed) => Start(kind, level, new Attempt { Seed = seed });

        /// <inheritdoc cref="Start(GameName, string, ulong)"/>
        public static Game Start(GameName kind, string level, long seed) =>
            Start(kind, level, seed >= 0 ? (ulong)seed : throw new ArgumentOutOfRangeException(nameof(seed), seed, "A seed cannot be negative."));

        /// <summary>Resumes a save, by replaying it.</summary>
        /// <param name="save">What <see cref="Save"/> gave, in any language.</param>
        /// <param name="trusted">Replay it however long that takes. By default the work is bounded, so it may come from anyone.</param>
        /// <exception cref="TilefallException">It is damaged, or does not replay.</exception>
        public static Game Load(string save, bool trusted = false)
        {
            Native.CheckRelease();
            Native.Require(Native.Load(Native.SaveText(save), trusted, out var game));
            return new Game(game);
        }

        /// <summary>The level, the seed and the moves, as JSON. Every later release opens it, in any language.</summary>
        public string Save()
        {
            using var claim = Handle.Claimed();
            return Native.Answer(Native.Save(Handle)).OptionalText()!;
        }

        /// <summary>A copy with the same history, which is not animated. Dispose of it too.</summary>
        public Game Clone()
        {
            using var claim = Handle.Claimed();
            Native.Require(Native.Clone(Handle, out var copy));
            return new Game(copy);
        }

        /// <summary>The board at rest. Take it at the start and after an undo, and follow the events in between.</summary>
        public View View()
        {
            using var claim = Handle.Claimed();
            return new View(Answer(Native.View(Handle)));
        }

        /// <summary>
        /// The moves worth telling apart, in a fixed order. Of several that do the same, such as taps on one
        /// group, it has one. Link's is a sample of the paths. Boosters are not listed.
        /// </summary>
        public IReadOnlyList<string> LegalMoves()
        {
            using var claim = Handle.Claimed();
            return Answer(Native.LegalMoves(Handle)).Texts();
        }

        /// <summary>The moves that led to the game as it stands.</summary>
        public IReadOnlyList<string> Played()
        {
            using var claim = Handle.Claimed();
            return Answer(Native.Played(Handle)).Texts();
        }

        /// <summary>The move that a player would see as best, found at once. There is none if the game is over or waits.</summary>
        public string? Hint()
        {
            using var claim = Handle.Claimed();
            return Answer(Native.Hint(Handle)).OptionalText();
        }

        /// <summary>What a move would do at first, or null if the rules would refuse it.</summary>
        /// <exception cref="TilefallException">The text is no move.</exception>
        public Preview? Preview(string move)
        {
            using var claim = Handle.Claimed();
            return Answer(Native.Preview(Handle, Native.MoveText(move))).Flag() ? new Preview(reader) : null;
        }

        /// <summary>Plays a move, and gives its events. In sokoban the text may have several steps, which are then undone together.</summary>
        /// <exception cref="TilefallException">The move is refused. Nothing has then changed.</exception>
        public IReadOnlyList<GameEvent> Play(string move)
        {
            using var claim = Handle.Claimed();
            Answer(Native.Play(Handle, Native.MoveText(move)));
            return ReadEvents();
        }

        /// <summary>Like <see cref="Play"/> without events, which is faster.</summary>
        /// <exception cref="TilefallException">The move is refused. Nothing has then changed.</exception>
        public void Apply(string move)
        {
            using var claim = Handle.Claimed();
            Native.Require(Native.Apply(Handle, Native.MoveText(move)));
            JumpIf(true);
        }

        /// <summary>Takes back the last turn, and says whether there was one. Playing it again brings the same new tiles.</summary>
        public bool Undo()
        {
            using var claim = Handle.Claimed();
            Native.Require(Native.Undo(Handle, out var isUndone));
            JumpIf(isUndone);
            return isUndone;
        }

        /// <summary>Plays the next undone turn again and gives its events, if there is one.</summary>
        public IReadOnlyList<GameEvent>? Redo()
        {
            using var claim = Handle.Claimed();
            return Answer(Native.Redo(Handle)).Flag() ? ReadEvents() : null;
        }

        /// <summary>Undoes or redoes until this many moves are played. To watch a save, seek 0 and redo.</summary>
        public void Seek(int played)
        {
            using var claim = Handle.Claimed();
            var moves = played >= 0 ? (uint)played : throw new ArgumentOutOfRangeException(nameof(played), played, "It cannot be negative.");
            Native.Require(Native.Seek(Handle, moves, out var hasChanged));
            JumpIf(hasChanged);
        }

        /// <summary>In the bubble shooter: the shot that goes toward a point.</summary>
        public string Aim(Point target)
        {
            using var claim = Handle.Claimed();
            return Answer(Native.Aim(Handle, target.X, target.Y)).OptionalText()!;
        }

        /// <summary>
        /// In link: the path after the pointer has come to a cell, or null if it cannot go there. Without a
        /// path, one begins there. Going back shortens it. A path that is long enough is a move.
        /// </summary>
        public string? Follow(string? path, Pos to)
        {
            using var claim = Handle.Claimed();
            return Answer(Native.Follow(Handle, path == null ? null : Native.MoveText(path), to.X, to.Y)).OptionalText();
        }

        /// <summary>
        /// In sokoban: the steps that take the player to a cell, or the box that is on <paramref name="box"/>.
        /// It is null if there is no way, or no step is needed.
        /// </summary>
        public string? Route(Pos to, Pos? box = null)
        {
            using var claim = Handle.Claimed();
            var code = box is Pos from ? Native.RouteBox(Handle, to.X, to.Y, from.X, from.Y) : Native.Route(Handle, to.X, to.Y);
            return Answer(code).OptionalText();
        }

        /// <summary>
        /// Starts to animate the game. From now on the timeline plays each move that gives events, and jumps
        /// after an undo. A game has one timeline, so a second call puts it at rest with another pacing.
        /// </summary>
        public Timeline Animate(Pacing? pacing = null)
        {
            using var claim = Handle.Claimed();
            Native.Require(Native.Animate(Handle, Native.Options(pacing?.ToJson())));
            timeline ??= new Timeline(this);
            timeline.Rest();
            return timeline;
        }

        /// <summary>Gives back its memory at once. Any further use throws, but for disposing of it again.</summary>
        public void Dispose() => Handle.Dispose();

        internal Reader Answer(NativeCode code)
        {
            Native.Require(code);
            return reader.Fetch();
        }

        private GameEvent[] ReadEvents()
        {
            state = null;
            var events = reader.List(static reader => GameEvent.Read(reader));
            timeline?.Expect(events);
            return events;
        }

        private void JumpIf(bool hasChanged)
        {
            if (hasChanged)
            {
                state = null;
                timeline?.Rest();
            }
        }
    }
}
