#pragma once

#include "core/base/progress.h"
#include "core/export/spots_export.h"
#include "core/model/spot_table.h"

#include <span>

namespace spotcheck {

/// Has it take UTF-8 and pass bytes on unchanged, as it does by itself except on Windows.
void setUpConsole();

/// Shows the share done on standard error, if that is a terminal.
[[nodiscard]] Progress consoleProgress();

/// A line on standard error.
void say(const Message& message);
void sayNotes(const Notes& notes);

/// Writes a file whole or not at all, or to standard output for "-".
void writeOutput(const Path& output, std::string content, const std::vector<Path>& inputs);

/// Several files, all or none.
void writeOutputs(std::span<const std::pair<Path, std::string>> outputs, const std::vector<Path>& inputs);

/// Writes a table of spots and says what is in it.
void writeSpots(const Path& output, SpotsFormat format, const SpotTable& table,
                const std::vector<Path>& inputs);

} // namespace spotcheck
