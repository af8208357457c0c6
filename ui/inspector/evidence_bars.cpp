#include "ui/inspector/evidence_bars.h"

#include "ui/common/colours.h"
#include "ui/common/wording.h"

#include <QPainter>

namespace spotcheck {

void EvidenceBars::setWeights(std::vector<ReasonWeight> weights) {
    constexpr std::size_t shown = 5;
    std::ranges::stable_sort(weights, std::greater(),
                             [](const ReasonWeight& w) { return std::abs(w.logOdds); });
    weights.resize(std::min(weights.size(), shown));
    std::ranges::stable_sort(weights, {}, &ReasonWeight::logOdds);
    m_weights = std::move(weights);
    setFixedHeight(static_cast<int>(m_weights.size()) * (fontMetrics().height() + 2));
    setToolTip(tr("Each feature's share of the log odds that the spot is good"));
    update();
}

void EvidenceBars::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    constexpr int reachPx = 45;
    constexpr int barInsetPx = 3;
    constexpr float leastFullScaleLogOdds = 4;
    const int line = fontMetrics().height() + 2;
    const int axis = width() - reachPx;
    float longest = leastFullScaleLogOdds;
    for (const ReasonWeight& weight : m_weights)
        longest = std::max(longest, std::abs(weight.logOdds));
    for (int top = 0; const auto& [reason, logOdds] : m_weights) {
        painter.drawText(QRect(0, top, axis - reachPx, line), Qt::AlignVCenter,
                         logOdds < -1 ? inWords(reason) : topicOf(reason));
        const QRectF bar(axis, top + barInsetPx, reachPx * logOdds / longest, line - 2 * barInsetPx);
        painter.fillRect(bar.normalized(), logOdds < 0 ? colours::forBad : colours::forGood);
        top += line;
    }
    painter.fillRect(axis, 0, 1, height(), palette().mid());
}

} // namespace spotcheck
