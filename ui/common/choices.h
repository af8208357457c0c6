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

struct Choice {
    QString title;
    QString key;
};

/// The same for items that have a key as their data.
inline void replaceChoices(QComboBox& box, const std::vector<Choice>& choices) {
    QStringList titles;
    for (const Choice& choice : choices)
        titles << choice.title;
    replaceChoices(box, titles);
    for (int index = 0; const Choice& choice : choices)
        box.setItemData(index++, choice.key);
}

} // namespace spotcheck
