using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Tilefall.Tests
{
    public static class ToolTests
    {
        public static void A_server_takes_only_its_own_level_and_seed_and_what_the_player_owned()
        {
            var owned = new Attempt { Seed = 9, Boosters = new Dictionary<string, int> { ["hammer"] = 1 } };
            using var game = Game.Start("match3", Given.SampleLevel, owned);
            game.Play("hammer:2,2");
            game.Play(game.Hint()!);
            var verdict = LevelTools.Verify("match3", Given.SampleLevel, game.Save(), owned);
            Assert.Equal((Status.Playing, game.Score, 2), (verdict.Status, verdict.Score, verdict.Moves));
            Assert.Refuses(ErrorCode.Mismatch, "", () => LevelTools.Verify("match3", Given.SampleLevel, game.Save(), new Attempt { Seed = 9 }));
            Assert.Refuses(ErrorCode.Mismatch, "", () => LevelTools.Verify("match3", new Level(Given.Board), game.Save(), owned));
            Assert.Refuses(ErrorCode.Argument, "seed", () => LevelTools.Verify("match3", Given.SampleLevel, game.Save()));
        }

        public static void The_checker_proves_that_a_level_cannot_be_won()
        {
            Assert.Equal(0, LevelTools.Check("match3", Given.SampleLevel).Count);
            var stuck = LevelTools.Check("sokoban", "#####\n#$@.#\n#####", new CheckOptions { Trials = false })[0];
            Assert.Equal((Certainty.Proof, new Pos(1, 1)), (stuck.Certainty, stuck.At!.Value));
        }

        public static void A_report_counts_the_games_that_the_bot_plays_however_it_is_sliced()
        {
            var options = new RateOptions { Seed = 5, Games = 30, Bot = "greedy" };
            var wins = Enumerable.Range(5, 30).Count(seed =>
            {
                using var game = Game.Start("match3", Given.SampleLevel, seed);
                LevelTools.BotMoves("match3", Given.SampleLevel, new BotOptions { Seed = (ulong)seed, Bot = "greedy" }).ToList().ForEach(game.Apply);
                return game.Status == Status.Won;
            });
            var report = LevelTools.Rate("match3", Given.SampleLevel, options);
            Assert.Equal((30UL, (ulong)wins, 2), (report.Games, report.Wins, report.Playtest!.Screens[0].Goals.Count));
            using var job = Job.Rate("match3", Given.SampleLevel, options);
            Assert.That(job.Advance() && job.Outcome().Games == 1 && job.Progress is > 0 and < 0.1);
            while (job.Advance()) { }
            Assert.Equal((report.Wins, report.Score.Mean, report.Fingerprint), (job.Outcome().Wins, job.Outcome().Score.Mean, job.Outcome().Fingerprint));
        }

        public static void Long_work_can_be_cancelled()
        {
            using var source = new CancellationTokenSource(20);
            var endless = new RateOptions { Games = int.MaxValue };
            Assert.Throws<OperationCanceledException>(() => LevelTools.Rate("match3", Given.SampleLevel, endless, source.Token));
        }

        public static void A_tuned_level_has_its_new_limit()
        {
            var tuned = LevelTools.Tune("match3", Given.SampleLevel, new TuneOptions(0.5) { Games = 100, Vary = Vary.Moves });
            Assert.That(tuned.Tuning!.WinRate is > 0.35 and < 0.65);
            Assert.Equal((long?)tuned.Tuning.Limit, Level.Parse(tuned.Json).Moves);
        }

        public static void A_generated_level_is_solved()
        {
            var made = LevelTools.Generate("sokoban", new GenerateOptions { Count = 2, Boxes = 2, Difficulty = 2 });
            Assert.Equal(2, made.Levels.Count);
            using var game = Game.Start("sokoban", made.Text, new Attempt { Index = 1 });
            Assert.Throws<ArgumentOutOfRangeException>(() => LevelTools.Solve(game, TimeSpan.FromSeconds(-1)));
            var plan = LevelTools.Solve(game, System.Threading.Timeout.InfiniteTimeSpan, Aim.FewestPushes);
            game.Play(string.Concat(plan.Moves));
            Assert.Equal((Answer.Solved, Status.Won), (plan.Answer, game.Status));
        }
    }
}
