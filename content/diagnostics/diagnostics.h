// Collects everything that is wrong with some files, so that one run reports it all.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace gasworks::content {

// Lines and columns count from 1, in characters. Line 0 means the file as a whole.
struct Location {
  std::shared_ptr<const std::string> file;
  int line = 0;
  int column = 0;
};

Location whole_file(std::string name);
// "abilities.yaml:14:11"
std::string to_string(const Location& location);

enum class Severity { kWarning, kError };

struct Diagnostic {
  Severity severity = Severity::kError;
  Location location;
  std::string owner;  // The definition that it is about. May be empty.
  std::string message;
};

// `abilities.yaml:14:11: Meteor: unknown effect "Brun"`, with "warning: " after a warning's place.
std::string to_string(const Diagnostic& diagnostic);

class Diagnostics {
 public:
  // Names the owner of what is reported while it lives.
  class OwnerScope {
   public:
    OwnerScope(Diagnostics& diagnostics, std::string_view owner);
    OwnerScope(const OwnerScope&) = delete;
    OwnerScope& operator=(const OwnerScope&) = delete;
    ~OwnerScope();

   private:
    Diagnostics& diagnostics_;
    std::string outer_;
  };

  // The same words about the same place are kept once, however many aliases lead there.
  void error(const Location& location, std::string message);
  void warning(const Location& location, std::string message);
  void add(Diagnostic diagnostic);
  void append(const Diagnostics& others);

  bool has_errors() const { return errors_ > 0; }
  std::size_t error_count() const { return errors_; }
  std::size_t warning_count() const { return warnings_; }
  // Counts repeats too, so a rise shows that what was read meanwhile had an error.
  std::size_t reported_errors() const { return reported_errors_; }
  // Whether further errors are only counted, so that composing them well is wasted work.
  bool full() const;
  // Whether there is time left to look among so many names for the one that was meant.
  bool may_search(std::string_view written, std::size_t candidates);
  const std::string& owner() const { return owner_; }

  // By file, line and column.
  std::vector<Diagnostic> sorted() const;
  // A line for each, in that order, then one that counts those beyond the limit.
  std::string text() const;

 private:
  std::vector<Diagnostic> kept_;
  std::unordered_set<std::string> seen_;
  std::string owner_;
  std::size_t errors_ = 0;
  std::size_t reported_errors_ = 0;
  std::size_t warnings_ = 0;
  std::size_t spelling_work_ = 0;
};

// A user's text in double quotes, fit for one line of a terminal: escaped, and cut short if long.
std::string in_quotes(std::string_view text);
// The shortest text that reads back as this number.
std::string number_text(double number);

}  // namespace gasworks::content
