// The key `extends`: a definition written out over the one that it names.
#pragma once

#include <span>

#include "content/draft/draft.h"
#include "content/slots/slot.h"

namespace gasworks::content {

// For the record of a definition that may have it.
Key extends_key();

// Before anything is declared, so that what is inherited is read as if it stood there.
void write_out_inheritance(std::span<Node* const> documents, Draft& draft);

}  // namespace gasworks::content
