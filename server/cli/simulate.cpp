// `gasworks simulate`: runs scenario files and reports what passed.
#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

#include "content/diagnostics/spelling.h"
#include "server/cli/loss_flags.h"
#include "server/cli/subcommands.h"
#include "sim/core/name_index.h"
#include "tools/scenario/junit.h"
#include "tools/scenario/latency/play.h"
#include "tools/scenario/load.h"
#include "tools/scenario/run.h"
#include "tools/scenario/wording.h"

namespace gasworks::cli {
namespace {

struct SimulateOptions {
  std::vector<std::filesystem::path> paths;
  std::string filter;
  std::filesystem::path junit;
  bool explain = false;
  bool has_network = false;
  int latency_ms = 0;
  LossFlags loss;
  scenario::RunOptions run;
};

std::vector<std::filesystem::path> scenario_files_of(const SimulateOptions& options) {
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& path : options.paths) {
    const std::vector<std::filesystem::path> found = scenario::find_scenario_files(path);
    if (found.empty())
      throw BadInput(path.string() + ": no *.scenario.yaml file is in this folder");
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

std::string remark_on(const scenario::PlayResult& played) {
  if (!played.had_player) return " (no player)";
  return " (" + std::to_string(played.corrections) +
         (played.corrections == 1 ? " correction" : " corrections") +
         (played.scripted_claims ? "; scripted claims" : "") +
         (played.waited_to_see ? "; waited to see)" : ")");
}

scenario::CaseResult run_and_print(const scenario::ScenarioFile& file,
                                   const scenario::Scenario& one, const SimulateOptions& options) {
  scenario::RunOptions run = options.run;
  if (options.explain || !run.follow.empty()) {
    run.explain = &std::cout;
    std::cout << "  run   " << scenario::one_line(one.name) << '\n';
  }
  const auto start = std::chrono::steady_clock::now();
  std::vector<std::string> failures;
  std::string remark;
  if (!options.has_network) {
    failures = scenario::run_scenario(file, one, run);
  } else {
    scenario::PlayResult played = scenario::play_scenario(
        file, one, run,
        {options.loss.added_to({std::chrono::milliseconds(options.latency_ms)}),
         !options.loss.no_udp});
    remark = remark_on(played);
    failures = std::move(played.failures);
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  std::cout << (failures.empty() ? "  ok    " : "  FAIL  ") << scenario::one_line(one.name)
            << remark << '\n';
  for (const std::string& failure : failures) std::cout << "        " << failure << '\n';
  return {one.name, elapsed.count(), std::move(failures)};
}

scenario::SuiteResult simulate_file(const scenario::ScenarioFile& file,
                                    const SimulateOptions& options) {
  scenario::SuiteResult suite = {file.name};
  std::cerr << file.diagnostics.text();
  if (file.diagnostics.has_errors()) {
    scenario::CaseResult& load = suite.cases.emplace_back(scenario::CaseResult{"the file loads"});
    load.bad_input = true;
    std::istringstream lines(file.diagnostics.text());
    for (std::string line; std::getline(lines, line);) load.failures.push_back(line);
  }
  const std::string filter = sim::fold_case(options.filter);
  for (const scenario::Scenario& one : file.scenarios) {
    if (sim::fold_case(one.name).find(filter) == std::string::npos) continue;
    if (suite.cases.empty()) std::cout << scenario::one_line(file.name) << '\n';
    suite.cases.push_back(run_and_print(file, one, options));
  }
  return suite;
}

void write_junit(const std::filesystem::path& path, std::span<const scenario::SuiteResult> suites) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << scenario::junit_xml(suites) << std::flush)) {
    throw BadInput(path.string() + ": cannot write the JUnit report there");
  }
}

ExitCode simulate(const SimulateOptions& options, const sim::Registry& registry) {
  // "--junit *.scenario.yaml" would put the report in place of the first file.
  if (options.junit.extension() == ".yaml" || options.junit.extension() == ".yml") {
    throw BadInput("--junit names the XML file to write, not " + options.junit.string());
  }
  if (options.has_network &&
      options.run.tick_rate < scenario::ScenarioLimits::kLeastPlayedTickRate) {
    throw BadInput("--latency needs a tick rate of at least " +
                   std::to_string(scenario::ScenarioLimits::kLeastPlayedTickRate) +
                   ", as a server does");
  }
  std::vector<scenario::SuiteResult> suites;
  int passed = 0;
  int failed = 0;
  int bad_files = 0;
  for (const std::filesystem::path& path : scenario_files_of(options)) {
    suites.push_back(simulate_file(scenario::load_scenario_file(path, registry), options));
    for (const scenario::CaseResult& result : suites.back().cases) {
      ++(result.bad_input ? bad_files : result.failures.empty() ? passed : failed);
    }
  }
  if (!options.junit.empty()) write_junit(options.junit, suites);

  if (passed + failed > 0) {
    std::cout << passed << " passed, " << failed << " failed at " << options.run.tick_rate << " Hz";
    if (options.has_network) std::cout << " and " << options.latency_ms << " ms";
    if (options.loss.loss_percent > 0) std::cout << ", losing " << options.loss.loss_percent << '%';
    if (bad_files > 0) std::cout << "; files that did not load: " << bad_files;
    std::cout << '\n';
  } else if (bad_files == 0) {
    throw BadInput("no scenario's name contains " + content::in_quotes(options.filter));
  }
  if (bad_files > 0) return ExitCode::kBadInput;
  return failed > 0 ? ExitCode::kFailed : ExitCode::kSuccess;
}

}  // namespace

void add_simulate(Command program, const sim::Registry& registry) {
  const auto options = std::make_shared<SimulateOptions>();
  Command command = program.subcommand(
      "simulate", "Run scenarios on the simulation, with no network or database");
  command.add("FILE", &options->paths, "Scenario files, or folders to search for *.scenario.yaml")
      .required();
  command.add("--tick-rate", &options->run.tick_rate, "Ticks in a second")
      .between(1, scenario::ScenarioLimits::kTickRate)
      .value_name("N");
  const Argument latency =
      command
          .add("--latency", &options->latency_ms,
               "Play the first actor through the client SDK, with this round trip in milliseconds")
          .between(0, scenario::ScenarioLimits::kLatencyMs)
          .value_name("MS");
  add_loss_flags(command, options->loss);
  command.add("--filter", &options->filter, "Run only the scenarios whose names contain this")
      .value_name("TEXT");
  command.add("--explain", &options->explain,
              "Print a timeline of what happened, and how each number came about");
  command
      .add("--follow", &options->run.follow,
           "Print the timeline of one actor and its summons alone")
      .value_name("ACTOR");
  command.add("--junit", &options->junit, "Also write the results as JUnit XML").value_name("FILE");
  command.add("--sync-test", &options->run.sync_test,
              "Run each step twice, once from a restored copy of the state, and compare");
  command.example("gasworks simulate examples/arena");
  command.example("gasworks simulate examples/arena --latency 100");
  command.example("gasworks simulate melee.scenario.yaml --filter combo --explain");
  command.on_run([options, latency, &registry] {
    options->has_network = latency.given() || options->loss.given();
    return simulate(*options, registry);
  });
}

}  // namespace gasworks::cli
