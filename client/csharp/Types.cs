// The values of client/c/gasworks.h, which explains each field. Each is a copy that may be kept.
using System.Runtime.InteropServices;

namespace Gasworks {

public enum Status { Joining, Playing, Reconnecting, Closed }

public enum NameList { Tags, Attributes, Effects, Abilities, Items, Montages, Pawns }

public enum EntityKind { Actor, Projectile, Area }

public enum EventKind {
  EntityAdded, EntityRemoved, AttributeChanged, TagAdded, TagRemoved,
  CueAdded, CueRemoved, CueExecuted, MontageStarted, MontageJumped, MontageStopped,
  AbilityActivated, CueUndone, MontageUndone, AbilityUndone,
  ActivationJudged, TargetDataSent, TargetDataJudged, Kill, ServerDraining,
}

// Centimetres in Unreal's frame: X forward, Y right, Z up.
public struct Vector { public float X, Y, Z; }

public struct Aim { public float Yaw, Pitch; }

// Null and zero are the defaults.
[StructLayout(LayoutKind.Sequential)]
public sealed class Options {
  internal readonly uint Size = (uint)Marshal.SizeOf(typeof(Options));
  public uint Team;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string Address;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string RootCertificates;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string Token;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string PlayerId;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string MatchId;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string Pawn;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string DisplayName;
  public bool WithoutPrediction;
  public float Timeout, SimulatedLatency, SimulatedJitter;
}

public struct Closure {
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string Reason, Message;
  public bool Retryable;
}

// Not Event, which UnityEngine has.
public struct ClientEvent {
  public ulong Key;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string Result;
  public EventKind Kind;
  public uint Entity, Other, Id;
  public float Value;
  public Vector Location;
  public double ExactValue;
}

public struct Entity {
  public uint Id;
  public EntityKind Kind;
  public uint Team;
  public Vector Position;
  public Aim Aim;
  public float Radius, HalfHeight;
  public uint Pawn, Item, Montage;
  public float MontagePosition, MontageRate;
  public uint Owner, Ability;
}

public struct Ability {
  public uint Id, Level, Input;
  public bool Active;
  public uint Charges;
  public float CooldownLeft, CooldownDuration;
}

public struct Effect {
  public uint Id, Stacks;
  public float TimeLeft;
  public bool Inhibited;
  public uint Source;
}

public struct Item { public uint Id, Slot; public bool Equipped; }

public struct TargetPreview {
  public uint Ability;
  public uint[] Actors;
  public Vector? Location;
}

public struct Player {
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string DisplayName;
  public uint Entity, Team;
  public int Score;
  public bool Connected;
}

public struct Match {
  public double Time, TimeLeft;
  public ulong Corrections;
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string PlayerId, MatchId, Level, EndReason;
  public uint WinningTeam, Winner;
  public bool Predicting;
  public float RoundTrip;
}

}
