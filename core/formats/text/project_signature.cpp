#include "core/formats/text/project_signature.h"

#include "core/formats/text/input_file.h"

namespace spotcheck {

bool isProjectFile(const Path& file) {
    const std::string header = readFirstBytes(file, 72); // The application ID is at byte 68.
    return header.starts_with("SQLite format 3") && header.ends_with("SPOT");
}

} // namespace spotcheck
