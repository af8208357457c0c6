#pragma once

#include "core/quality/network.h"

#include <QWidget>

namespace spotcheck {

/// The network as a tree from quality to each feature, with each node's table drawn as pairs of bars.
class NetworkView : public QWidget {
    Q_OBJECT
public:
    /// The states that `observation` is in, if there is one, are shaded.
    void setNetwork(const Network& network, const Observation* observation);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 8; }

    Network m_network;
    Observation m_observation = Features();
};

} // namespace spotcheck
