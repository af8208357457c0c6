#include "ui/review/network_view.h"

#include "core/base/text.h"
#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QHelpEvent>
#include <QLocale>
#include <QPainter>
#include <QToolTip>

namespace spotcheck {
namespace {

QString tableText(const Node& node) {
    const std::vector<double> good = node.probabilities(true), bad = node.probabilities(false);
    QString text = qt(nameOf(node.feature));
    if (isStandardised(node.feature))
        text += NetworkView::tr(", in SDs from spots of like brightness");
    text += NetworkView::tr("\nstate\tif good\tif bad");
    for (std::size_t state = 0; state < good.size(); ++state) {
        const QString range = state == 0
                                  ? (node.cuts.empty() ? QString() : "< " + QLocale().toString(node.cuts[0]))
                                  : "≥ " + QLocale().toString(node.cuts[state - 1]);
        text += QStringLiteral("\n%1\t%2\t%3").arg(range, decimal(good[state], 4), decimal(bad[state], 4));
    }
    return text;
}

} // namespace

void NetworkView::setNetwork(const Network& network, const Observation* observation) {
    m_network = network;
    m_observation = observation ? *observation : Features();
    setMinimumSize(230, static_cast<int>(network.nodes.size() + 1) * lineHeight());
    update();
}

bool NetworkView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto node = static_cast<std::size_t>(help->y() / lineHeight() - 1);
    QToolTip::showText(
        help->globalPos(),
        node < m_network.nodes.size() ? plainToolTip(tableText(m_network.nodes[node])) : QString(), this);
    return true;
}

void NetworkView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int line = lineHeight(), trunk = 7, nameLeft = 22, tableWidth = 98,
              tableLeft = width() - tableWidth - 2;
    const QPen textPen(palette().color(QPalette::Text)), edgePen(palette().color(QPalette::Dark));
    const auto dot = [&](int x, int y, int radius) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(textPen.color());
        painter.drawEllipse(QPointF(x + 0.5, y + 0.5), radius, radius);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(textPen);
    };
    painter.setPen(edgePen);
    painter.drawLine(trunk, line / 2, trunk, line / 2 + static_cast<int>(m_network.nodes.size()) * line);
    dot(trunk, line / 2, 5);
    painter.drawText(QRect(nameLeft, 0, tableLeft, line), Qt::AlignVCenter, tr("quality"));
    painter.setPen(colours::forGood);
    painter.drawText(QRect(tableLeft, 0, tableWidth, line), Qt::AlignVCenter, tr("if good"));
    painter.setPen(colours::forBad);
    painter.drawText(QRect(tableLeft, 0, tableWidth, line), Qt::AlignVCenter | Qt::AlignRight, tr("if bad"));

    for (int top = line; const Node& node : m_network.nodes) {
        painter.setPen(edgePen);
        painter.drawLine(trunk, top + line / 2, nameLeft - 6, top + line / 2);
        dot(nameLeft - 6, top + line / 2, 2);
        painter.drawText(QRect(nameLeft, top, tableLeft - nameLeft, line), Qt::AlignVCenter,
                         qt(nameOf(node.feature)));

        const std::vector<double> good = node.probabilities(true), bad = node.probabilities(false);
        const double stateWidth = 1.0 * tableWidth / good.size(), floor = top + line - 2;
        const float observed = m_observation[node.feature];
        for (std::size_t state = 0; state < good.size(); ++state) {
            const double left = tableLeft + state * stateWidth;
            if (!std::isnan(observed) && node.stateOf(observed) == state)
                painter.fillRect(QRectF(left, top + 1, stateWidth, line - 2),
                                 colours::withAlpha(colours::selected, 80));
            // By the square root, so that the rare states, which decide most calls, can be seen.
            const auto bar = [&](double offset, double probability, const QColor& colour) {
                const double height = std::max(1.0, std::sqrt(probability) * (line - 4));
                painter.fillRect(QRectF(left + stateWidth / 2 + offset, floor - height, 5, height), colour);
            };
            bar(-5, good[state], colours::forGood);
            bar(0, bad[state], colours::forBad);
        }
        top += line;
    }
}

} // namespace spotcheck
