#nullable enable
using System.Collections.Generic;

namespace Tilefall
{
    /// <summary>An object of JSON, in which an entry that is null and one that is missing are the same.</summary>
    internal sealed class JsonObject
    {
        internal Dictionary<string, object> Entries { get; } = new Dictionary<string, object>();

        internal object? this[string key]
        {
            get => Entries.TryGetValue(key, out var value) ? value : null;
            set
            {
                if (value != null)
                {
                    Entries[key] = value;
                }
            }
        }

        internal void Rename(string from, string to)
        {
            Entries[to] = Entries[from];
            Entries.Remove(from);
        }
    }
}
