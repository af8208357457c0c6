#pragma once

#include "core/model/channel.h"

#include <filesystem>

namespace spotcheck {

/// The dye that a tag or a file name mentions, unless it mentions both.
[[nodiscard]] std::optional<Dye> dyeMentionedIn(std::string_view text);

/// That dye's channel, or else that of the one other laser that it mentions.
[[nodiscard]] std::optional<std::string> channelMentionedIn(std::string_view text);

/// A file's path without what names its channel, so that the files of one slide have the same.
[[nodiscard]] std::string withoutChannel(const std::filesystem::path& file);

/// Its name without its extensions, so that "a.gpr.gz" gives "a".
[[nodiscard]] std::string bareNameOf(const std::filesystem::path& file);

} // namespace spotcheck
