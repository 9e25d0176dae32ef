using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Tilefall.Tests
{
    public static class GameTests
    {
        public static void Every_game_undoes_redoes_seeks_and_resumes()
        {
            foreach (var kind in Given.Kinds)
            {
                using var game = Given.Started(kind);
                var (before, move) = (game.Save(), game.Hint() ?? game.LegalMoves()[0]);
                Assert.That(game.Preview(move) != null && !game.Undo() && game.Redo() == null);
                var events = game.Play(move);
                Assert.Equal((kind, 1, move), (game.Kind, game.State.Played, game.Played()[0]));
                using var copy = game.Clone();
                using var loaded = Game.Load(game.Save());
                Assert.That(game.Undo() && game.State.Undone == 1);
                Assert.Same(events.Select(it => it.GetType()), game.Redo()!.Take(events.Count).Select(it => it.GetType()));
                Assert.Same(new[] { game.Save(), game.Save() }, new[] { copy.Save(), loaded.Save() });
                game.Seek(0);
                Assert.Equal(0, game.State.Played);
                using var quiet = Game.Load(before);
                quiet.Apply(move);
                Assert.Equal((copy.Score, 1), (quiet.Score, quiet.State.Played));
            }
        }

        public static void The_old_view_and_the_events_are_the_new_view()
        {
            using var game = Given.Started();
            var sprites = game.View().Tiles.ToDictionary(it => it.Id, it => (it.Tile, it.At));
            foreach (var next in Enumerable.Range(0, 30).SelectMany(_ => game.Play(game.Hint()!)))
            {
                switch (next)
                {
                    case SpawnEvent it: sprites.Add(it.Id, (it.Tile, it.To)); break;
                    case MoveEvent it: sprites[it.Id] = (sprites[it.Id].Tile, it.To); break;
                    case ChangeEvent it: sprites[it.Id] = (it.Tile, sprites[it.Id].At); break;
                    case RemoveEvent it: Assert.That(sprites.Remove(it.Id)); break;
                }
            }
            Assert.Equal(sprites.Count, game.View().Tiles.Count);
            Assert.That(game.View().Tiles.All(it => sprites[it.Id] == (it.Tile, it.At)));
        }

        public static void A_pointer_becomes_a_move_in_each_game()
        {
            using var bubble = Given.Started(Kind.Bubble);
            var launcher = bubble.View().Launcher!.Value.At;
            Assert.Equal("0", bubble.Aim(new Point(launcher.X, 0)));
            using var link = Given.Started(Kind.Link);
            Assert.Equal(link.Hint(), Moves.CellsOf(link.Hint()!).Aggregate((string?)null, link.Follow));
            using var sokoban = Given.Started(Kind.Sokoban);
            Assert.Equal(("r", (string?)null), (sokoban.Route(new Pos(2, 1))!, sokoban.Route(new Pos(0, 0))));
            sokoban.Play(sokoban.Route(new Pos(5, 1), new Pos(3, 1))!);
            Assert.Equal(Status.Won, sokoban.Status);
            Assert.Same(new[] { new Pos(3, 4), new Pos(3, 5) }, Moves.CellsOf("free_swap:3,4-3,5@100"));
            Assert.Equal("1,2-1,3@1500", Moves.Timed(Moves.Swap(new Pos(1, 2), new Pos(1, 3)), TimeSpan.FromSeconds(1.5)));
        }

        public static void A_player_brings_a_seed_of_64_bits_and_boosters()
        {
            var boosters = new Dictionary<string, int> { ["hammer"] = 2 };
            using var game = Game.Start("Match-3", new Level(Given.Board), new Attempt { Seed = ulong.MaxValue, Boosters = boosters });
            game.Play("hammer:" + Moves.Tap(new Pos(1, 1)));
            using var loaded = Game.Load(game.Save());
            Assert.Equal((ulong.MaxValue, 1u), (loaded.State.Seed!.Value, loaded.State.Boosters.Single(it => it.Name == "hammer").Stock));
        }

        public static void The_culture_of_the_player_changes_nothing()
        {
            var (usual, odd) = (CultureInfo.CurrentCulture, (CultureInfo)CultureInfo.InvariantCulture.Clone());
            (odd.NumberFormat.NegativeSign, odd.NumberFormat.NumberDecimalSeparator) = ("\u2212", ",");
            var takes = new Reaction(new Trigger.Move(), new[] { new ReactionAction.Points(-5) });
            var level = new Level(Given.Board) { On = new[] { takes }, Goals = new[] { new Goal.Score(900) }, Moves = 9 };
            string Outcome() => $"{Level.Parse(level)} {new Pos(-1, 2)} {LevelTools.Tune("match3", level, new TuneOptions(0.5) { Games = 20 }).Json}";
            var expected = Outcome();
            CultureInfo.CurrentCulture = odd;
            try
            {
                Assert.Equal(expected, Outcome());
            }
            finally
            {
                CultureInfo.CurrentCulture = usual;
            }
        }
    }
}
