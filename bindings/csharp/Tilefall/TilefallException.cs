#nullable enable
using System;

namespace Tilefall
{
    /// <summary>The engine has refused a call. Nothing has changed.</summary>
    public sealed class TilefallException : Exception
    {
        internal TilefallException(ErrorCode code, string reason) : base(reason) => (Code, Reason) = (code, reason);

        internal TilefallException(Fault fault) : base(fault.ToString()) =>
            (Code, Reason, Line, Column, At) = (fault.Code, fault.Reason, fault.Line, fault.Column, fault.At);

        /// <summary>What is at fault.</summary>
        public ErrorCode Code { get; }

        /// <summary>The cause, in English, without the line.</summary>
        public string Reason { get; }

        /// <summary>The line of the level's text, from 1.</summary>
        public int? Line { get; }

        /// <summary>The column in that line, from 1.</summary>
        public int? Column { get; }

        /// <summary>The cell of the board.</summary>
        public Pos? At { get; }
    }

    public sealed partial class Fault
    {
        /// <summary>The place and the cause.</summary>
        public override string ToString() =>
            Line == null ? Reason : Column == null ? $"line {Line}: {Reason}" : $"line {Line}, column {Column}: {Reason}";
    }
}
