using System;
using System.Linq;
using Tilefall.Samples;

namespace Tilefall.Tests
{
    /// <summary>The logic of the Unity sample.</summary>
    public static class SampleTests
    {
        public static void The_sample_level_is_played_to_its_end_by_drags_and_by_taps()
        {
            using var board = new BoardController("match3", Given.SampleLevel, 7);
            for (var turn = 1; board.Game.Status == Status.Playing; turn++)
            {
                var cells = Moves.CellsOf(board.Game.Hint()!);
                Assert.Equal(2, cells.Count);
                Touch(board, turn % 2 == 0 ? cells.ToArray() : new[] { cells[0] });
                if (turn % 2 == 1)
                {
                    Assert.Equal(1, board.Timeline.Sprites().Count(board.IsMarked));
                    Touch(board, cells[1]);
                }
                Assert.Equal((turn, 0), (board.Game.State.Played, board.Timeline.Sprites().Count(board.IsMarked)));
            }
            Assert.That(board.Caption.EndsWith($"{board.Game.Status}!", StringComparison.Ordinal));
            board.Undo();
            Assert.That(board.Caption.Contains("Moves: "));
        }

        public static void Taps_and_paths_play_the_cells_that_are_touched()
        {
            foreach (var kind in new[] { Kind.Collapse, Kind.Link, Kind.Samegame, Kind.DiamondDash })
            {
                using var board = new BoardController(kind, Given.LevelOf(kind), 7);
                Touch(board, new Pos(-3, -3));
                Assert.Equal((kind, 0), (kind, board.Game.State.Played));
                var cells = Moves.CellsOf(board.Game.Hint()!).ToArray();
                Touch(board, cells);
                Assert.Same(cells, Moves.CellsOf(board.Game.Played().Single()));
            }
        }

        public static void Undo_after_a_declined_offer_takes_back_the_last_move()
        {
            var level = new Level(Given.Board) { Moves = 1, Offers = 1, Goals = new[] { new Goal.Score(1_000_000) } };
            using var board = new BoardController("match3", level, 7);
            Touch(board, Moves.CellsOf(board.Game.Hint()!).ToArray());
            Assert.Equal(Status.Lost, board.Game.Status);
            board.Undo();
            Assert.Equal((Phase.Playing, 0), (board.Game.State.Phase, board.Game.State.Played));
        }

        public static void A_shot_goes_where_the_pointer_is_let_go()
        {
            using var board = new BoardController("bubble", Given.LevelOf(Kind.Bubble), 7);
            var shot = board.Game.Aim(new Point(6 + 0.1, 2 - 0.1));
            Touch(board, new Pos(0, 0), new Pos(6, 2));
            Assert.Same(new[] { shot }, board.Game.Played());
        }

        public static void A_tap_on_a_box_and_one_on_its_goal_push_it_there()
        {
            using var board = new BoardController("sokoban", Given.Room, 0);
            Touch(board, new Pos(3, 1));
            Touch(board, new Pos(5, 1));
            Touch(board, new Pos(1, 1));
            Assert.Equal(Status.Won, board.Game.Status);
        }

        public static void A_game_against_the_clock_ends_by_itself()
        {
            var timed = new Level(Given.Board) { TimeLimitMs = 30_000, Offers = 1, Goals = new[] { new Goal.Score(1_000_000) } };
            foreach (var (kind, level) in new (Kind, string)[] { (Kind.Match3, timed), (Kind.DiamondDash, Given.LevelOf(Kind.DiamondDash)) })
            {
                using var board = new BoardController(kind, level, 7);
                Touch(board, Moves.CellsOf(board.Game.Hint()!).ToArray());
                Assert.That(board.Game.Score > 0 && board.Game.Status == Status.Playing);
                for (var frame = 0; frame < 70 * 60; frame++)
                {
                    board.Advance(1 / 60.0);
                }
                Assert.That(board.Game.Status != Status.Playing && board.Game.State.Played < 5, $"the end of {kind}");
            }
        }

        public static void A_tile_is_picked_where_it_is_drawn_and_colours_differ()
        {
            foreach (var kind in Given.Kinds)
            {
                using var board = new BoardController(kind, Given.LevelOf(kind), 7);
                var (layout, sprites) = (board.Timeline.Stage.Layout, board.Timeline.Sprites());
                foreach (var sprite in sprites)
                {
                    var look = new Look(sprite, layout, false);
                    var (x, y) = Look.OnBoard(look.X, look.Y, layout);
                    Assert.That(Math.Abs(x - sprite.X) + Math.Abs(y - sprite.Y) < 1e-4 && look.Size > 0.5 && look.Opacity > 0);
                }
                var coloured = sprites.Where(it => it.Tile.Colour != null);
                Assert.Equal(coloured.Select(it => it.Tile.Colour).Distinct().Count(), coloured.Select(it => new Look(it, layout, false).Rgb).Distinct().Count());
            }
        }

        /// <summary>Presses on the first cell, lets go on the last, and waits for the tiles to land.</summary>
        private static void Touch(BoardController board, params Pos[] cells)
        {
            var points = Array.ConvertAll(cells, it => new Point(it.X + 0.1, it.Y - 0.1));
            board.Press(points[0]);
            Array.ForEach(points, board.Drag);
            board.Release(points[^1]);
            board.Advance(0.2);
            board.Timeline.Skip();
        }
    }
}
