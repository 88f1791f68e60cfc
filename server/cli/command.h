// How a subcommand declares its arguments, without compiling CLI11 for itself.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace gasworks::cli {

enum class ExitCode : std::uint8_t { kSuccess = 0, kFailed = 1, kBadInput = 2 };

// Ends the program with its message and kBadInput. Any other exception ends it with kFailed.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Where an argument's value goes. What it holds beforehand is the default; a bool is a flag.
using Destination = std::variant<bool*, int*, std::int64_t*, std::uint64_t*, double*, std::string*,
                                 std::filesystem::path*, std::vector<std::string>*,
                                 std::vector<std::filesystem::path>*>;

class Argument {
 public:
  explicit Argument(CLI::Option& option) : option_(&option) {}

  Argument required();
  Argument between(double least, double most);
  Argument one_of(const std::vector<std::string>& choices);
  // Names the value in the help, as in "--latency MS".
  Argument value_name(const std::string& name);
  // Read when the argument is not given.
  Argument environment(const std::string& variable);

  // Whether the user set it. Ask only while the command runs.
  bool given() const;

 private:
  CLI::Option* option_;
};

// A handle to the program or one of its subcommands, valid as long as its CommandLine.
class Command {
 public:
  Command subcommand(const std::string& name, const std::string& description);

  // "--name" is an option and "NAME" is positional. Destinations must outlive the parse: keep them
  // in a shared_ptr that the action captures.
  Argument add(const std::string& name, Destination destination, const std::string& help);

  // A whole command line, shown under "Examples" in the help.
  void example(const std::string& line);

  // What to do once all arguments have been read. A command without one needs a subcommand.
  void on_run(std::function<ExitCode()> action);

 private:
  friend class CommandLine;
  struct Shared;
  Command(CLI::App& app, Shared& shared) : app_(&app), shared_(&shared) {}

  CLI::App* app_;
  Shared* shared_;
};

class CommandLine {
 public:
  CommandLine(const std::string& program, const std::string& description);
  ~CommandLine();

  Command root();

  // Runs the chosen command, or prints the help or the version. Throws BadInput.
  ExitCode run(int argc, const char* const* argv);

 private:
  std::unique_ptr<CLI::App> app_;
  std::unique_ptr<Command::Shared> shared_;
};

std::string_view version();

}  // namespace gasworks::cli
