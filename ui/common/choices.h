#pragma once

#include <QComboBox>

namespace spotcheck {

/// Gives a box other items, without a signal. The chosen one stays chosen if it is among them, and otherwise
/// the first is.
inline void replaceChoices(QComboBox& box, const QStringList& items) {
    QStringList present;
    for (int i = 0; i < box.count(); ++i)
        present << box.itemText(i);
    if (present == items)
        return;
    const QSignalBlocker quiet(box);
    const QString chosen = box.currentText();
    box.clear();
    box.addItems(items);
    box.setCurrentIndex(std::max(0, box.findText(chosen)));
}

} // namespace spotcheck
