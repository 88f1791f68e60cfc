// Between Gasworks's frame (centimetres; X forward, Y right, Z up) and Unity's (metres; Z forward,
// X right, Y up). Both are left-handed.
#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Gasworks {

  public static class UnityFrame {
    public const float CentimetresInAMetre = 100;

    // A position, a velocity or a size.
    public static Vector3 ToUnity(this Vector ours) => new Vector3(
        ours.Y / CentimetresInAMetre, ours.Z / CentimetresInAMetre, ours.X / CentimetresInAMetre);

    public static Vector ToGasworks(this Vector3 unitys) => new Vector {
      X = unitys.z * CentimetresInAMetre,
      Y = unitys.x * CentimetresInAMetre,
      Z = unitys.y * CentimetresInAMetre,
    };

    // Our pitch rises, and Unity's falls.
    public static Quaternion ToUnity(this Aim aim) => Quaternion.Euler(-aim.Pitch, aim.Yaw, 0);

    // An actor stands upright, wherever it looks.
    public static Quaternion Rotation(this Entity entity) =>
        entity.Kind == EntityKind.Actor ? Quaternion.Euler(0, entity.Aim.Yaw, 0) : entity.Aim.ToUnity();

    // A direction in Unity's world, of length 1 for full speed.
    public static void SetMove(this GasworksClient client, Vector3 direction) =>
        client.SetMove(direction.z, direction.x);
  }

}
#endif
