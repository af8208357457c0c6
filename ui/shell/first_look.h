#pragma once

#include "core/model/pyramid.h"

#include <QWidget>

namespace spotcheck {

class SlideQueue;

/// Shows a project's first scan while it is being measured, and rings each spot as it is found.
class FirstLook : public QWidget {
    Q_OBJECT
public:
    explicit FirstLook(const SlideQueue& queue);

    [[nodiscard]] std::size_t spotCount() const { return m_spots.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showScan(const QString& title, const std::shared_ptr<const Pyramid>& scan, int binning);
    void addSpots(const std::vector<Disc>& spots);
    /// Brings m_shown up to date, or nearer to it. False if spots are left to draw.
    bool drawMore(QSize area);

    QString m_title;
    QImage m_scan;
    int m_binning = 1;
    std::vector<Disc> m_spots; // In the scan's own pixels.
    QImage m_shown;            // At the size of the screen, with the first m_drawn spots.
    std::size_t m_drawn = 0;
};

} // namespace spotcheck
