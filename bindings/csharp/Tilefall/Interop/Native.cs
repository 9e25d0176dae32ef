#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Tilefall
{
    /// <summary>What goes into the C interface, and what its codes mean.</summary>
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        // There the library is linked into the player.
        private const string Library = "__Internal";
#else
        private const string Library = "tilefall_c";
#endif

        private static readonly UTF8Encoding StrictUtf8 = new UTF8Encoding(false, true);
        private static bool isReleaseChecked;

        /// <summary>Throws unless a call has worked.</summary>
        internal static void Require(NativeCode code)
        {
            if (code == NativeCode.Ok)
            {
                return;
            }
            var fault = new Fault(new Reader().Fetch());
            throw code switch
            {
                NativeCode.Handle or NativeCode.Busy or NativeCode.ShortBuffer or NativeCode.Panic =>
                    new InvalidOperationException(fault.Reason),
                _ => new TilefallException(fault),
            };
        }

        /// <summary>The reply of the call that has just given this code.</summary>
        internal static Reader Answer(NativeCode code)
        {
            Require(code);
            return new Reader().Fetch();
        }

        /// <summary>The replies of another release have another layout, and would be misread.</summary>
        internal static void CheckRelease()
        {
            if (isReleaseChecked)
            {
                return;
            }
            Require(Version());
            var found = Marshal.PtrToStringAnsi(Reply());
            if (found != Release)
            {
                throw new InvalidOperationException($"Tilefall {Release} has found the native library of {found}.");
            }
            isReleaseChecked = true;
        }

        internal static byte[] LevelText(string level) => Text(level, nameof(level), ErrorCode.Level);

        internal static byte[] SaveText(string save) => Text(save, nameof(save), ErrorCode.Save);

        internal static byte[] MoveText(string move) => Text(move, nameof(move), ErrorCode.Move);

        internal static byte[]? Options(JsonObject? options) =>
            options == null ? null : Text(JsonWriter.Write(options), nameof(options), ErrorCode.Argument);

        /// <summary>A stranger's save may hold anything, so what C cannot take is a fault with that code.</summary>
        internal static byte[] Text(string text, string name, ErrorCode code)
        {
            if (text == null)
            {
                throw new ArgumentNullException(name);
            }
            var nul = text.IndexOf('\0');
            if (nul >= 0)
            {
                throw new TilefallException(code, $"the {name} has a NUL character at index {nul}");
            }
            try
            {
                var bytes = new byte[StrictUtf8.GetByteCount(text) + 1];
                StrictUtf8.GetBytes(text, 0, text.Length, bytes, 0);
                return bytes;
            }
            catch (EncoderFallbackException error)
            {
                throw new TilefallException(code, $"the {name} has half a surrogate pair at index {error.Index}");
            }
        }
    }
}
