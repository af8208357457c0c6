#pragma once

#include "ui/genes/gene_actions.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/label_actions.h"
#include "ui/shell/project_actions.h"
#include "ui/shell/quality_actions.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace spotcheck {

class SlideList;
class SlideWorkspace;

/// Puts the workspaces, the side panels and the actions together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] ProjectActions& projectActions() { return m_projectActions; }
    /// Whether no background work is under way.
    [[nodiscard]] bool idle();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What is shown while the project has no slide.
    [[nodiscard]] QWidget* buildStartPages();
    [[nodiscard]] QWidget* buildPanels();
    /// Those that the user started, and may cancel.
    [[nodiscard]] std::array<JobQueue*, 6> userJobs();
    void addFileMenu();
    void addEditingMenus();
    void addViewMenu();
    void addHelpMenu();
    void showProject();
    /// On its scan, or for a table in the plots.
    void showCurrentSlide();

    Document m_document;
    ProjectActions m_projectActions;
    ExportActions m_exportActions;
    LabelActions m_labelActions;
    QualityActions m_qualityActions;
    GeneActions m_geneActions;
    QStackedWidget* m_pages;
    QTabWidget* m_workspaces;
    QTabWidget* m_experiment = nullptr;
    QWidget* m_plots = nullptr;
    SlideList* m_slideList;
    SlideWorkspace* m_slides;
    QLabel* m_simulatedNotice;
    QList<QAction*> m_needSlides;
    Path m_name;
};

} // namespace spotcheck
