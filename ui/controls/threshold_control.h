#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QSlider;

namespace spotcheck {

class Document;

/// The slider for the current filter's threshold (n, FDR, B or fold change), with a live count of the calls.
class ThresholdControl : public QWidget {
    Q_OBJECT
public:
    explicit ThresholdControl(Document& document);

private:
    void showValue();
    void setValue(double value);

    Document& m_document;
    QLabel* m_name;
    QSlider* m_slider;
    QDoubleSpinBox* m_number;
    QLabel* m_count;
};

} // namespace spotcheck
