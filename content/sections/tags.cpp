// The keys `tags` and `tag_redirects`.
#include "content/sections/section.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

void declare_listed_tag(std::string_view name, const Node& node, Draft& draft) {
  if (draft.tags.declare(name, node.location, draft.diagnostics)) {
    draft.listed_tags.define({std::string(name), node.location}, draft.diagnostics);
  }
}

void declare_redirect(const Entry& entry, Draft& draft) {
  if (const auto name = read_text(entry.value, "the tag's new name", draft.diagnostics)) {
    draft.tags.add_redirect({entry.key.text, entry.value.location}, std::string(*name), false,
                            draft.diagnostics);
  }
}

}  // namespace

Section tags_section() {
  const Slot list = as_each(as_text("a tag", declare_listed_tag));
  return {"tags", "The tags that the pack may use. Without this list, using a tag declares it.",
          as_read_elsewhere(list.form()), [read = list.read](const Node& node, Draft& draft) {
            draft.tags.require_declarations();
            read(node, draft);
          }};
}

Section tag_redirects_section() {
  const Slot map = as_each_entry([] { return Form{Form::Type::kText}; }, declare_redirect);
  return {"tag_redirects", "The old names of tags, each with its new name.",
          as_read_elsewhere(map.form()), map.read};
}

}  // namespace gasworks::content
