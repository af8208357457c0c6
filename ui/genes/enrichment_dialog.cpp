#include "ui/genes/enrichment_dialog.h"

#include "core/enrich/enrichment_files.h"
#include "core/formats/annotation/annotation_files.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/figure_dialog.h"
#include "ui/common/colours.h"
#include "ui/common/setup_form.h"
#include "ui/common/wording.h"
#include "ui/controls/save_table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

#include <set>

namespace spotcheck {
namespace {

constexpr std::size_t mostBars = 15, mostRows = 500;
constexpr double significantFdr = 0.05;

/// A GMT's description is often a link, or longer than its set's own name.
QString titleOf(const EnrichedSet& set, bool isGo) {
    return qt(isGo && !set.name.empty() ? set.name : set.id);
}

} // namespace

EnrichmentDialog::EnrichmentDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_form(new QFormLayout), m_source(new QComboBox),
      m_changes(new QComboBox), m_summary(plainLabel()), m_plot(new ChartView), m_table(new QTreeWidget) {
    setObjectName("enrichment");
    m_jobs.setParent(this); // So that the window knows when it is busy.
    setWindowTitle(tr("Enrichment"));
    m_source->setObjectName("source");
    m_source->addItems({tr("The Gene Ontology"), tr("Gene sets in a GMT")});
    m_source->setCurrentIndex(QSettings().value("enrichment/source").toInt());
    m_changes->addItems({tr("All listed genes"), tr("Those that went up"), tr("Those that went down")});
    auto* choices = new QHBoxLayout;
    choices->addWidget(m_changes, 1);
    choices->addWidget(new QLabel(tr("against")));
    choices->addWidget(m_source, 1);
    m_form->addRow(tr("Test"), choices);
    const auto addFile = [this](const char* name, const QString& title, const QString& hint) {
        const Path file = toPath(QSettings().value(QStringLiteral("enrichment/") + name).toString());
        QLineEdit* edit = addFileRow(m_form, title, file, file.parent_path());
        edit->setObjectName(name);
        edit->setPlaceholderText(hint);
        connect(edit, &QLineEdit::textChanged, this, &EnrichmentDialog::load);
        return edit;
    };
    m_obo = addFile("obo", tr("Ontology"), tr("An OBO file, such as go-basic.obo"));
    m_annotations =
        addFile("annotations", tr("Annotations"), tr("A GAF, or a table of genes and their terms"));
    m_gmt = addFile("gmt", tr("GMT"), tr("A set's name, a description and its genes on each line"));

    constexpr int usualColumnLetters = 11;
    constexpr int setColumnLetters = 45;
    m_table->setRootIsDecorated(false);
    m_table->setHeaderLabels(
        {tr("Set"), tr("Listed"), tr("Expected"), tr("On array"), tr("p"), tr("FDR"), tr("Genes")});
    m_table->header()->setDefaultSectionSize(usualColumnLetters * fontMetrics().averageCharWidth());
    m_table->setColumnWidth(0, setColumnLetters * fontMetrics().averageCharWidth());
    auto* panes = new QSplitter(Qt::Vertical);
    panes->addWidget(m_plot);
    panes->addWidget(m_table);
    panes->setSizes({6000, 4000});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QToolButton* savePlot = saveFigureButton(document, [this] { return m_plot; });
    savePlot->setText(tr("Save Plot…"));
    buttons->addButton(savePlot, QDialogButtonBox::ActionRole);
    buttons->addButton(
        saveTableButton(document, "enrichment",
                        [this](SheetFormat format) { return enrichmentText(m_result, format); }),
        QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_summary);
    layout->addWidget(panes, 1);
    layout->addWidget(buttons);
    resize(940, 720);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(m_source, &QComboBox::currentIndexChanged, this, &EnrichmentDialog::load);
    connect(m_changes, &QComboBox::currentIndexChanged, this, &EnrichmentDialog::start);
    connect(&document, &Document::callsChanged, this, &EnrichmentDialog::start);
    connect(m_plot, &ChartView::picked, this, &EnrichmentDialog::selectGenes);
    connect(m_table, &QTreeWidget::clicked, this,
            [this](const QModelIndex& index) { selectGenes(index.row()); });
    connect(&m_jobs, &JobQueue::failed, this, [this](const QString& message) {
        m_result = {};
        showResult({});
        m_summary->setText(message);
    });
    load();
}

void EnrichmentDialog::load() {
    const bool isGo = m_source->currentIndex() == 0;
    for (int row = 1; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, isGo == (row < 3));
    m_jobs.cancelAll();
    m_annotation.reset();
    m_result = {};
    showResult({});
    QSettings().setValue("enrichment/source", m_source->currentIndex());
    for (const QLineEdit* edit : isGo ? QList{m_obo, m_annotations} : QList{m_gmt}) {
        if (!QFileInfo(edit->text()).isFile())
            return m_summary->setText(edit->text().isEmpty()
                                          ? tr("Choose the files to test the gene list against.")
                                          : tr("There is no file %1.").arg(edit->text()));
        QSettings().setValue("enrichment/" + edit->objectName(), edit->text());
    }
    m_summary->setText(tr("Reading…"));
    m_jobs.start(
        [files = isGo ? AnnotationFiles{{}, toPath(m_obo->text()), toPath(m_annotations->text())}
                      : AnnotationFiles{toPath(m_gmt->text())}](const Progress&) {
            Notes notes;
            auto annotation = std::make_shared<const Annotation>(readAnnotation(files, notes));
            return std::pair(annotation, notes);
        },
        [this](const auto& read) {
            std::tie(m_annotation, m_fileNotes) = read;
            start();
        });
}

void EnrichmentDialog::start() {
    if (!m_annotation)
        return;
    m_jobs.cancelAll();
    m_jobs.start(
        [annotation = m_annotation, calls = m_document.sharedCalls(), list = m_document.geneList(),
         changes = static_cast<Changes>(m_changes->currentIndex()), before = m_fileNotes](const Progress&) {
            if (!calls)
                throw Error(Message("there is no gene list"));
            Notes notes = before;
            const Enrichment result = enrich(candidatesOf(calls->table, list, changes), *annotation, notes);
            return std::pair(result, notes);
        },
        [this](const auto& result) {
            m_result = result.first;
            showResult(result.second);
        });
}

void EnrichmentDialog::showResult(const Notes& notes) {
    const bool isGo = m_source->currentIndex() == 0;
    const auto significant =
        std::ranges::count_if(m_result.sets, [](const EnrichedSet& set) { return set.fdr < significantFdr; });
    m_summary->setText(
        (tr("%L1 of %L2 sets are enriched at an FDR of %L3, in a list of %L4 of the %L5 genes measured.")
             .arg(significant)
             .arg(m_result.sets.size())
             .arg(significantFdr)
             .arg(m_result.listed)
             .arg(m_result.measured) +
         '\n' + inWords(notes))
            .trimmed());
    Chart chart{.x = {tr("−log₁₀ p")},
                .y = {.reversed = true},
                .legend = {{tr("FDR under %L1").arg(significantFdr), colours::forGood},
                           {tr("not significant"), colours::unchanged}},
                .legendAt = Qt::AlignBottom | Qt::AlignRight};
    m_table->clear();
    const auto brief = [](double value) { return QLocale().toString(value, 'g', 2); };
    for (std::size_t i = 0; i < std::min(m_result.sets.size(), mostRows) && !m_result.sets[i].listed.empty();
         ++i) {
        const EnrichedSet& set = m_result.sets[i];
        const QString title = titleOf(set, isGo), genes = qt(joined(set.listed));
        auto* row = new QTreeWidgetItem(m_table, {title, QString::number(set.listed.size()),
                                                  decimal(set.expected, 1), QString::number(set.measured),
                                                  brief(set.pValue), brief(set.fdr), genes});
        row->setToolTip(0, plainToolTip(qt(set.id + '\n' + set.name)));
        if (i >= mostBars)
            continue;
        constexpr int mostTitlePx = 340;
        constexpr double leastPValue = 1e-300; // Keeps the logarithm finite.
        const auto place = static_cast<double>(i);
        const double barLength = -std::log10(std::max(set.pValue, leastPValue));
        chart.y.ticks[place] = fontMetrics().elidedText(title, Qt::ElideRight, mostTitlePx);
        chart.bars.push_back(
            {tr("%1\n%2 of its %3 genes are listed")
                 .arg(title, QString::number(set.listed.size()), QString::number(set.measured)),
             set.fdr < significantFdr ? colours::forGood : colours::unchanged,
             {barLength, place},
             static_cast<int>(i)});
    }
    if (const Calls* calls = m_document.calls())
        chart.title = tr("%1, by %2").arg(m_changes->currentText(), ratioTitle(calls->table.contrast));
    m_plot->setChart(chart.bars.empty()
                         ? Chart{.excuse = m_result.sets.empty() ? tr("No result yet")
                                                                 : tr("No listed gene is in any set")}
                         : chart);
}

void EnrichmentDialog::selectGenes(int set) {
    const std::set<std::string> titles(m_result.sets[set].listed.begin(), m_result.sets[set].listed.end());
    std::vector<std::size_t> genes = m_document.geneList();
    std::erase_if(genes, [&](std::size_t gene) {
        const Probe& probe = m_document.calls()->table.genes[gene].probe;
        return !titles.contains(probe.name) && !titles.contains(probe.id);
    });
    m_document.selectGenes(genes);
}

} // namespace spotcheck
