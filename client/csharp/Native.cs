// client/c/gasworks.h, declaration for declaration. GasworksClient is the way to use it.
using System;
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
  public readonly uint Size = (uint)Marshal.SizeOf(typeof(Options));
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

// The library's own text. Read it before the next Update.
public struct Text {
#pragma warning disable 649  // The library sets it.
  IntPtr pointer;
#pragma warning restore 649
  public override string ToString() => Marshal.PtrToStringUTF8(pointer);
}

public struct Closure { public Text Reason, Message; public bool Retryable; }

public struct Event {
  public ulong Key;
  public Text Result;
  public EventKind Kind;
  public uint Entity, Other, Id;
  public float Value;
  public Vector Location;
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
  public IntPtr Actors;
  public uint ActorCount, Ability;
  public bool HasLocation;
  public Vector Location;
}

public struct Player {
  public Text DisplayName;
  public uint Entity, Team;
  public int Score;
  public bool Connected;
}

public struct Match {
  public double Time, TimeLeft;
  public ulong Corrections;
  public Text PlayerId, MatchId, Level, EndReason;
  public uint WinningTeam, Winner;
  public bool Predicting;
  public float RoundTrip;
}

static class Native {
  const string Library = "gasworks_client";
  const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

  [DllImport(Library)] public static extern IntPtr gasworks_version();
  [DllImport(Library)] public static extern IntPtr gasworks_connect(Options options);
  [DllImport(Library)] public static extern void gasworks_leave(IntPtr client);
  [DllImport(Library)] public static extern void gasworks_destroy(IntPtr client);
  [DllImport(Library)] public static extern Status gasworks_update(IntPtr client);
  [DllImport(Library)] public static extern IntPtr gasworks_get_closure(IntPtr client);

  [DllImport(Library)] public static extern IntPtr gasworks_get_name(
      IntPtr client, NameList list, uint id);
  [DllImport(Library)] public static extern uint gasworks_find_id(
      IntPtr client, NameList list, [MarshalAs(Utf8)] string name);

  [DllImport(Library)] public static extern void gasworks_set_move(IntPtr client, float x, float y);
  [DllImport(Library)] public static extern void gasworks_set_aim(
      IntPtr client, float yaw, float pitch);
  [DllImport(Library)] public static extern void gasworks_aim_at(
      IntPtr client, float x, float y, float z);
  [DllImport(Library)] public static extern bool gasworks_press(
      IntPtr client, [MarshalAs(Utf8)] string inputTag);
  [DllImport(Library)] public static extern bool gasworks_release(
      IntPtr client, [MarshalAs(Utf8)] string inputTag);
  [DllImport(Library)] public static extern bool gasworks_activate(
      IntPtr client, [MarshalAs(Utf8)] string ability);
  [DllImport(Library)] public static extern bool gasworks_cancel_ability(
      IntPtr client, [MarshalAs(Utf8)] string ability);
  [DllImport(Library)] public static extern bool gasworks_confirm_targeting(IntPtr client);
  [DllImport(Library)] public static extern bool gasworks_cancel_targeting(IntPtr client);
  [DllImport(Library)] public static extern bool gasworks_choose_actors(
      IntPtr client, [MarshalAs(Utf8)] string ability, uint[] actors, uint count);
  [DllImport(Library)] public static extern bool gasworks_choose_location(
      IntPtr client, [MarshalAs(Utf8)] string ability, float x, float y, float z);
  [DllImport(Library)] public static extern bool gasworks_choose_enum(
      IntPtr client, [MarshalAs(Utf8)] string ability, [MarshalAs(Utf8)] string value);
  [DllImport(Library)] public static extern bool gasworks_choose_slot(
      IntPtr client, [MarshalAs(Utf8)] string ability, uint slot);
  [DllImport(Library)] public static extern bool gasworks_choose_struct(
      IntPtr client, [MarshalAs(Utf8)] string ability, IntPtr[] names, double[] values, uint count);

  [DllImport(Library)] public static extern IntPtr gasworks_get_events(IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_entities(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern bool gasworks_get_attribute(
      IntPtr client, uint entity, [MarshalAs(Utf8)] string attribute, out float value);
  [DllImport(Library)] public static extern bool gasworks_has_tag(
      IntPtr client, uint entity, [MarshalAs(Utf8)] string tag);
  [DllImport(Library)] public static extern IntPtr gasworks_get_abilities(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_effects(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_inventory(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_targeting(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern bool gasworks_get_item_attribute(
      IntPtr client, uint slot, [MarshalAs(Utf8)] string attribute, out float value);
  [DllImport(Library)] public static extern IntPtr gasworks_get_players(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_team_scores(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_match(IntPtr client);
}

}
