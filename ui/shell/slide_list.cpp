#include "ui/shell/slide_list.h"

#include "core/design/sorting.h"
#include "core/pipeline/scan_slide.h"
#include "ui/common/choices.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/document/slide_queue.h"

#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

#include <ranges>

namespace spotcheck {

namespace {

constexpr std::size_t mostSlidesInFull = 8;
constexpr int slideRole = Qt::UserRole;
constexpr int groupRole = Qt::UserRole + 1;
// No column of the sheet has a line end in its heading.
constexpr auto byFolder = "\nfolder";
constexpr auto byVerdict = "\nverdict";

SlideId slideOfItem(const QListWidgetItem& item) {
    return SlideId(item.data(slideRole).toLongLong());
}

QString doubtAbout(const SlideResults& results) {
    if (results.table->size() == 0)
        return SlideList::tr("No grid");
    if (results.verdict && results.verdict->sample == SampleCheck::Suspect)
        return SlideList::tr("Wrong samples?");
    if (results.slide->names == Names::Contradicted)
        return SlideList::tr("Check the names");
    return results.slide->table.doubtfulBlocks.empty() ? QString() : SlideList::tr("Check the grid");
}

QString fullTextOf(const Project& project, const SlideResults& results) {
    const Slide& slide = *results.slide;
    QStringList lines{titleOf(slide), samplesInWords(project, slide).replace(", Cy5:", "\nCy5:")};
    if (results.verdict && slide.table.size() > 0)
        lines << SlideList::tr("%1\n%2% bad")
                     .arg(inWords(results.verdict->grade),
                          decimal(100 * results.verdict->measures.badShare, 1));
    if (!slide.source.rescans.empty())
        lines.back() += SlideList::tr(", %1 scans").arg(slide.source.rescans.size() + 1);
    if (const QString doubt = doubtAbout(results); !doubt.isEmpty())
        lines << "⚠ " + doubt;
    return lines.join('\n');
}

/// Works its tooltip out only when it is asked for.
class SlideItem : public QListWidgetItem {
public:
    explicit SlideItem(const Document& document) : m_document(document) {}

    QVariant data(int role) const override {
        if (role != Qt::ToolTipRole)
            return QListWidgetItem::data(role);
        const SlideResults results = m_document.resultsOf(slideOfItem(*this));
        if (!results.slide)
            return {};
        QStringList lines{fullTextOf(m_document.project(), results)};
        if (results.verdict && !results.verdict->reasons.empty())
            lines << inWords(results.verdict->reasons);
        for (const Status status : valuesOf<Status>())
            lines << QStringLiteral("%1: %2").arg(inWords(status)).arg(results.table->count(status));
        lines << (results.slide->names == Names::Confirmed
                      ? SlideList::tr("The slide bears out the names of its spots.")
                      : SlideList::tr("The names of its spots are not proven."));
        for (const Path& file : results.slide->source.files())
            lines << qtPath(file);
        return plainToolTip((lines << inWords(notesOn(*results.slide))).join('\n').trimmed());
    }

private:
    const Document& m_document;
};

} // namespace

struct SlideList::Line {
    QString text;
    SlideId slide{};
    std::optional<QString> group; // For a heading.
    QColor dot;
};

SlideList::SlideList(Document& document, const SlideQueue& queue)
    : m_document(document), m_queue(queue),
      m_search(named(new QLineEdit, "slideSearch",
                     tr("Words in a slide's name, its verdict or its row of the sheet"))),
      m_groupBy(named(new QComboBox, "slideGroups",
                      tr("How the slides are grouped. A click on a heading folds it."))),
      m_list(new QListWidget) {
    m_search->setPlaceholderText(tr("Search slides"));
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Slides"));
    m_list->setObjectName("slideList");
    m_list->setIconSize({10, 10});
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_groupBy, m_list})
        layout->addWidget(widget);

    connect(&queue, &SlideQueue::changed, this, &SlideList::refresh);
    for (const auto signal :
         {&Document::projectChanged, &Document::verdictsChanged, &Document::analysisChanged})
        connect(&document, signal, this, &SlideList::refresh);
    connect(&document, &Document::selectionChanged, this, &SlideList::followSelection);
    connect(m_search, &QLineEdit::textChanged, this, &SlideList::refresh);
    connect(m_groupBy, &QComboBox::activated, this, [this] {
        m_groupingChosen = true;
        m_folded.clear();
        refresh();
    });
    connect(m_list, &QListWidget::currentItemChanged, this, &SlideList::select);
    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        const QVariant group = item->data(groupRole);
        if (!group.isValid())
            return;
        if (!m_folded.remove(group.toString()))
            m_folded.insert(group.toString());
        refresh();
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        setIncluded(m_document, m_document.project().sheet.rowsOf(slideOfItem(*item)),
                    item->checkState() == Qt::Checked);
    });
}

void SlideList::offerGroupings() {
    const Project& project = m_document.project();
    std::vector<Choice> choices{{tr("Not grouped"), {}}, {tr("By verdict"), byVerdict}};
    const auto folderOf = [](const Slide& slide) { return slide.source.mainFile().parent_path(); };
    if (std::ranges::adjacent_find(project.slides, std::not_equal_to(), folderOf) != project.slides.end())
        choices.push_back({tr("By folder"), byFolder});
    if (project.sheet.arrays.size() == project.slides.size())
        for (const std::string& column : project.sheet.columns())
            choices.push_back({tr("By %1").arg(qt(column)), qt(column)});
    replaceChoices(*m_groupBy, choices);
    const bool areMany = project.slides.size() > mostSlidesInFull;
    if (!m_groupingChosen || !areMany)
        m_groupBy->setCurrentIndex(areMany && choices.size() > 2 ? 2 : 0);
    m_groupBy->setVisible(areMany);
    m_search->setVisible(areMany || !m_search->text().isEmpty());
}

QString SlideList::groupOf(const Slide& slide) const {
    const QString key = m_groupBy->currentData().toString();
    if (key.isEmpty())
        return {};
    if (key == byFolder)
        return qtPath(slide.source.mainFile().parent_path().filename());
    if (key == byVerdict) {
        const SlideVerdict* verdict = m_document.resultsOf(slide.id).verdict;
        return verdict ? inWords(verdict->grade) : QString();
    }
    const SampleSheet& sheet = m_document.project().sheet;
    return qt(sheet.arrays[sheet.rowsOf(slide.id).front()].hybridisation.trait(key.toStdString()));
}

bool SlideList::isFound(const Slide& slide) const {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    if (words.empty())
        return true;
    const Project& project = m_document.project();
    QString text =
        fullTextOf(project, m_document.resultsOf(slide.id)) + ' ' + shortPath(slide.source.mainFile());
    for (const std::size_t row : project.sheet.rowsOf(slide.id)) {
        const Hybridisation& own = project.sheet.arrays[row].hybridisation;
        text += ' ' + qt(own.sample);
        for (const Trait& trait : own.traits)
            text += ' ' + qt(trait.value);
    }
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::vector<SlideList::Line> SlideList::lines() const {
    const Project& project = m_document.project();
    std::map<QString, std::vector<Line>> byGroup;
    for (const Slide& slide : project.slides) {
        if (!isFound(slide))
            continue;
        const SlideResults results = m_document.resultsOf(slide.id);
        const bool standsOut =
            !doubtAbout(results).isEmpty() || (results.verdict && results.verdict->grade == SlideGrade::Poor);
        const QString text = project.slides.size() <= mostSlidesInFull
                                 ? fullTextOf(project, results)
                                 : (standsOut ? "⚠ " : "") + titleOf(slide);
        byGroup[groupOf(slide)].push_back(
            {text, slide.id, {}, results.verdict ? colours::of(results.verdict->grade) : colours::unchanged});
    }
    auto groups = byGroup | std::views::keys | std::ranges::to<std::vector>();
    std::ranges::sort(groups, sortsBefore, &QString::toStdString);
    std::vector<Line> all;
    for (const QString& group : groups) {
        const bool isFolded = m_folded.contains(group);
        if (m_groupBy->currentIndex() > 0)
            all.push_back({.text = QStringLiteral("%1 %2 (%3)")
                                       .arg(isFolded ? "▸" : "▾", group.isEmpty() ? "–" : group,
                                            QString::number(byGroup[group].size())),
                           .group = group});
        if (!isFolded)
            all.append_range(byGroup[group]);
    }
    for (const Target& target : m_queue.waiting())
        all.push_back({tr("%1: waiting…").arg(titleOf(target.source))});
    return all;
}

void SlideList::refresh() {
    offerGroupings();
    const QSignalBlocker quiet(m_list);
    const std::vector<Line> shown = lines();
    const bool areMany = m_document.project().slides.size() > mostSlidesInFull;
    m_list->setUniformItemSizes(areMany);
    m_list->setSpacing(areMany ? 0 : 2);
    while (m_list->count() > std::ssize(shown))
        delete m_list->takeItem(m_list->count() - 1);
    while (m_list->count() < std::ssize(shown))
        m_list->addItem(new SlideItem(m_document));
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; const Line& line : shown) {
        QListWidgetItem* item = m_list->item(row++);
        const bool isSlide = line.slide != SlideId();
        const int tick = m_document.project().sheet.includes(line.slide) ? Qt::Checked : Qt::Unchecked;
        item->setText(line.text);
        item->setData(slideRole, static_cast<qlonglong>(line.slide));
        item->setData(groupRole, line.group ? *line.group : QVariant());
        item->setData(Qt::FontRole, line.group ? bold : QVariant());
        item->setData(Qt::DecorationRole, isSlide ? line.dot : QVariant());
        item->setData(Qt::CheckStateRole, isSlide ? tick : QVariant());
        const Qt::ItemFlags flags = isSlide
                                        ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable
                                    : line.group ? Qt::ItemIsEnabled
                                                 : Qt::NoItemFlags;
        if (item->flags() != flags)
            item->setFlags(flags);
    }
    followSelection();
}

void SlideList::followSelection() {
    const QSignalBlocker quiet(m_list);
    int current = -1;
    for (int row = 0; row < m_list->count(); ++row)
        if (m_list->item(row)->flags().testFlag(Qt::ItemIsSelectable) &&
            slideOfItem(*m_list->item(row)) == m_document.selection().slide)
            current = row;
    m_list->setCurrentRow(current);
}

void SlideList::select(const QListWidgetItem* item) {
    const Slide* slide = item ? m_document.project().find(slideOfItem(*item)) : nullptr;
    if (!slide)
        return;
    // The same position on the other slide, which is what one wants to compare.
    const auto spot = m_document.selection().spot;
    m_document.select({slide->id, spot
                                      ? slide->table.find((*m_document.current().table)[*spot].probe.position)
                                      : std::nullopt});
}

void SlideList::step(int by) {
    const int count = m_list->count();
    for (int tried = 1; tried <= count; ++tried) {
        QListWidgetItem* item =
            m_list->item((std::max(m_list->currentRow(), 0) + count + by * tried) % count);
        if (item->flags().testFlag(Qt::ItemIsSelectable))
            return m_list->setCurrentItem(item);
    }
}

} // namespace spotcheck
