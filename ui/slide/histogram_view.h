#pragma once

#include "core/model/pyramid.h"

#include <QWidget>

namespace spotcheck {

/// One channel's histogram, with the ends of the shown range to drag. Left and Right move the upper end, and
/// Up and Down the lower.
class HistogramView : public QWidget {
    Q_OBJECT
public:
    explicit HistogramView(Channel channel);

    void present(const std::string& channelName, const Histogram& histogram, CountRange range);

Q_SIGNALS:
    /// By how much, along the histogram's axis.
    void shifted(double low, double high);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double xOf(float counts) const;

    Channel m_channel;
    QString m_title;
    std::optional<Histogram> m_histogram;
    CountRange m_range;
    bool m_draggingLow = false;
};

} // namespace spotcheck
