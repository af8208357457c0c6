#pragma once

#include <QTableView>

namespace spotcheck {

class SheetModel;

/// The sample sheet with a spreadsheet's keys: copy, paste, fill down and delete.
class SheetView : public QTableView {
    Q_OBJECT
public:
    explicit SheetView(SheetModel& sheet);

    /// In order, each once.
    [[nodiscard]] std::vector<std::size_t> selectedRows() const;

protected:
    bool event(QEvent* event) override;

private:
    void copy() const;
    void paste();
    void fillDown();
    /// Every selected cell that can be edited.
    void fillSelection(const QString& title, const std::function<QString(const QModelIndex&)>& textFor);

    SheetModel& m_sheet;
};

} // namespace spotcheck
