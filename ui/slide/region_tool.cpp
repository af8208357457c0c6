#include "ui/slide/region_tool.h"

#include "ui/common/colours.h"
#include "ui/document/edits.h"

#include <QPainter>

namespace spotcheck {
namespace {

// On the screen.
constexpr double cornerReach = 7;
constexpr double drawingTolerance = 2.5;

} // namespace

std::optional<std::size_t> RegionTool::chosen() const {
    const Slide* slide = m_document.current().slide;
    return m_chosen && slide && *m_chosen < slide->excluded.size() ? m_chosen : std::nullopt;
}

double RegionTool::zoom() const {
    return QLineF(m_view.toWidget({0, 0}), m_view.toWidget({1, 0})).length();
}

void RegionTool::choose(std::optional<std::size_t> region) {
    m_chosen = region;
    m_choiceChanged();
}

std::optional<std::size_t> RegionTool::cornerAt(Point place) const {
    const auto region = chosen();
    for (std::size_t i = 0; region && i < regions()[*region].outline.size(); ++i)
        if ((regions()[*region].outline[i] - place).length() * zoom() < cornerReach)
            return i;
    return std::nullopt;
}

std::optional<std::size_t> RegionTool::regionAt(Point place) const {
    for (std::size_t i = regions().size(); i > 0; --i)
        if (encloses(regions()[i - 1].outline, place))
            return i - 1;
    return std::nullopt;
}

bool RegionTool::press(Point place, Qt::KeyboardModifiers) {
    m_last = place;
    m_moved = false;
    const auto corner = cornerAt(place);
    if (!corner)
        choose(regionAt(place));
    m_corner = corner.value_or(0);
    m_gesture = corner ? Gesture::Reshape : Gesture::Move;
    if (!chosen())
        m_gesture = Gesture::Draw;
    m_outline = chosen() ? regions()[*chosen()].outline : Outline{place};
    return true;
}

void RegionTool::drag(Point place) {
    const Point step = place - std::exchange(m_last, place);
    m_moved = true;
    if (m_gesture == Gesture::Draw)
        m_outline.push_back(place);
    else if (m_gesture == Gesture::Reshape)
        m_outline[m_corner] = place;
    else
        for (Point& corner : m_outline)
            corner = corner + step;
}

void RegionTool::release() {
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (!m_moved || gesture == Gesture::None)
        return;
    if (gesture == Gesture::Draw) {
        const Outline outline = simplified(m_outline, drawingTolerance / zoom());
        if (outline.size() < 3)
            return;
        excludeRegion(m_document, outline);
        choose(regions().size() - 1);
    } else if (const auto region = chosen()) {
        editRegions(m_document, gesture == Gesture::Move ? tr("Move Region") : tr("Reshape Region"),
                    [&](std::vector<ExcludedRegion>& all) { all[*region].outline = m_outline; });
    }
}

bool RegionTool::click(Point) {
    return true;
}

bool RegionTool::abandon() {
    return std::exchange(m_gesture, Gesture::None) != Gesture::None;
}

QString RegionTool::hint() const {
    return chosen() ? tr("Drag the region or a corner. F2 names it, and Delete removes it.")
                    : tr("Draw round the spots to exclude, or click a region. Escape ends.");
}

void RegionTool::paint(QPainter& painter) const {
    if (m_gesture == Gesture::None && !chosen())
        return;
    QPolygonF corners;
    for (const Point corner : m_gesture == Gesture::None ? regions()[*chosen()].outline : m_outline)
        corners << m_view.toWidget(corner);
    painter.setPen(QPen(colours::selected, 1.5));
    painter.setBrush(colours::withAlpha(colours::selected, 40));
    painter.drawPolygon(corners);
    painter.setBrush(colours::selected);
    if (m_gesture != Gesture::Draw)
        for (const QPointF corner : corners)
            painter.drawEllipse(corner, 3, 3);
}

} // namespace spotcheck
