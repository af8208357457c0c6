#include "ui/review/network_view.h"

#include "core/base/text.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"
#include "ui/review/findings.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionButton>

namespace spotcheck {
namespace {

constexpr int trunk = 6, boxLeft = 24, nameLeft = 42, tableWidth = 80;

} // namespace

void NetworkView::setModel(const Model& model, const Observation* observation) {
    m_model = model;
    m_observation = observation ? std::optional(*observation) : std::nullopt;
    m_features.clear();
    if (const Network* network = model.network())
        std::ranges::transform(network->nodes, std::back_inserter(m_features), &Node::feature);
    for (const Feature feature : allFeatures)
        if (!nodeOf(feature) && (model.ignored.contains(feature) ||
                                 (!model.network() && model.kind != ClassifierKind::RatioQuality)))
            m_features.push_back(feature);
    setMinimumSize(240, static_cast<int>(m_features.size() + 1) * lineHeight());
    update();
}

std::optional<std::size_t> NetworkView::nodeOf(Feature feature) const {
    for (std::size_t node = 0; m_model.network() && node < m_model.network()->nodes.size(); ++node)
        if (m_model.network()->nodes[node].feature == feature)
            return node;
    return std::nullopt;
}

void NetworkView::mouseReleaseEvent(QMouseEvent* event) {
    const auto line = static_cast<std::size_t>(event->pos().y() / lineHeight() - 1);
    if (line >= m_features.size())
        return;
    if (event->pos().x() < nameLeft)
        Q_EMIT toggled(m_features[line]);
    else if (const auto node = nodeOf(m_features[line]))
        showNodeTable(this, *m_model.network(), *node);
}

void NetworkView::paintTable(QPainter& painter, std::size_t node, const QRectF& area) const {
    constexpr int observedAlpha = 80;
    constexpr int barWidthPx = 5;
    const Network& network = *m_model.network();
    const std::vector<double> good = network.marginal(node, true), bad = network.marginal(node, false);
    const Node& own = network.nodes[node];
    const double stateWidth = area.width() / good.size();
    for (std::size_t state = 0; state < good.size(); ++state) {
        const double left = area.left() + state * stateWidth;
        if (m_observation && own.stateOf(network.observed(*m_observation, own.feature)) == state)
            painter.fillRect(QRectF(left, area.top(), stateWidth, area.height()),
                             colours::withAlpha(colours::selected, observedAlpha));
        // By the square root, so that the rare states, which decide most calls, can be seen.
        const auto bar = [&](double offset, double probability, const QColor& colour) {
            const double height = std::max(1.0, std::sqrt(probability) * (area.height() - 1));
            painter.fillRect(
                QRectF(left + stateWidth / 2 + offset, area.bottom() - height, barWidthPx, height), colour);
        };
        bar(-barWidthPx, good[state], colours::forGood);
        bar(0, bad[state], colours::forBad);
    }
}

void NetworkView::paintEvent(QPaintEvent*) {
    constexpr int checkBoxSidePx = 14;
    constexpr int arcOffsetPx = 3;
    constexpr int arcAlpha = 150;
    QPainter painter(this);
    const int line = lineHeight(), tableLeft = width() - tableWidth - 2;
    const QColor text = palette().color(QPalette::Text), edge = palette().color(QPalette::Dark);
    painter.drawText(QRect(0, 0, tableLeft, line), Qt::AlignVCenter,
                     m_model.network() ? tr("● quality") : tr("Features"));
    if (m_model.network()) {
        painter.setPen(colours::forGood);
        painter.drawText(QRect(tableLeft, 0, tableWidth, line), Qt::AlignVCenter, tr("good"));
        painter.setPen(colours::forBad);
        painter.drawText(QRect(tableLeft, 0, tableWidth, line), Qt::AlignVCenter | Qt::AlignRight, tr("bad"));
    }
    const auto middleOf = [&](std::size_t row) { return static_cast<int>(row + 1) * line + line / 2; };
    for (std::size_t row = 0; row < m_features.size(); ++row) {
        const Feature feature = m_features[row];
        const bool used = !m_model.ignored.contains(feature);
        const int middle = middleOf(row), top = middle - line / 2;
        QStyleOptionButton box;
        box.initFrom(this);
        box.rect = {boxLeft, middle - checkBoxSidePx / 2, checkBoxSidePx, checkBoxSidePx};
        box.state = QStyle::State_Enabled | (used ? QStyle::State_On : QStyle::State_Off);
        style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, &painter);
        painter.setPen(used ? text : edge);
        painter.drawText(QRect(nameLeft, top, tableLeft - nameLeft, line), Qt::AlignVCenter,
                         inWords(feature));
        if (!used || !nodeOf(feature))
            continue;
        painter.setPen(edge);
        painter.drawPolyline(QPolygon({{trunk, line - 4}, {trunk, middle}, {boxLeft - 1, middle}}));
        paintTable(painter, row, QRectF(tableLeft, top + 1, tableWidth, line - 2));
        if (const auto parent = m_model.network()->nodes[row].parent) {
            const int fromY = middleOf(*parent) + arcOffsetPx;
            const int toY = middle - arcOffsetPx;
            QPainterPath arc(QPointF(boxLeft, fromY));
            arc.cubicTo(trunk, fromY, trunk, toY, boxLeft, toY);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.strokePath(arc, colours::withAlpha(colours::down, arcAlpha));
            painter.setRenderHint(QPainter::Antialiasing, false);
        }
    }
}

} // namespace spotcheck
