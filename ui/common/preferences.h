#pragma once

#include "core/base/error.h"
#include "core/model/channel.h"

#include <QColor>
#include <QString>

// What is kept for the user and not with a project.

namespace spotcheck {

enum class Theme { System, Light, Dark };
[[nodiscard]] Theme theme();
/// Recolours every window too.
void setTheme(Theme theme);

/// The colours of Cy5 and Cy3 in an overlay.
enum class DyeColours { RedGreen, MagentaGreen };
[[nodiscard]] DyeColours dyeColours();
/// Forgets the colours that were chosen for those two.
void setDyeColours(DyeColours colours);

/// The colour of each of a scan's channels in an overlay. Safe on any thread.
[[nodiscard]] PerChannel<QRgb> tintsOf(const Channels& channels);
void setTint(const std::string& channel, const QColor& colour);

/// Newest first, without those that are gone.
[[nodiscard]] std::vector<Path> recentProjects();
void rememberProject(const Path& file);

/// Whose labels these are.
[[nodiscard]] QString expertName();
void setExpertName(const QString& name);

} // namespace spotcheck
