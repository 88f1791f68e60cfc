// The redirects of one kind of thing while a pack loads, and the chains that they form.
#pragma once

#include <string>
#include <vector>

#include "content/draft/name_table.h"
#include "content/redirects.h"

namespace gasworks::content {

class Renamings {
 public:
  // `present` holds the things that the pack defines. Reports a redirect that cannot stand.
  void add(const Definition& old_name, const std::string& new_name, const NameTable& present,
           Diagnostics& diagnostics);
  // One that follows from another. It gives way to all else, and may lead nowhere.
  void imply(const std::string& old_name, const std::string& new_name, const NameTable& present);

  // Reports the chains that do not end at a present name.
  NameHistories follow(const NameTable& present, Diagnostics& diagnostics) const;

 private:
  struct Link {
    std::string new_name;
    bool implied = false;
  };

  // All three are in one order.
  NameTable old_names_{"redirect of"};
  std::vector<Link> links_;
  sim::NameIndex by_new_name_;
};

}  // namespace gasworks::content
