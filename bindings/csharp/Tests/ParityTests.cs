using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Tilefall.Tests
{
    /// <summary>The same generated games in Rust and here. TILEFALL_SAMPLES names the output of the host's sample_games.</summary>
    public static class ParityTests
    {
        private static readonly ConcurrentDictionary<string, string> Snakes = new();
        private static readonly ConcurrentDictionary<Type, (string, PropertyInfo)[]> Fields = new();

        public static void A_thousand_generated_games_of_each_kind_have_the_events_scores_and_saves_of_Rust()
        {
            var path = Environment.GetEnvironmentVariable("TILEFALL_SAMPLES") ?? throw new InvalidOperationException("TILEFALL_SAMPLES is not set");
            var (counts, seen) = (new int[Given.Kinds.Length], new HashSet<Type>());
            foreach (var sample in File.ReadLines(path).Select(JsonParser.Parse))
            {
                using var game = Start(sample);
                PlayAgain(game, sample, seen);
                counts[(int)game.Kind]++;
            }
            Assert.Same(Given.Kinds.Select(_ => 1000), counts);
            Assert.That(seen.Count >= 36, $"{seen.Count} kinds of event");
        }

        /// <summary>It goes through the typed level, so each of its properties is read and written.</summary>
        private static Game Start(JsonObject sample)
        {
            var setup = (JsonObject)JsonParser.Parse((string)sample["start"]!)["setup"]!;
            var attempt = new Attempt
            {
                Seed = ulong.Parse((string)sample["seed"]!, CultureInfo.InvariantCulture),
                Boosters = setup["boosters"] is { } boosters ? Json.Map(boosters, it => (int)(decimal)it) : null,
                Starters = setup["starters"] is { } starters ? Json.List(starters, Json.Text) : null,
                Continues = (int?)(decimal?)setup["continues"],
            };
            var level = (JsonObject?)setup["level"] ?? setup;
            level.Entries.Remove("seed");
            var kind = Given.Kinds.Single(it => Snake(it.ToString()) == (string)sample["kind"]!);
            return Game.Start(kind, LevelTests.Typed(kind, JsonWriter.Write(level)), attempt);
        }

        private static void PlayAgain(Game game, JsonObject sample, HashSet<Type> seen)
        {
            var tiles = (List<object>)sample["tiles"]!;
            Assert.Equal(sample["start"], game.Save());
            Compare(sample["view"], game.View(), tiles);
            foreach (var turn in ((List<object>)sample["turns"]!).Cast<JsonObject>())
            {
                Assert.Equal(turn["legal_moves"], string.Join(" ", game.LegalMoves()));
                if (turn["events"] == null)
                {
                    Assert.Refuses(ErrorCode.Move, "", () => game.Play((string)turn["move"]!));
                }
                else
                {
                    var events = game.Play((string)turn["move"]!);
                    Compare(turn["events"], events, tiles);
                    seen.UnionWith(events.Select(it => it.GetType()));
                }
                Assert.Equal(turn["score"], game.Score.ToString(CultureInfo.InvariantCulture));
                Compare(turn["status"], game.Status, tiles);
            }
            Compare(sample["state"], game.State, tiles);
            // Since the texts are equal, a save from either side opens on the other.
            Assert.Equal(sample["save"], game.Save());
            using var loaded = Game.Load((string)sample["save"]!);
            Assert.Equal((game.Score, game.Save()), (loaded.Score, loaded.Save()));
        }

        /// <summary>Serde's JSON of some data against the typed value.</summary>
        private static void Compare(object? json, object? typed, List<object> tiles)
        {
            switch (json, typed)
            {
                case (decimal index, Tile):
                    // Each tile is compared once, and from then on it must be the same object.
                    if (tiles[(int)index] is JsonObject fields)
                    {
                        Compare(fields, typed, tiles);
                        tiles[(int)index] = typed;
                    }
                    Assert.Equal(tiles[(int)index], typed);
                    break;
                case (string word, Enum or GameEvent):
                    Assert.Equal(word, Snake(typed is Enum ? typed.ToString() : typed.GetType().Name[..^5]));
                    break;
                case (JsonObject tagged, GameEvent):
                    Compare(tagged.Entries.Keys.Single(), typed, tiles);
                    CompareFields((JsonObject)tagged.Entries.Values.Single(), typed, tiles);
                    break;
                case (JsonObject record, not null):
                    CompareFields(record, typed, tiles);
                    break;
                case (List<object> items, IList list):
                    Assert.Equal(items.Count, list.Count);
                    for (var index = 0; index < items.Count; index++)
                    {
                        Compare(items[index], list[index], tiles);
                    }
                    break;
                case (decimal number, double real):
                    Assert.That(Math.Abs((double)number - real) < 1e-12, $"{number} = {real}");
                    break;
                default:
                    Assert.Equal(Convert.ToString(json, CultureInfo.InvariantCulture), Convert.ToString(typed, CultureInfo.InvariantCulture));
                    break;
            }
        }

        private static void CompareFields(JsonObject json, object typed, List<object> tiles)
        {
            var found = 0;
            foreach (var (key, property) in Fields.GetOrAdd(typed.GetType(), FieldsOf))
            {
                Compare(json[key], property.GetValue(typed), tiles);
                found += json[key] == null ? 0 : 1;
            }
            Assert.Equal(json.Entries.Count, found);
        }

        private static (string, PropertyInfo)[] FieldsOf(Type type) => Array.ConvertAll(type.GetProperties(), it => (Snake(it.Name), it));

        private static string Snake(string pascal) => Snakes.GetOrAdd(pascal, it => Regex.Replace(it, "(?<!^)[A-Z]", "_$0").ToLowerInvariant());
    }
}
