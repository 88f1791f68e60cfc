// Runs one check, named as Class.Method. It fails by throwing.
using System;
using System.Diagnostics;
using System.Threading;
using Gasworks;

static class Program {
  public static string Address, WebSocketAddress, MatchId;

  public static Options ForTheServer(Options options) {
    options.Address = Address;
    options.MatchId = MatchId;
    options.Timeout = 600;
    return options;
  }

  static void Main(string[] arguments) {
    string[] name = arguments[0].Split('.');
    if (arguments.Length > 1) {
      Address = arguments[1];
      WebSocketAddress = arguments[2];
      MatchId = name[1];
    }
    Type.GetType(name[0]).GetMethod(name[1]).Invoke(null, null);
  }
}

static class Expect {
  public static void That(bool holds, string what) {
    if (!holds) throw new Exception("expected " + what);
  }

  public static void Equal<T>(T found, T wanted) => That(Equals(found, wanted), $"{wanted}, not {found}");

  public static void Near(double found, double wanted, double within) =>
      That(Math.Abs(found - wanted) <= within, $"about {wanted}, not {found}");

  public static void Throws<T>(Action action) where T : Exception {
    try {
      action();
    } catch (T) {
      return;
    }
    That(false, typeof(T).Name);
  }

  public static void Eventually(string what, Action frame, Func<bool> condition) {
    var waited = Stopwatch.StartNew();
    for (frame(); !condition(); frame()) {
      That(waited.Elapsed.TotalSeconds < 90, what);
      Thread.Sleep(5);
    }
  }

  // A collection on another thread can disturb one count, but garbage would be in them all.
  public static void NoGarbage(Action frame) => Eventually("100 frames with no garbage", frame, () => {
    long before = GC.GetAllocatedBytesForCurrentThread();
    for (int i = 0; i < 100; ++i) frame();
    return GC.GetAllocatedBytesForCurrentThread() == before;
  });
}
