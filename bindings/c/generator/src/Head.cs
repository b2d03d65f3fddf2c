// Sinew @VERSION@ for C# 9 or later, with unsafe code allowed. This file is generated.
//
// It has the names of sinew.h, whose first lines give the rules. An array of structs is a field for each entry, such
// as `capsule_0`. A callback must catch its own exceptions.

#pragma warning disable CS1591

using System;
using System.Runtime.InteropServices;

namespace Sinew
{
    public enum SinewStatus { Ok, Invalid, Gone, Unreadable, Busy, Callback, Internal }

    public enum SinewHandleKind { None = -1, Body, Collider, Joint, Rope, Soft, Crawler, Compound }

    public sealed class SinewException : Exception
    {
        public readonly SinewStatus Status;
        public SinewException(SinewStatus status, string message) : base(message) { Status = status; }
    }

    /// <summary>A bool of one byte. In a definition it starts unset.</summary>
    public readonly struct SinewFlag
    {
        readonly sbyte value;
        SinewFlag(bool truth) { value = (sbyte)(truth ? 1 : 0); }
        public static implicit operator SinewFlag(bool truth) => new SinewFlag(truth);
        public static implicit operator bool(SinewFlag flag) => flag.value > 0;
    }

    public struct SinewVec2
    {
        public float x, y;
        public SinewVec2(float x, float y) { this.x = x; this.y = y; }
    }

    public unsafe struct SinewPath { public SinewVec2* points; public nuint count; }
    public struct SinewRow { public float x, y, angle; }
    public struct SinewSegment { public SinewVec2 start, end; }
    public struct SinewCurve { public SinewVec2 start, control, end; }
    public struct SinewRange { public uint start, end; }
    public struct SinewTriangle { public uint a, b, c; }
    public struct SinewFace { public SinewVec2 a, b, c; }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public unsafe delegate void SinewErrorFn(void* context, SinewStatus status, byte* message);

@TYPES@
    public static unsafe class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "sinew";
#endif

        /// <summary>The fixed world, as a tie.</summary>
        public const ulong SINEW_WORLD = 1;

        /// <summary>No number.</summary>
        public static readonly float SINEW_UNSET = BitConverter.Int32BitsToSingle(0x7fc51e30);

        /// <summary>A copy of a text of the library's.</summary>
        public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>Throws if a call has failed.</summary>
        public static void Check(this SinewStatus status)
        {
            if (status != SinewStatus.Ok) throw new SinewException(status, Text(sinew_last_error()));
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* sinew_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* sinew_last_error();

        /// <summary>Keep the delegate alive for as long as it is set.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void sinew_set_error_handler(SinewErrorFn handler, void* context);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void sinew_free(void* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern SinewHandleKind sinew_handle_kind(ulong handle);

@FUNCTIONS@
    }
}
