// The functions of client/c/gasworks.h. GasworksClient is the way to use it.
using System;
using System.Runtime.InteropServices;

namespace Gasworks {

#pragma warning disable 649  // The library sets them.
struct NativeTargetPreview {
  public IntPtr Actors;
  public uint ActorCount, Ability;
  public bool HasLocation;
  public Vector Location;
}
#pragma warning restore 649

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
  [DllImport(Library)] public static extern bool gasworks_get_exact_attribute(
      IntPtr client, uint entity, [MarshalAs(Utf8)] string attribute, out double value);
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
  [DllImport(Library)] public static extern bool gasworks_get_exact_item_attribute(
      IntPtr client, uint slot, [MarshalAs(Utf8)] string attribute, out double value);
  [DllImport(Library)] public static extern IntPtr gasworks_get_players(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_team_scores(
      IntPtr client, out int count);
  [DllImport(Library)] public static extern IntPtr gasworks_get_match(IntPtr client);
}

}
