// Plays any of the games in a console: Example [GAME [LEVEL-FILE]]
using System;
using System.IO;
using System.Linq;
using Tilefall;

var kind = args.ElementAtOrDefault(0) ?? "match3";
try
{
    using var game = Game.Start(kind, args.Length > 1 ? File.ReadAllText(args[1]) : LevelTools.StandardLevel(kind), 7);
    Show(game);
    while (game.Status == Status.Playing && Ask(game) is string line)
    {
        Obey(game, line.Trim());
        Show(game);
    }
    Console.WriteLine($"{game.Status} with {game.Score} points");
    return 0;
}
catch (Exception error) when (error is TilefallException or IOException or UnauthorizedAccessException)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}

static string? Ask(Game game)
{
    Console.Write($"Type a move, such as {game.Hint() ?? "give-up"}, or undo: ");
    return Console.ReadLine();
}

static void Obey(Game game, string line)
{
    try
    {
        if (line == "undo")
        {
            game.Undo();
            return;
        }
        var events = game.Play(line);
        Console.WriteLine($"{events.OfType<RemoveEvent>().Count()} tiles went, for {events.OfType<PointsEvent>().Sum(it => it.Points)} points.");
    }
    catch (TilefallException refusal)
    {
        Console.WriteLine(refusal.Message);
    }
}

static void Show(Game game)
{
    var view = game.View();
    // The tiles come from the lowest layer up, so the last in a cell is the one on top.
    var cells = view.Tiles.Where(it => it.Tile.Sort != Sort.Floor).ToLookup(it => it.At, it => it.Tile);
    var columns = Enumerable.Range(0, view.Layout.Width).ToArray();
    Console.WriteLine("   " + string.Concat(columns.Select(x => $"{x,3}")));
    for (var y = 0; y < view.Layout.Height; y++)
    {
        Console.WriteLine($"{y,2}:" + string.Concat(columns.Select(x => $"{Letters(cells[new Pos(x, y)].LastOrDefault()),3}")));
    }
    foreach (var goal in game.State.Goals)
    {
        Console.WriteLine($"{goal.Text}: {goal.Done} of {goal.Needed}");
    }
    Console.WriteLine($"Score: {game.Score}" + (game.State.MovesLeft is uint left ? $", moves: {left}" : ""));
}

static string Letters(Tile? tile) => tile == null ? "." : $"{tile.Colour}{(tile.Name == "plain" ? "" : tile.Name[..1])}";
