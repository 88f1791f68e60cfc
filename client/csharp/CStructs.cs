// C structs, a field at a time and aligned as C aligns them. This needs no `unsafe`, reflection or
// marshalling, so it is the same under IL2CPP, Mono and .NET.
using System;
using System.Runtime.InteropServices;

namespace Gasworks {

  struct FieldOffsets {
    int end;

    // Of the next field, which is a number or a pointer.
    public int Next(int size) {
      int offset = (end + size - 1) / size * size;
      end = offset + size;
      return offset;
    }
  }

  struct StructReader {
    readonly IntPtr start;
    readonly TextCache texts;
    FieldOffsets offsets;

    public StructReader(IntPtr start, TextCache texts) : this() {
      this.start = start;
      this.texts = texts;
    }

    public int Int() => Marshal.ReadInt32(start, offsets.Next(sizeof(int)));
    public uint Uint() => unchecked((uint)Int());
    public bool Bool() => Int() != 0;
    public float Float() => BitConverter.Int32BitsToSingle(Int());
    public ulong Ulong() => unchecked((ulong)Long());
    public double Double() => BitConverter.Int64BitsToDouble(Long());
    public IntPtr Pointer() => Marshal.ReadIntPtr(start, offsets.Next(IntPtr.Size));
    public string String() => texts.Read(Pointer());
    public Vector Vector() => new Vector { X = Float(), Y = Float(), Z = Float() };
    public Aim Aim() => new Aim { Yaw = Float(), Pitch = Float() };
    // What the next field points to.
    public StructReader Follow() => new StructReader(Pointer(), texts);

    long Long() => Marshal.ReadInt64(start, offsets.Next(sizeof(long)));
  }

  struct StructWriter {
    public readonly IntPtr Start;
    readonly NativeCall call;
    FieldOffsets offsets;

    // It is zeroed, padding included, and lasts as long as the call.
    public StructWriter(NativeCall call, int mostFields) : this() {
      this.call = call;
      Start = call.Allocate(checked(mostFields * sizeof(long)));
      for (int i = 0; i < mostFields; ++i) Marshal.WriteInt64(Start, i * sizeof(long), 0);
    }

    public void Int(int value) => Marshal.WriteInt32(Start, offsets.Next(sizeof(int)), value);
    public void Uint(uint value) => Int(unchecked((int)value));
    public void Bool(bool value) => Int(value ? 1 : 0);
    public void Float(float value) => Int(BitConverter.SingleToInt32Bits(value));
    public void Double(double value) =>
        Marshal.WriteInt64(Start, offsets.Next(sizeof(long)), BitConverter.DoubleToInt64Bits(value));
    public void String(string value) =>
        Marshal.WriteIntPtr(Start, offsets.Next(IntPtr.Size), call.Text(value));

    // The `sizeof` of a struct that holds a pointer.
    public int Finish() => offsets.Next(IntPtr.Size);
  }

}
