#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Tilefall
{
    /// <summary>Between the values of a typed level and the forms that they have in JSON.</summary>
    internal static class Json
    {
        /// <summary>A colour that is a digit may be a number.</summary>
        internal static string Text(object json) => Convert.ToString(json, CultureInfo.InvariantCulture);

        /// <summary>A number that JavaScript would round is a text.</summary>
        internal static long Whole(object json) => Convert.ToInt64(json, CultureInfo.InvariantCulture);

        internal static char Symbol(object json) => Text(json)[0];

        internal static Pos Cell(object json)
        {
            var numbers = Array.ConvertAll(((string)json).Split(','), it => int.Parse(it, CultureInfo.InvariantCulture));
            return new Pos(numbers[0], numbers[1]);
        }

        /// <summary>In a file, <c>colours</c> and <c>gravity</c> each have a second form. That has its own property.</summary>
        internal static JsonObject WithOneFormEach(JsonObject level)
        {
            if (level["colours"] is List<object>)
            {
                level.Rename("colours", "palette");
            }
            if (level["gravity"] is { } gravity && !Words.Direction.Contains(gravity))
            {
                level.Rename("gravity", "gravity_by_cell");
            }
            (level["screens"] as List<object>)?.ForEach(screen => WithOneFormEach((JsonObject)screen));
            return level;
        }

        /// <summary>The way back. A file has one field for both forms, and the second decides.</summary>
        internal static JsonObject WithOneFieldEach(JsonObject level)
        {
            level.Entries.Remove(level["palette"] is IReadOnlyList<char> { Count: > 0 } ? "colours" : "palette");
            level.Entries.Remove(level["gravity_by_cell"] != null ? "gravity" : "gravity_by_cell");
            return level;
        }

        /// <summary>A setting is a flag, a whole number, a text, or a list or a table of settings.</summary>
        internal static object Setting(object json) => json switch
        {
            decimal number => (int)number,
            List<object> items => items.ConvertAll(Setting),
            JsonObject table => Map(table, Setting),
            _ => json,
        };

        /// <summary>One item may stand for a list.</summary>
        internal static T[] List<T>(object json, Func<object, T> read) =>
            json is List<object> items ? items.Select(read).ToArray() : new[] { read(json) };

        /// <summary>A list of names stands for equal weights.</summary>
        internal static Dictionary<string, T> Map<T>(object json, Func<object, T> read) =>
            json is JsonObject map
                ? map.Entries.ToDictionary(entry => entry.Key, entry => read(entry.Value))
                : List(json, Text).ToDictionary(name => name, _ => read(1m));

        internal static string? Word(int? index, string[] words) => index switch
        {
            null => null,
            int known when known >= 0 && known < words.Length => words[known],
            _ => throw new ArgumentOutOfRangeException(nameof(index), index, $"It is none of {string.Join(", ", words)}."),
        };

        /// <summary>The entries of a choice, if it is this case: the word alone, or an object with that key.</summary>
        internal static JsonObject? Case(object json, string word) => json switch
        {
            string text when text == word => new JsonObject(),
            // An action may have the field `on` or `at` beside its verb, but no second verb.
            JsonObject entries when entries[word] != null => entries,
            _ => null,
        };

        /// <summary>A case whose word can stand alone does so, unless it has anything more to say.</summary>
        internal static object Bare(string word, JsonObject entries, object implied)
        {
            if (entries.Entries.Count == 0)
            {
                return word;
            }
            entries[word] ??= implied;
            return entries;
        }
    }
}
