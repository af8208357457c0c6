#include "ui/experiment/experiment_workspace.h"

#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/controls/view_chooser.h"
#include "ui/document/edits.h"
#include "ui/experiment/contact_sheet.h"
#include "ui/experiment/likeness_views.h"
#include "ui/experiment/quality_table.h"
#include "ui/experiment/sheet_page.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

#include <ranges>

namespace spotcheck {

ExperimentWorkspace::ExperimentWorkspace(Document& document, QAction* openSheet, QAction* exportSheet)
    : m_document(document), m_leaveOut(new QAction(iconNamed("eye-slash"), {}, this)) {
    setObjectName("experimentViews");
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Views of the experiment"));
    auto* sheet = new SheetPage(document, openSheet, exportSheet);
    addTab(sheet, tr("Sample sheet"));
    setFocusProxy(sheet);
    const auto addView = [this]<class View>(View* view, const QString& title) {
        addTab(view, title);
        view->addAction(m_leaveOut);
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(view, &View::activated, this, &ExperimentWorkspace::slideActivated);
    };
    addView(new QualityTable(document), tr("Quality"));
    addView(new ContactSheet(document), tr("Contact sheet"));
    addView(new CorrelationView(document), tr("Correlations"));
    addView(new PcaView(document), tr("PCA"));

    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins({});
    row->addWidget(new ViewChooser(document, ViewChooser::Offer::Channel));
    QToolButton* leaveOut = buttonFor(m_leaveOut);
    leaveOut->setObjectName("leaveOut");
    row->addWidget(leaveOut);
    setCornerWidget(corner);
    connect(this, &QTabWidget::currentChanged, this, [this] { setFocusProxy(currentWidget()); });
    connect(m_leaveOut, &QAction::triggered, this,
            [this] { setIncluded(m_document, currentRows(), !isCurrentIncluded()); });
    for (const auto signal : {&Document::selectionChanged, &Document::analysisChanged})
        connect(&document, signal, this, &ExperimentWorkspace::nameLeaveOut);
    nameLeaveOut();
}

std::vector<std::size_t> ExperimentWorkspace::currentRows() const {
    std::vector<std::size_t> rows = m_document.project().sheet.rowsOf(m_document.selection().slide);
    const ArrayData* array = m_document.current().array;
    if (rows.size() < 2 || !array)
        return rows;
    const auto isInView = [&](std::size_t row) {
        return m_document.project().sheet.arrays[row].hybridisation.blocks == array->hybridisation.blocks;
    };
    return rows | std::views::filter(isInView) | std::ranges::to<std::vector>();
}

bool ExperimentWorkspace::isCurrentIncluded() const {
    return std::ranges::any_of(
        currentRows(), [&](std::size_t row) { return m_document.project().sheet.arrays[row].included; });
}

void ExperimentWorkspace::nameLeaveOut() {
    const std::vector<std::size_t> rows = currentRows();
    m_leaveOut->setEnabled(!rows.empty());
    const Slide* slide = m_document.current().slide;
    QString name = slide ? titleOf(*slide) : QString();
    if (rows.size() == 1)
        name = titleOf(*slide, m_document.project().sheet.arrays[rows.front()].hybridisation);
    name = fontMetrics().elidedText(name, Qt::ElideMiddle, 140).replace('&', "&&");
    m_leaveOut->setText((isCurrentIncluded() ? tr("Leave Out %1") : tr("Include %1")).arg(name));
    m_leaveOut->setToolTip(plainToolTip(m_leaveOut->text()));
}

} // namespace spotcheck
