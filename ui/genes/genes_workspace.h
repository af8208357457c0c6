#pragma once

#include "ui/common/workspace.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace spotcheck {

class Document;
class GeneModel;

/// The filter's controls, the gene table, and export.
class GenesWorkspace : public Workspace {
    Q_OBJECT
public:
    GenesWorkspace(Document& document, QAction* exportList);

Q_SIGNALS:
    /// The user wants to see the selected spot on its slide.
    void spotActivated();

protected:
    void refresh() override;

private:
    void followSelection();
    void selectRow(int row);

    Document& m_document;
    GeneModel* m_model;
    QLineEdit* m_search;
    QCheckBox* m_calledOnly;
    QLabel* m_notes;
    QTableView* m_table;
};

} // namespace spotcheck
