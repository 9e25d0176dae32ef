#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Tilefall
{
    /// <summary>Reads a reply of the native library, which is in the postcard format.</summary>
    internal sealed class Reader
    {
        private readonly TileCache? tiles;
        private byte[] bytes = Array.Empty<byte>();
        private int position;

        internal Reader(TileCache? tiles = null) => this.tiles = tiles;

        internal static Exception OutOfStep() =>
            new InvalidOperationException("The native library of Tilefall is of another build.");

        /// <summary>Takes a copy of this thread's last reply, since looking up a tile makes another.</summary>
        internal Reader Fetch()
        {
            var address = Native.ReplyBytes(out var length);
            if (bytes.Length < (int)length)
            {
                bytes = new byte[Math.Max((int)length, 1024)];
            }
            Marshal.Copy(address, bytes, 0, (int)length);
            position = 0;
            return this;
        }

        internal int Byte() => bytes[position++];

        internal bool Flag() => Byte() != 0;

        internal ulong Unsigned()
        {
            var value = 0UL;
            for (var shift = 0; ; shift += 7)
            {
                var next = Byte();
                value |= (ulong)(next & 0x7f) << shift;
                if (next < 0x80)
                {
                    return value;
                }
            }
        }

        internal long Signed()
        {
            var zigzag = Unsigned();
            return (long)(zigzag >> 1) ^ -(long)(zigzag & 1);
        }

        internal int Index() => checked((int)Unsigned());

        internal double Real() => BitConverter.ToDouble(bytes, Take(sizeof(double)));

        internal string Text()
        {
            var length = Index();
            return Encoding.UTF8.GetString(bytes, Take(length), length);
        }

        internal string? OptionalText() => Flag() ? Text() : null;

        internal char Symbol() => Text()[0];

        internal Tile Tile() => tiles![(uint)Unsigned()];

        internal T[] List<T>(Func<Reader, T> read) => Items(Index(), read);

        internal string[] Texts() => List(static reader => reader.Text());

        internal T[] Items<T>(int count, Func<Reader, T> read)
        {
            var items = count == 0 ? Array.Empty<T>() : new T[count];
            for (var index = 0; index < count; index++)
            {
                items[index] = read(this);
            }
            return items;
        }

        internal Dictionary<string, T> Map<T>(Func<Reader, T> read)
        {
            var map = new Dictionary<string, T>();
            for (var left = Index(); left > 0; left--)
            {
                map[Text()] = read(this);
            }
            return map;
        }

        private int Take(int count)
        {
            position += count;
            return position - count;
        }
    }
}
