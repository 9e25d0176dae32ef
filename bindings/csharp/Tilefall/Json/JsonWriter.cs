#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Tilefall
{
    /// <summary>.NET Standard has no JSON. Each value gets a line, so that the line of a fault points at it.</summary>
    internal static class JsonWriter
    {
        internal static string Write(object value)
        {
            var text = new StringBuilder();
            Append(text, value, 0);
            return text.ToString();
        }

        private static void Append(StringBuilder text, object? value, int depth)
        {
            switch (value)
            {
                case null:
                    text.Append("null");
                    break;
                case bool flag:
                    text.Append(flag ? "true" : "false");
                    break;
                case string or char or Pos or Drawing:
                    AppendQuoted(text, value.ToString());
                    break;
                case double real when !double.IsFinite(real):
                    throw new ArgumentOutOfRangeException(nameof(value), real, "An option must be a finite number.");
                case IFormattable number:
                    text.Append(number.ToString(value is double ? "R" : null, CultureInfo.InvariantCulture));
                    break;
                case LevelPart part:
                    Append(text, part.ToJson(), depth);
                    break;
                case JsonObject json:
                    AppendAll(text, "{}", json.Entries.Keys, key => json[key], depth);
                    break;
                case IReadOnlyDictionary<string, int> map:
                    AppendAll(text, "{}", map.Keys, key => map[key], depth);
                    break;
                case IReadOnlyDictionary<string, long> map:
                    AppendAll(text, "{}", map.Keys, key => map[key], depth);
                    break;
                case IReadOnlyDictionary<string, object> map:
                    AppendAll(text, "{}", map.Keys, key => map[key], depth);
                    break;
                case IEnumerable items:
                    AppendAll(text, "[]", items, null, depth);
                    break;
                default:
                    throw new ArgumentException($"A level cannot hold a {value.GetType()}.", nameof(value));
            }
        }

        private static void AppendAll(StringBuilder text, string brackets, IEnumerable items, Func<string, object?>? valueOf, int depth)
        {
            // Only the settings can nest without end, as when a list holds itself.
            if (depth > 32)
            {
                throw new ArgumentException("A level cannot be nested more than 32 deep.", nameof(items));
            }
            var isEmpty = true;
            text.Append(brackets[0]);
            foreach (var item in items)
            {
                text.Append(isEmpty ? "\n" : ",\n").Append(' ', 2 * depth + 2);
                Append(text, item, depth + 1);
                if (valueOf != null)
                {
                    Append(text.Append(": "), valueOf((string)item), depth + 1);
                }
                isEmpty = false;
            }
            (isEmpty ? text : text.Append('\n').Append(' ', 2 * depth)).Append(brackets[1]);
        }

        private static void AppendQuoted(StringBuilder text, string value)
        {
            text.Append('"');
            foreach (var symbol in value)
            {
                _ = symbol switch
                {
                    '"' or '\\' => text.Append('\\').Append(symbol),
                    '\n' => text.Append("\\n"),
                    < ' ' => text.Append("\\u").Append(((int)symbol).ToString("x4", CultureInfo.InvariantCulture)),
                    _ => text.Append(symbol),
                };
            }
            text.Append('"');
        }
    }
}
