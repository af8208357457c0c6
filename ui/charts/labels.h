#pragma once

#include "ui/common/colours.h"

#include <QRectF>

#include <span>

class QFontMetricsF;
class QPainter;

namespace spotcheck {

/// A name for a point of a picture.
struct PointLabel {
    QString text;
    QPointF point;
};

/// For each label in turn, the nearest box inside `area` that covers no other label, no labelled point and no
/// part of `taken`, and few of the points in `crowd`. It is empty where there is no room.
[[nodiscard]] std::vector<QRectF> placeLabels(std::span<const PointLabel> labels,
                                              const QFontMetricsF& metrics, const QRectF& area,
                                              const QRectF& taken, std::span<const QPointF> crowd);

/// Places and draws them, each with a line to its point. Gives the texts that had no room.
QStringList paintLabels(QPainter& painter, std::span<const PointLabel> labels, const colours::Ink& ink,
                        const QRectF& area, const QRectF& taken, std::span<const QPointF> crowd);

/// Colours with their meanings.
using Legend = std::vector<std::pair<QString, QColor>>;

[[nodiscard]] double widthOf(const Legend& legend, const QFontMetricsF& metrics);
/// A line for each entry, as far as they fit in `area`. Gives where they end.
double paintLegend(QPainter& painter, const Legend& legend, const QRectF& area);

} // namespace spotcheck
