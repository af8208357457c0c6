#include "core/formats/text/project_signature.h"

#include "core/formats/text/input_file.h"

namespace spotcheck {

bool isProjectFile(const Path& file) {
    constexpr std::size_t applicationIdAt = 68, applicationIdBytes = 4; // In SQLite's header.
    const std::string header = readFirstBytes(file, applicationIdAt + applicationIdBytes);
    return header.starts_with("SQLite format 3") && header.ends_with("SPOT");
}

} // namespace spotcheck
