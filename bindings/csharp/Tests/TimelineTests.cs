using System;
using System.Collections.Generic;
using System.Linq;

namespace Tilefall.Tests
{
    public static class TimelineTests
    {
        public static void The_cues_are_the_events_and_the_sprites_come_to_rest_on_the_view()
        {
            foreach (var kind in Given.Kinds)
            {
                using var game = Given.Started(kind);
                var (timeline, told, cues) = (game.Animate(), new List<GameEvent>(), new List<GameEvent>());
                game.Play(game.LegalMoves()[0]);
                game.Undo();
                for (var turn = 0; turn < 8 && game.Status == Status.Playing; turn++)
                {
                    told.AddRange(game.Play(game.LegalMoves()[0]).Where(it => it is not StepEvent));
                    cues.AddRange(timeline.Advance(0.05));
                }
                Assert.That(!timeline.Stage.IsFinished, $"{kind} takes time");
                cues.AddRange(timeline.Skip());
                Assert.Same(told, cues);
                var placed = game.View().Tiles.Select(it => (it.Id, it.Tile, it.Layer, (float)it.Centre.X, (float)it.Centre.Y, TileMotion.Resting));
                var drawn = timeline.Sprites().Select(it => (it.Id, it.Tile, it.Layer, it.X, it.Y, it.Motion));
                Assert.Same(placed.OrderBy(it => it.Id), drawn.OrderBy(it => it.Id));
            }
        }

        public static void No_frame_allocates()
        {
            // The first game is for the runtime, which allocates when it first runs a method.
            AllocatedInFrames(Kind.Match3);
            foreach (var kind in Given.Kinds)
            {
                Assert.Equal((kind, 0L), (kind, AllocatedInFrames(kind)));
            }
        }

        public static void The_pacing_sets_how_long_a_move_takes()
        {
            static int Frames(Pacing? pacing)
            {
                using var game = Given.Started();
                var (timeline, frames) = (game.Animate(pacing), 0);
                for (game.Play(game.Hint()!); !timeline.Stage.IsFinished; frames++)
                {
                    timeline.Advance(0.01);
                }
                return frames;
            }
            static Pacing Swapping(int ms) => new Pacing { Swap = new Pace { Ms = ms, Easing = Easing.InOut } };
            Assert.Equal(100, Frames(Swapping(1100)) - Frames(Swapping(100)));
            Assert.Refuses(ErrorCode.Argument, "70000", () => Frames(Swapping(70_000)));
        }

        public static void A_point_picks_the_tile_that_is_drawn_there()
        {
            using var game = Given.Started(Kind.DiamondDash);
            var timeline = game.Animate();
            Assert.Equal((new Pos(2, 3), (Pos?)null), (timeline.Pick(new Point(2.2, 2.9))!.Value, timeline.Pick(new Point(-5, 0))));
            Assert.Equal("2,3@1500", timeline.Tap(new Pos(2, 3), TimeSpan.FromSeconds(1.5)));
        }

        private static long AllocatedInFrames(Kind kind)
        {
            using var game = Given.Started(kind);
            var (timeline, allocated, seen) = (game.Animate(), 0L, 0);
            for (var turn = 0; turn < 40 && game.Status == Status.Playing; turn++)
            {
                _ = turn % 7 == 6 ? game.Undo() : game.Play(game.LegalMoves()[0]) != null;
                var before = GC.GetAllocatedBytesForCurrentThread();
                for (var frame = 0; frame < 5 * (turn % 9); frame++)
                {
                    foreach (var cue in timeline.Advance(1 / 60.0))
                    {
                        seen++;
                    }
                    foreach (var sprite in timeline.Sprites())
                    {
                        seen += timeline.Stage.IsSettled ? 0 : sprite.Tile.Name.Length;
                    }
                }
                allocated += GC.GetAllocatedBytesForCurrentThread() - before;
            }
            Assert.That(seen > 0, "something moves");
            return allocated;
        }
    }
}
