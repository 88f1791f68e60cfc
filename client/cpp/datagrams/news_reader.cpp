#include "client/cpp/datagrams/news_reader.h"

#include <algorithm>
#include <string>

namespace gasworks::client {
namespace {

// A server sends by the stream long before this many are out.
constexpr std::size_t kMostOutOfTurn = 1024;

template <class Events>
void append_aged(const Events& events, std::uint32_t age, Events& told) {
  for (const auto& event : events) {
    auto& added = *told.Add() = event;
    added.set_age_ticks(event.age_ticks() + age);
  }
}

void append_news(const msg::Update& news, std::uint32_t age, msg::Update& told) {
  append_aged(news.verdicts(), age, *told.mutable_verdicts());
  append_aged(news.target_verdicts(), age, *told.mutable_target_verdicts());
  append_aged(news.cues(), age, *told.mutable_cues());
  told.mutable_kills()->MergeFrom(news.kills());

  told.mutable_removed_players()->MergeFrom(news.removed_players());
  told.mutable_players()->MergeFrom(news.players());
  if (!news.team_scores().empty()) *told.mutable_team_scores() = news.team_scores();
  if (news.has_round_trip_ms()) told.set_round_trip_ms(news.round_trip_ms());
  if (news.has_loss_percent()) told.set_loss_percent(news.loss_percent());
  if (news.has_result()) *told.mutable_result() = news.result();
  if (news.has_draining()) *told.mutable_draining() = news.draining();
}

// An Update's removals are applied first, so an earlier line would bring its player back.
void drop_lines_of_the_departed(msg::Update& told) {
  if (told.removed_players().empty()) return;
  auto& departed = *told.mutable_removed_players();
  std::sort(departed.begin(), departed.end());
  told.mutable_players()->erase_if([&](const msg::Player& line) {
    return std::binary_search(departed.begin(), departed.end(), line.entity());
  });
}

}  // namespace

wire::Problem NewsReader::read(const msg::ServerPacket& packet, msg::Update& told) {
  const sim::Tick tick = packet.update().tick();
  told.Clear();
  for (const msg::News& news : packet.news()) {
    if (news.number() == taken_ + 1) {
      ++taken_;
      append_news(news.update(), news.age_ticks(), told);
    } else if (news.number() > taken_) {
      out_of_turn_.try_emplace(news.number(), tick - news.age_ticks(), news.update());
    }

    for (auto next = out_of_turn_.begin();
         next != out_of_turn_.end() && next->first <= taken_ + 1;) {
      if (next->first > taken_) append_news(next->second.second, tick - next->second.first, told);
      taken_ = std::max(taken_, next->first);
      next = out_of_turn_.erase(next);
    }
    if (out_of_turn_.size() > kMostOutOfTurn) {
      return "packet.news: number " + std::to_string(taken_ + 1) + " has never come";
    }
  }
  drop_lines_of_the_departed(told);
  told.set_events_pending(taken_ < packet.newest_news());
  return std::nullopt;
}

}  // namespace gasworks::client
