// The C ABI for Unity, Godot and any other .NET host. client/c/gasworks.h explains each call.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Gasworks {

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
  [MarshalAs(UnmanagedType.LPUTF8Str)] public string Spectate;
  public bool WithoutDatagrams;
  public float SimulatedLoss, SimulatedLossBurst, SimulatedReordering, SimulatedDuplication;
}

public struct TargetPreview {
  public uint Ability;
  public uint[] Actors;
  public Vector? Location;
}

public sealed class GasworksClient : IDisposable {
  public const uint NoId = uint.MaxValue;

  delegate IntPtr ListGetter(IntPtr client, out int count);

  IntPtr handle;

  public GasworksClient(Options options) { handle = Native.gasworks_connect(options); }

  public void Dispose() {
    Native.gasworks_destroy(handle);
    handle = IntPtr.Zero;
  }

  public static string Version => Marshal.PtrToStringUTF8(Native.gasworks_version());

  // Once a frame: from a MonoBehaviour's Update, or a Node's _Process.
  public Status Update() => Native.gasworks_update(handle);
  public void Leave() => Native.gasworks_leave(handle);
  public Closure? Closure => One<Closure>(Native.gasworks_get_closure(handle));

  public string Name(NameList list, uint id) =>
      Marshal.PtrToStringUTF8(Native.gasworks_get_name(handle, list, id));
  public uint FindId(NameList list, string name) => Native.gasworks_find_id(handle, list, name);

  public void SetMove(float x, float y) => Native.gasworks_set_move(handle, x, y);
  public void SetAim(float yaw, float pitch) => Native.gasworks_set_aim(handle, yaw, pitch);
  public void AimAt(Vector at) => Native.gasworks_aim_at(handle, at.X, at.Y, at.Z);
  public bool Press(string inputTag) => Native.gasworks_press(handle, inputTag);
  public bool Release(string inputTag) => Native.gasworks_release(handle, inputTag);
  public bool Activate(string ability) => Native.gasworks_activate(handle, ability);
  public bool CancelAbility(string ability) => Native.gasworks_cancel_ability(handle, ability);
  public bool ConfirmTargeting() => Native.gasworks_confirm_targeting(handle);
  public bool CancelTargeting() => Native.gasworks_cancel_targeting(handle);

  public bool ChooseActors(string ability, params uint[] actors) =>
      Native.gasworks_choose_actors(handle, ability, actors, (uint)actors.Length);
  public bool ChooseLocation(string ability, Vector at) =>
      Native.gasworks_choose_location(handle, ability, at.X, at.Y, at.Z);
  public bool ChooseEnum(string ability, string value) =>
      Native.gasworks_choose_enum(handle, ability, value);
  public bool ChooseSlot(string ability, uint slot) =>
      Native.gasworks_choose_slot(handle, ability, slot);

  public bool ChooseStruct(string ability, IDictionary<string, double> fields) {
    IntPtr[] names = fields.Keys.Select(Marshal.StringToCoTaskMemUTF8).ToArray();
    bool chosen = Native.gasworks_choose_struct(
        handle, ability, names, fields.Values.ToArray(), (uint)names.Length);
    foreach (IntPtr name in names) Marshal.FreeCoTaskMem(name);
    return chosen;
  }

  // Each is a copy, so read it once a frame. The player's own pawn is the first entity.
  public ClientEvent[] GetEvents() => Many<ClientEvent>(Native.gasworks_get_events);
  public Entity[] GetEntities() => Many<Entity>(Native.gasworks_get_entities);
  public Ability[] GetAbilities() => Many<Ability>(Native.gasworks_get_abilities);
  public Effect[] GetEffects() => Many<Effect>(Native.gasworks_get_effects);
  public Item[] GetInventory() => Many<Item>(Native.gasworks_get_inventory);
  public TargetPreview[] GetTargeting() =>
      Array.ConvertAll(Many<NativeTargetPreview>(Native.gasworks_get_targeting), PreviewOf);
  public Player[] GetPlayers() => Many<Player>(Native.gasworks_get_players);
  public int[] GetTeamScores() =>
      Numbers(Native.gasworks_get_team_scores(handle, out int count), count);
  public Match? GetMatch() => One<Match>(Native.gasworks_get_match(handle));

  public bool HasTag(uint entity, string tag) => Native.gasworks_has_tag(handle, entity, tag);
  public bool TryGetAttribute(uint entity, string attribute, out float value) =>
      Native.gasworks_get_attribute(handle, entity, attribute, out value);
  public bool TryGetItemAttribute(uint slot, string attribute, out float value) =>
      Native.gasworks_get_item_attribute(handle, slot, attribute, out value);
  // A float skips whole numbers past 16,777,216, so use these for currencies.
  public bool TryGetExactAttribute(uint entity, string attribute, out double value) =>
      Native.gasworks_get_exact_attribute(handle, entity, attribute, out value);
  public bool TryGetExactItemAttribute(uint slot, string attribute, out double value) =>
      Native.gasworks_get_exact_item_attribute(handle, slot, attribute, out value);

  static T? One<T>(IntPtr pointer) where T : struct =>
      pointer == IntPtr.Zero ? (T?)null : Marshal.PtrToStructure<T>(pointer);

  T[] Many<T>(ListGetter get) where T : struct {
    IntPtr pointers = get(handle, out int count);
    var list = new T[count];
    for (int i = 0; i < count; ++i)
      list[i] = Marshal.PtrToStructure<T>(Marshal.ReadIntPtr(pointers, i * IntPtr.Size));
    return list;
  }

  static int[] Numbers(IntPtr first, int count) {
    var list = new int[count];
    if (count > 0) Marshal.Copy(first, list, 0, count);
    return list;
  }

  static TargetPreview PreviewOf(NativeTargetPreview given) => new TargetPreview {
    Ability = given.Ability,
    Actors = Array.ConvertAll(Numbers(given.Actors, (int)given.ActorCount), id => (uint)id),
    Location = given.HasLocation ? given.Location : (Vector?)null,
  };
}

}
