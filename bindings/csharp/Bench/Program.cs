// The time of a match-3 move, and what a frame of its timeline takes and allocates.
using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using Tilefall;

const int Games = 300;
const int Laps = 15;
string level = new Level(Enumerable.Repeat("????????", 8).ToArray()) { Colours = 5, Moves = 30 };

// Many games, so that the branch predictor cannot learn them.
var records = Enumerable.Range(0, Games).Select(seed =>
{
    using var game = Game.Start("match3", level, seed);
    for (var draw = seed; game.Status == Status.Playing; draw = (draw * 31 + 7) % 1_000_003)
    {
        var moves = game.LegalMoves();
        game.Apply(moves[draw % moves.Count]);
    }
    return game.Played();
}).ToArray();

Console.WriteLine(RuntimeInformation.FrameworkDescription);
Console.WriteLine($"Apply: {Microseconds((game, move) => game.Apply(move)):F1} µs");
Console.WriteLine($"Play, with typed events: {Microseconds((game, move) => game.Play(move)):F1} µs");
Frames(1);
var (frames, time, bytes) = Frames(Games);
Console.WriteLine($"A frame: {1e6 * time / frames:F1} µs. {frames} frames allocated {bytes} bytes.");

double Microseconds(Action<Game, string> play) => Enumerable.Range(0, Laps).Min(_ =>
{
    var games = records.Select((_, seed) => Game.Start("match3", level, seed)).ToArray();
    var clock = Stopwatch.StartNew();
    for (var seed = 0; seed < Games; seed++)
    {
        foreach (var move in records[seed])
        {
            play(games[seed], move);
        }
    }
    var each = 1000 * clock.Elapsed.TotalMilliseconds / records.Sum(moves => moves.Count);
    Array.ForEach(games, game => game.Dispose());
    return each;
});

(long Count, double Seconds, long Bytes) Frames(int games)
{
    var (count, bytes, clock) = (0L, 0L, new Stopwatch());
    for (var seed = 0; seed < games; seed++)
    {
        using var game = Game.Start("match3", level, seed);
        var timeline = game.Animate();
        foreach (var move in records[seed])
        {
            game.Play(move);
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (clock.Start(); !timeline.Stage.IsFinished; count++)
            {
                timeline.Advance(1 / 60.0);
                timeline.Sprites();
            }
            clock.Stop();
            bytes += GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
    return (count, clock.Elapsed.TotalSeconds, bytes);
}
