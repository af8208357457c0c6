#pragma once

#include "ui/charts/figure.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFontComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace spotcheck {

class Document;

/// Sets a figure's size and looks beside a preview, and saves it.
class FigureDialog : public QDialog {
    Q_OBJECT
public:
    FigureDialog(const Document& document, Drawing drawing, QWidget* parent);

    [[nodiscard]] FigureStyle chosenStyle() const;

private:
    [[nodiscard]] QLayout* buildForm();
    void usePreset(int index);
    void showPreview();
    void save();

    const Document& m_document;
    Drawing m_drawing;
    QComboBox* m_preset;
    QDoubleSpinBox* m_widthMm;
    QDoubleSpinBox* m_heightMm;
    QSpinBox* m_resolution;
    QFontComboBox* m_font;
    QDoubleSpinBox* m_fontPt;
    QLineEdit* m_title;
    QCheckBox* m_legend;
    QCheckBox* m_thresholds;
    QSpinBox* m_topGenes;
    QLineEdit* m_namedGenes;
    QLabel* m_unnamed;
    QLabel* m_preview;
    QTimer m_previewLater;
};

/// A button that opens it for the figure that `current` gives.
[[nodiscard]] QToolButton* saveFigureButton(const Document& document,
                                            const std::function<Figure*()>& current);

} // namespace spotcheck
