#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Tilefall
{
    /// <summary>Owns a game or a job of the native library, and lets one thread at a time use it.</summary>
    internal sealed class NativeHandle : SafeHandle
    {
        /// <summary>About what an ordinary game takes, so that the collector finds forgotten ones in time.</summary>
        private const long NativeBytes = 16 * 1024;

        private readonly string owner;
        private int isClaimed;

        internal NativeHandle(IntPtr value, string owner) : base(IntPtr.Zero, true)
        {
            this.owner = owner;
            SetHandle(value);
            GC.AddMemoryPressure(NativeBytes);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>The library guards itself. This also guards what its owner keeps in C#.</summary>
        internal Claim Claimed()
        {
            if (IsClosed)
            {
                throw new ObjectDisposedException(owner);
            }
            if (Interlocked.Exchange(ref isClaimed, 1) == 1)
            {
                throw new InvalidOperationException($"Another thread is using this {owner}.");
            }
            return new Claim(this);
        }

        protected override bool ReleaseHandle()
        {
            GC.RemoveMemoryPressure(NativeBytes);
            return Native.Free(handle) == NativeCode.Ok;
        }

        internal readonly struct Claim : IDisposable
        {
            private readonly NativeHandle claimed;

            internal Claim(NativeHandle claimed) => this.claimed = claimed;

            public void Dispose() => Volatile.Write(ref claimed.isClaimed, 0);
        }
    }
}
