using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Tilefall.Tests
{
    public static class ErrorTests
    {
        public static void Null_is_refused_by_its_name()
        {
            using var game = Given.Started();
            var level = Given.SampleLevel;
            var calls = new (string, Action)[]
            {
                ("kind", () => Game.Start(null!, level)),
                ("kind", () => Game.Start(default, level)),
                ("level", () => Game.Start("match3", null!, 7)),
                ("level", () => LevelTools.Rate("match3", (Level)null!)),
                ("save", () => Game.Load(null!)),
                ("save", () => LevelTools.Verify("match3", level, null!)),
                ("text", () => Level.Parse(null!)),
                ("move", () => game.Play(null!)),
                ("move", () => game.Preview(null!)),
                ("move", () => game.Animate().Misleads(null!)),
                ("options", () => LevelTools.Tune("match3", level, null!)),
                ("game", () => LevelTools.Solve(null!, TimeSpan.Zero)),
            };
            foreach (var (name, call) in calls)
            {
                Assert.Equal(name, Assert.Throws<ArgumentNullException>(call).ParamName);
            }
            Assert.That(game.Play(game.Hint()!).Count > 0);
        }

        public static void Text_that_C_cannot_hold_is_a_fault_of_that_text()
        {
            using var game = Given.Started();
            Assert.Refuses(ErrorCode.Move, "NUL", () => game.Play(game.Hint() + "\0 more"));
            Assert.Refuses(ErrorCode.Save, "surrogate pair at index 1", () => Game.Load("{\ud800}"));
            Assert.Refuses(ErrorCode.Level, "surrogate", () => Game.Start("link", new Level(Given.Board) { Title = "\udc00" }));
            Assert.Refuses(ErrorCode.Move, "not UTF-8", () => Native.Require(Native.Play(game.Handle, new byte[] { 0xff, 0 })));
            Assert.Equal(0, game.State.Played);
        }

        public static void A_fault_has_its_cause_and_its_place()
        {
            var typo = Assert.Refuses(ErrorCode.Level, "line 2", () => Game.Start("match3", "board = ['????']\nmovs = 3"));
            Assert.That(typo.Line == 2 && typo.Reason.Contains("movs"));
            var level = new Level(Given.Board) { Stars = new long[] { 900, 500 } };
            var stars = Assert.Refuses(ErrorCode.Level, "stars", () => Game.Start("match3", level));
            Assert.That(level.ToString().Split('\n')[stars.Line!.Value - 1].Contains("stars"));
            Assert.Refuses(ErrorCode.Argument, "the games are", () => Game.Start("chess", level));
            Assert.Refuses(ErrorCode.Save, "truncated", () => Game.Load("{\"format\""));
            Assert.Refuses(ErrorCode.Argument, "needs a level", () => LevelTools.StandardLevel(Kind.Sokoban));
        }

        public static void Numbers_that_make_no_sense_are_refused()
        {
            using var game = Given.Started(Kind.Bubble);
            Assert.Refuses(ErrorCode.Argument, "number", () => game.Animate().Advance(double.NaN));
            Assert.Refuses(ErrorCode.Argument, "finite", () => game.Aim(new Point(double.NaN, 0)));
            Assert.Refuses(ErrorCode.Argument, "-1", () => LevelTools.Rate("match3", Given.SampleLevel, new RateOptions { Games = -1 }));
            Assert.Throws<ArgumentOutOfRangeException>(() => LevelTools.Tune("match3", Given.SampleLevel, new TuneOptions(double.NaN)));
            Assert.Throws<ArgumentOutOfRangeException>(() => Given.Started(seed: -1));
            Assert.Throws<ArgumentOutOfRangeException>(() => game.Seek(-1));
            Assert.Throws<ArgumentOutOfRangeException>(() => Job.Solve(game, (Aim)99));
        }

        public static void A_disposed_game_throws_and_can_be_disposed_of_again()
        {
            var game = Given.Started();
            var (timeline, view, state) = (game.Animate(), game.View(), game.State);
            var job = Job.Solve(game);
            game.Dispose();
            game.Dispose();
            Assert.That(job.Advance() && view.Tiles.Count > 0 && state.Played == 0, "what it gave lives on");
            job.Dispose();
            var calls = new Action[]
            {
                () => game.Play("0,0-0,1"), () => game.Save(), () => _ = game.State, () => _ = game.Score, () => game.Clone(),
                () => timeline.Advance(1), () => timeline.Sprites(), () => Job.Solve(game), () => job.Advance(),
            };
            Array.ForEach(calls, call => Assert.Throws<ObjectDisposedException>(call));
        }

        public static void A_forgotten_game_is_freed_by_the_collector()
        {
            // A thread of its own leaves nothing on this one's stack for Mono's collector to take for a reference.
            var forgotten = new IntPtr[20];
            var thread = new Thread(() => forgotten = forgotten.Select(_ => Given.Started().Handle.DangerousGetHandle()).ToArray());
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Assert.That(forgotten.Count(handle => Native.Free(handle) == NativeCode.Handle) >= 18);
        }

        public static void A_second_thread_is_refused_while_one_is_in_a_call()
        {
            using var game = Given.Started();
            var move = game.Hint()!;
            using (game.Handle.Claimed())
            {
                var refusal = Task.Run(() => Assert.Throws<InvalidOperationException>(() => game.Play(move))).Result;
                Assert.Equal("Another thread is using this Game.", refusal.Message);
            }
            Task.Run(() => game.Play(move)).Wait();
            Assert.Same(new[] { move }, game.Played());
        }

        public static void Threads_that_fight_over_a_game_and_dispose_of_it_leave_it_sound()
        {
            for (var round = 0; round < 20; round++)
            {
                var game = Game.Start("match3", new Level(Given.Board), round);
                var (timeline, played) = (game.Animate(), 0);
                void Fight(int thread)
                {
                    for (var turn = 0; turn < 100; turn++)
                    {
                        try
                        {
                            game.Play(game.Hint()!);
                            Interlocked.Increment(ref played);
                            timeline.Advance(0.3);
                            timeline.Sprites();
                        }
                        catch (Exception error) when (error is TilefallException or ObjectDisposedException || error.Message.Contains("Another thread"))
                        {
                        }
                        if (round % 2 == 1 && turn == 50 + thread)
                        {
                            game.Dispose();
                        }
                    }
                }
                Parallel.For(0, 4, Fight);
                if (round % 2 == 0)
                {
                    using var loaded = Game.Load(game.Save());
                    Assert.Equal((played, game.Score), (loaded.State.Played, loaded.Score));
                }
                game.Dispose();
            }
        }
    }
}
