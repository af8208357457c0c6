#pragma once

#include "core/model/pyramid.h"
#include "core/pipeline/block_rivals.h"
#include "ui/document/job_queue.h"

#include <QDialog>

class QCheckBox;
class QGridLayout;

namespace spotcheck {

/// The likeliest places of one block side by side, to choose from with a key or a click.
class RivalsDialog : public QDialog {
    Q_OBJECT

public:
    RivalsDialog(const Slide& slide, const std::shared_ptr<const Pyramid>& pyramid, std::size_t block,
                 QWidget* parent);

    [[nodiscard]] Site chosenShift() const { return m_chosen; }
    [[nodiscard]] bool isForAllDoubtful() const;

private:
    void showRivals(const std::vector<BlockRival>& rivals);
    [[nodiscard]] static QString inWords(Site shift);

    Slide m_slide;
    std::shared_ptr<const Pyramid> m_pyramid;
    std::size_t m_block;
    QGridLayout* m_panels;
    QCheckBox* m_all;
    Site m_chosen;
    JobQueue m_jobs;
};

} // namespace spotcheck
