#pragma once

#include "core/base/message.h"

#include <span>

namespace spotcheck {

/// The notes on one of several parts of a result, such as a channel or a contrast.
struct NotesOnPart {
    std::string title; // Empty if the part needs none.
    Notes notes;
};

/// Adds each note that is new to `merged`, after its part's title unless all the parts have it.
void mergeNotes(std::span<const NotesOnPart> parts, Notes& merged);

} // namespace spotcheck
