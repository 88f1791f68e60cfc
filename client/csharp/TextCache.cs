// Turns the library's UTF-8 into strings, and gives the same string for the same bytes again, so
// that reading a name in every frame leaves no garbage.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Gasworks {

  sealed class TextCache {
    // Players' names come and go, so it starts afresh at this size.
    internal const int MostTexts = 4096;

    struct Entry {
      public byte[] Bytes;
      public string Text;
    }

    readonly Dictionary<int, Entry> byHash = new Dictionary<int, Entry>();

    public string Read(IntPtr text) {
      if (text == IntPtr.Zero) return null;
      int length = 0, hash = 0;
      for (byte next; (next = Marshal.ReadByte(text, length)) != 0; ++length) {
        hash = unchecked((hash ^ next) * 16777619);
      }
      if (byHash.TryGetValue(hash, out Entry known) && Matches(known.Bytes, text, length)) {
        return known.Text;
      }

      var bytes = new byte[length];
      Marshal.Copy(text, bytes, 0, length);
      if (byHash.Count == MostTexts) byHash.Clear();
      string decoded = Encoding.UTF8.GetString(bytes);
      byHash[hash] = new Entry { Bytes = bytes, Text = decoded };
      return decoded;
    }

    static bool Matches(byte[] bytes, IntPtr text, int length) {
      if (bytes.Length != length) return false;
      for (int i = 0; i < length; ++i) {
        if (bytes[i] != Marshal.ReadByte(text, i)) return false;
      }
      return true;
    }
  }

}
