#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace spotcheck {

/// The selected spot enlarged: for each channel its pixels, with the mask and the fitted ellipse, and beside
/// them the fit itself.
class SpotPictures : public QWidget {
    Q_OBJECT
public:
    explicit SpotPictures(Document& document);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Document& m_document;
};

} // namespace spotcheck
