// Add this to an empty GameObject in a scene with a camera, start the arena, and press Play.
// WASD walks, the mouse looks, and the left button fires.
#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Gasworks.Samples {

  [RequireComponent(typeof(GasworksSession))]
  public sealed class FirstPerson : MonoBehaviour {
    public string FireTag = "Input.Attack";
    public float DegreesPerMouseUnit = 2;

    GasworksSession session;
    bool hasJoined;
    Aim aim;

    void Start() {
      // Or the server would stop hearing from a window that has lost the focus.
      Application.runInBackground = true;
      Cursor.lockState = CursorLockMode.Locked;
      session = GetComponent<GasworksSession>();
      session.Spawn = Draw;
      session.Happened += OnHappened;
      session.StatusChanged += OnStatusChanged;
      session.Connect();
    }

    void Update() {
      if (!hasJoined) return;
      GasworksClient client = session.Client;
      aim.Yaw += Input.GetAxis("Mouse X") * DegreesPerMouseUnit;
      aim.Pitch = Mathf.Clamp(aim.Pitch + Input.GetAxis("Mouse Y") * DegreesPerMouseUnit, -89, 89);
      client.SetAim(aim.Yaw, aim.Pitch);
      var stick = new Vector3(Input.GetAxisRaw("Horizontal"), 0, Input.GetAxisRaw("Vertical"));
      client.SetMove(Quaternion.Euler(0, aim.Yaw, 0) * stick);
      if (Input.GetButtonDown("Fire1")) client.Press(FireTag);
      if (Input.GetButtonUp("Fire1")) client.Release(FireTag);
    }

    void LateUpdate() {
      if (session.Entities.Count == 0) return;
      Entity self = session.Entities[0];
      Vector eyes = self.Position;
      eyes.Z += self.EyeHeight;
      Camera.main.transform.SetPositionAndRotation(eyes.ToUnity(), aim.ToUnity());
    }

    void OnStatusChanged(Status status) {
      if (status == Status.Closed) Debug.Log("Closed: " + session.Client.Closure?.Message);
      if (status != Status.Playing || hasJoined) return;
      hasJoined = true;
      aim = session.Entities[0].Aim;
      if (session.Client.GetLevel() is LevelGeometry level) DrawLevel(level);
    }

    void OnHappened(ClientEvent happened) {
      if (happened.Kind != EventKind.TargetDataJudged) return;
      Debug.Log($"{session.Client.Name(NameList.Abilities, happened.Id)} is {happened.Result}");
    }

    GameObject Draw(Entity entity) {
      if (entity.Id == session.Entities[0].Id || entity.Kind == EntityKind.Match) return null;
      float width = Mathf.Max(2 * entity.Radius, 10);
      // Unity's capsule is two units tall.
      return entity.Kind == EntityKind.Actor
          ? Primitive(PrimitiveType.Capsule, new Vector { X = width, Y = width, Z = entity.HalfHeight })
          : Primitive(PrimitiveType.Sphere, new Vector { X = width, Y = width, Z = width });
    }

    // Its floor and boxes. A real game draws its own scene.
    static void DrawLevel(LevelGeometry level) {
      if (level.HasFloor) Primitive(PrimitiveType.Plane, new Vector { X = 2000, Y = 2000, Z = 100 });
      foreach (LevelBox box in level.Boxes) {
        Vector half = box.HalfExtent;
        var size = new Vector { X = 2 * half.X, Y = 2 * half.Y, Z = 2 * half.Z };
        Primitive(PrimitiveType.Cube, size).transform.position = box.Center.ToUnity();
      }
    }

    static GameObject Primitive(PrimitiveType type, Vector scale) {
      GameObject made = GameObject.CreatePrimitive(type);
      made.transform.localScale = scale.ToUnity();
      return made;
    }
  }

}
#endif
