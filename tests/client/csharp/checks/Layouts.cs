// Prints what the binding reads from structs that the C compiler laid out, and what C reads from the
// binding's options. c_header.py makes the other side.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Gasworks;

static class Layouts {
  static byte[] buffer = new byte[0];

  static readonly Dictionary<string, Func<StructReader, object>> Readers =
      new Dictionary<string, Func<StructReader, object>> {
        ["gasworks_entity"] = from => Entity.Read(from),
        ["gasworks_ability"] = from => Ability.Read(from),
        ["gasworks_effect"] = from => Effect.Read(from),
        ["gasworks_item"] = from => Item.Read(from),
        ["gasworks_player"] = from => Player.Read(from),
        ["gasworks_event"] = from => ClientEvent.Read(from),
        ["gasworks_match"] = from => Match.Read(from),
        ["gasworks_closure"] = from => Closure.Read(from),
        ["gasworks_output"] = from => SocketOutput.Read(from, ref buffer),
        ["gasworks_cost"] = from => AbilityCost.Read(from),
        ["gasworks_ability_description"] = from => AbilityDescription.Read(from, null),
        ["gasworks_level"] = from => LevelGeometry.Read(from),
        ["gasworks_target_preview"] = from => TargetPreview.Read(from, null),
      };

  [DllImport("layouts")] static extern IntPtr sample(int index);
  [DllImport("layouts")] static extern IntPtr struct_of_sample(int index);
  [DllImport("layouts")] static extern void print_options(IntPtr options);

  public static void PrintSamples() {
    var texts = new TextCache();
    for (int i = 0; sample(i) != IntPtr.Zero; ++i) {
      string name = texts.Read(struct_of_sample(i));
      object read = Readers[name](new StructReader(sample(i), texts));
      Console.WriteLine(name + " " + string.Join(" ", SetFields(read, "")));
    }
  }

  public static void PrintOptions() {
    var call = new NativeCall(new Options { Sockets = SocketOwner.OwnStream });
    foreach (FieldInfo field in typeof(Options).GetFields()) {
      var options = new Options();
      Type type = field.FieldType;
      field.SetValue(options, type.IsEnum ? Enum.ToObject(type, 1) : Convert.ChangeType(1, type));
      Console.Write(field.Name.ToLowerInvariant());
      using (call.Begin()) print_options(options.LayOut(call));
    }
  }

  public static void PrintEnums() {
    foreach (Type type in new[] { typeof(SocketOwner), typeof(SocketOutputKind) }) {
      foreach (object value in Enum.GetValues(type)) Console.WriteLine($"{type.Name} {value} {(int)value}");
    }
  }

  static IEnumerable<string> SetFields(object value, string prefix) {
    foreach (FieldInfo field in value.GetType().GetFields(BindingFlags.Public | BindingFlags.Instance)) {
      object inner = field.GetValue(value);
      string name = prefix + field.Name.ToLowerInvariant();
      if (inner is Vector || inner is Aim) {
        foreach (string part in SetFields(inner, name + ".")) yield return part;
      } else if (inner is IConvertible && Convert.ToDouble(inner) != 0) {
        yield return $"{name}={Convert.ToDouble(inner)}";
      }
    }
  }
}
