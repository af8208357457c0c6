#include "ui/shell/main_window.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/preferences.h"
#include "ui/common/wording.h"
#include "ui/experiment/experiment_workspace.h"
#include "ui/genes/genes_workspace.h"
#include "ui/inspector/inspector.h"
#include "ui/plots/plots_workspace.h"
#include "ui/review/review_workspace.h"
#include "ui/shell/first_look.h"
#include "ui/shell/job_indicator.h"
#include "ui/shell/slide_list.h"
#include "ui/shell/welcome_page.h"
#include "ui/slide/slide_workspace.h"
#include "ui/spots/spots_workspace.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

namespace spotcheck {

namespace {

/// Half an experiment gives genes too, so slides that were cancelled or failed stay named.
void reportSlidesNotAdded(SlideQueue& queue, const Document& document, QStatusBar& bar) {
    QLabel* label = plainLabel();
    label->setObjectName("notAdded");
    label->setWordWrap(false);
    bar.addWidget(label);
    const auto refresh = [label, &queue] {
        QStringList titles;
        for (const SlideSource& source : queue.notAdded())
            titles << titleOf(source);
        constexpr int mostWidthPx = 400;
        const QString text = MainWindow::tr("Not added: %1").arg(titles.join(", "));
        label->setText(label->fontMetrics().elidedText(text, Qt::ElideRight, mostWidthPx));
        label->setToolTip(plainToolTip(text));
        label->setVisible(!queue.jobs().busy() && !titles.empty());
    };
    QObject::connect(&queue, &SlideQueue::changed, label, refresh);
    QObject::connect(&document, &Document::projectChanged, label, refresh);
    refresh();
}

} // namespace

MainWindow::MainWindow()
    : m_projectActions(m_document, this), m_exportActions(m_document, this), m_labelActions(m_document, this),
      m_qualityActions(m_document, this), m_geneActions(m_document, this), m_pages(new QStackedWidget),
      m_workspaces(new QTabWidget), m_slideList(new SlideList(m_document, m_projectActions.queue())),
      m_slides(new SlideWorkspace(m_document)),
      m_simulatedNotice(
          noticeLabel(tr("Simulated data: these slides and genes were made by Spotcheck's simulator."))) {
    m_pages->addWidget(buildStartPages());
    m_pages->addWidget(buildPanels());
    setCentralWidget(m_pages);
    addFileMenu();
    addEditingMenus();
    addViewMenu();
    addHelpMenu();
    using enum JobIndicator::Cancelling;
    statusBar()->addPermanentWidget(new JobIndicator(m_document.jobs(), NotOffered));
    for (JobQueue* job : userJobs())
        statusBar()->addPermanentWidget(
            new JobIndicator(*job, job == &m_projectActions.queue().jobs() ? OfAll : OfCurrent));
    setAcceptDrops(true);
    const QSettings saved;
    const QSize frame(0, 40); // Not known until the window shows.
    if (!restoreGeometry(saved.value("layout/window").toByteArray()))
        resize(QSize(1440, 880).boundedTo(screen()->availableSize() - frame));
    for (QSplitter* splitter : findChildren<QSplitter*>())
        splitter->restoreState(saved.value("layout/" + splitter->objectName()).toByteArray());

    connect(&m_document, &Document::projectChanged, this, &MainWindow::showProject);
    connect(&m_document, &Document::failed, this,
            [this](const QString& message) { showError(this, message); });
    static constexpr int messageMs = 8000;
    const auto say = [this](const QString& text) { statusBar()->showMessage(text, messageMs); };
    connect(&m_exportActions, &ExportActions::exported, this, say);
    connect(&m_geneActions, &GeneActions::done, this, say);
    reportSlidesNotAdded(m_projectActions.queue(), m_document, *statusBar());
    QLabel* direction = plainLabel();
    direction->setObjectName("direction");
    direction->setWordWrap(false);
    statusBar()->addPermanentWidget(direction);
    connect(&m_document, &Document::analysisChanged, direction, [this, direction] {
        const Calls* calls = m_document.calls();
        const QString text = calls ? directionText(calls->table.contrast) : QString();
        direction->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, width() * 2 / 3));
    });
    showProject();
}

MainWindow::~MainWindow() {
    // The widgets hold on to the document, which as a member would go before them.
    centralWidget()->hide();
    delete takeCentralWidget();
    delete statusBar();
}

QWidget* MainWindow::buildStartPages() {
    SlideQueue& queue = m_projectActions.queue();
    auto* pages = new QStackedWidget;
    auto* welcome = new WelcomePage(m_projectActions);
    auto* firstLook = new FirstLook(queue);
    pages->addWidget(welcome);
    pages->addWidget(firstLook);
    connect(&queue, &SlideQueue::firstScanOpened, pages, [pages, firstLook, &queue] {
        if (queue.jobs().busy()) // It may have been cancelled meanwhile.
            pages->setCurrentWidget(firstLook);
    });
    connect(&queue, &SlideQueue::changed, pages, [pages, welcome, &queue] {
        if (!queue.jobs().busy())
            pages->setCurrentWidget(welcome);
    });
    return pages;
}

QWidget* MainWindow::buildPanels() {
    auto* review = new ReviewWorkspace(m_document);
    auto* genes = new GenesWorkspace(m_document, m_geneActions, m_exportActions.geneActions());
    m_workspaces->setObjectName("workspaces");
    m_workspaces->setDocumentMode(true);
    m_workspaces->tabBar()->setAccessibleName(tr("Workspaces"));
    m_workspaces->addTab(m_slides, tr("Slide"));
    m_workspaces->addTab(review, tr("Review"));
    auto* openSheet = new QAction(tr("Open Sheet…"), this);
    openSheet->setIconText(openSheet->text());
    connect(openSheet, &QAction::triggered, &m_projectActions, &ProjectActions::chooseAndOpen);
    auto* experiment = new ExperimentWorkspace(m_document, openSheet, m_exportActions.sheetAction());
    connect(experiment, &ExperimentWorkspace::slideActivated, this, &MainWindow::showCurrentSlide);
    m_experiment = experiment;
    m_workspaces->addTab(m_experiment, tr("Experiment"));
    m_plots = new PlotsWorkspace(m_document);
    m_workspaces->addTab(m_plots, tr("Plots"));
    m_workspaces->addTab(genes, tr("Genes"));
    auto* spots = new SpotsWorkspace(m_document);
    m_workspaces->addTab(spots, tr("Spots"));
    connect(spots, &SpotsWorkspace::spotActivated, this, &MainWindow::showCurrentSlide);
    connect(m_workspaces, &QTabWidget::currentChanged, this,
            [this] { m_workspaces->currentWidget()->setFocus(); });
    connect(&m_labelActions, &LabelActions::labelled, review, &ReviewWorkspace::moveOn);
    connect(genes, &GenesWorkspace::spotActivated, this, &MainWindow::showCurrentSlide);

    connect(m_slides, &SlideWorkspace::wanted, this, [this] { m_workspaces->setCurrentWidget(m_slides); });

    auto* inspector = new QScrollArea;
    inspector->setAccessibleName(tr("The selected spot"));
    inspector->setWidget(new Inspector(m_document, m_labelActions.grades()));
    inspector->setWidgetResizable(true);
    inspector->setFrameShape(QFrame::NoFrame);
    inspector->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    inspector->setMinimumWidth(inspector->widget()->minimumWidth() + 10);
    // Nothing there is about one spot.
    connect(m_workspaces, &QTabWidget::currentChanged, inspector,
            [this, inspector] { inspector->setVisible(m_workspaces->currentWidget() != m_experiment); });
    auto* splitter = new QSplitter;
    splitter->setObjectName("panels");
    splitter->addWidget(m_slideList);
    splitter->addWidget(m_workspaces);
    splitter->addWidget(inspector);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);

    auto* panels = new QWidget;
    auto* layout = new QVBoxLayout(panels);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    m_simulatedNotice->setObjectName("simulatedNotice");
    layout->addWidget(m_simulatedNotice);
    layout->addWidget(splitter, 1);
    return panels;
}

void MainWindow::showCurrentSlide() {
    const Slide* slide = m_document.current().slide;
    m_workspaces->setCurrentWidget(slide && slide->grid ? m_slides : m_plots);
}

void MainWindow::showProject() {
    const std::vector<Slide>& slides = m_document.project().slides;
    const int page = slides.empty() ? 0 : 1;
    if (page != m_pages->currentIndex()) {
        m_pages->setCurrentIndex(page);
        if (!slides.empty()) // The demo's own folder is no place for a user's files.
            startDialogsIn(m_document.project().hasSimulatedSlides() ? toPath(QDir::homePath())
                                                                     : folderOf(m_document.project()));
        const auto lacksSample = [](const Array& array) {
            const Hybridisation& own = array.hybridisation;
            return !own.blocks.wholeSlide() && !own.isRatio() && own.sample.empty() && own.traits.empty();
        };
        // Wells need their samples first. Tables have no image, so they open on the plots.
        if (std::ranges::any_of(m_document.project().sheet.arrays, lacksSample))
            m_workspaces->setCurrentWidget(m_experiment);
        else if (page == 1 && m_workspaces->currentWidget() == m_slides &&
                 std::ranges::none_of(slides, [](const Slide& slide) { return slide.grid.has_value(); }))
            m_workspaces->setCurrentWidget(m_plots);
        m_workspaces->currentWidget()->setFocus();
    }
    for (QAction* action : m_needSlides)
        action->setEnabled(!slides.empty());
    m_simulatedNotice->setVisible(m_document.project().hasSimulatedSlides());
    const Path name = m_document.store().name();
    if (std::exchange(m_name, name) != name && !name.empty()) {
        rememberProject(name);
        startDialogsIn(name.parent_path());
    }
    setWindowTitle(!name.empty() ? qtPath(name.stem()) : slides.empty() ? QString() : tr("Untitled"));
}

std::array<JobQueue*, 6> MainWindow::userJobs() {
    return {&m_projectActions.jobs(), &m_projectActions.queue().jobs(), &m_document.regridder().jobs(),
            &m_document.exports(),    &m_document.locating(),           &m_qualityActions.jobs()};
}

bool MainWindow::idle() {
    return m_document.settled() && !m_document.scans().busy() &&
           std::ranges::none_of(userJobs(), &JobQueue::busy) &&
           std::ranges::none_of(findChildren<JobQueue*>(), &JobQueue::busy);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings saved;
    saved.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        if (splitter->isVisible())
            saved.setValue("layout/" + splitter->objectName(), splitter->saveState());
    event->setAccepted(m_projectActions.close());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls();
        !urls.empty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<Path> files;
    for (const QUrl& url : event->mimeData()->urls())
        files.push_back(toPath(url.toLocalFile()));
    // Later, so that the program they came from is not kept waiting by a dialog.
    QTimer::singleShot(0, this, [this, files] { m_projectActions.open(files); });
}

} // namespace spotcheck
