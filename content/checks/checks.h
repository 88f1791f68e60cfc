// What can be judged only when the whole pack has been read.
#pragma once

#include "content/draft/draft.h"

namespace gasworks::content {

// These also run on a draft that has errors, in which any id may be empty.
void check_words(Draft& draft);
void check_steps_and_targetings(Draft& draft);
void check_attributes(Draft& draft);
void check_effects(Draft& draft);

inline void find_errors(Draft& draft) {
  check_words(draft);
  check_steps_and_targetings(draft);
  check_attributes(draft);
  check_effects(draft);
}

}  // namespace gasworks::content
