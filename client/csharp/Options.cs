// How to join. gasworks_options in client/c/gasworks.h explains each field.
using System;
using System.Runtime.InteropServices;

namespace Gasworks {

  // Whose sockets carry the match.
  public enum SocketOwner {
    Library,
    OwnStream,
    OwnStreamAndDatagrams,
  }

  // Null, empty and zero are the defaults. Unity's inspector can show it.
  [Serializable]
  public sealed class Options {
    public uint Team;
    public string Address;
    public string RootCertificates;
    public string Token;
    public string PlayerId;
    public string MatchId;
    public string Pawn;
    public string DisplayName;
    public bool WithoutPrediction;
    public float Timeout, SimulatedLatency, SimulatedJitter;
    public string Spectate;
    public bool WithoutDatagrams;
    public float SimulatedLoss, SimulatedLossBurst, SimulatedReordering, SimulatedDuplication;
    public bool AsksForTokens;
    public bool WantsLevel;
    public SocketOwner Sockets;

    internal IntPtr LayOut(NativeCall call) {
      var to = new StructWriter(call, mostFields: 32);
      to.Uint(0);  // The size, which is known at the end.
      to.Uint(Team);
      to.String(Address);
      to.String(RootCertificates);
      to.String(Token);
      to.String(PlayerId);
      to.String(MatchId);
      to.String(Pawn);
      to.String(DisplayName);
      to.Bool(WithoutPrediction);
      to.Float(Timeout);
      to.Float(SimulatedLatency);
      to.Float(SimulatedJitter);
      to.String(Spectate);
      to.Bool(WithoutDatagrams);
      to.Float(SimulatedLoss);
      to.Float(SimulatedLossBurst);
      to.Float(SimulatedReordering);
      to.Float(SimulatedDuplication);
      to.Bool(AsksForTokens);
      to.Bool(WantsLevel);
      to.Int((int)Sockets);
      Marshal.WriteInt32(to.Start, to.Finish());
      return to.Start;
    }
  }

}
