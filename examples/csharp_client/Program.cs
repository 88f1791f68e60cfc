// Joins the arena through P/Invoke, shoots the nearest enemy, and waits for the server's verdict.
// In an engine, the body of the loop is a frame.
//
//   mcs Program.cs ../../client/csharp/*.cs -out:client.exe
//   LD_LIBRARY_PATH=../../build/sdk/linux mono client.exe [ADDRESS]
using System;
using System.Linq;
using System.Threading;
using Gasworks;

static class Program {
  static int Main(string[] arguments) {
    var options = new Options {
      Address = arguments.Length > 0 ? arguments[0] : "127.0.0.1:7777",
      DisplayName = "C♯",
    };
    using (var client = new GasworksClient(options)) {
      bool firing = false, confirmed = false;
      ulong hitKey = 0;
      for (Status status; (status = client.Update()) != Status.Closed; Thread.Sleep(16)) {
        if (status != Status.Playing || confirmed) continue;
        AimAtNearestEnemy(client);
        firing = firing || client.Press("Input.Attack");

        foreach (ClientEvent happened in client.GetEvents()) {
          string ability = client.Name(NameList.Abilities, happened.Id);
          if (happened.Kind == EventKind.TargetDataSent && happened.Other != 0 && hitKey == 0) {
            Console.WriteLine($"predicted: {ability} hits entity {happened.Other}");
            hitKey = happened.Key;
          } else if (happened.Kind == EventKind.TargetDataJudged && happened.Key == hitKey) {
            Console.WriteLine($"server: {ability} is {happened.Result}");
            confirmed |= happened.Result == "valid";
            hitKey = 0;
          }
        }
        if (confirmed) {
          ShowHud(client);
          client.Leave();
        }
      }
      if (!confirmed) Console.Error.WriteLine(client.Closure?.Message);
      return confirmed ? 0 : 1;
    }
  }

  static void AimAtNearestEnemy(GasworksClient client) {
    Entity[] entities = client.GetEntities();
    Entity self = entities[0];
    var nearest = entities.Skip(1)
        .Where(other => other.Kind == EntityKind.Actor && (other.Team == 0 || other.Team != self.Team))
        .OrderBy(other => Math.Pow(other.Position.X - self.Position.X, 2) +
                          Math.Pow(other.Position.Y - self.Position.Y, 2));
    foreach (Entity enemy in nearest.Take(1)) client.AimAt(enemy.Position);
  }

  static void ShowHud(GasworksClient client) {
    Match match = client.GetMatch().Value;
    Console.WriteLine($"level {match.Level}, predicting: {match.Predicting}");
    Console.WriteLine($"scores: {string.Join(" to ", client.GetTeamScores())}");
    foreach (Player player in client.GetPlayers()) {
      client.TryGetExactAttribute(player.Entity, "Health", out double health);
      Console.WriteLine($"{player.DisplayName}: team {player.Team}, health {health}");
    }
    var items = client.GetInventory().Select(item => client.Name(NameList.Items, item.Id));
    var abilities = client.GetAbilities().Select(each => client.Name(NameList.Abilities, each.Id));
    Console.WriteLine($"items: {string.Join(", ", items)}");
    Console.WriteLine($"abilities: {string.Join(", ", abilities)}");
  }
}
