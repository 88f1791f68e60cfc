// Keeps the private PostgreSQL running.
#include "server/store/embedded_cluster.h"

#include <future>
#include <thread>
#include <utility>

#include "server/store/cluster/cluster.h"

namespace gasworks::store {

// PostgreSQL ends with the thread that starts it, so it gets a thread that lasts.
class EmbeddedCluster::Supervisor {
 public:
  Supervisor(const std::filesystem::path& data_dir, LogSink log)
      : cluster_(data_dir), url_(cluster_.url()), log_(std::move(log)) {
    thread_ = std::thread([this, stopping = stop_.get_future()] { run(stopping); });
  }
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() {
    stop_.set_value();
    thread_.join();
  }

  void await_start() { has_started_.get(); }
  const std::string& url() const { return url_; }

 private:
  static constexpr std::chrono::milliseconds kCheckInterval{500};

  void run(const std::future<void>& stopping) {
    try {
      cluster_.start();
    } catch (const std::exception&) {
      return started_.set_exception(std::current_exception());
    }
    started_.set_value();
    while (stopping.wait_for(kCheckInterval) == std::future_status::timeout) {
      if (!cluster_.is_running()) restart();
    }
    cluster_.stop();
  }

  void restart() {
    try {
      cluster_.start();
      last_failure_.clear();
      write_log(log_, LogLevel::kWarning, "the embedded database stopped, and was started again");
    } catch (const std::exception& error) {
      if (std::exchange(last_failure_, error.what()) == error.what()) return;
      write_log(log_, LogLevel::kError, error.what());
    }
  }

  Cluster cluster_;
  std::string url_;
  LogSink log_;
  std::string last_failure_;
  std::promise<void> started_;
  std::future<void> has_started_ = started_.get_future();
  std::promise<void> stop_;
  std::thread thread_;
};

EmbeddedCluster::EmbeddedCluster(const std::filesystem::path& data_dir, LogSink log)
    : supervisor_(std::make_unique<Supervisor>(data_dir, std::move(log))) {
  supervisor_->await_start();
}

EmbeddedCluster::~EmbeddedCluster() = default;

const std::string& EmbeddedCluster::url() const { return supervisor_->url(); }

}  // namespace gasworks::store
