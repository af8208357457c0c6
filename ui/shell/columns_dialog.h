#pragma once

#include "core/import/other_table.h"
#include "core/model/given_columns.h"

#include <QDialog>

class QComboBox;

namespace spotcheck {

/// Shows the first rows of a table in no known format, and asks which column is which.
class ColumnsDialog : public QDialog {
    Q_OBJECT
public:
    ColumnsDialog(const Path& file, const TablePreview& preview, QWidget* parent);

    [[nodiscard]] GivenColumns columns() const;

    /// The answer for a table with these headings, asked for only once. Throws Cancelled.
    [[nodiscard]] static GivenColumns ask(const Path& file, QWidget* parent);
    /// So that each is asked for again.
    static void forgetAnswers();

private:
    [[nodiscard]] QString problem() const;

    std::vector<std::string> m_headings;
    std::vector<QComboBox*> m_roles;
};

} // namespace spotcheck
