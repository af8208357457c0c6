#pragma once

#include "core/model/spot_columns.h"
#include "ui/slide/slide_painter.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSlider;
class QToolButton;

namespace spotcheck {

class HistogramView;

/// The controls for a slide's contrast and for the colouring of its spots.
class DisplayPanel : public QWidget {
    Q_OBJECT
public:
    DisplayPanel();

    /// `options` with what the controls say.
    [[nodiscard]] ViewOptions appliedTo(ViewOptions options) const;
    /// Null for none.
    void showHistogramsOf(const Pyramid* pyramid);
    void offerColumns(const std::vector<SpotColumn>& columns);
    void resetContrast();

Q_SIGNALS:
    void changed();

private:
    void addChannel(Channel channel);
    void chooseTint(Channel channel);

    QFormLayout* m_form;
    Channels m_channels;
    PerChannel<HistogramView*> m_histograms;
    PerChannel<QToolButton*> m_tints;
    PerChannel<Stretch::Ends> m_ends;
    QSlider* m_brightness;
    QSlider* m_gamma;
    QSlider* m_balance;
    QComboBox* m_column;
};

} // namespace spotcheck
