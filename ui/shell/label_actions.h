#pragma once

#include "core/model/spot_table.h"

#include <QObject>

class QAction;
class QWidget;

namespace spotcheck {

class Document;

/// The keys that label the selected spot, from any workspace.
class LabelActions : public QObject {
    Q_OBJECT
public:
    LabelActions(Document& document, QWidget* window);

    /// One for each grade, checked while the selected spot has it.
    [[nodiscard]] const QList<QAction*>& grades() const { return m_grades; }
    [[nodiscard]] const QList<QAction*>& others() const { return m_others; }

Q_SIGNALS:
    void labelled();

private:
    /// For a patch of bad spots, it first offers to exclude them as a region.
    void label(Document& document, QWidget* window, Grade grade);

    QList<QAction*> m_grades;
    QList<QAction*> m_others;
};

} // namespace spotcheck
