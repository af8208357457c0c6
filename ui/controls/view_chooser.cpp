#include "ui/controls/view_chooser.h"

#include "ui/common/choices.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"

#include <QHBoxLayout>

namespace spotcheck {

ViewChooser::ViewChooser(Document& document, Offer offer)
    : m_document(document), m_offer(offer),
      m_channel(
          named(new QComboBox, "channel", tr("The channel that is shown. Each is analysed on its own."))),
      m_contrast(named(new QComboBox, "contrastInView", tr("The contrast that is shown"))),
      m_array(named(new QComboBox, "array", tr("The array of this slide that is shown"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_channel);
    row->addWidget(m_contrast);
    row->addWidget(m_array);
    m_channel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_array->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_array->setMinimumContentsLength(12);
    connect(m_channel, &QComboBox::activated, this,
            [this](int index) { m_document.showChannel(m_document.analyses()[index].channel); });
    m_contrast->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_contrast, &QComboBox::activated, &document, &Document::showContrast);
    connect(m_array, &QComboBox::activated, this,
            [this] { m_document.showBlock(m_document.selection().slide, m_array->currentData().toInt()); });
    for (const auto signal : {&Document::analysisChanged, &Document::selectionChanged})
        connect(&document, signal, this, &ViewChooser::refresh);
    refresh();
}

void ViewChooser::refresh() {
    QStringList channels;
    for (const Analysis& analysis : m_document.analyses())
        channels << (analysis.channel.empty() ? tr("Ratios") : channelInWords(analysis.channel));
    replaceChoices(*m_channel, channels);
    m_channel->setCurrentIndex(static_cast<int>(&m_document.analysis() - m_document.analyses().data()));

    QStringList contrasts;
    for (const Calls& calls : m_document.analysis().calls)
        contrasts << qt(calls.table.contrast.text());
    replaceChoices(*m_contrast, contrasts);
    m_contrast->setCurrentIndex(static_cast<int>(m_document.contrastInView()));
    m_contrast->setVisible(contrasts.size() > 1 && m_offer == Offer::ChannelAndArray);

    const SlideResults results = m_document.current();
    if (results.analysis || !m_document.jobs().busy()) // It would flicker with every grid edit.
        m_array->clear();
    if (results.analysis && m_offer == Offer::ChannelAndArray)
        for (const ArrayData& array : results.analysis->experiment)
            if (array.slide.id == results.slide->id) {
                m_array->addItem(titleOf(*results.slide, array.hybridisation),
                                 array.spots[0].probe.position.block);
                if (&array == results.array)
                    m_array->setCurrentIndex(m_array->count() - 1);
            }
    m_channel->setVisible(m_channel->count() > 1);
    m_array->setVisible(m_array->count() > 1);
}

} // namespace spotcheck
