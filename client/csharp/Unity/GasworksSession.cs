// A component that runs a client, and keeps a GameObject where each entity is.
#if UNITY_5_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gasworks {

  // It updates after the scripts that give it input, and before any LateUpdate.
  [DefaultExecutionOrder(100)]
  public sealed class GasworksSession : MonoBehaviour {
    public Options Options = new Options { Address = "127.0.0.1:7777" };

    // Makes the object for an entity that comes into view, or gives null to leave it undrawn.
    public Func<Entity, GameObject> Spawn;

    // In each frame, objects are spawned and moved before any event, and destroyed after the last.
    public event Action<ClientEvent> Happened;
    // At Closed the objects are gone, Client.Closure says why, and Connect may be called again.
    public event Action<Status> StatusChanged;

    readonly List<Entity> entities = new List<Entity>();
    readonly List<ClientEvent> events = new List<ClientEvent>();
    readonly Dictionary<uint, GameObject> objects = new Dictionary<uint, GameObject>();
    readonly HashSet<uint> listed = new HashSet<uint>();
    readonly List<uint> gone = new List<uint>();

    // Null until Connect. Leave updating and disposing it to the session.
    public GasworksClient Client { get; private set; }
    public Status Status { get; private set; } = Status.Closed;
    // Of this frame. The player's own pawn comes first, unless it only watches.
    public IReadOnlyList<Entity> Entities => entities;

    public GameObject Find(uint entity) => objects.TryGetValue(entity, out var found) ? found : null;

    public void Connect() {
      if (Client != null && Status != Status.Closed) {
        throw new InvalidOperationException(
            "Already connected: call Client.Leave, and wait for Closed.");
      }
      Client?.Dispose();
      Client = new GasworksClient(Options);
      SetStatus(Status.Joining);
    }

    void Update() {
      // Reloading scripts during play loses the client.
      if (Client == null || Status == Status.Closed) return;
      Status status = Client.Update();
      Client.GetEntities(entities);
      Client.GetEvents(events);
      foreach (Entity entity in entities) Place(entity);
      foreach (ClientEvent happened in events) Tell(happened);
      if (status == Status.Closed) entities.Clear();
      DestroyUnlisted();
      SetStatus(status);
    }

    // It does not leave, so the pawn waits for the server's grace time.
    void OnDestroy() {
      Client?.Dispose();
      entities.Clear();
      DestroyUnlisted();
    }

    void Place(Entity entity) {
      if (!objects.TryGetValue(entity.Id, out GameObject shown)) {
        shown = objects[entity.Id] = TrySpawn(entity);
      }
      if (shown != null) {
        shown.transform.SetPositionAndRotation(entity.Position.ToUnity(), entity.Rotation());
      }
    }

    // Nothing is told twice, so a callback that throws must not cost the frame's other events.
    GameObject TrySpawn(Entity entity) {
      try {
        return Spawn?.Invoke(entity);
      } catch (Exception error) {
        Debug.LogException(error, this);
        return null;
      }
    }

    void Tell(ClientEvent happened) {
      try {
        Happened?.Invoke(happened);
      } catch (Exception error) {
        Debug.LogException(error, this);
      }
    }

    void DestroyUnlisted() {
      listed.Clear();
      gone.Clear();
      foreach (Entity entity in entities) listed.Add(entity.Id);
      foreach (uint id in objects.Keys) {
        if (!listed.Contains(id)) gone.Add(id);
      }
      foreach (uint id in gone) {
        if (objects[id] != null) Destroy(objects[id]);
        objects.Remove(id);
      }
    }

    void SetStatus(Status status) {
      if (status == Status) return;
      Status = status;
      StatusChanged?.Invoke(status);
    }
  }

}
#endif
