#include "content/slots/calls.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <string>

#include "content/diagnostics/spelling.h"
#include "content/slots/references.h"
#include "content/yaml/read.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kDeepestCalls = 16;

// By folded name.
using Arguments = std::map<std::string, const Node*>;

Form any_value(const sim::Registry& /*registry*/) {
  using enum Form::Type;
  return either_form(
      {{kNull}, {kBool}, {kNumber}, {kText}, {kList, {any_form()}}, {kMap, {any_form()}}});
}

class Substitution {
 public:
  Substitution(const Arguments& arguments, Draft& draft) : arguments_(arguments), draft_(draft) {}

  Node of(const Node& node) const {
    if (const Node* whole = argument_for(node)) return Substitution({}, draft_).of(*whole);
    draft_.copies.spend(1 + node.text.size() / kBytesInACopy, node.location);
    Node copy{node.kind, node.quoted, node.flow, node.text_indent, node.location, text_of(node)};
    if (copy.text != node.text) copy.text_indent = -1;
    for (const Node& item : node.items) {
      Node written = of(item);
      // A list that stands among a list's items gives its own.
      if (written.is_list() && !item.is_list()) {
        std::ranges::move(written.items, std::back_inserter(copy.items));
      } else {
        copy.items.push_back(std::move(written));
      }
    }
    for (const auto& [key, value] : node.entries) copy.entries.push_back({of(key), of(value)});
    return copy;
  }

 private:
  static constexpr std::size_t kBytesInACopy = 16;

  const Node* find(std::string_view name) const {
    const auto found = arguments_.find(sim::fold_case(name));
    return found != arguments_.end() ? found->second : nullptr;
  }

  const Node* argument_for(const Node& node) const {
    return node.text.starts_with('$') ? find(std::string_view(node.text).substr(1)) : nullptr;
  }

  // Within a formula, an argument that is more than a word keeps together.
  std::string text_of(const Node& node) const {
    std::string text;
    for (auto at = node.text.begin(); at != node.text.end();) {
      const auto end =
          *at == '$' ? std::find_if_not(at + 1, node.text.end(), is_identifier_character) : at + 1;
      const Node* argument = *at == '$' ? find(std::string(at + 1, end)) : nullptr;
      if (argument == nullptr) {
        text.append(at, end);
      } else if (!argument->is_scalar()) {
        report_expected(*argument, "a name or a formula, as this stands inside one",
                        draft_.diagnostics);
      } else {
        draft_.formula_bytes.spend(argument->text.size(), node.location);
        const bool is_word = std::ranges::all_of(
            argument->text, [](char c) { return c == '.' || is_identifier_character(c); });
        text += is_word ? argument->text : '(' + argument->text + ')';
      }
      at = end;
    }
    return text;
  }

  const Arguments& arguments_;
  Draft& draft_;
};

struct Request {
  std::optional<std::size_t> list;
  std::vector<const Entry*> with;
};

Slot as_request(Request& request) {
  return as_record({
      {"list",
       as_name_in(&Draft::step_lists,
                  [&request](std::size_t index, const Node&, Draft&) { request.list = index; }),
       "One of the pack's step_lists.", Need::kRequiredShorthand},
      {"with",
       as_each_entry(any_form,
                     [&request](const Entry& entry, Draft&) { request.with.push_back(&entry); }),
       "Its arguments, by name."},
  });
}

std::optional<Arguments> arguments_of(const Request& request, const Location& location,
                                      Draft& draft) {
  const std::size_t errors = draft.diagnostics.reported_errors();
  const std::string list = in_quotes(draft.step_lists[*request.list].name);
  const std::vector<Template::Parameter>& parameters =
      draft.step_templates[*request.list].parameters;
  Arguments arguments;
  for (const auto& [name, otherwise] : parameters) arguments[sim::fold_case(name)] = otherwise;
  for (const Entry* given : request.with) {
    if (const auto known = arguments.find(sim::fold_case(given->key.text));
        known != arguments.end()) {
      known->second = &given->value;
      continue;
    }
    NearestName nearest(given->key.text);
    for (const Template::Parameter& parameter : parameters) nearest.consider(parameter.name);
    draft.diagnostics.error(given->key.location, list + " has no argument " +
                                                     in_quotes(given->key.text) + nearest.hint());
  }
  for (const auto& [name, value] : arguments) {
    if (value == nullptr && draft.diagnostics.reported_errors() == errors) {
      draft.diagnostics.error(location,
                              list + " needs the argument " + in_quotes(name) + ", under \"with\"");
    }
  }
  return draft.diagnostics.reported_errors() == errors ? std::optional(arguments) : std::nullopt;
}

}  // namespace

Form any_form() { return named_form("anything", any_value); }

Form call_form() { return form_of<Request>(as_request)(); }

std::optional<Call> write_out_call(const Node& arguments, Draft& draft) {
  Request request;
  as_request(request).read(arguments, draft);
  if (!request.list) return std::nullopt;
  Template& list = draft.step_templates[*request.list];
  list.is_used = true;
  if (sim::contains(draft.scope.calls, *request.list)) {
    draft.diagnostics.error(arguments.location, in_quotes(draft.step_lists[*request.list].name) +
                                                    " is called within itself");
    return std::nullopt;
  }
  if (draft.scope.calls.size() == kDeepestCalls) {
    throw PackTooLarge(arguments.location,
                       "calls nest deeper than the limit of " + std::to_string(kDeepestCalls));
  }
  const std::optional<Arguments> given = arguments_of(request, arguments.location, draft);
  if (!given || list.body == nullptr) return std::nullopt;
  return Call{*request.list, Substitution(*given, draft).of(*list.body)};
}

}  // namespace gasworks::content
