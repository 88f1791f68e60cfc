#include "content/draft/tag_names.h"

#include <algorithm>
#include <utility>

#include "content/content_limits.h"
#include "content/diagnostics/spelling.h"

namespace gasworks::content {
namespace {

std::string why_not_a_tag(std::string_view name) {
  if (name.size() > ContentLimits::kTagBytes) {
    return "it is longer than " + std::to_string(ContentLimits::kTagBytes) + " bytes";
  }
  if (name.empty() || name.starts_with('.') || name.ends_with('.') ||
      name.find("..") != std::string_view::npos) {
    return "a tag is names joined by single dots";
  }
  if (std::cmp_greater_equal(std::ranges::count(name, '.'), ContentLimits::kTagDepth)) {
    return "it has more than " + std::to_string(ContentLimits::kTagDepth) + " parts";
  }
  const auto forbidden = [](char c) {
    return c == ',' || c == '"' || static_cast<unsigned char>(c) < 0x20U;
  };
  return std::ranges::any_of(name, forbidden) ? "a tag holds no comma, quote or line break" : "";
}

}  // namespace

sim::TagId TagNames::declare(std::string_view name, const Location& location,
                             Diagnostics& diagnostics) {
  if (const std::optional<std::size_t> known = names_.find(name)) return sim::TagId::at(*known);
  if (const std::string why = why_not_a_tag(name); !why.empty()) {
    diagnostics.error(location, in_quotes(name) + " is not a tag: " + why);
    return {};
  }
  sim::TagId tag;
  for (std::size_t end = 0; end < name.size();) {
    end = std::min(name.find('.', end + 1), name.size());
    const std::string_view path = name.substr(0, end);
    std::optional<std::size_t> index = names_.find(path);
    if (!index) {
      index = names_.define({std::string(path), location}, diagnostics);
      if (!index) return {};
      table_.push_back({std::string(path), tag});
    }
    tag = sim::TagId::at(*index);
  }
  return tag;
}

void TagNames::add_redirect(Definition old_name, std::string new_name, bool imported,
                            Diagnostics& diagnostics) {
  const std::optional<std::size_t> known = old_names_.find(old_name.name);
  if (known && same_name(redirects_[*known].new_name, new_name)) return;
  if (old_names_.define(std::move(old_name), diagnostics)) {
    redirects_.push_back({std::move(new_name), imported});
  }
}

void TagNames::follow_redirects(Diagnostics& diagnostics) {
  for (std::size_t first = 0; first < redirects_.size(); ++first) {
    std::vector<std::size_t> chain;
    std::optional<std::size_t> next = first;
    while (next && !redirects_[*next].followed) {
      redirects_[*next].followed = true;
      chain.push_back(*next);
      next = old_names_.find(redirects_[*next].new_name);
    }
    if (next && std::ranges::find(chain, *next) != chain.end()) {
      diagnostics.error(
          old_names_[*next].location,
          "the redirects from " + in_quotes(old_names_[*next].name) + " lead back to it in a loop");
    }
    const sim::TagId tag =
        next ? redirects_[*next].tag : end_of_redirects(chain.back(), diagnostics);
    for (const std::size_t link : chain) redirects_[link].tag = tag;
  }
}

sim::TagId TagNames::end_of_redirects(std::size_t last, Diagnostics& diagnostics) {
  const std::string& name = redirects_[last].new_name;
  const Location& location = old_names_[last].location;
  if (!redirects_[last].imported) return use(name, location, diagnostics);
  if (!names_.find(name)) {
    diagnostics.warning(location, "this redirects to " + in_quotes(name) +
                                      ", which no file declares; it is taken as declared");
  }
  return declare(name, location, diagnostics);
}

sim::TagId TagNames::use(std::string_view name, const Location& location,
                         Diagnostics& diagnostics) {
  if (const std::optional<std::size_t> old = old_names_.find(name)) return redirects_[*old].tag;
  if (declarations_required_)
    return id_from<sim::TagId>(names_.resolve(name, location, diagnostics));
  if (name.find(' ') != std::string_view::npos && !names_.find(name)) {
    diagnostics.error(location, in_quotes(name) + " holds a space: is a comma missing? If it is " +
                                    "one tag, declare it under \"tags\"");
    return {};
  }
  return declare(name, location, diagnostics);
}

std::vector<sim::TagRedirect> TagNames::redirects() const {
  std::vector<sim::TagRedirect> result;
  result.reserve(redirects_.size());
  for (std::size_t i = 0; i < redirects_.size(); ++i) {
    result.push_back({old_names_[i].name, redirects_[i].tag});
  }
  return result;
}

}  // namespace gasworks::content
