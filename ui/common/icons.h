#pragma once

#include <QIcon>

class QAction;
class QToolButton;

namespace spotcheck {

/// One of the Bootstrap Icons that ui/CMakeLists.txt lists, in the colour of the theme's text.
[[nodiscard]] QIcon iconNamed(const char* name);

/// A button that shows an action's icon beside its short title.
[[nodiscard]] QToolButton* buttonFor(QAction* action);

/// A picture of data, which keeps its colours when it is selected: a tint would be read as a value.
[[nodiscard]] QIcon untintedIcon(const QPixmap& picture);

} // namespace spotcheck
