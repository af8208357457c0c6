#include "ui/shell/slide_list.h"

#include "core/pipeline/scan_slide.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/document/slide_queue.h"

#include <QPainter>

namespace spotcheck {
namespace {

/// A ring whose coloured arc is the share of bad spots.
QIcon badge(double badShare) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect ring(7, 7, 34, 34);
    painter.setPen(QPen(colours::forGood, 11));
    painter.drawEllipse(ring);
    painter.setPen(QPen(colours::doubtful, 11, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, 90 * 16, -roundToInt(badShare * 360 * 16));
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

SlideList::SlideList(Document& document, const SlideQueue& queue) : m_document(document), m_queue(queue) {
    setAccessibleName(tr("Slides"));
    connect(&queue, &SlideQueue::changed, this, &SlideList::refresh);
    setObjectName("slideList");
    setIconSize({22, 22});
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal :
         {&Document::projectChanged, &Document::verdictsChanged, &Document::analysisChanged})
        connect(&document, signal, this, &SlideList::refresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        const QSignalBlocker quiet(this);
        if (const Slide* slide = m_document.current().slide)
            setCurrentRow(static_cast<int>(slide - m_document.project().slides.data()));
    });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0 || row >= std::ssize(m_document.project().slides))
            return;
        // The same position on the other slide, which is what one wants to compare.
        const Slide& slide = m_document.project().slides[row];
        const auto spot = m_document.selection().spot;
        m_document.select(
            {slide.id,
             spot ? slide.table.find((*m_document.current().table)[*spot].probe.position) : std::nullopt});
    });
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const bool included = item->checkState() == Qt::Checked;
        const SlideId slide = m_document.project().slides[row(item)].id;
        editSheet(m_document, included ? tr("Include Slide") : tr("Leave Slide Out"),
                  [&](SampleSheet& sheet) {
                      for (const std::size_t array : sheet.rowsOf(slide))
                          sheet.arrays[array].included = included;
                  });
    });
}

void SlideList::refresh() {
    const QSignalBlocker quiet(this);
    const std::vector<Slide>& slides = m_document.project().slides;
    while (count() > std::ssize(slides))
        delete takeItem(count() - 1);
    for (int row = 0; const Slide& slide : slides) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const SlideResults results = m_document.resultsOf(slide.id);
        const SpotTable& table = *results.table;
        const double badShare = 1.0 * table.count(Status::Bad) /
                                std::max<std::size_t>(1, table.size() - table.count(Status::Absent));
        const QString samples = samplesInWords(m_document.project(), slide).replace(", Cy5:", "\nCy5:");
        QString state =
            table.size() == 0 ? tr("No grid")
            : results.verdict
                ? tr("%1\n%2% bad").arg(inWords(results.verdict->grade), decimal(100 * badShare, 1))
                : tr("%1 spots").arg(table.size());
        if (!slide.source.rescans.empty())
            state += tr(", %1 scans").arg(slide.source.rescans.size() + 1);
        if (results.verdict && results.verdict->sample == SampleCheck::Suspect)
            state = tr("⚠ Wrong samples?") + '\n' + state;
        if (slide.names == Names::Contradicted)
            state += tr(", check the names");
        else if (!slide.table.doubtfulBlocks.empty())
            state += tr(", check the grid");
        entry->setText(titleOf(slide) + '\n' + samples + '\n' + state);
        entry->setIcon(badge(badShare));
        entry->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
        entry->setCheckState(m_document.project().sheet.includes(slide.id) ? Qt::Checked : Qt::Unchecked);
        QStringList lines;
        for (const Path& file : slide.source.files())
            lines << qtPath(file);
        for (const Status status : {Status::Good, Status::Faint, Status::Bad, Status::Absent})
            lines << QStringLiteral("%1: %2").arg(inWords(status)).arg(table.count(status));
        lines << (slide.names == Names::Confirmed ? tr("The slide bears out the names of its spots.")
                                                  : tr("The names of its spots are not proven."));
        if (results.verdict && !results.verdict->reasons.empty())
            lines << inWords(results.verdict->reasons);
        entry->setToolTip(plainToolTip((lines << inWords(notesOn(slide))).join('\n').trimmed()));
        ++row;
    }
    for (const Target& target : m_queue.waiting())
        (new QListWidgetItem(tr("%1\nWaiting…").arg(titleOf(target.source)), this))->setFlags({});
}

} // namespace spotcheck
