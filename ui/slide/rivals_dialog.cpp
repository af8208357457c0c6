#include "ui/slide/rivals_dialog.h"

#include "core/grid/placement.h"
#include "core/model/expectation.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"
#include "ui/slide/slide_painter.h"
#include "ui/slide/tile_cache.h"
#include "ui/slide/viewport.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QShortcut>

namespace spotcheck {
namespace {

constexpr std::size_t panelCount = 4;

/// A block on the scan, with the positions that should be dark marked apart. Every panel shows the same
/// pixels.
class Panel : public QAbstractButton {
public:
    Panel(const Slide& slide, std::shared_ptr<const Pyramid> pyramid, std::size_t block, Site shift)
        : m_slide(slide), m_pyramid(std::move(pyramid)), m_block(block), m_shift(shift) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double marginSteps = 3.0, leastRadius = 1.0;
        const BlockGrid& asItIs = m_slide.grid->blocks()[m_block];
        const PixelRect bounds = m_pyramid->level(0).bounds();
        Viewport view{size(), {bounds.width, bounds.height}, m_slide.orientation()};
        QPolygonF outline;
        for (const Point corner : asItIs.corners(marginSteps))
            outline << view.toArea(corner);
        const QSizeF extent = outline.boundingRect().size();
        view.lookAt(0.5 * (asItIs.corners(0)[0] + asItIs.corners(0)[2]),
                    std::min(width() / extent.width(), height() / extent.height()));

        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        const ViewOptions options{.gamma = 0.4}; // Faint rows are what decides.
        SlidePainter(painter, view, options, devicePixelRatioF()).paintScan(m_pyramid, m_tiles);
        const BlockGrid block = translated(asItIs, m_shift);
        constexpr double radiusShare = 0.42; // Of the pitch.
        const double radius = std::max(leastRadius, radiusShare * m_slide.grid->pitchPx() * view.zoom);
        const SpotRange spots = m_slide.table.blocks()[m_block];
        for (std::size_t i = spots.begin; i < spots.end; ++i) {
            const Probe& probe = m_slide.table[i].probe;
            const auto [number, row, column] = probe.position;
            const bool isOuter =
                row == 1 || column == 1 || row == block.spots.rows || column == block.spots.columns;
            const bool isDark = expectationOf(probe) == Expectation::Dark;
            painter.setPen(QPen(isDark ? colours::doubtful : colours::selected, 1));
            if (isOuter || isDark)
                painter.drawEllipse(view.toArea(block.centreOf({row - 1, column - 1})), radius, radius);
        }
    }

private:
    const Slide& m_slide;
    std::shared_ptr<const Pyramid> m_pyramid;
    std::size_t m_block;
    Site m_shift;
    TileCache m_tiles;
};

} // namespace

RivalsDialog::RivalsDialog(const Slide& slide, const std::shared_ptr<const Pyramid>& pyramid,
                           std::size_t block, QWidget* parent)
    : QDialog(parent), m_slide(slide), m_pyramid(pyramid), m_block(block), m_panels(new QGridLayout),
      m_all(new QCheckBox(tr("Move every doubtful block of this slide alike"))) {
    setWindowTitle(tr("Where Does Block %1 Lie?").arg(block + 1));
    const std::size_t doubtful = slide.table.doubtfulBlocks.size();
    m_all->setChecked(doubtful == slide.grid->blocks().size());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("Press the number of the right placement, or click it. Rings mark the "
                                    "outer spots; orange ones should be dark.")));
    layout->addLayout(m_panels, 1);
    layout->addWidget(m_all);
    layout->addWidget(buttons);
    m_all->setVisible(doubtful > 1);
    resize(0.92 * parent->window()->size());

    m_jobs.start([slide, pyramid,
                  block](const Progress&) { return rivalsOf(slide, pyramid->level(0), block, panelCount); },
                 [this](const std::vector<BlockRival>& rivals) { showRivals(rivals); });
}

bool RivalsDialog::isForAllDoubtful() const {
    return m_all->isChecked();
}

void RivalsDialog::showRivals(const std::vector<BlockRival>& rivals) {
    const Shape spots = m_slide.grid->blocks()[m_block].spots;
    const int across = 2 * spots.rows > 3 * spots.columns ? 4 : 2;
    for (int i = 0; i < std::ssize(rivals); ++i) {
        const Site shift = rivals[i].shift;
        const QString title =
            tr("%1: %2 (%3% likely)").arg(i + 1).arg(inWords(shift), decimal(100 * rivals[i].probability, 0));
        auto* panel = new Panel(m_slide, m_pyramid, m_block, shift);
        panel->setAccessibleName(title);
        const auto choose = [this, shift] {
            m_chosen = shift;
            accept();
        };
        connect(panel, &QAbstractButton::clicked, this, choose);
        connect(new QShortcut(QKeySequence(Qt::Key_1 + i), this), &QShortcut::activated, this, choose);
        m_panels->addWidget(plainLabel(title), 2 * (i / across), i % across);
        m_panels->addWidget(panel, 2 * (i / across) + 1, i % across);
        m_panels->setColumnStretch(i % across, 1);
    }
}

QString RivalsDialog::inWords(Site shift) {
    QStringList parts;
    if (shift.row != 0)
        parts << (shift.row < 0 ? tr("%1 up") : tr("%1 down")).arg(std::abs(shift.row));
    if (shift.column != 0)
        parts << (shift.column < 0 ? tr("%1 left") : tr("%1 right")).arg(std::abs(shift.column));
    return parts.empty() ? tr("as it is") : parts.join(", ");
}

} // namespace spotcheck
