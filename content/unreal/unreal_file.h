// Reads the tag lists, curve tables and attribute tables that an Unreal project keeps as text.
//
// Bad input never throws: a reader returns what it could read, with every problem that it found.
// A file with an error must not be used. docs/game/unreal-files.md describes the formats.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/unreal/file_problem.h"

namespace gasworks::content {

struct UnrealFileLimits {
  static constexpr std::size_t kFileBytes = std::size_t{16} << 20U;
  static constexpr std::size_t kRows = 100'000;  // Tags, redirects, curves or attributes.
  static constexpr std::size_t kColumns = 16'384;
  static constexpr std::size_t kValues = 2'000'000;  // Filled cells, or JSON values.
  static constexpr std::size_t kNameBytes = 1'023;
  static constexpr std::size_t kProblems = 200;  // Of each severity.
};

struct ImportedTag {
  std::string name;
  TextPosition position;
};

// `new_name` may be declared in another file, or be redirected in its turn.
struct ImportedRedirect {
  std::string old_name;
  std::string new_name;
  TextPosition position;
};

struct ImportedCurve {
  struct Key {
    double x = 0;
    double y = 0;

    friend bool operator==(const Key&, const Key&) = default;
  };

  std::string name;       // The row's name; Group.Set.Attribute in a table of attribute defaults.
  std::vector<Key> keys;  // At least one, all finite, by strictly rising x.
  TextPosition position;
};

// A row of an AttributeMetaData table.
struct ImportedAttribute {
  std::string name;  // Set.Attribute
  double base = 0;
  // Only bounds that somebody chose, and that hold `base`.
  std::optional<double> min;
  std::optional<double> max;
  bool may_be_a_share = false;  // Its bounds were left at 0 and 1, and `base` is between them.
  TextPosition position;
};

enum class UnrealFileKind {
  kUnknown,
  kTagIni,
  kTagTableCsv,
  kTagTableJson,
  kCurveTableCsv,
  kCurveTableJson,
  kAttributeTableCsv,
  kAttributeTableJson,
};

// Each list is in the file's order, and holds no name twice, whatever its case.
struct UnrealFile {
  UnrealFileKind kind = UnrealFileKind::kUnknown;
  std::vector<ImportedTag> tags;  // As written: parents are not added.
  std::vector<ImportedRedirect> redirects;
  std::vector<ImportedCurve> curves;
  std::vector<ImportedAttribute> attributes;
  std::vector<FileProblem> problems;
};

// Reads a file of any kind. One of no known kind is an error. The content decides; the name's
// extension only settles what the content leaves open.
[[nodiscard]] UnrealFile read_unreal_file(std::string_view file_name, std::string_view bytes);

// Reads a tag .ini file or a tag data table. Any other file is an error.
[[nodiscard]] UnrealFile read_unreal_tags(std::string_view file_name, std::string_view bytes);

// Reads a curve table. Any other file is an error.
[[nodiscard]] UnrealFile read_unreal_curves(std::string_view file_name, std::string_view bytes);

// Reads a curve table or an attribute table. Any other file is an error.
[[nodiscard]] UnrealFile read_unreal_defaults(std::string_view file_name, std::string_view bytes);

// What `gasworks inspect` prints, with its final line end: {"tags": [...], "redirects": {old:
// new}},
// {"curves": {name: [[x, y], ...]}} or {"attributes": {name: {"base": b, "min": a, "max": c}}}.
[[nodiscard]] std::string inspect_json(const UnrealFile& file);

}  // namespace gasworks::content
