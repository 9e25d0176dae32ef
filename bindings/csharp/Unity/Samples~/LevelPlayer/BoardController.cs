#nullable enable
using System;
using System.Linq;

namespace Tilefall.Samples
{
    /// <summary>Turns a pointer and a clock into moves, for any of the games. It knows nothing of Unity.</summary>
    public sealed class BoardController : IDisposable
    {
        /// <summary>How far a drag must go to be a swap, in cells.</summary>
        private const double DragLength = 0.4;

        private readonly uint? timeLimitMs;
        private Pos[] marked = Array.Empty<Pos>();
        private TimeSpan elapsed;
        private Point? pressed;
        private Pos? picked;
        private string? path;

        public BoardController(GameName kind, string level, ulong seed)
        {
            Game = Game.Start(kind, level, seed);
            Timeline = Game.Animate();
            timeLimitMs = Game.State.RemainingMs;
            LauncherRow = Game.View().Launcher?.At.Y;
            Caption = Describe();
        }

        public Game Game { get; }

        public Timeline Timeline { get; }

        /// <summary>Where the bubble shooter's launcher is, below the field.</summary>
        public double? LauncherRow { get; }

        /// <summary>The score, the goals and the moves, as lines of text.</summary>
        public string Caption { get; private set; }

        private bool IsWaiting => Game.State.Phase is Phase.Offer or Phase.Stuck;

        /// <summary>Lets time pass, and gives the cues for sounds and particles.</summary>
        public ArraySegment<GameEvent> Advance(double seconds)
        {
            elapsed += TimeSpan.FromTicks((long)(seconds * TimeSpan.TicksPerSecond));
            if (elapsed.TotalMilliseconds >= timeLimitMs)
            {
                TryPlay("");
            }
            return Timeline.Advance(seconds);
        }

        /// <summary>Whether the player has picked or linked a tile.</summary>
        public bool IsMarked(TileSprite sprite) =>
            sprite.Layer == Layer.Tile && Array.IndexOf(marked, Nearest(new Point(sprite.X, sprite.Y))) >= 0;

        public void Press(Point point)
        {
            pressed = point;
            var cell = Timeline.Pick(point);
            switch (Game.Kind)
            {
                case Kind.Match3:
                    PickOrSwap(cell);
                    break;
                case Kind.Link:
                    Drag(point);
                    break;
                case Kind.Collapse or Kind.Samegame when cell is Pos at:
                    TryPlay(Moves.Tap(at));
                    break;
                case Kind.DiamondDash:
                    TryPlay(Timeline.Tap(Nearest(point), elapsed));
                    break;
                case Kind.Sokoban:
                    PickOrWalk(Nearest(point));
                    break;
            }
        }

        public void Drag(Point point)
        {
            if (pressed is not Point start)
            {
                return;
            }
            var (dx, dy) = (point.X - start.X, point.Y - start.Y);
            if (Game.Kind == Kind.Match3 && picked is Pos from && Math.Max(Math.Abs(dx), Math.Abs(dy)) > DragLength)
            {
                var isSideways = Math.Abs(dx) > Math.Abs(dy);
                PickOrSwap(isSideways ? new Pos(from.X + Math.Sign(dx), from.Y) : new Pos(from.X, from.Y + Math.Sign(dy)));
            }
            if (Game.Kind == Kind.Link && Timeline.Pick(point) is Pos cell)
            {
                path = Game.Follow(path, cell) ?? path;
                marked = Moves.CellsOf(path ?? "").ToArray();
            }
        }

        public void Release(Point point)
        {
            if (pressed != null && Game.Kind == Kind.Bubble)
            {
                TryPlay(Game.Aim(point));
            }
            if (path != null)
            {
                TryPlay(path);
                Pick(null);
            }
            pressed = null;
        }

        public void Undo()
        {
            // Giving up is this class's move, so the player's own goes with it.
            while (Game.Undo() && IsWaiting)
            {
            }
            Pick(null);
            Caption = Describe();
        }

        public void Dispose() => Game.Dispose();

        private static Pos Nearest(Point point) => new Pos((int)Math.Round(point.X), (int)Math.Round(point.Y));

        private void Pick(Pos? cell)
        {
            (picked, path) = (cell, null);
            marked = cell is Pos at ? new[] { at } : Array.Empty<Pos>();
        }

        /// <summary>A second tap on a special fires it, if the level allows that.</summary>
        private void PickOrSwap(Pos? cell)
        {
            if (picked is Pos from && cell is Pos to && Math.Abs(from.X - to.X) + Math.Abs(from.Y - to.Y) <= 1)
            {
                TryPlay(from == to ? $"fire:{to}" : Moves.Swap(from, to));
                cell = from == to && Timeline.Stage.IsSettled ? cell : null;
            }
            Pick(cell);
        }

        /// <summary>A tap on a box and one on a cell push it there.</summary>
        private void PickOrWalk(Pos cell)
        {
            var isBox = Game.View().Tiles.Any(it => it.At == cell && it.Tile.Sort == Sort.Item);
            if (!isBox && Game.Route(cell, picked) is string steps)
            {
                TryPlay(steps);
            }
            Pick(isBox ? cell : (Pos?)null);
        }

        private void TryPlay(string move)
        {
            if (Game.Status != Status.Playing)
            {
                return;
            }
            move = timeLimitMs == null || move.Contains('@') ? move : Moves.Timed(move, elapsed);
            // The player need not wait for the tiles to land, unless they would land elsewhere than it looks.
            if (Timeline.Misleads(move) || Game.Preview(move) == null)
            {
                return;
            }
            Game.Play(move);
            // Here your game would offer more moves or a booster.
            if (IsWaiting)
            {
                Game.Play("give-up");
            }
            Caption = Describe();
        }

        private string Describe()
        {
            var state = Game.State;
            var lines = state.Goals.Select(goal => $"{goal.Text}: {goal.Done} of {goal.Needed}").Prepend($"Score: {state.Score}");
            var last = state.Status != Status.Playing ? $"{state.Status}!" : state.MovesLeft is uint left ? $"Moves: {left}" : "";
            return string.Join("\n", lines.Append(last));
        }
    }
}
