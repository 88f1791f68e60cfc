// The binding against a real server.
using System;
using System.Collections.Generic;
using System.Linq;
using Gasworks;

static class Playing {
  public static void AShotIsPredictedConfirmedAndScored() {
    using (var hero = new Hero(new Options { DisplayName = "<b>Zoë</b> ♯", Team = 2 })) {
      GasworksClient client = hero.Client;
      Expect.That(client.Press("Input.Attack") && client.Release("Input.Attack"), "the tag to exist");
      ClientEvent sent = hero.Await(EventKind.TargetDataSent);
      Expect.Equal(sent.Other, hero.Post);
      Expect.Equal(client.Name(NameList.Abilities, sent.Id), "Shoot");
      Expect.Equal(hero.Verdict(), "valid");
      hero.PlayUntil("the wound", () => hero.Attribute(hero.Post, "Health") == 75);
      hero.PlayUntil("the score", () => client.GetTeamScores().SequenceEqual(new[] { 0, 3 }));
      Expect.Equal(client.GetPlayers().Single().DisplayName, "<b>Zoë</b> ♯");
      Expect.Equal(client.GetMatch().Value.Predicting, true);
      Expect.Equal(client.Closure, null);

      client.Leave();
      hero.PlayUntil("to leave", () => hero.Status == Status.Closed);
      Expect.Equal(client.Closure?.Reason, "left");
    }
  }

  public static void EachKindOfChoiceReachesTheServer() {
    using (var hero = new Hero()) {
      GasworksClient client = hero.Client;
      client.ChooseActors("Curse", hero.Post);
      client.ChooseEnum("Pick", "Blue");
      client.ChooseSlot("Swap", 2);
      client.ChooseStruct("Dial", new Dictionary<string, double> { { "fine", 0.5 }, { "coarse", 7 } });
      foreach (string ability in new[] { "Curse", "Pick", "Swap", "Dial" }) {
        client.Activate(ability);
        Expect.Equal(hero.Verdict(), "valid");
      }
      hero.PlayUntil("the curse", () => client.HasTag(hero.Post, "State.Glowing"));
      Expect.Equal(client.GetEffects().Single().Id, client.FindId(NameList.Effects, "glow"));
      Expect.Equal(client.GetInventory().Single(item => item.Equipped).Slot, 2u);
      Expect.Equal(hero.Attribute(hero.Self, "Noted"), 70.5f);

      client.AimAt(new Vector { X = 300 });
      client.Activate("Mark");
      hero.PlayUntil("a preview", () => client.GetTargeting().Length == 1);
      Expect.Near(client.GetTargeting()[0].Location.Value.X, 300, 2);
      client.ChooseLocation("Mark", new Vector { X = 9000 });
      client.ConfirmTargeting();
      Expect.Equal(hero.Verdict(), "out_of_range");

      client.Activate("Sense");
      hero.PlayUntil("a preview", () => client.GetTargeting().Length == 1);
      Expect.Equal(client.GetTargeting()[0].Actors.Single(), hero.Post);
      client.CancelTargeting();
      hero.PlayUntil("no preview", () => client.GetTargeting().Length == 0);
    }
  }

  public static void LargeSumsAreExact() {
    using (var hero = new Hero()) {
      hero.Client.TryGetExactAttribute(hero.Self, "Gold", out double gold);
      hero.Client.TryGetExactItemAttribute(2, "item.Kills", out double kills);
      hero.Client.TryGetItemAttribute(2, "item.Arrows", out float arrows);
      Expect.Equal($"{(long)gold} {(long)kills} {arrows}", "9007199254740991 16777217 7");
      Expect.Equal(hero.Client.TryGetExactAttribute(hero.Self, "Silver", out gold), false);
      Expect.Equal(gold, 0);
    }
  }

  public static void ThePackSaysWhatAnAbilityNeedsAndWhyItIsRefused() {
    using (var hero = new Hero()) {
      GasworksClient client = hero.Client;
      var costs = new List<AbilityCost>();
      AbilityDescription shoot = client.DescribeAbility("Shoot", costs).Value;
      Expect.Equal(client.Name(NameList.Tags, shoot.Input), "Input.Attack");
      Expect.Equal($"{shoot.Targeting} {shoot.Range} {shoot.Cooldown} {shoot.Result}", "line 2000 500 ok");
      var priced = costs.Select(cost => $"{client.Name(NameList.Attributes, cost.Attribute)} {cost.Amount}");
      Expect.Equal(string.Join(", ", priced.OrderBy(text => text)), "Health 1, Mana 20");

      foreach (uint left in new uint[] { 1, 0 }) {
        client.Activate("Shoot");
        hero.Verdict();
        shoot = client.DescribeAbility("Shoot").Value;
        Expect.Equal($"{shoot.Charges} of {shoot.MaxCharges}", $"{left} of 2");
      }
      Expect.Equal(shoot.Result, "on_cooldown");
      Expect.Equal(client.DescribeAbility("Fly", costs), null);
      Expect.Equal(costs.Count, 0);

      client.TryGetAttributeBounds(hero.Self, "Health", out double min, out double max);
      Expect.Equal($"{min} to {max}", "0 to 150");
      client.TryGetAttributeBounds(hero.Self, "Mana", out min, out max);
      Expect.Equal(max, double.PositiveInfinity);
    }
  }

  public static void AThinClientIsSentTheLevelIfItAsks() {
    using (var hero = new Hero(new Options { WithoutPrediction = true, WantsLevel = true })) {
      Expect.Equal(hero.Client.GetMatch().Value.Predicting, false);
      LevelGeometry level = hero.Client.GetLevel().Value;
      Expect.Equal(level.HasFloor, true);
      Expect.Equal(level.Boxes.Single().Center, new Vector { Y = -600, Z = 100 });
      Expect.Equal(level.Boxes.Single().HalfExtent, new Vector { X = 200, Y = 10, Z = 100 });
      var corners = level.Indices.Select(i => level.Vertices[i]).Select(at => at.X + at.Y + at.Z);
      Expect.Equal(string.Join(" ", corners.OrderBy(sum => sum)), "-1000 -950 -900");
    }
  }

  public static void ASteadyFrameLeavesNoGarbage() {
    using (var hero = new Hero()) {
      GasworksClient client = hero.Client;
      client.ChooseEnum("Pick", "Blue");
      client.Activate("Pick");
      client.Activate("Sense");
      hero.PlayUntil("an effect and a preview",
          () => client.GetEffects().Length == 1 && client.GetTargeting().Length == 1);

      var events = new List<ClientEvent>();
      var entities = new List<Entity>();
      var abilities = new List<Ability>();
      var effects = new List<Effect>();
      var inventory = new List<Item>();
      var players = new List<Player>();
      var previews = new List<TargetPreview>();
      var scores = new List<int>();
      var costs = new List<AbilityCost>();
      Expect.NoGarbage(() => {
        client.SetMove(0, 0);
        client.SetAim(90, 0);
        client.Release("Input.Attack");
        client.Update();
        client.GetEvents(events);
        client.GetEntities(entities);
        client.GetAbilities(abilities);
        client.GetEffects(effects);
        client.GetInventory(inventory);
        client.GetPlayers(players);
        client.GetTargeting(previews);
        client.GetTeamScores(scores);
        client.GetMatch();
        client.DescribeAbility(client.Name(NameList.Abilities, abilities[0].Id), costs);
        client.TryGetAttribute(hero.Self, "Health", out float health);
        client.TryGetAttributeBounds(hero.Self, "Health", out double min, out double max);
        client.HasTag(hero.Self, "State.Glowing");
      });
      Expect.Equal(previews.Single().Actors.Single(), hero.Post);
      Expect.Equal($"{entities.Count} {abilities.Count} {inventory.Count} {costs.Count}", "2 7 3 2");
    }
  }

  public static void AForgottenClientIsDestroyedByTheCollector() {
    using (var watcher = new Hero()) {
      // On a thread that ends, as Mono takes any stale word on a stack for a reference.
      var thread = new System.Threading.Thread(() => {
        var forgotten = new GasworksClient(Program.ForTheServer(new Options()));
        Expect.Eventually("to join", () => { }, () => forgotten.Update() == Status.Playing);
        watcher.PlayUntil("company", () => watcher.Client.GetPlayers().Count(each => each.Connected) == 2);
        GC.KeepAlive(forgotten);
      });
      thread.Start();
      thread.Join();
      watcher.PlayUntil("it to go", () => {
        GC.Collect();
        return watcher.Client.GetPlayers().Count(each => each.Connected) == 1;
      });
    }
  }
}
