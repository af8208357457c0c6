#pragma once

#include "core/pipeline/project.h"

#include <nlohmann/json_fwd.hpp>

namespace spotcheck {

/// The settings under the names of the command line's options, for summary.json and the project file.
[[nodiscard]] nlohmann::ordered_json toJson(const Settings& settings);

/// A setting that is left out has its default.
[[nodiscard]] Settings settingsFrom(const nlohmann::ordered_json& json);

/// All but the GAL, whose path is kept with the other files.
[[nodiscard]] nlohmann::ordered_json toJson(const ScanSetup& setup);
[[nodiscard]] ScanSetup setupFrom(const nlohmann::ordered_json& json);

} // namespace spotcheck
