#include "loadtest/bots/cheats/wiretap.h"

#include "wire/slice.h"

namespace gasworks::loadtest {

client::Transport::Received Wiretap::receive(std::string& bytes) {
  const Received kind = inner_->receive(bytes);
  msg::PlayResponse response;
  if (kind != Received::kMessage || !response.ParseFromString(bytes)) return kind;
  if (response.has_welcome()) {
    predicting_ = response.welcome().predicting();
    // What was said of another pack could not be read with this one.
    const std::string& hash = response.welcome().content().hash();
    if (std::exchange(content_hash_, hash) != hash) responses_.clear();
  }
  if (predicting_ && !response.has_close()) responses_.push_back(std::move(response));
  return kind;
}

const Heard* Wiretap::next(const sim::Pack& pack) {
  for (; !responses_.empty() && responses_.front().has_welcome(); responses_.pop_front()) {
    heard_.tick_rate = static_cast<int>(responses_.front().welcome().tick_rate());
    slice_ = {};
  }
  if (responses_.empty()) return nullptr;
  heard_.starts_stream = slice_.bytes.empty();
  std::swap(heard_.update, *responses_.front().mutable_update());
  responses_.pop_front();

  // The SDK meets the same problem, and ends the stay for it.
  const std::string& delta = heard_.update.slice_delta();
  const bool is_bad = !delta.empty() && (wire::apply_delta(slice_, delta) ||
                                         wire::decode_slice(slice_, pack, heard_.pawn));
  return is_bad ? nullptr : &heard_;
}

}  // namespace gasworks::loadtest
