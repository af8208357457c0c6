#pragma once

#include "core/base/error.h"
#include "core/model/layout.h"

#include <QDialog>

class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace spotcheck {

class LayoutPreview;

/// Describes a layout without a GAL, names it from pasted cells, and saves it as one.
class LayoutDialog : public QDialog {
    Q_OBJECT

public:
    LayoutDialog(const LayoutShape& start, QWidget* parent);

    /// Once it has been accepted.
    [[nodiscard]] const Path& savedGal() const { return m_saved; }

private:
    void refresh();
    void save();

    QSpinBox* m_blocksDown;
    QSpinBox* m_blocksAcross;
    QLineEdit* m_rows;
    QLineEdit* m_columns;
    QDoubleSpinBox* m_gap;
    QPlainTextEdit* m_names;
    LayoutPreview* m_preview;
    QLabel* m_summary;
    QPushButton* m_save = nullptr;
    Layout m_layout;
    Path m_saved;
};

} // namespace spotcheck
