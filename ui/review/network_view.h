#pragma once

#include "core/quality/model.h"

#include <QWidget>

namespace spotcheck {

/// The model's features, each with a box that switches it off. A network is drawn with its edges, and with
/// each node's table as pairs of bars; a click on a node opens the table.
class NetworkView : public QWidget {
    Q_OBJECT
public:
    /// The states that `observation` is in, if there is one, are shaded.
    void setModel(const Model& model, const Observation* observation);

Q_SIGNALS:
    void toggled(spotcheck::Feature feature);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 5; }
    [[nodiscard]] std::optional<std::size_t> nodeOf(Feature feature) const;
    void paintTable(QPainter& painter, std::size_t node, const QRectF& area) const;

    Model m_model;
    std::vector<Feature> m_features; // The network's nodes come first, in its order.
    std::optional<Observation> m_observation;
};

} // namespace spotcheck
