#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Tilefall
{
    /// <summary>
    /// Reads the JSON that the native library writes, which is sound and has no white space. A user's text
    /// goes through the library first. A number is a decimal, which holds any 64 bits.
    /// </summary>
    internal sealed class JsonParser
    {
        private readonly string text;
        private int position;

        private JsonParser(string text) => this.text = text;

        internal static JsonObject Parse(string text) => (JsonObject)new JsonParser(text).Value()!;

        private object? Value()
        {
            if (Skips("{"))
            {
                var json = new JsonObject();
                while (!Skips("}"))
                {
                    var key = (string)Value()!;
                    Skips(":");
                    json[key] = Value();
                    Skips(",");
                }
                return json;
            }
            if (Skips("["))
            {
                var items = new List<object>();
                while (!Skips("]"))
                {
                    items.Add(Value()!);
                    Skips(",");
                }
                return items;
            }
            return Skips("\"") ? Quoted() : Skips("null") ? null : Skips("true") ? true : Skips("false") ? false : (object)Number();
        }

        private bool Skips(string token)
        {
            var isNext = string.CompareOrdinal(text, position, token, 0, token.Length) == 0;
            position += isNext ? token.Length : 0;
            return isNext;
        }

        private decimal Number()
        {
            var start = position;
            while (text[position] is not (',' or ']' or '}'))
            {
                position++;
            }
            return decimal.Parse(text.AsSpan(start, position - start), NumberStyles.Float, CultureInfo.InvariantCulture);
        }

        private string Quoted()
        {
            var value = new StringBuilder();
            for (var next = text[position++]; next != '"'; next = text[position++])
            {
                if (next != '\\')
                {
                    value.Append(next);
                }
                else if (Skips("u"))
                {
                    value.Append((char)Convert.ToInt32(text.Substring(position, 4), 16));
                    position += 4;
                }
                else
                {
                    value.Append("\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(text[position++])]);
                }
            }
            return value.ToString();
        }
    }
}
