// The lists of the last update. Each comes as a new array, or refills the game's own list, which
// leaves no garbage.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gasworks {

  public sealed partial class GasworksClient {
    delegate IntPtr ListGetter(IntPtr client, IntPtr count);

    // Made once, as C# 9 would make a delegate at each mention of a method.
    static readonly ListGetter Events = Native.gasworks_get_events;
    static readonly ListGetter Entities = Native.gasworks_get_entities;
    static readonly ListGetter Abilities = Native.gasworks_get_abilities;
    static readonly ListGetter Effects = Native.gasworks_get_effects;
    static readonly ListGetter Inventory = Native.gasworks_get_inventory;
    static readonly ListGetter Players = Native.gasworks_get_players;

    public ClientEvent[] GetEvents() => ArrayOf<ClientEvent>(GetEvents);
    // The player's own pawn comes first, unless it only watches.
    public Entity[] GetEntities() => ArrayOf<Entity>(GetEntities);
    public Ability[] GetAbilities() => ArrayOf<Ability>(GetAbilities);
    public Effect[] GetEffects() => ArrayOf<Effect>(GetEffects);
    public Item[] GetInventory() => ArrayOf<Item>(GetInventory);
    public Player[] GetPlayers() => ArrayOf<Player>(GetPlayers);
    public TargetPreview[] GetTargeting() => ArrayOf<TargetPreview>(GetTargeting);
    // Team 1 first.
    public int[] GetTeamScores() => ArrayOf<int>(GetTeamScores);

    public void GetEvents(List<ClientEvent> into) => Refill(into, Events, ClientEvent.Read);
    public void GetEntities(List<Entity> into) => Refill(into, Entities, Entity.Read);
    public void GetAbilities(List<Ability> into) => Refill(into, Abilities, Ability.Read);
    public void GetEffects(List<Effect> into) => Refill(into, Effects, Effect.Read);
    public void GetInventory(List<Item> into) => Refill(into, Inventory, Item.Read);
    public void GetPlayers(List<Player> into) => Refill(into, Players, Player.Read);

    // A preview has a new array only when its actors change.
    public void GetTargeting(List<TargetPreview> into) {
      using (call.Begin()) {
        IntPtr length = call.Number();
        StructReader previews = call.At(Native.gasworks_get_targeting(call.Client, length));
        int count = Marshal.ReadInt32(length);
        if (into.Count > count) into.RemoveRange(count, into.Count - count);
        for (int i = 0; i < count; ++i) {
          if (i == into.Count) into.Add(default(TargetPreview));
          into[i] = TargetPreview.Read(previews.Follow(), into[i].Actors);
        }
      }
    }

    public void GetTeamScores(List<int> into) {
      using (call.Begin()) {
        IntPtr length = call.Number();
        StructReader scores = call.At(Native.gasworks_get_team_scores(call.Client, length));
        into.Clear();
        for (int left = Marshal.ReadInt32(length); left > 0; --left) into.Add(scores.Int());
      }
    }

    void Refill<T>(List<T> into, ListGetter get, Func<StructReader, T> read) {
      using (call.Begin()) {
        IntPtr length = call.Number();
        StructReader pointers = call.At(get(call.Client, length));
        into.Clear();
        for (int left = Marshal.ReadInt32(length); left > 0; --left) into.Add(read(pointers.Follow()));
      }
    }

    static T[] ArrayOf<T>(Action<List<T>> refill) {
      var list = new List<T>();
      refill(list);
      return list.ToArray();
    }
  }

}
