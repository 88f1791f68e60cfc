// What the player does. A command is false if the client is not playing or the pack lacks the name.
using System;
using System.Collections.Generic;

namespace Gasworks {

  public sealed partial class GasworksClient {
    // In world space. It stands until it is set again, as does the aim.
    public void SetMove(float x, float y) {
      using (call.Begin()) Native.gasworks_set_move(call.Client, x, y);
    }

    public void SetAim(float yaw, float pitch) {
      using (call.Begin()) Native.gasworks_set_aim(call.Client, yaw, pitch);
    }

    public void AimAt(Vector at) {
      using (call.Begin()) Native.gasworks_aim_at(call.Client, at.X, at.Y, at.Z);
    }

    public bool Press(string inputTag) {
      using (call.Begin()) return Native.gasworks_press(call.Client, call.Text(inputTag)) != 0;
    }

    public bool Release(string inputTag) {
      using (call.Begin()) return Native.gasworks_release(call.Client, call.Text(inputTag)) != 0;
    }

    public bool Activate(string ability) {
      using (call.Begin()) return Native.gasworks_activate(call.Client, call.Text(ability)) != 0;
    }

    public bool CancelAbility(string ability) {
      using (call.Begin()) {
        return Native.gasworks_cancel_ability(call.Client, call.Text(ability)) != 0;
      }
    }

    public bool ConfirmTargeting() {
      using (call.Begin()) return Native.gasworks_confirm_targeting(call.Client) != 0;
    }

    public bool CancelTargeting() {
      using (call.Begin()) return Native.gasworks_cancel_targeting(call.Client) != 0;
    }

    // Each of these takes the place of the next target data that the aim would give the ability.
    public bool ChooseActors(string ability, params uint[] actors) {
      if (actors == null) throw new ArgumentNullException(nameof(actors));
      using (call.Begin()) {
        var ids = new StructWriter(call, actors.Length);
        foreach (uint actor in actors) ids.Uint(actor);
        return Native.gasworks_choose_actors(
            call.Client, call.Text(ability), ids.Start, (uint)actors.Length) != 0;
      }
    }

    public bool ChooseLocation(string ability, Vector at) {
      using (call.Begin()) {
        return Native.gasworks_choose_location(
            call.Client, call.Text(ability), at.X, at.Y, at.Z) != 0;
      }
    }

    public bool ChooseEnum(string ability, string value) {
      using (call.Begin()) {
        return Native.gasworks_choose_enum(call.Client, call.Text(ability), call.Text(value)) != 0;
      }
    }

    public bool ChooseSlot(string ability, uint slot) {
      using (call.Begin()) {
        return Native.gasworks_choose_slot(call.Client, call.Text(ability), slot) != 0;
      }
    }

    public bool ChooseStruct(string ability, IDictionary<string, double> fields) {
      // A copy, so that its length is certain and none of the game's code runs during the call.
      var chosen = new List<KeyValuePair<string, double>>(
          fields ?? throw new ArgumentNullException(nameof(fields)));
      using (call.Begin()) {
        var names = new StructWriter(call, chosen.Count);
        var values = new StructWriter(call, chosen.Count);
        foreach (KeyValuePair<string, double> field in chosen) {
          names.String(field.Key);
          values.Double(field.Value);
        }
        return Native.gasworks_choose_struct(
            call.Client, call.Text(ability), names.Start, values.Start, (uint)chosen.Count) != 0;
      }
    }
  }

}
