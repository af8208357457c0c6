#include "ui/spots/spots_workspace.h"

#include "core/pipeline/spot_rules.h"
#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/spots/spot_table_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace spotcheck {

struct SpotsWorkspace::Found {
    SpotListing listing;
    std::optional<std::size_t> onAllSlides; // That the rule would leave out, if it can.
    QString whyNotRule;
};

SpotsWorkspace::SpotsWorkspace(Document& document)
    : m_document(document), m_model(new SpotTableModel(this)),
      m_rule(named(new QLineEdit, "spotRule", tr("Conditions on any columns, joined by “and” or “or”"))),
      m_count(plainLabel()), m_exclude(new QAction(iconNamed("slash-circle"), tr("Leave These Out"), this)),
      m_rules(new QVBoxLayout), m_table(new QTableView) {
    m_jobs.setParent(this);
    m_rule->setPlaceholderText(tr("For example: %1").arg("signal to noise under 3 and diameter under 60 µm"));
    m_rule->setClearButtonEnabled(true);
    m_count->setObjectName("spotCount");
    m_exclude->setToolTip(tr("Saves the rule with the project, and leaves out the spots that meet it on "
                             "every slide. It teaches the model nothing."));
    QToolButton* columns = buttonFor(new QAction(iconNamed("funnel"), tr("Filter By"), this));
    columns->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(columns);
    columns->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (int column = 0; column < m_model->columnCount(); ++column)
            menu->addAction(
                m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().simplified(), this,
                [this, column] { addCondition(column); });
    });
    QToolButton* exclude = buttonFor(m_exclude);
    exclude->setObjectName("excludeByRule");
    setUpTable();

    auto* tools = new QHBoxLayout;
    tools->addWidget(columns);
    tools->addWidget(m_rule, 1);
    tools->addWidget(exclude);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(tools);
    layout->addWidget(m_count);
    layout->addLayout(m_rules);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_rule, &QLineEdit::textChanged, this, &Workspace::invalidate);
    connect(m_exclude, &QAction::triggered, this, &SpotsWorkspace::addRule);
    connect(&document, &Document::analysisChanged, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (isVisible() && showsCurrentSlide())
            followSelection();
        else
            invalidate();
    });
    connect(&m_jobs, &JobQueue::failed, &document, &Document::failed);
}

void SpotsWorkspace::setUpTable() {
    m_table->setObjectName("spotTable");
    m_table->setAccessibleName(tr("Spots"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setAlternatingRowColors(true);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &Workspace::invalidate);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SpotsWorkspace::selectRows);
    connect(m_table, &QTableView::activated, this, &SpotsWorkspace::spotActivated);
}

bool SpotsWorkspace::showsCurrentSlide() const {
    const Slide* shown = m_model->listing().results.slide;
    const Slide* current = m_document.current().slide;
    return shown && current && shown->version() == current->version();
}

void SpotsWorkspace::refresh() {
    listRules();
    m_exclude->setEnabled(false);
    const QHeaderView* header = m_table->horizontalHeader();
    const SpotListing::Request request{m_rule->text().trimmed().toStdString(), header->sortIndicatorSection(),
                                       header->sortIndicatorOrder()};
    m_jobs.cancelAll();
    m_jobs.start(
        [snapshot = m_document.snapshot(), slide = m_document.selection().slide, request](const Progress&) {
            Found found{SpotListing::of(snapshot, slide, request)};
            try {
                if (!request.rule.empty() && !found.listing.fault) {
                    requireUsableRule(snapshot.project(), request.rule);
                    found.onAllSlides = countRuledOut(snapshot.project(), snapshot.judgement(), request.rule);
                }
            } catch (const Error& error) {
                found.whyNotRule = inWords(error);
            }
            return found;
        },
        [this](Found found) { present(std::move(found)); });
}

void SpotsWorkspace::present(Found found) {
    const SpotListing& listing = found.listing;
    QString text = tr("Spots on this slide: %L1 of %L2.")
                       .arg(listing.spots.size())
                       .arg(listing.results.table ? listing.results.table->size() : 0);
    if (found.onAllSlides && !m_document.blind())
        text +=
            ' ' + tr("On all slides, it leaves out %L1 that are otherwise usable.").arg(*found.onAllSlides);
    m_count->setText(listing.fault ? inWords(*listing.fault) : text + ' ' + found.whyNotRule);
    m_exclude->setEnabled(found.onAllSlides.has_value());

    const QScopedValueRollback syncing(m_syncing, true);
    const int columnsBefore = m_model->columnCount();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model->setListing(std::move(found.listing));
    m_table->verticalScrollBar()->setValue(scrolled);
    if (m_model->columnCount() != columnsBefore) {
        for (int column = 0; column < m_model->columnCount(); ++column)
            m_table->setColumnWidth(column, m_table->horizontalHeader()->sectionSizeHint(column));
        for (const auto& [column, letters] : {std::pair{SpotListing::Name, 16},
                                              {SpotListing::Id, 13},
                                              {SpotListing::Type, 10},
                                              {SpotListing::Quality, 30}})
            m_table->setColumnWidth(column, letters * fontMetrics().averageCharWidth());
    }
    m_syncing = false;
    followSelection();
}

void SpotsWorkspace::listRules() {
    const std::vector<std::string>& rules = m_document.project().settings.rules;
    if (std::exchange(m_listedRules, rules) == rules)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_rules->takeAt(0)})
        item->widget()->deleteLater();
    for (const std::string& rule : rules) {
        auto* remove = new QAction(iconNamed("trash"), tr("Remove Rule"), this);
        connect(remove, &QAction::triggered, this, [this, rule] {
            editProject(m_document, tr("Remove Rule"),
                        [&](Project& project) { std::erase(project.settings.rules, rule); });
        });
        auto* line = new QWidget;
        remove->setParent(line);
        auto* row = new QHBoxLayout(line);
        row->setContentsMargins({});
        row->addWidget(noticeLabel(tr("Left out on every slide: %1").arg(qt(rule))), 1);
        row->addWidget(named(buttonFor(remove), "removeRule", remove->text()));
        m_rules->addWidget(line);
    }
}

void SpotsWorkspace::addRule() {
    const std::string rule = m_rule->text().trimmed().toStdString();
    if (!std::ranges::contains(m_document.project().settings.rules, rule))
        editProject(m_document, tr("Add Rule"),
                    [&](Project& project) { project.settings.rules.push_back(rule); });
    m_table->setFocus(); // So that Undo takes back the rule, and not the typing.
}

void SpotsWorkspace::addCondition(int column) {

    const QString before = m_rule->text().trimmed();
    m_rule->setText((before.isEmpty() ? before : before + " and ") + m_model->nameInRules(column) +
                    (SpotListing::isText(column) ? " contains " : " < "));
    m_rule->setFocus();
}

void SpotsWorkspace::followSelection() {
    if (m_syncing || !showsCurrentSlide())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const SpotListing& listing = m_model->listing();
    std::vector<bool> isSelected(listing.results.table->size());
    for (const std::size_t spot : m_document.selection().spots())
        isSelected[spot] = true;
    constexpr qsizetype mostRuns = 500; // Qt's selections grow slow with more.
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount() && rows.size() < mostRuns; ++row) {
        const int first = row;
        while (row < m_model->rowCount() && isSelected[listing.spots[row]])
            ++row;
        if (row > first)
            rows.select(m_model->index(first, 0), m_model->index(row - 1, m_model->columnCount() - 1));
    }
    if (!rows.empty() && !rows.contains(m_table->currentIndex()))
        m_table->setCurrentIndex(m_model->index(rows.front().top(), std::max(0, m_table->columnAt(0))));
    m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void SpotsWorkspace::selectRows() {
    if (m_syncing || !showsCurrentSlide())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    std::vector<std::size_t> spots;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            spots.push_back(m_model->listing().spots[row]);
    m_document.select(Selection::of(m_document.selection().slide, std::move(spots)));
}

} // namespace spotcheck
