#pragma once

#include "core/model/slide_source.h"

namespace spotcheck {

// Which channels a file holds, and which files are the channels of one slide.

/// An entry for each channel of a scan or a table, which is nothing where the file does not name it.
[[nodiscard]] std::vector<std::optional<std::string>> channelsIn(const Path& file,
                                                                 const GivenColumns& columns = {});

/// Whether a slide has Cy3 and Cy5 and nothing else, as far as its files' headers show.
[[nodiscard]] bool hasJustBothDyes(const SlideSource& source);

/// A file that holds one channel.
struct ChannelFile {
    Path file;
    std::optional<std::string> channel;
};

/// Names the unnamed files by the lasers in their names, as in `a_488.tif`, if each of them has one and a
/// sister file.
void nameByLasers(std::span<ChannelFile> files);

/// Joins the files whose names differ only in the channel, and a lone Cy3 with a lone Cy5 whatever their
/// names. An unnamed file is a slide of its own.
[[nodiscard]] std::vector<SlideSource> joinChannels(std::span<const ChannelFile> files);

/// One slide from a file for each channel. Throws if one does not say which it holds.
[[nodiscard]] ChannelFiles channelFilesOf(std::span<const Path> files);

} // namespace spotcheck
