#include "ui/shell/drop_summary.h"

#include "ui/common/wording.h"

#include <QHeaderView>

namespace spotcheck {

DropSummary::DropSummary(const std::vector<Target>& targets, const SortedFiles& sorted) {
    setObjectName("dropSummary");
    setAccessibleName(tr("Files"));
    setHeaderLabels({tr("File"), tr("Taken for")});
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    header()->resizeSection(0, 340);
    for (const auto& [file, why] : sorted.unused)
        addFile(file, tr("Not used: %1").arg(inWords(why)));
    for (const Target& target : targets) {
        addFile(target.origin.file, tr("The sample sheet"));
        addFile(target.source.setup.gal, tr("The layout"));
    }
    addFile(sorted.spotTypes, tr("Spot types"));
    int number = 0;
    for (const Target& target : targets) {
        const SlideSource& source = target.source;
        number += m_shown.contains(source.mainFile()) ? 0 : 1;
        addFile(source.file, tr("Slide %1").arg(number));
        for (const auto& [channel, file] : source.channelFiles)
            addFile(file, tr("Slide %1: %2").arg(number).arg(channelInWords(channel)));
        addFile(source.spotTable, tr("Slide %1: its spots").arg(number));
    }
}

void DropSummary::addFile(const Path& file, const QString& role) {
    if (file.empty() || !m_shown.insert(file).second)
        return;
    auto* item = new QTreeWidgetItem(this, {qtPath(file.parent_path().filename() / file.filename()), role});
    item->setToolTip(0, plainToolTip(qtPath(file)));
    item->setToolTip(1, plainToolTip(role));
}

} // namespace spotcheck
