#pragma once

#include <QWidget>

namespace spotcheck {

class Document;
class GridActions;

/// A band over the slide for what is amiss with it, with buttons for what can be done about it.
class SlideNotice : public QWidget {
    Q_OBJECT
public:
    SlideNotice(Document& document, const GridActions& actions);
};

} // namespace spotcheck
