#pragma once

#include <QWidget>

class QComboBox;

namespace spotcheck {

class Document;

/// The choice of the channel in view, and perhaps of the array. Each shows only where there are several.
class ViewChooser : public QWidget {
    Q_OBJECT
public:
    enum class Offer { Channel, ChannelAndArray };

    ViewChooser(Document& document, Offer offer);

private:
    void refresh();

    Document& m_document;
    Offer m_offer;
    QComboBox* m_channel;
    QComboBox* m_contrast;
    QComboBox* m_array;
};

} // namespace spotcheck
