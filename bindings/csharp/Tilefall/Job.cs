#nullable enable
using System;
using System.Diagnostics;
using System.Threading;

namespace Tilefall
{
    /// <summary>
    /// Starts long work that you do a slice at a time, as in a coroutine. How it is sliced makes no difference
    /// to the outcome. <see cref="LevelTools"/> does the same work in one call.
    /// </summary>
    public static class Job
    {
        /// <inheritdoc cref="LevelTools.Rate"/>
        public static Job<Report> Rate(GameName kind, string level, RateOptions? options = null)
        {
            Native.Require(Native.Rate(kind.ToNative(), Native.LevelText(level), Native.Options(options?.ToJson()), out var job));
            return new Job<Report>(job, static reader => new Report(reader));
        }

        /// <inheritdoc cref="LevelTools.Tune"/>
        public static Job<NewLevel> Tune(GameName kind, string level, TuneOptions options)
        {
            var order = Native.Options((options ?? throw new ArgumentNullException(nameof(options))).ToJson());
            Native.Require(Native.Tune(kind.ToNative(), Native.LevelText(level), order, out var job));
            return new Job<NewLevel>(job, static reader => new NewLevel(reader));
        }

        /// <inheritdoc cref="LevelTools.Generate"/>
        public static Job<NewLevels> Generate(GameName kind, GenerateOptions? options = null)
        {
            Native.Require(Native.Generate(kind.ToNative(), Native.Options(options?.ToJson()), out var job));
            return new Job<NewLevels>(job, static reader => new NewLevels(reader));
        }

        /// <summary>Searches as <see cref="LevelTools.Solve"/> does. Many searches never finish, so stop when your time is up.</summary>
        public static Job<Plan> Solve(Game game, Aim? aim = null)
        {
            using var claim = (game ?? throw new ArgumentNullException(nameof(game))).Handle.Claimed();
            var word = Json.Word((int?)aim, Words.Aim);
            Native.Require(Native.Solve(game.Handle, word == null ? null : Native.Text(word, nameof(aim), ErrorCode.Argument), out var job));
            return new Job<Plan>(job, static reader => new Plan(reader));
        }
    }

    /// <summary>Long work that finds a <typeparamref name="T"/>. <see cref="Job"/> starts one.</summary>
    public sealed class Job<T> : IDisposable
    {
        private readonly NativeHandle handle;
        private readonly Func<Reader, T> read;

        internal Job(IntPtr started, Func<Reader, T> read) => (handle, this.read) = (new NativeHandle(started, nameof(Job)), read);

        /// <summary>About how much of its work it has done, from 0 to 1.</summary>
        public double Progress
        {
            get
            {
                using var claim = handle.Claimed();
                Native.Require(Native.JobProgress(handle, out var progress));
                return progress;
            }
        }

        /// <summary>Does a slice, and says whether there is more to do. On an ordinary board a slice takes milliseconds at most.</summary>
        public bool Advance()
        {
            using var claim = handle.Claimed();
            Native.Require(Native.JobAdvance(handle, out var isFinished));
            return !isFinished;
        }

        /// <summary>What it has found. A rating and a search have something to show before they finish.</summary>
        /// <exception cref="TilefallException">The work has failed, or has nothing to show yet.</exception>
        public T Outcome()
        {
            using var claim = handle.Claimed();
            return read(Native.Answer(Native.JobOutcome(handle)));
        }

        /// <summary>Gives back its memory at once.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>Works until it is finished or the time is up, and disposes of it.</summary>
        internal T Run(TimeSpan time, CancellationToken cancellation)
        {
            using (this)
            {
                var clock = Stopwatch.StartNew();
                do
                {
                    cancellation.ThrowIfCancellationRequested();
                }
                while (Advance() && clock.Elapsed < time);
                return Outcome();
            }
        }
    }
}
