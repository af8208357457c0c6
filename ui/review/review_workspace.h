#pragma once

#include "ui/common/workspace.h"

namespace spotcheck {

class Document;
class Gallery;

/// The gallery of doubtful spots, and beside it the model that the labels train.
class ReviewWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit ReviewWorkspace(Document& document);

    /// After a label: goes to the next spot, if the gallery is in view.
    void moveOn();

protected:
    void refresh() override;

private:
    Gallery* m_gallery;
    bool m_wasBlind = false;
};

} // namespace spotcheck
