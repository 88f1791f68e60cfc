// What the subcommands of `gasworks admin` share: a server to call, and a way to print its answer.
#pragma once

#include <filesystem>
#include <functional>
#include <iostream>
#include <memory>
#include <string>

#include "server/admin/client/client.h"
#include "server/cli/command.h"

namespace gasworks::cli {

class AdminConnection {
 public:
  AdminConnection();

  void add_options(Command command);

  // Connects, runs `action`, and turns a failed call into the line and exit code that fit it.
  ExitCode run(const std::function<void(const admin::Client&)>& action) const;

  // As JSON if that was asked for, else by `as_text`.
  void print(const google::protobuf::Message& response, const std::function<void()>& as_text) const;

 private:
  admin::ClientOptions client_options() const;

  std::string server_;
  std::filesystem::path token_file_;
  bool tls_ = false;
  std::filesystem::path tls_ca_;
  double timeout_seconds_ = 10;
  bool json_ = false;
};

using SharedConnection = std::shared_ptr<AdminConnection>;

void add_profile_commands(Command admin, const SharedConnection& connection);
void add_results_command(Command admin, const SharedConnection& connection);
void add_match_commands(Command admin, const SharedConnection& connection);
void add_player_commands(Command admin, const SharedConnection& connection);

// A subcommand that takes the connection's options too, so that they may stand on either side.
Command admin_subcommand(Command admin, const SharedConnection& connection, const std::string& name,
                         const std::string& description,
                         std::function<void(const admin::Client&)> action);

// Every page of a list, as one response.
template <typename Response, typename Request>
Response all_pages(const admin::Client& client, Request request) {
  Response all;
  do {
    all.clear_next_page_token();
    all.MergeFrom(client.call<Response>(request));
    request.set_page_token(all.next_page_token());
  } while (!all.next_page_token().empty());
  return all;
}

}  // namespace gasworks::cli
