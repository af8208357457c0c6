#pragma once

#include <QWidget>

namespace spotcheck {

class Document;

/// The current slide's MA plot and rank space, under the threshold that both follow.
class PlotsWorkspace : public QWidget {
public:
    explicit PlotsWorkspace(Document& document);
};

} // namespace spotcheck
