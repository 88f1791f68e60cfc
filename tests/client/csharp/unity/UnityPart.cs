// The component and the sample against a real server, with this file in the place of Unity's loop.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Gasworks;
using Gasworks.Samples;
using UnityEngine;

static class UnityPart {
  static Action Message(MonoBehaviour to, string name) => to.GetType()
      .GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance).CreateDelegate<Action>(to);

  static GasworksSession NewSession() =>
      new GasworksSession { Options = Program.ForTheServer(new Options()) };

  public static void TheSampleLooksWhereItFiresAndWalksWhereItLooks() {
    GasworksSession session = NewSession();
    var sample = new FirstPerson { Sibling = session };
    Action frame = Message(sample, "Update") + Message(session, "Update") + Message(sample, "LateUpdate");
    Message(sample, "Start")();
    Expect.Eventually("the post", frame, () => session.Entities.Count == 2);

    // The pawn starts facing the post, 5 m along our Y, which is Unity's X.
    Transform camera = Camera.main.transform;
    Expect.Near(session.Find(session.Entities[1].Id).transform.position.x, 5, 0.01);
    Expect.Near(camera.position.y, 1.52, 0.01);
    Expect.Near((camera.rotation * new Vector3(0, 0, 1)).x, 1, 0.01);
    Input.Held["Fire1"] = 1;
    Expect.Eventually("a verdict", frame, () => Debug.Lines.Contains("Shoot is valid"));

    Input.Held["Vertical"] = 1;
    Expect.Eventually("to walk", frame, () => camera.position.x > 1);
    Expect.Near(camera.position.z, 0, 0.05);
    Input.Held["Mouse Y"] = 10;
    Expect.Eventually("to look up", frame, () => (camera.rotation * new Vector3(0, 0, 1)).y > 0.9);
    Expect.Near(camera.position.ToGasworks().Y, session.Entities[0].Position.Y, 0.01);
  }

  public static void ObjectsLastFromBeforeTheFirstEventUntilItCloses() {
    GasworksSession session = NewSession();
    var added = new List<GameObject>();
    var statuses = new List<Status>();
    session.Spawn = entity => new GameObject();
    session.StatusChanged += statuses.Add;
    session.Happened += happened => {
      if (happened.Kind != EventKind.EntityAdded) return;
      added.Add(session.Find(happened.Entity));
      throw new Exception("the game's own fault");
    };
    Action frame = Message(session, "Update");
    session.Connect();
    Expect.Throws<InvalidOperationException>(session.Connect);
    Expect.Eventually("two objects", frame, () => added.Count(each => !each.IsDestroyed) == 2);
    Expect.Equal(Debug.Lines.Count(line => line == "the game's own fault"), 2);
    Expect.NoGarbage(frame);

    session.Client.Leave();
    Expect.Eventually("to close", frame, () => session.Status == Status.Closed);
    Expect.That(added.All(each => each.IsDestroyed), "every object to be destroyed");
    Expect.Equal(string.Join(" ", statuses), "Joining Playing Closed");

    session.Connect();
    Expect.Eventually("to join again", frame, () => added.Count == 4);
    Message(session, "OnDestroy")();
    Expect.That(added.All(each => each.IsDestroyed), "every object to be destroyed");
    Expect.Equal(session.Client.Update(), Status.Closed);
  }
}
