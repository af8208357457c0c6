#pragma once

#include "core/import/name_parts.h"
#include "ui/experiment/sheet_cells.h"

#include <QDialog>

class QComboBox;
class QTreeWidget;

namespace spotcheck {

/// Asks which part of the names goes into which column.
class FillFromNamesDialog : public QDialog {
    Q_OBJECT
public:
    FillFromNamesDialog(std::span<const NamePart> parts, std::vector<SheetColumn> present, QWidget* parent);

    [[nodiscard]] std::size_t part() const;
    [[nodiscard]] SheetColumn column() const;

private:
    [[nodiscard]] QString problem() const;

    std::vector<SheetColumn> m_present;
    QTreeWidget* m_parts;
    QComboBox* m_heading;
};

} // namespace spotcheck
