// Stands in for the few members of UnityEngine that the package uses, with their signatures in
// Unity's published C# source. It shows that our side compiles and runs, and nothing about Unity.
using System;
using System.Collections.Generic;
using Numerics = System.Numerics;

namespace UnityEngine {

  public struct Vector3 {
    public float x, y, z;
    public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
  }

  public struct Quaternion {
    Numerics.Quaternion turn;

    // About Z, then X, then Y.
    public static Quaternion Euler(float x, float y, float z) {
      const float Radians = MathF.PI / 180;
      return new Quaternion {
        turn = Numerics.Quaternion.CreateFromYawPitchRoll(y * Radians, x * Radians, z * Radians),
      };
    }

    public static Vector3 operator *(Quaternion rotation, Vector3 point) {
      var turned = Numerics.Vector3.Transform(new Numerics.Vector3(point.x, point.y, point.z), rotation.turn);
      return new Vector3(turned.X, turned.Y, turned.Z);
    }
  }

  public class Object {
    public bool IsDestroyed;
    public static void Destroy(Object obj) => obj.IsDestroyed = true;
  }

  public class Transform {
    public Vector3 position { get; set; }
    public Quaternion rotation { get; set; }
    public Vector3 localScale { get; set; }
    public void SetPositionAndRotation(Vector3 at, Quaternion turn) => (position, rotation) = (at, turn);
  }

  public sealed class GameObject : Object {
    public Transform transform { get; } = new Transform();
    public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject();
  }

  public class MonoBehaviour : Object {
    public object Sibling;
    public T GetComponent<T>() => (T)Sibling;
  }

  public sealed class Camera {
    public static Camera main { get; } = new Camera();
    public Transform transform { get; } = new Transform();
  }

  public static class Input {
    public static readonly Dictionary<string, float> Held = new Dictionary<string, float>();
    public static float GetAxis(string axisName) => Held.GetValueOrDefault(axisName);
    public static float GetAxisRaw(string axisName) => GetAxis(axisName);
    public static bool GetButtonDown(string buttonName) => Held.Remove(buttonName);
    public static bool GetButtonUp(string buttonName) => false;
  }

  public static class Debug {
    public static readonly List<string> Lines = new List<string>();
    public static void Log(object message) => Lines.Add(message.ToString());
    public static void LogException(Exception exception, Object context) => Log(exception.Message);
  }

  public static class Mathf {
    public static float Clamp(float value, float min, float max) => Math.Clamp(value, min, max);
    public static float Max(float a, float b) => Math.Max(a, b);
  }

  public enum PrimitiveType { Sphere, Capsule, Cube, Plane }
  public enum CursorLockMode { None, Locked }
  public static class Cursor { public static CursorLockMode lockState { get; set; } }
  public static class Application { public static bool runInBackground { get; set; } }
  public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
  public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }

}
