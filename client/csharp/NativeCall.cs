// Owns a gasworks_client, and the memory that one call of it needs.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Gasworks {

  sealed class ClientHandle : SafeHandle {
    public ClientHandle(IntPtr client) : base(IntPtr.Zero, ownsHandle: true) { SetHandle(client); }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle() {
      Native.gasworks_destroy(handle);
      return true;
    }
  }

  // `using (call.Begin())` keeps the client alive while its pointers are read, and then frees the
  // arguments. A client has one of these for all its calls, so that they leave no garbage.
  sealed class NativeCall : IDisposable {
    readonly ClientHandle handle;
    readonly List<IntPtr> blocks = new List<IntPtr>();
    readonly TextCache texts = new TextCache();
    byte[] utf8 = new byte[256];
    bool holdsClient;

    public NativeCall(Options options) {
      try {
        handle = new ClientHandle(Native.gasworks_connect(options.LayOut(this)));
      } finally {
        Dispose();
      }
    }

    // Null once it is destroyed, which the library takes as a closed client.
    public IntPtr Client => holdsClient ? handle.DangerousGetHandle() : IntPtr.Zero;

    public NativeCall Begin() {
      if (!handle.IsClosed) handle.DangerousAddRef(ref holdsClient);
      return this;
    }

    public void Dispose() {
      foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
      blocks.Clear();
      if (holdsClient) handle.DangerousRelease();
      holdsClient = false;
    }

    public void DestroyClient() => handle.Dispose();

    // Not zeroed.
    public IntPtr Allocate(int bytes) {
      IntPtr block = Marshal.AllocHGlobal(Math.Max(bytes, 1));
      blocks.Add(block);
      return block;
    }

    // Room for a number that the library may set. It is zero until then.
    public IntPtr Number() {
      IntPtr number = Allocate(sizeof(long));
      Marshal.WriteInt64(number, 0);
      return number;
    }

    public IntPtr Bytes(byte[] bytes, int offset, int count) {
      IntPtr copy = Allocate(count);
      if (count > 0) Marshal.Copy(bytes, offset, copy, count);
      return copy;
    }

    public IntPtr Text(string text) {
      if (text == null) return IntPtr.Zero;
      int longest = Encoding.UTF8.GetMaxByteCount(text.Length) + 1;
      if (utf8.Length < longest) utf8 = new byte[longest];
      int length = Encoding.UTF8.GetBytes(text, 0, text.Length, utf8, 0);
      utf8[length] = 0;
      return Bytes(utf8, 0, length + 1);
    }

    public string ReadText(IntPtr text) => texts.Read(text);

    public StructReader At(IntPtr pointer) => new StructReader(pointer, texts);

    public T? ReadOne<T>(IntPtr pointer, Func<StructReader, T> read) where T : struct =>
        pointer == IntPtr.Zero ? (T?)null : read(At(pointer));
  }

}
