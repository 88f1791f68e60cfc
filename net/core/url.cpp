// Boost.URL 1.81 would take "10.0.0.1.example" for 10.0.0.1, and the port 99999 for 34463.
#include "net/core/url.h"

#include <algorithm>
#include <charconv>

namespace gasworks::net {

std::optional<Url> parse_authority(std::string_view text) {
  Url url{.authority = std::string(text)};
  if (const std::size_t colon = text.rfind(':'); colon != text.npos && !text.ends_with(']')) {
    const char* const end = text.data() + text.size();
    const bool is_number = std::from_chars(text.data() + colon + 1, end, url.port).ptr == end;
    if (!is_number || url.port == 0) return std::nullopt;
    text = text.substr(0, colon);
  }
  const bool is_v6 = text.starts_with('[') && text.ends_with(']');
  url.host = is_v6 ? text.substr(1, text.size() - 2) : text;
  const std::string_view marks = is_v6 ? "/?#@[]" : "/?#@[]:";
  const auto is_unfit = [&](char c) { return c <= ' ' || c > '~' || marks.find(c) != marks.npos; };
  if (url.host.empty() || std::ranges::any_of(url.host, is_unfit)) return std::nullopt;
  return url;
}

std::optional<Url> parse_url(std::string_view text) {
  const std::size_t scheme_end = text.find("://");
  const bool has_blank = std::ranges::any_of(text, [](unsigned char c) { return c <= ' '; });
  if (scheme_end == text.npos || has_blank) return std::nullopt;
  const std::string_view rest = text.substr(scheme_end + 3);
  std::optional<Url> url = parse_authority(rest.substr(0, rest.find_first_of("/?")));
  if (!url) return std::nullopt;
  url->scheme = text.substr(0, scheme_end);
  url->resource = rest.substr(url->authority.size());
  return url;
}

}  // namespace gasworks::net
