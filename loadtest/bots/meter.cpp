#include "loadtest/bots/meter.h"

#include <utility>

#include "gasworks/v1/game.pb.h"
#include "loadtest/bots/fields.h"

namespace gasworks::loadtest {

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
  ++tally_.requests_sent;
  tally_.bytes_sent += message.size();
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
    tally_.bytes_received += message.size();
    for (Fields response(message); response.next();) {
      if (response.number() != v1::PlayResponse::kUpdateFieldNumber) continue;
      ++tally_.updates_received;
      time_verdicts(response.bytes());
    }
  }
}

void Meter::time_verdicts(std::string_view update) {
  for (Fields field(update); verdicts_.waiting() && field.next();) {
    if (field.number() != v1::Update::kVerdictsFieldNumber) continue;
    for (Fields verdict(field.bytes()); verdict.next();) {
      if (verdict.number() != v1::Verdict::kPredictionKeyFieldNumber) continue;
      verdicts_.stop(verdict.value(), clock_(), tally_);
    }
  }
}

}  // namespace gasworks::loadtest
