#pragma once

#include "ui/common/workspace.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace spotcheck {

struct Analysis;
class Document;
class SheetActions;
class SheetModel;
class SheetView;
class WellMap;

/// The sample sheet, beside a picture of the current slide on which its arrays can be given their samples.
class SheetPage : public Workspace {
    Q_OBJECT
public:
    SheetPage(Document& document, QAction* openSheet, QAction* exportSheet);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget* buildSlideSide();
    [[nodiscard]] QString advice() const;
    /// The one that is shown on the slide, and filled in from it.
    [[nodiscard]] int shownColumn() const;
    void offerColumns();
    void selectRows(const std::vector<std::size_t>& rows);
    void followSheetSelection();
    void fillSelected();
    void pastePlateMap();
    /// Null unless the results are up to date, and doubt a row of the sheet.
    [[nodiscard]] const Analysis* analysisWithSuspects() const;
    void relabelSuspects();

    Document& m_document;
    SheetModel* m_model;
    SheetView* m_sheet;
    SheetActions* m_actions;
    WellMap* m_map;
    QComboBox* m_column;
    QLineEdit* m_value;
    QLabel* m_advice;
    QToolButton* m_split;
    QToolButton* m_join;
    QToolButton* m_relabel;
    QWidget* m_slideSide; // Only where slides have several arrays.
};

} // namespace spotcheck
