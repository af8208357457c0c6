#include "core/base/merge_notes.h"

#include <algorithm>

namespace spotcheck {

void mergeNotes(std::span<const NotesOnPart> parts, Notes& merged) {
    for (const auto& [title, notes] : parts)
        for (const Message& note : notes) {
            const auto hasIt = [&](const NotesOnPart& part) {
                return std::ranges::contains(part.notes, note);
            };
            const bool needsTitle = !title.empty() && !std::ranges::all_of(parts, hasIt);
            const Message shown = needsTitle ? Message("{0}: {1}", title, note) : note;
            if (!std::ranges::contains(merged, shown))
                merged.push_back(shown);
        }
}

} // namespace spotcheck
