#include "loadtest/bots/meter.h"

#include <utility>

#include "wire/messages/game.h"
#include "wire/messages/proto_reader.h"

namespace gasworks::loadtest {

void count_request(std::string_view request, Tally& tally) {
  ++tally.requests_sent;
  const std::string_view frame =
      wire::find_field(request, msg::PlayRequest::kInputFieldNumber).value_or("");
  tally.commands_sent += wire::count_fields(frame, msg::InputFrame::kCommandsFieldNumber);
}

Meter::Meter(std::unique_ptr<client::Transport> inner, client::Clock clock, Tally& tally)
    : inner_(std::move(inner)), clock_(std::move(clock)), tally_(tally) {}

void Meter::open() {
  inbox_.clear();
  inner_->open();
}

void Meter::close() {
  inbox_.clear();
  verdicts_ = {};
  inner_->close();
}

void Meter::send(std::string_view message) {
  count_request(message, tally_);
  inner_->send(message);
}

client::Transport::Received Meter::receive(std::string& bytes) {
  if (inbox_.empty()) read_ahead();
  if (inbox_.empty()) return Received::kNothing;
  const Received kind = inbox_.front().first;
  bytes = std::move(inbox_.front().second);
  inbox_.pop_front();
  return kind;
}

void Meter::read_ahead() {
  while (true) {
    std::string bytes;
    const Received kind = inner_->receive(bytes);
    if (kind == Received::kNothing) return;
    const std::string& message = inbox_.emplace_back(kind, std::move(bytes)).second;
    if (kind == Received::kEnded) return;
    for (wire::ProtoReader response(message); response.next();) {
      if (response.number() != msg::PlayResponse::kUpdateFieldNumber) continue;
      tally_.count_update(last_update_at_, clock_());
      time_verdicts(response.bytes());
    }
  }
}

void Meter::time_verdicts(std::string_view update) {
  for (wire::ProtoReader field(update); verdicts_.waiting() && field.next();) {
    if (field.number() != msg::Update::kVerdictsFieldNumber) continue;
    for (wire::ProtoReader verdict(field.bytes()); verdict.next();) {
      if (verdict.number() != msg::Verdict::kPredictionKeyFieldNumber) continue;
      verdicts_.stop(verdict.value(), clock_(), tally_);
    }
  }
}

}  // namespace gasworks::loadtest
