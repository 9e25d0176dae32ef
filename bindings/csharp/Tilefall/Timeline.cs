#nullable enable
using System;
using System.Collections.Generic;

namespace Tilefall
{
    /// <summary>Says, for any moment, where each tile is and what is happening to it. <see cref="Game.Animate"/> gives one.</summary>
    /// <remarks>
    /// The player never has to wait: a move may be played while others still show, and those then hurry.
    /// <see cref="Advance"/>, <see cref="Sprites"/> and <see cref="Stage"/> allocate nothing.
    /// </remarks>
    public sealed class Timeline
    {
        private readonly Game game;

        // The cues are the events that the moves gave, so the library need only say how many are due.
        private readonly Queue<GameEvent> expected = new Queue<GameEvent>();
        private GameEvent[] cues = Array.Empty<GameEvent>();
        private NativeSprite[] written = new NativeSprite[1];
        private TileSprite[] sprites = new TileSprite[1];

        internal Timeline(Game game) => this.game = game;

        /// <summary>Whether the tiles have come to rest, and the shape of the board as it is drawn now.</summary>
        public Stage Stage
        {
            get
            {
                using var claim = game.Handle.Claimed();
                return new Stage(game.Answer(Native.Stage(game.Handle)));
            }
        }

        /// <summary>
        /// Lets time pass, and gives the events whose steps have begun meanwhile: the cues for sounds, particles
        /// and counters. Each comes once, and a <see cref="StepEvent"/> never does.
        /// </summary>
        /// <param name="seconds">Such as Unity's <c>Time.deltaTime</c>. A negative time counts as none.</param>
        /// <returns>A part of an array that the next call uses again.</returns>
        public ArraySegment<GameEvent> Advance(double seconds)
        {
            using var claim = game.Handle.Claimed();
            Native.Require(Native.Advance(game.Handle, 1000 * seconds, out var count));
            for (var index = 0; index < count; index++)
            {
                cues[index] = expected.Dequeue();
            }
            return new ArraySegment<GameEvent>(cues, 0, (int)count);
        }

        /// <summary>Goes to the end, and gives the events that <see cref="Advance"/> has not yet.</summary>
        public ArraySegment<GameEvent> Skip() => Advance(double.PositiveInfinity);

        /// <summary>The tiles as they are now, the lowest layer first.</summary>
        /// <returns>A part of an array that the next call uses again.</returns>
        public ArraySegment<TileSprite> Sprites()
        {
            using var claim = game.Handle.Claimed();
            var count = Write();
            for (var index = 0; index < count; index++)
            {
                sprites[index] = new TileSprite(written[index], game.Tiles[written[index].Tile]);
            }
            return new ArraySegment<TileSprite>(sprites, 0, count);
        }

        /// <summary>
        /// The cell to name in a move for the tile that is now drawn at a point. That is where it lands. It is
        /// null where there is no tile, or only one that is leaving.
        /// </summary>
        public Pos? Pick(Point point)
        {
            using var claim = game.Handle.Claimed();
            var reader = game.Answer(Native.Pick(game.Handle, point.X, point.Y));
            return reader.Flag() ? new Pos(reader) : (Pos?)null;
        }

        /// <summary>
        /// Whether a move would do something other than the picture shows, since tiles still fall or change.
        /// Ignore such a move, or a double tap will fire the special that its first tap has made.
        /// </summary>
        public bool Misleads(string move)
        {
            using var claim = game.Handle.Claimed();
            Native.Require(Native.Misleads(game.Handle, Native.MoveText(move), out var misleads));
            return misleads;
        }

        /// <summary>In Diamond Dash: a tap on a cell of the board as it is drawn now, so long after the start.</summary>
        public string Tap(Pos at, TimeSpan elapsed)
        {
            using var claim = game.Handle.Claimed();
            return game.Answer(Native.Tap(game.Handle, at.X, at.Y, Moves.WholeMilliseconds(elapsed))).OptionalText()!;
        }

        /// <summary>The board has changed without events. Its tiles are looked up now, so that no frame has to.</summary>
        internal void Rest()
        {
            expected.Clear();
            for (var index = Write() - 1; index >= 0; index--)
            {
                _ = game.Tiles[written[index].Tile];
            }
        }

        /// <summary>Makes room for all the frames of a move. Each sprite that is still to come has an event.</summary>
        internal void Expect(GameEvent[] events)
        {
            foreach (var next in events)
            {
                if (next is not StepEvent)
                {
                    expected.Enqueue(next);
                }
            }
            if (cues.Length < expected.Count)
            {
                cues = new GameEvent[2 * expected.Count];
            }
            Reserve(Write() + expected.Count);
        }

        private int Write()
        {
            var code = Native.Sprites(game.Handle, ref written[0], (uint)written.Length, out var count);
            if (code == NativeCode.ShortBuffer)
            {
                Reserve((int)count);
                return Write();
            }
            Native.Require(code);
            return (int)count;
        }

        private void Reserve(int count)
        {
            if (written.Length < count)
            {
                (written, sprites) = (new NativeSprite[2 * count], new TileSprite[2 * count]);
            }
        }
    }
}
