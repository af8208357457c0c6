#pragma once

#include "ui/common/workspace.h"
#include "ui/document/document.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QTableView;
class QTabWidget;

namespace spotcheck {

class GeneActions;
class GeneModel;

/// The filter's controls, the gene table, the selected gene, and export.
class GenesWorkspace : public Workspace {
    Q_OBJECT

public:
    GenesWorkspace(Document& document, const GeneActions& actions, const QList<QAction*>& exports);

Q_SIGNALS:
    /// The user wants to see the selected spot on its slide.
    void spotActivated();

protected:
    void refresh() override;

private:
    [[nodiscard]] QTabWidget* buildViews(QWidget* tablePage);
    void setUpTable();
    void showNotes();
    void selectionChanged();
    void followSelection();
    void selectRows();

    Document& m_document;
    GeneModel* m_model;
    QLineEdit* m_search;
    QCheckBox* m_pickedOnly;
    QLabel* m_count;
    QLabel* m_notes;
    QTableView* m_table;
    Selection m_picked;       // The last group that was selected elsewhere, as with a lasso.
    Selection m_ownSelection; // The last that was made in the table.
    bool m_syncing = false;
};

} // namespace spotcheck
