// A player of pack.yaml, who has joined and can see the post.
using System;
using System.Collections.Generic;
using System.Linq;
using Gasworks;

sealed class Hero : IDisposable {
  public readonly GasworksClient Client;
  public readonly List<ClientEvent> Events = new List<ClientEvent>();
  public readonly uint Self, Post;
  public Status Status;
  readonly Func<GasworksClient, Status> update;

  public Hero(Options options = null, Func<GasworksClient, Status> update = null) {
    this.update = update ?? (client => client.Update());
    Client = new GasworksClient(Program.ForTheServer(options ?? new Options()));
    PlayUntil("to see the post", () => Client.GetEntities().Length == 2);
    Self = Client.GetEntities()[0].Id;
    Post = Client.GetEntities()[1].Id;
    Client.AimAt(Client.GetEntities()[1].Position);
  }

  public void Dispose() => Client.Dispose();

  public void PlayUntil(string what, Func<bool> condition) => Expect.Eventually(what, () => {
    Expect.That(Status != Status.Closed, $"{what}, but it closed: {Client.Closure?.Message}");
    Status = update(Client);
    Events.AddRange(Client.GetEvents());
  }, condition);

  // The first of its kind that has not been awaited.
  public ClientEvent Await(EventKind kind) {
    PlayUntil(kind.ToString(), () => Events.Any(each => each.Kind == kind));
    ClientEvent found = Events.First(each => each.Kind == kind);
    Events.Remove(found);
    return found;
  }

  public string Verdict() => Await(EventKind.TargetDataJudged).Result;

  public float Attribute(uint entity, string name) =>
      Client.TryGetAttribute(entity, name, out float value) ? value : float.NaN;
}
