// Reads gameplay tags and their redirects from an Unreal configuration file.
#include <algorithm>
#include <map>
#include <optional>
#include <unordered_map>

#include "content/unreal/formats.h"
#include "content/unreal/text.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

using StructFields = std::map<std::string, std::string>;  // By lower-case name.

// The top-level fields of (Name=Value,Name="Value",Name=(...)), which a comment may follow.
std::optional<StructFields> parse_struct(std::string_view text) {
  if (!text.starts_with('(')) return std::nullopt;
  StructFields fields;
  std::string field;
  int depth = 0;
  bool in_quotes = false;
  for (std::size_t i = 1; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      in_quotes = !in_quotes;
    } else if (in_quotes) {
      field += c == '\\' && i + 1 < text.size() ? text[++i] : c;
    } else if (depth > 0 || (c != ',' && c != ')')) {
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      field += c;
    } else {
      if (const std::size_t equals = field.find('='); equals != std::string::npos) {
        const std::string_view whole = field;
        const auto [entry, added] =
            fields.emplace(sim::fold_case(without_padding(whole.substr(0, equals))),
                           without_padding(whole.substr(equals + 1)));
        if (!added) return std::nullopt;
      }
      field.clear();
      if (c == ',') continue;
      const std::string_view rest = without_padding(text.substr(i + 1));
      return rest.empty() || rest.starts_with(';') ? std::optional(fields) : std::nullopt;
    }
  }
  return std::nullopt;
}

// An array property, which lines append to ("+", "." or no sign), remove from ("-") or clear ("!").
class IniArray {
 public:
  struct Entry {
    std::string name;
    std::string new_name;  // Of a redirect.
    TextPosition position;
  };

  void remove(const Entry& entry) { removed_on_line_[identity(entry)] = entry.position.line; }
  void append(Entry entry) { entries_.push_back(std::move(entry)); }
  void clear() { entries_.clear(); }

  [[nodiscard]] std::vector<Entry> remaining() && {
    std::erase_if(entries_, [&](const Entry& entry) {
      const auto removal = removed_on_line_.find(identity(entry));
      return removal != removed_on_line_.end() && removal->second > entry.position.line;
    });
    return std::move(entries_);
  }

 private:
  static std::string identity(const Entry& entry) {
    return sim::fold_case(entry.name + '\n' + entry.new_name);
  }

  std::vector<Entry> entries_;
  std::unordered_map<std::string, int> removed_on_line_;
};

class TagIni {
 public:
  explicit TagIni(UnrealFileBuilder& out) : out_(out) {}

  void read_line(std::string_view line, TextPosition position) {
    if (line.empty() || line.starts_with(';') || line.starts_with('#') || line.starts_with("//")) {
      return;
    }
    if (line.starts_with("<<<<<<<")) return out_.error(position, "a merge conflict starts here");
    if (line.starts_with('[')) {
      const std::string section = sim::fold_case(line);
      has_tag_section_ = has_tag_section_ || section.find("gameplaytags") != std::string::npos;
      return;
    }
    const char sign = line.find_first_of("+-.!") == 0 ? line[0] : '+';
    if (line[0] == sign) line.remove_prefix(1);
    const std::size_t equals = std::min(line.find('='), line.size());
    const std::string_view key = without_padding(line.substr(0, equals));
    const std::string_view value = without_padding(line.substr(std::min(equals + 1, line.size())));
    read_property(sign, sim::fold_case(key.substr(0, key.find('['))), value, position);
  }

  void finish() && {
    for (IniArray* list : {&tags_, &restricted_tags_}) {
      for (const auto& tag : std::move(*list).remaining()) out_.add_tag(tag.name, tag.position);
    }
    for (const auto& redirect : std::move(redirects_).remaining()) {
      out_.add_redirect(redirect.name, redirect.new_name, redirect.position);
    }
    if (!has_tag_section_ && !has_entries_) {
      out_.error({}, "this .ini file has no gameplay tags: no line sets GameplayTagList");
    }
  }

 private:
  void read_property(char sign, const std::string& key, std::string_view value,
                     TextPosition position) {
    if (key == "gameplaytaglist") return edit(tags_, sign, value, position);
    if (key == "restrictedgameplaytaglist") return edit(restricted_tags_, sign, value, position);
    if (key == "gameplaytagredirects") return edit(redirects_, sign, value, position);
    if (sign == '-' || sign == '!') return;
    if (key == "gameplaytags" && !value.starts_with('(')) {
      // Early versions of the engine listed bare names.
      if (value.size() > 1 && value.starts_with('"') && value.ends_with('"')) {
        value = value.substr(1, value.size() - 2);
      }
      has_entries_ = true;
      tags_.append({std::string(value), {}, position});
    } else if (key == "gameplaytagtablelist") {
      out_.warn(position, "the tags of the table asset " + quote_excerpt(value) +
                              " are not in this file; export the table as CSV or JSON and import "
                              "that too");
    } else if (key == "restrictedconfigfiles") {
      out_.warn(position, "restricted tags are in another file, in Config/Tags; import that too");
    } else if (sim::fold_case(value).starts_with("(tag=") || key.starts_with("gameplaytaglist")) {
      out_.warn(position, "skipped this line: tags are declared by GameplayTagList=(Tag=\"...\")");
    }
  }

  void edit(IniArray& list, char sign, std::string_view value, TextPosition position) {
    has_entries_ = true;
    if (sign == '!') return list.clear();
    const bool is_redirect = &list == &redirects_;
    StructFields fields = parse_struct(value).value_or(StructFields());
    IniArray::Entry entry = {fields[is_redirect ? "oldtagname" : "tag"],
                             is_redirect ? fields["newtagname"] : "", position};
    if (entry.name.empty() || (is_redirect && entry.new_name.empty())) {
      return out_.error(position, std::string("expected ") +
                                      (is_redirect ? R"((OldTagName="A.B",NewTagName="A.C"))"
                                                   : R"((Tag="A.B",DevComment=""))") +
                                      " but found " + quote_excerpt(value));
    }
    if (sign == '-') return list.remove(entry);
    list.append(std::move(entry));
  }

  UnrealFileBuilder& out_;
  IniArray tags_;
  IniArray restricted_tags_;
  IniArray redirects_;
  bool has_tag_section_ = false;
  bool has_entries_ = false;
};

}  // namespace

UnrealFileKind read_tag_ini(std::string_view text, UnrealFileBuilder& out) {
  TagIni ini(out);
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    ini.read_line(without_padding(line), {number, static_cast<int>(indent) + 1});
  }
  std::move(ini).finish();
  return UnrealFileKind::kTagIni;
}

}  // namespace gasworks::content
