// The main window's menus, in which every action has its place.
#include "core/base/build_info.h"
#include "ui/charts/figure_dialog.h"
#include "ui/common/preferences.h"
#include "ui/common/wording.h"
#include "ui/plan/plan_dialog.h"
#include "ui/shell/columns_dialog.h"
#include "ui/shell/commands.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preference_menus.h"
#include "ui/shell/slide_list.h"
#include "ui/slide/slide_workspace.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace spotcheck {

void MainWindow::addFileMenu() {
    ProjectActions* project = &m_projectActions;
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open or Add Files…"), QKeySequence::Open, project, &ProjectActions::chooseAndOpen);
    file->addAction(tr("Add a &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, project,
                    &ProjectActions::chooseFolderAndOpen);
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [recent, project] {
        recent->clear();
        for (const Path& own : recentProjects())
            recent->addAction(qtPath(own).replace('&', "&&"), project,
                              [project, own] { project->open({own}); });
    });
    file->addAction(tr("Open &Demo"), project, [project] { project->openDemo(Demo::DyeSwap); });
    file->addAction(tr("Open Protein Array De&mo"), project,
                    [project] { project->openDemo(Demo::ProteinArrays); });
    file->addAction(tr("&Plan an Experiment…"), this, [this] { PlanDialog(m_document, this).exec(); });
    m_needSlides << file->addAction(tr("&Save As…"), QKeySequence::Save, project, &ProjectActions::saveAs);
    m_needSlides << file->addAction(tr("&Close Project"), QKeySequence::Close, project,
                                    &ProjectActions::close);
    file->addSeparator();
    file->addActions(m_exportActions.actions());
    m_needSlides << file->addAction(tr("Save the Slide as Shown…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                                    [this] {
                                        m_workspaces->setCurrentWidget(m_slides);
                                        FigureDialog(m_document, m_slides->drawing(), this).exec();
                                    });
    for (int side = 0; const QString& title : {tr("Save the Left Plot…"), tr("Save the Right Plot…")})
        m_needSlides << file->addAction(
            title, this,
            [this,
             button = m_plots->findChild<QSplitter*>()->widget(side++)->findChild<QToolButton*>("savePlot")] {
                m_workspaces->setCurrentWidget(m_plots);
                button->click();
            });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditingMenus() {
    ProjectActions* project = &m_projectActions;
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(this);
    QAction* redo = m_document.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    edit->addSeparator();
    const QList slideActions{
        edit->addAction(tr("&Samples…"), this,
                        [this] {
                            m_workspaces->setCurrentWidget(m_experiment);
                            m_experiment->setCurrentIndex(0);
                        }),
        edit->addAction(tr("Remove S&lide"), project, &ProjectActions::removeCurrentSlide)};
    m_needSlides << slideActions;
    edit->addAction(tr("Forget the Columns of Tables"), this, &ColumnsDialog::forgetAnswers);
    m_slideList->addActions(slideActions);
    m_slideList->setContextMenuPolicy(Qt::ActionsContextMenu);

    menuBar()->addMenu(tr("&Grid"))->addActions(m_slides->gridActions());

    QMenu* label = menuBar()->addMenu(tr("&Label"));
    label->addActions(m_labelActions.grades());
    label->addSeparator();
    label->addActions(m_labelActions.others());
    label->addActions(m_workspaces->widget(1)->actions());
    m_needSlides << m_workspaces->widget(1)->actions();

    QMenu* quality = menuBar()->addMenu(tr("&Quality"));
    quality->addActions(m_slides->regionActions());
    quality->addSeparator();
    quality->addActions(m_qualityActions.actions());
    m_needSlides << m_qualityActions.actions();

    QMenu* genes = menuBar()->addMenu(tr("Ge&nes"));
    genes->addActions(m_geneActions.forList() + QList{m_geneActions.copyList()});
    genes->addSeparator();
    genes->addActions(m_geneActions.forSelection());
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int i = 0; i < m_workspaces->count(); ++i)
        m_needSlides << view->addAction(m_workspaces->tabText(i),
                                        QKeySequence(QStringLiteral("Ctrl+%1").arg(i + 1)), this,
                                        [this, i] { m_workspaces->setCurrentIndex(i); });
    view->addSeparator();
    for (const auto& [title, key, step] :
         {std::tuple{tr("Previous Slide"), Qt::Key_PageUp, -1}, {tr("Next Slide"), Qt::Key_PageDown, 1}})
        m_needSlides << view->addAction(title, Qt::CTRL | key, this,
                                        [this, by = step] { m_slideList->step(by); });
    view->addSeparator();
    view->addActions(m_slides->viewActions());
    view->addSeparator();
    addPreferenceMenus(*view);
}

void MainWindow::addHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Commands…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this] { showCommandPalette(*menuBar()); });
    help->addAction(tr("&Keys and Mouse"), Qt::Key_F1, this, [this] { showShortcutSheet(*menuBar()); });
    help->addAction(tr("&About Spotcheck"), this, [this] {
        QMessageBox::about(
            this, tr("About Spotcheck"),
            tr("Spotcheck %1 reviews microarray scans.\nIt is free software under the GNU General "
               "Public License, version 3 or later.")
                .arg(qt(programVersion())));
    });
}

} // namespace spotcheck
